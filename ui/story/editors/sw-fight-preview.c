#include "story/editors/sw-story-editors.h"

#include "analysis/prover/sw-fight-check.h"
#include "core/sw-text.h"
#include "play/sw-fight-words.h"
#include "story/sw-fight-assumptions.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static const double suggested_toughness[] = {
  [SW_FIGHT_EASIER] = 0.25,
  [SW_FIGHT_USUAL] = 1,
  [SW_FIGHT_HARDER] = 4,
};

struct _SwFightPreview
{
  SwEditor parent_instance;

  GtkLabel *rating;
  GtkLabel *blows;
  GtkLabel *comparison;

  /* In the popover, which is built when it is first opened */
  GtkSpinButton *level;
  GtkLabel *numbers;
  const double *toughness;
};

G_DEFINE_FINAL_TYPE (SwFightPreview, sw_fight_preview, SW_TYPE_EDITOR)

static void
show_fight (SwFightPreview *self, const SwContent *content, const SwQuest *quest, guint index)
{
  SwFighter fighter =
      sw_fighter_make_usual (content->settings, sw_fight_survey_get_level (content->fights, quest));
  g_autofree char *limits = sw_fight_describe_limits (content->settings);
  g_autofree char *blows = NULL;
  g_autofree char *even = NULL;
  g_autofree char *outlook = NULL;
  g_autofree char *toughness = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  SwEncounter encounter;

  sw_encounter_init (&encounter, content->story, quest, index, &fighter);
  blows = sw_fight_describe (&encounter.fight, &fighter, content->story);
  toughness = sw_fight_describe_toughness (encounter.fight.toughness);
  /* A player who heals as fast as they are hurt is even with any health, however long it takes. */
  if (sw_fight_is_fair (encounter.fight.toughness))
    even = sw_fight_describe_even_level (sw_combat_find_even_level (&fighter, &encounter.foe));
  else
    outlook = sw_fight_describe_outlook (&fighter, &encounter.foe);
  first = g_strjoin (" ", toughness, outlook, NULL);
  second = g_strjoin (" ", limits, blows, even, NULL);

  sw_fight_rating_show (sw_fight_rate (encounter.fight.toughness), self->rating);
  gtk_label_set_text (self->comparison, first);
  gtk_label_set_text (self->blows, second);
}

static void
sw_fight_preview_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwQuest *quest;
  guint index;

  if (!sw_story_editor_is_loaded (editor))
    return;

  quest = sw_story_editor_find_enemy (editor, &index);
  gtk_widget_set_visible (GTK_WIDGET (editor), quest != NULL);
  if (quest != NULL)
    show_fight (SW_FIGHT_PREVIEW (editor), sw_editor_get_content (editor), quest, index);
}

static gboolean
suggest (SwFightPreview *self, SwFoeForm *numbers)
{
  guint index;
  const SwQuest *quest = sw_story_editor_find_enemy (SW_EDITOR (self), &index);
  double level = sw_spin_read (self->level, NULL);

  if (quest == NULL || !(level >= 1))
    return FALSE;

  *numbers = sw_fight_suggest (sw_editor_get_content (SW_EDITOR (self))->story, quest, index,
                               (int) level, *self->toughness);

  return TRUE;
}

static void
show_suggestion (SwFightPreview *self)
{
  g_autofree char *text = NULL;
  SwFoeForm numbers;

  if (sw_editor_get_form (SW_EDITOR (self)) != NULL && suggest (self, &numbers))
    text = sw_foe_form_describe (&numbers);
  gtk_label_set_text (self->numbers, text != NULL ? text : "");
}

static void
on_toughness_chosen (SwFightPreview *self, const double *toughness)
{
  self->toughness = toughness;
  show_suggestion (self);
}

