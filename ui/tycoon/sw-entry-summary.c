#include "config.h"

#include "tycoon/sw-entry-summary.h"

#include "tycoon/game/sw-zoo-revenue.h"
#include "widgets/sw-point-map.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

/* Takes @figure. */
static void
add_figure (GtkBox *row, char *figure, const char *caption)
{
  GtkBox *tile = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                               (const char *[]){ "card", "padded", NULL }, NULL);

  gtk_box_append (tile, sw_ui_label_new (figure, "title-3 numeric"));
  gtk_box_append (tile, sw_ui_label_new (caption, "caption dim-label"));
  gtk_box_append (row, GTK_WIDGET (tile));
  g_free (figure);
}

static void
add_figures (GtkBox *box, const SwZooRules *rules, const SwTycoonEntry *animal)
{
  SwAnimalFigures figures = sw_zoo_rules_figure_animal (rules, animal);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);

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
  gtk_box_append (box, GTK_WIDGET (row));
}

static void
add_map (GtkBox *box, const SwTycoonEntry *group)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SwPoint));
  GtkWidget *map;

  for (const SwJsonNode *position = sw_tycoon_entry_get_first (group, "positions");
       position != NULL; position = position->next)
    {
      SwPoint point = { 0 };

      sw_json_node_to_double (sw_json_node_get_member (position, "x"), &point.x);
      sw_json_node_to_double (sw_json_node_get_member (position, "z"), &point.y);
      g_array_append_val (points, point);
    }

  if (points->len == 0)
    return;

  map = sw_point_map_new (SW_POINTS_APART);
  sw_point_map_set_points (SW_POINT_MAP (map), points, 1);
  gtk_box_append (box, g_object_new (ADW_TYPE_BIN, "child", map, "css-classes",
                                     (const char *[]){ "card", "padded", NULL }, NULL));
}

void
sw_entry_summary_fill (GtkBox *box, const SwZooRules *rules, const SwTycoonEntry *entry)
{
  const char *help = entry->blueprint->schema->help;

  sw_ui_remove_children (GTK_WIDGET (box));
  if (help != NULL)
    gtk_box_append (box, sw_ui_label_new (_ (help), "dim-label"));

  if (entry->kind == SW_TYCOON_ANIMAL)
    add_figures (box, rules, entry);
  else if (entry->kind == SW_TYCOON_PLACEMENT_GROUP)
    add_map (box, entry);
}
