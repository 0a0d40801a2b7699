#include "playtest/sw-animal-row.h"

#include "analysis/economy/sw-zoo-steps.h"
#include "play/sw-zoo-verbs.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>

static SwRevenue
get_revenue (const SwZooGame *game, const SwAnimal *animal)
{
  return sw_animal_get_revenue (animal, game->rules, &game->keeper->boosts,
                                sw_keeper_get_mood (game->keeper, game->rules));
}

static void
add_line (GtkGrid *grid, int row, const char *name, const char *value, const char *css_classes)
{
  GtkWidget *left = sw_ui_label_new (name, css_classes);
  GtkWidget *right = sw_ui_label_new (value, css_classes);

  gtk_widget_set_hexpand (left, TRUE);
  gtk_label_set_xalign (GTK_LABEL (right), 1);
  gtk_label_set_wrap (GTK_LABEL (right), FALSE);
  gtk_grid_attach (grid, left, 0, row, 1, 1);
  gtk_grid_attach (grid, right, 1, row, 1, 1);
}

static GtkWidget *
make_factors (const SwZooGame *game, const SwAnimal *animal)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, NULL);
  SwRevenue revenue = get_revenue (game, animal);
  g_autofree char *rate = g_strdup_printf ("≈ %.5g", revenue.rate);

  for (SwFactor factor = 0; factor < SW_N_FACTORS; factor++)
    {
      g_autofree char *name = g_strconcat (sw_factor_get_label (factor),
                                           sw_factor_is_documented (factor) ? "" : " *", NULL);
      g_autofree char *value =
          g_strdup_printf ("%s%.4g", factor != SW_FACTOR_BASE ? "× " : "", revenue.factors[factor]);

      add_line (grid, (int) factor, name, value, "caption numeric");
    }
  add_line (grid, SW_N_FACTORS, _ ("Revenue a second"), rate, "caption-heading numeric");
  gtk_grid_attach (grid,
                   sw_ui_label_new (_ ("* The formula is an assumption."), "caption dim-label"), 0,
                   SW_N_FACTORS + 1, 2, 1);

  return GTK_WIDGET (grid);
}

static void
add_move (GtkFlowBox *buttons, const char *label, const SwZooMove *move)
{
  g_autofree char *line = sw_zoo_move_dup_line (move);
  GtkWidget *button = sw_rows_put_button (buttons, sw_playtest_run_button (label, line));

  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
add_button (GtkFlowBox *buttons, const char *label, SwZooMoveKind kind, const SwAnimal *animal)
{
  add_move (buttons, label, &(const SwZooMove){ kind, sw_animal_get_ref (animal), .amount = 1 });
}

static void
add_training (GtkFlowBox *buttons, const SwAnimal *animal, int level)
{
  /* Translators: a narrow button, which raises an animal to that level. */
  g_autofree char *label = g_strdup_printf (_ ("To Level %d"), level);

  add_move (buttons, label,
            &(const SwZooMove){ SW_MOVE_TRAIN, sw_animal_get_ref (animal), .amount = level });
}

static void
show_buttons (GtkFlowBox *buttons, const SwZooGame *game, const SwAnimal *animal)
{
  int milestone = sw_zoo_get_next_milestone (game->rules, animal);

  sw_list_begin (buttons, NULL);
  if (animal->position != NULL)
    {
      add_button (buttons, _ ("Put Away"), SW_MOVE_UNPLACE, animal);
      add_button (buttons, _ ("Feed"), SW_MOVE_TREAT, animal);
    }
  else if (!animal->is_away)
    {
      add_button (buttons, C_ ("verb", "Place"), SW_MOVE_PLACE, animal);
      add_button (buttons, _ ("Send Out"), SW_MOVE_SEND, animal);
    }
  add_button (buttons, _ ("Select"), SW_MOVE_SELECT, animal);
  if (milestone > 0)
    add_training (buttons, animal, milestone);
  else
    add_button (buttons, _ ("Prestige"), SW_MOVE_PRESTIGE, animal);
  sw_list_end (buttons);
}

static GtkWidget *
make_details (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "margin-top", 6, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "max-children-per-line", 2, "homogeneous", TRUE, NULL));
  gtk_box_append (box, adw_bin_new ());

  return GTK_WIDGET (box);
}

static void
show_details (GtkExpander *expander)
{
  const SwZooGame *game = g_object_get_data (G_OBJECT (expander), "game");
  const SwAnimal *animal = g_object_get_data (G_OBJECT (expander), "animal");
  GtkWidget *details;

  if (!gtk_expander_get_expanded (expander))
    return;

  if (gtk_expander_get_child (expander) == NULL)
    gtk_expander_set_child (expander, make_details ());
  details = gtk_expander_get_child (expander);
  show_buttons (GTK_FLOW_BOX (gtk_widget_get_first_child (details)), game, animal);
  adw_bin_set_child (ADW_BIN (gtk_widget_get_last_child (details)), make_factors (game, animal));
}

static char *
describe (const SwZooGame *game, const SwAnimal *animal)
{
  g_autofree char *hourly = sw_text_from_amount (round (3600 * get_revenue (game, animal).rate));

  if (animal->position != NULL)
    return g_strdup_printf (_ ("Level %d · ≈ %s/h"), animal->level, hourly);

  return g_strdup_printf (animal->is_away ? _ ("Level %d · away") : _ ("Level %d · in the reserve"),
                          animal->level);
}

/* An expander gives a label that wraps too little height. */
static void
add_words (GtkWidget *words, const char *text, const char *css_classes)
{
  GtkLabel *label = sw_list_put_label (words, text, css_classes);

  gtk_label_set_wrap (label, FALSE);
  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
}

static GtkWidget *
make_row (gpointer owner, gconstpointer data)
{
  GtkWidget *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 3, NULL);
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label-widget", words, NULL);

  gtk_widget_add_css_class (expander, "playtest-row");
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (show_details), NULL);

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", expander, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

void
sw_animal_row_put (GtkListBox *list, const SwZooGame *game, const SwAnimal *animal)
{
  const SwThing *species = &animal->species->thing;
  gboolean is_selected =
      sw_zoo_game_find_animal (game, game->keeper->selected, SW_ANYWHERE) == animal;
  g_autofree char *id = g_strdup_printf ("%s#%u", species->id, animal->number);
  g_autofree char *title = animal->number > 1
                               ? g_strdup_printf ("%s #%u", species->title, animal->number)
                               : g_strdup (species->title);
  g_autofree char *detail = describe (game, animal);
  GtkListBoxRow *row = sw_list_put (list, id, NULL, make_row, NULL);
  GtkExpander *expander = GTK_EXPANDER (gtk_list_box_row_get_child (row));
  GtkWidget *words = gtk_expander_get_label_widget (expander);

  sw_list_begin (words, NULL);
  add_words (words, title, NULL);
  add_words (words, detail, "caption dim-label");
  if (is_selected)
    add_words (words, _ ("Selected"), "caption accent");
  sw_list_end (words);

  sw_ui_set_name (GTK_WIDGET (expander), title);
  g_object_set_data (G_OBJECT (expander), "game", (gpointer) game);
  g_object_set_data (G_OBJECT (expander), "animal", (gpointer) animal);
  show_details (expander);
}
