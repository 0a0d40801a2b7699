#include "playtest/sw-zoo-sheet.h"

#include "playtest/sw-animal-row.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"

#include "analysis/economy/sw-zoo-steps.h"
#include "play/sw-zoo-verbs.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

/* The control panel and the console reach the rest. */
#define MAX_ROWS 100

struct _SwZooSheet
{
  GtkBox parent_instance;

  GtkListBox *steps;
  GtkListBox *animals;
  GtkListBox *staff;
  GtkSpinButton *wallet;
  GtkSpinButton *level;
  GtkWidget *level_row;
  SwDropDown *gifts;
  SwDropDown *actions;
  GtkWidget *actions_row;
  SwDropDown *players;

  const SwZooGame *game;
  SwZooRules *rules; /* whose things the drop-downs hold */
  GString *names;    /* of the players in theirs */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SwZooSheet, sw_zoo_sheet, GTK_TYPE_BOX)

static void
show_steps (SwZooSheet *self, const SwPlay *play)
{
  g_autoptr (GArray) steps = sw_zoo_list_steps (play);

  sw_list_begin (self->steps, self);
  for (guint i = 0; i < MIN (steps->len, MAX_ROWS); i++)
    {
      const SwZooStep *step = &g_array_index (steps, SwZooStep, i);

      sw_rows_put (self->steps,
                   &(SwRow){ step->title, step->detail,
                             .buttons = { sw_playtest_run_button (step->verb, step->script) } });
    }
  sw_list_end (self->steps);
}

static void
show_animals (SwZooSheet *self)
{
  const GArray *animals = self->game->keeper->animals;

  sw_list_begin (self->animals, self);
  for (guint i = 0; i < MIN (animals->len, MAX_ROWS); i++)
    sw_animal_row_put (self->animals, self->game, &g_array_index (animals, SwAnimal, i));
  sw_list_end (self->animals);
}

static void
add_staff (SwZooSheet *self, const SwStaff *staff)
{
  g_autofree char *wage = sw_text_from_amount (staff->wage);
  g_autofree char *detail = g_strdup_printf (_ ("Wage: %s an hour"), wage);
  g_autofree char *line =
      sw_zoo_move_dup_line (&(const SwZooMove){ SW_MOVE_DISMISS, { &staff->thing } });

  sw_rows_put (self->staff,
               &(SwRow){ staff->thing.title, detail,
                         .buttons = { sw_playtest_run_button (C_ ("staff", "Dismiss"), line) } });
}

/* A control panel need not tell who is hired. */
static void
show_staff (SwZooSheet *self)
{
  sw_list_begin (self->staff, self);
  SW_FOREACH_THING (SwStaff, staff, self->game->rules, SW_THING_STAFF)
    if (self->game->keeper->wages_due[staff->thing.index] > 0)
      add_staff (self, staff);
  gtk_widget_set_visible (GTK_WIDGET (self->staff), sw_list_end (self->staff) > 0);
}

/* Its first item is a prompt, to which it goes back after each choice. */
static void
list_things (SwDropDown *drop_down, const SwZooRules *rules, SwThingKind kind)
{
  sw_drop_down_clear (drop_down);
  sw_drop_down_add (drop_down, _ ("Choose…"), NULL);
  SW_FOREACH_THING (SwThing, thing, rules, kind)
    if (thing->entry->kind != SW_TYCOON_MENU)
      sw_drop_down_add (drop_down, thing->title, thing);
}

/* A drop-down must not lose its items while it tells of a choice among them. */
static void
list_players (SwZooSheet *self)
{
  const GPtrArray *keepers = self->game->keepers;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < keepers->len; i++)
    g_string_append_printf (names, "%s\n", ((const SwKeeper *) keepers->pdata[i])->name);
  if (g_string_equal (names, self->names))
    return;

  g_string_assign (self->names, names->str);
  sw_drop_down_clear (self->players);
  for (guint i = 0; i < keepers->len; i++)
    sw_drop_down_add (self->players, ((const SwKeeper *) keepers->pdata[i])->name,
                      ((const SwKeeper *) keepers->pdata[i])->name);
}

