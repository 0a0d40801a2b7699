#include "playtest/sw-player-sheet.h"

#include "playtest/sw-ability-panel.h"
#include "playtest/sw-holding-list.h"
#include "playtest/sw-practice-panel.h"
#include "playtest/sw-wish-panel.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

struct _SwPlayerSheet
{
  AdwBin parent_instance;

  SwDropDown *race;
  SwDropDown *class;
  SwDropDown *difficulty;
  GtkSpinButton *level;
  GtkSpinButton *party;
  GtkSpinButton *alignment;
  GtkSpinButton *tp;
  GtkSpinButton *points;
  GtkSpinButton *resets;
  SwIdPicker *dimension;
  SwIdPicker *biome;
  SwIdPicker *structure;
  GtkWidget *leave;
  GtkEditable *position;
  GtkGrid *stat_grid;
  GtkLabel *cost;
  SwHoldingList *items;
  SwHoldingList *skills;
  SwAbilityPanel *abilities;
  SwWishPanel *wishes;
  SwPracticePanel *practice;

  GtkSpinButton *stats[SW_N_STATS];
  const SwPlaytestState *state;
  SwSettings *listed_settings; /* those that the drop-downs were filled from */
  const SwRace *listed_race;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SwPlayerSheet, sw_player_sheet, ADW_TYPE_BIN)

/* A widget's id in the template is the word that scripts have for it. */
static const char *
get_word (gpointer widget)
{
  return gtk_buildable_get_buildable_id (widget);
}

static void
on_number_changed (SwPlayerSheet *self, GtkSpinButton *button)
{
  g_autoptr (GString) line = g_string_new ("set ");

  if (self->is_showing || sw_spin_put_off (button))
    return;

  for (guint i = 0; i < SW_N_STATS; i++)
    if (button == self->stats[i])
      g_string_append_printf (line, "stat %s", sw_stat_get_name (i));
  g_string_append_printf (line, "%s %.0f", get_word (button) != NULL ? get_word (button) : "",
                          gtk_spin_button_get_value (button));

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.adjust", "s", line->str);
}

static void
on_race_chosen (SwPlayerSheet *self, const SwRace *race)
{
  const SwClass *same = sw_race_find_class (race, self->state->play->character.class->id);

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.recast", "(ss)", race->id,
                              same != NULL ? same->id
                                           : g_array_index (race->classes, SwClass, 0).id);
}

static void
on_class_chosen (SwPlayerSheet *self, const char *class)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.recast", "(ss)",
                              self->state->play->character.race->id, class);
}

static void
on_difficulty_chosen (SwPlayerSheet *self, const char *name)
{
  g_autofree char *line = g_strconcat ("set difficulty ", name, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.adjust", "s", line);
}

static void
go (SwPlayerSheet *self, const char *option, const char *value)
{
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, "go %s=", option);
  sw_words_append (line, value);
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line->str);
}

static void
on_place_picked (SwPlayerSheet *self, const char *id, SwIdPicker *picker)
{
  if (!sw_text_is_blank (id))
    go (self, get_word (picker), id);
}

/* Takes "100 64 -20" as the game's debug screen has it, too. */
static void
on_position_entered (SwPlayerSheet *self)
{
  g_auto (GStrv) parts = g_strsplit_set (gtk_editable_get_text (self->position), " ,/", -1);
  g_autoptr (GString) position = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    if (parts[i][0] != '\0')
      g_string_append_printf (position, "%s%s", position->len > 0 ? "," : "", parts[i]);

  go (self, "pos", position->str);
}

static void
add_named (SwDropDown *drop_down,
           const SwStory *story,
           SwIdKind kind,
           const char *id,
           gconstpointer data)
{
  g_autofree char *name = sw_describe_id (story, kind, id);

  sw_drop_down_add (drop_down, name, data);
}

static void
show_identity (SwPlayerSheet *self, const SwPlay *play)
{
  const SwRace *race = play->character.race;

  if (play->settings != self->listed_settings)
    {
      sw_drop_down_clear (self->race);
      for (guint i = 0; i < play->settings->races->len; i++)
        add_named (self->race, play->story, SW_ID_RACE,
                   ((const SwRace *) play->settings->races->pdata[i])->id,
                   play->settings->races->pdata[i]);

      g_clear_pointer (&self->listed_settings, sw_settings_unref);
      self->listed_settings = sw_settings_ref (play->settings);
      self->listed_race = NULL;
    }

  if (race != self->listed_race)
    {
      sw_drop_down_clear (self->class);
      for (guint i = 0; i < race->classes->len; i++)
        add_named (self->class, play->story, SW_ID_CLASS,
                   g_array_index (race->classes, SwClass, i).id,
                   g_array_index (race->classes, SwClass, i).id);
      self->listed_race = race;
    }

  sw_drop_down_show (self->race, race, NULL);
  sw_drop_down_show (self->class, play->character.class->id, NULL);
  sw_drop_down_show (self->difficulty, sw_difficulty_get_name (play->character.difficulty), NULL);
}