static void
on_use_clicked (SwFightPreview *self, GtkWidget *button)
{
  SwEditor *editor = SW_EDITOR (self);
  g_autofree char *pointer = sw_editor_dup_pointer (editor);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *members = NULL;
  SwFoeForm numbers;

  if (!suggest (self, &numbers))
    return;

  sw_ui_close_popover (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  change = sw_editor_begin (editor, _ ("Suggest Numbers"));
  if (change == NULL)
    return;

  members = sw_foe_form_dup_json (&numbers);
  sw_change_set_members (change, sw_form_view_get_path (sw_editor_get_form (editor)), pointer,
                         members, &error);
  sw_editor_commit (editor, change, error, NULL);
}

static void
attach_control (GtkGrid *grid, int row, const char *title, gpointer control)
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row,
                   1, 1);
  gtk_grid_attach (grid, control, 1, row, 1, 1);
  gtk_widget_set_hexpand (control, TRUE);
  sw_ui_set_name (control, title);
}

static GtkWidget *
make_popover (SwFightPreview *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 8, "margin-top",
                                6, "margin-bottom", 6, "margin-start", 6, "margin-end", 6, NULL);
  SwDropDown *toughness = g_object_new (SW_TYPE_DROP_DOWN, NULL);
  GtkWidget *use = gtk_button_new_with_label (_ ("Use These Numbers"));

  self->level = GTK_SPIN_BUTTON (sw_spin_new (1, 1, 1));
  self->numbers = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  self->toughness = &suggested_toughness[SW_FIGHT_USUAL];
  for (guint i = 0; i < G_N_ELEMENTS (suggested_toughness); i++)
    sw_drop_down_add (toughness, sw_fight_rating_get_label (i), &suggested_toughness[i]);
  sw_drop_down_show (toughness, self->toughness, NULL);
  gtk_widget_add_css_class (use, "suggested-action");

  attach_control (grid, 0, _ ("For Level"), self->level);
  attach_control (grid, 1, _ ("Toughness"), toughness);
  gtk_grid_attach (grid, GTK_WIDGET (self->numbers), 0, 2, 2, 1);
  gtk_grid_attach (grid, use, 0, 3, 2, 1);

  g_signal_connect_object (self->level, "changed", G_CALLBACK (show_suggestion), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (toughness, "chosen", G_CALLBACK (on_toughness_chosen), self);
  g_signal_connect_swapped (use, "clicked", G_CALLBACK (on_use_clicked), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->level)), "activate",
                            G_CALLBACK (gtk_widget_activate), use);

  return g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);
}

static void
prepare_popover (GtkMenuButton *button, gpointer user_data)
{
  SwFightPreview *self = user_data;
  const SwContent *content = sw_editor_get_content (user_data);
  guint index;
  const SwQuest *quest = sw_story_editor_find_enemy (user_data, &index);

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, make_popover (self));

  gtk_spin_button_set_range (self->level, 1, MAX (1, content->settings->gameplay.max_value));
  if (quest != NULL)
    gtk_spin_button_set_value (self->level, sw_fight_survey_get_level (content->fights, quest));
  show_suggestion (self);
}

static void
on_assumptions_clicked (SwEditor *self)
{
  sw_fight_assumptions_present (GTK_WIDGET (self), sw_editor_get_workspace (self));
}

static void
sw_fight_preview_build (SwEditor *editor)
{
  SwFightPreview *self = SW_FIGHT_PREVIEW (editor);
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *suggest_button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Suggest Numbers"), NULL);
  GtkWidget *assumptions =
      sw_ui_icon_button_new ("emblem-system-symbolic", _ ("Assumptions About Fights"));

  self->rating = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "halign", GTK_ALIGN_START, "valign",
                               GTK_ALIGN_CENTER, NULL);
  self->comparison = GTK_LABEL (sw_ui_label_new (NULL, NULL));
  self->blows = GTK_LABEL (sw_ui_label_new (NULL, "caption dim-label"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (suggest_button), prepare_popover, self,
                                         NULL);
  g_signal_connect_swapped (assumptions, "clicked", G_CALLBACK (on_assumptions_clicked), self);

  gtk_box_append (heading, GTK_WIDGET (self->rating));
  gtk_box_append (heading, suggest_button);
  gtk_box_append (heading, assumptions);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->comparison));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->blows));
  gtk_box_set_spacing (GTK_BOX (self), 4);
}

static void
sw_fight_preview_class_init (SwFightPreviewClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_fight_preview_build;
  SW_EDITOR_CLASS (klass)->update = sw_fight_preview_update;
}

static void
sw_fight_preview_init (SwFightPreview *self)
{
}