void
sw_zoo_sheet_show (SwZooSheet *self, const SwPlay *play)
{
  const SwZooRules *rules = play->zoo->rules;

  self->game = play->zoo;
  self->is_showing = TRUE;
  show_steps (self, play);
  show_animals (self);
  show_staff (self);

  if (rules != self->rules)
    {
      g_clear_pointer (&self->rules, sw_zoo_rules_unref);
      self->rules = sw_zoo_rules_ref (rules);
      list_things (self->gifts, rules, SW_THING_SPECIES);
      list_things (self->actions, rules, SW_THING_ACTION);
    }
  list_players (self);

  sw_drop_down_show (self->gifts, NULL, "");
  sw_drop_down_show (self->actions, NULL, "");
  sw_drop_down_show (self->players, self->game->keeper->name, "");
  gtk_spin_button_set_value (self->wallet, (double) (gint64) MIN (self->game->keeper->money, 1e15));
  gtk_spin_button_set_value (self->level, self->game->keeper->zoo_level);
  gtk_widget_set_visible (self->level_row, rules->has_profession);
  gtk_widget_set_visible (self->actions_row,
                          sw_zoo_rules_count (rules, SW_THING_ACTION) >
                              sw_tycoon_get_kind (rules->zoo, SW_TYCOON_MENU)->len);
  self->is_showing = FALSE;
}

static void
play_move (SwZooSheet *self, const char *action, const SwZooMove *move)
{
  g_autofree char *line = sw_zoo_move_dup_line (move);

  if (!self->is_showing)
    gtk_widget_activate_action (GTK_WIDGET (self), action, "s", line);
}

static void
on_wallet_changed (SwZooSheet *self)
{
  if (self->is_showing || sw_spin_put_off (self->wallet))
    return;

  play_move (
      self, "playtest.adjust",
      &(const SwZooMove){ SW_MOVE_SET_MONEY, .amount = gtk_spin_button_get_value (self->wallet) });
}

static void
on_level_changed (SwZooSheet *self)
{
  if (self->is_showing || sw_spin_put_off (self->level))
    return;

  play_move (
      self, "playtest.adjust",
      &(const SwZooMove){ SW_MOVE_SET_LEVEL, .amount = gtk_spin_button_get_value (self->level) });
}

static void
on_gift_chosen (SwZooSheet *self, const SwThing *species)
{
  if (species != NULL)
    play_move (self, "playtest.run", &(const SwZooMove){ SW_MOVE_GIVE, { species } });
}

static void
on_action_chosen (SwZooSheet *self, const SwThing *action)
{
  if (action != NULL)
    play_move (self, "playtest.run", &(const SwZooMove){ SW_MOVE_TRIGGER, { action } });
}

static void
on_player_chosen (SwZooSheet *self, const char *name)
{
  play_move (self, "playtest.run", &(const SwZooMove){ SW_MOVE_SWITCH, .text = name });
}

static void
add_player (SwZooSheet *self)
{
  char name[32] = SW_FIRST_KEEPER;

  for (guint number = 2; sw_zoo_game_find_keeper (self->game, name) != NULL; number++)
    g_snprintf (name, sizeof name, SW_FIRST_KEEPER "%u", number);

  on_player_chosen (self, g_intern_string (name));
}

static void
sw_zoo_sheet_finalize (GObject *object)
{
  SwZooSheet *self = SW_ZOO_SHEET (object);

  g_clear_pointer (&self->rules, sw_zoo_rules_unref);
  g_string_free (self->names, TRUE);

  G_OBJECT_CLASS (sw_zoo_sheet_parent_class)->finalize (object);
}

static void
sw_zoo_sheet_class_init (SwZooSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_zoo_sheet_finalize;

  g_type_ensure (SW_TYPE_DROP_DOWN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-zoo-sheet.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, steps);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, animals);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, staff);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, wallet);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, level);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, level_row);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, gifts);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, actions);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, actions_row);
  gtk_widget_class_bind_template_child (widget_class, SwZooSheet, players);
  gtk_widget_class_bind_template_callback (widget_class, on_wallet_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_gift_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_player_chosen);
  gtk_widget_class_bind_template_callback (widget_class, add_player);
}

static void
sw_zoo_sheet_init (SwZooSheet *self)
{
  self->names = g_string_new (NULL);
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  sw_rows_ignore_wheel (GTK_WIDGET (self->wallet));
  sw_rows_ignore_wheel (GTK_WIDGET (self->level));
}
