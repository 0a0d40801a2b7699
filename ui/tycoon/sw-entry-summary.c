#include "config.h"

#include "tycoon/sw-entry-summary.h"

#include "tycoon/game/sw-zoo-revenue.h"
#include "tycoon/pages/sw-enclosure.h"
#include "widgets/sw-list.h"
#include "widgets/sw-point-map.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

static GtkWidget *
make_tile (gpointer owner, gconstpointer caption)
{
  GtkBox *tile = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                               (const char *[]){ "card", "padded", NULL }, NULL);

  gtk_box_append (tile, sw_ui_label_new (NULL, "title-3 numeric"));
  gtk_box_append (tile, sw_ui_label_new (caption, "caption dim-label"));

  return GTK_WIDGET (tile);
}

/* Takes @figure. */
static void
add_figure (GtkBox *row, char *figure, const char *caption)
{
  GtkWidget *tile = sw_list_put (row, caption, NULL, make_tile, caption);

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (tile)), figure);
  g_free (figure);
}

static GtkWidget *
make_figures (gpointer owner, gconstpointer data)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
}

static void
add_figures (GtkBox *box, const SwZooRules *rules, const SwTycoonEntry *animal)
{
  SwAnimalFigures figures = sw_zoo_rules_figure_animal (rules, animal);
  GtkBox *row = sw_list_put (box, "figures", NULL, make_figures, NULL);

  sw_list_begin (row, NULL);
  /* Translators: a percentage. */
  add_figure (row, g_strdup_printf (_ ("%.3g%%"), figures.chance * 100),
              _ ("chance of each research try"));
  add_figure (row,
              isfinite (figures.expected_items)
                  ? sw_text_from_amount (round (figures.expected_items))
                  : g_strdup ("∞"),
              _ ("catalyst items, on average"));
  add_figure (row, sw_text_from_amount (round (figures.revenue * 3600)),
              _ ("money an hour at level 1, estimated"));
  if (sw_tycoon_entry_get_number (animal, "isMountable") != 0)
    add_figure (row, sw_text_from_amount (sw_tycoon_figure_stamina (rules->zoo, animal)),
                sw_tycoon_entry_get_number (animal, "fatigueCapacity") > 0
                    ? _ ("seconds of riding, by its own stamina")
                    : _ ("seconds of riding, by its rarity"));
  sw_list_end (row);
}

static GtkWidget *
make_map (gpointer owner, gconstpointer data)
{
  return g_object_new (ADW_TYPE_BIN, "child", sw_point_map_new (SW_POINTS_APART), "css-classes",
                       (const char *[]){ "card", "padded", NULL }, NULL);
}

static void
add_map (GtkBox *box, const SwTycoonEntry *group)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SwPoint));
  g_autoptr (GArray) spots = sw_enclosure_list_spots (group);
  GtkWidget *map;

  for (guint i = 0; i < spots->len; i++)
    {
      SwPoint point = { g_array_index (spots, SwSpot, i).x, g_array_index (spots, SwSpot, i).z };

      g_array_append_val (points, point);
    }

  if (points->len == 0)
    return;

  map = adw_bin_get_child (sw_list_put (box, "map", NULL, make_map, NULL));
  sw_point_map_set_points (SW_POINT_MAP (map), points, 1);
}

void
sw_entry_summary_fill (GtkBox *box, const SwZooRules *rules, const SwTycoonEntry *entry)
{
  const char *help = entry->blueprint->schema->help;

  sw_list_begin (box, NULL);
  if (help != NULL)
    sw_list_put_label (box, _ (help), "dim-label");

  if (entry->kind == SW_TYCOON_ANIMAL)
    add_figures (box, rules, entry);
  else if (entry->kind == SW_TYCOON_PLACEMENT_GROUP)
    add_map (box, entry);
  sw_list_end (box);
}