static void
show_numbers (SwPlayerSheet *self, const SwPlay *play)
{
  const SwCharacter *character = &play->character;
  g_autofree char *price = character->class->is_add_on
                               ? g_strdup ("?")
                               : sw_text_from_amount (sw_character_get_cost (character));
  g_autofree char *cost = g_strdup_printf (_ ("The next stat point costs %s TP."), price);

  gtk_spin_button_set_range (self->level, 1, play->settings->gameplay.max_value);
  gtk_spin_button_set_value (self->level, sw_character_get_level (character));
  gtk_spin_button_set_value (self->party, play->party);
  gtk_spin_button_set_value (self->alignment, character->alignment);
  gtk_spin_button_set_value (self->tp, character->tp);
  gtk_spin_button_set_value (self->points, character->points);
  gtk_spin_button_set_value (self->resets, play->resets);
  for (guint i = 0; i < SW_N_STATS; i++)
    gtk_spin_button_set_value (self->stats[i], character->stats[i]);
  gtk_label_set_text (self->cost, cost);
}

static void
show_place (SwPlayerSheet *self, const SwPlace *place)
{
  g_autofree char *x = sw_text_from_double (place->x);
  g_autofree char *y = sw_text_from_double (place->y);
  g_autofree char *z = sw_text_from_double (place->z);
  g_autofree char *position = g_strjoin (", ", x, y, z, NULL);

  sw_id_picker_set_id (self->dimension, place->dimension);
  sw_id_picker_set_id (self->biome, place->biome);
  sw_id_picker_set_id (self->structure, place->structure);
  gtk_widget_set_visible (self->leave, place->structure != NULL);
  gtk_editable_set_text (self->position, position);
}

void
sw_player_sheet_show (SwPlayerSheet *self, const SwPlaytestState *state)
{
  if (self->state == NULL)
    {
      sw_id_picker_set_up (self->dimension, state->workspace, SW_ID_DIMENSION, SW_PICK_IDS);
      sw_id_picker_set_up (self->biome, state->workspace, SW_ID_BIOME, SW_PICK_IDS);
      sw_id_picker_set_up (self->structure, state->workspace, SW_ID_STRUCTURE, SW_PICK_IDS);
    }

  self->state = state;
  self->is_showing = TRUE;
  show_identity (self, state->play);
  show_numbers (self, state->play);
  show_place (self, &state->play->place);
  sw_holding_list_show (self->items, state, SW_ID_ITEM);
  sw_holding_list_show (self->skills, state, SW_ID_SKILL);
  sw_ability_panel_show (self->abilities, state);
  sw_wish_panel_show (self->wishes, state->play);
  sw_practice_panel_show (self->practice, state->play);
  self->is_showing = FALSE;
}

static void
sw_player_sheet_finalize (GObject *object)
{
  g_clear_pointer (&SW_PLAYER_SHEET (object)->listed_settings, sw_settings_unref);

  G_OBJECT_CLASS (sw_player_sheet_parent_class)->finalize (object);
}

static void
sw_player_sheet_class_init (SwPlayerSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_player_sheet_finalize;

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_HOLDING_LIST);
  g_type_ensure (SW_TYPE_ID_PICKER);
  g_type_ensure (SW_TYPE_ABILITY_PANEL);
  g_type_ensure (SW_TYPE_PRACTICE_PANEL);
  g_type_ensure (SW_TYPE_WISH_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-player-sheet.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, race);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, class);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, level);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, party);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, alignment);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, tp);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, points);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, resets);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, dimension);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, biome);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, structure);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, leave);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, position);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, stat_grid);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, cost);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, items);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, skills);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, abilities);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, wishes);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerSheet, practice);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_race_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_class_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_difficulty_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_place_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_position_entered);
}

static void
sw_player_sheet_init (SwPlayerSheet *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  sw_rows_ignore_wheel (GTK_WIDGET (self->level));
  sw_rows_ignore_wheel (GTK_WIDGET (self->party));
  sw_rows_ignore_wheel (GTK_WIDGET (self->alignment));
  sw_rows_ignore_wheel (GTK_WIDGET (self->tp));
  sw_rows_ignore_wheel (GTK_WIDGET (self->points));
  sw_rows_ignore_wheel (GTK_WIDGET (self->resets));

  for (guint i = 0; i < SW_N_DIFFICULTIES; i++)
    sw_drop_down_add (self->difficulty, sw_difficulty_get_label (i), sw_difficulty_get_name (i));

  for (int i = 0; i < SW_N_STATS; i++)
    {
      GtkWidget *button = sw_playtest_spin_button_new (sw_stat_get_label (i));

      self->stats[i] = GTK_SPIN_BUTTON (button);
      gtk_widget_set_hexpand (button, TRUE);
      g_signal_connect_object (button, "value-changed", G_CALLBACK (on_number_changed), self,
                               G_CONNECT_SWAPPED);
      gtk_grid_attach (
          self->stat_grid,
          g_object_new (GTK_TYPE_LABEL, "label", sw_stat_get_label (i), "xalign", 0.0, NULL), 0, i,
          1, 1);
      gtk_grid_attach (self->stat_grid, button, 1, i, 1, 1);
    }
}
