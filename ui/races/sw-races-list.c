/* The list beside the form: the race, each group as a ladder, and the classes. */

#include "config.h"

#include "races/sw-races-private.h"

#include "widgets/sw-drag.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static SwRacesPage *
get_page (GtkWidget *row)
{
  return SW_RACES_PAGE (gtk_widget_get_ancestor (row, SW_TYPE_RACES_PAGE));
}

const SwRacePart *
sw_races_list_get_part (SwRacesPage *self, GtkWidget *row)
{
  const char *path = g_object_get_data (G_OBJECT (row), "path");

  return path != NULL
             ? sw_race_parts_find (self->parts, path, g_object_get_data (G_OBJECT (row), "pointer"))
             : NULL;
}

static gboolean
can_drop (GtkWidget *dragged, GtkWidget *target)
{
  return g_str_equal (g_object_get_data (G_OBJECT (dragged), "path"),
                      g_object_get_data (G_OBJECT (target), "path"));
}

static void
drop (GtkWidget *dragged, GtkWidget *target, SwDropSide side)
{
  SwRacesPage *self = get_page (target);
  const SwRacePart *from;
  const SwRacePart *to;
  guint gap;

  sw_races_page_refresh (self);
  from = sw_races_list_get_part (self, dragged);
  to = sw_races_list_get_part (self, target);
  if (from == NULL || from->form == NULL || to == NULL || to->form == NULL)
    return;

  gap = to->form->position + (side == SW_DROP_AFTER);
  sw_races_actions_move (self, from, gap - (gap > from->form->position));
}

static char *
dup_title (SwRacesPage *self, const SwRacePart *part)
{
  return part->kind == SW_RACE_PART_RACE ? g_strdup (_ ("Looks and Prices"))
                                         : sw_races_page_dup_name (self, part);
}

static GtkWidget *
make_row (gpointer self, gconstpointer data)
{
  static const SwDragFuncs ladder = { can_drop, drop };
  const SwRacePart *part = data;
  g_autofree char *title = dup_title (self, part);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  g_autofree char *level = NULL;

  g_object_set_data_full (G_OBJECT (row), "path", sw_race_part_dup_path (part), g_free);
  g_object_set_data_full (G_OBJECT (row), "pointer", sw_race_part_dup_pointer (part), g_free);
  gtk_box_append (box, label);
  if (part->kind == SW_RACE_PART_GROUP)
    gtk_widget_add_css_class (row, "ladder-group");
  if (part->form == NULL)
    return row;

  level = g_strdup_printf ("%d", part->form->skill_level);
  gtk_box_prepend (box, sw_form_swatch_new (sw_form_get_color (part->form)));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", level, "css-classes",
                                (const char *[]){ "dim-label", "numeric", "caption", NULL }, NULL));
  sw_drag_make_reorderable (row, &ladder);

  return row;
}

static GtkWidget *
make_heading (gpointer self, gconstpointer title)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", sw_ui_label_new (title, NULL), "activatable",
                    FALSE, "selectable", FALSE, "focusable", FALSE, NULL);

  gtk_widget_add_css_class (row, "ladder-group");

  return row;
}

void
sw_races_list_update (SwRacesPage *self)
{
  GtkListBoxRow *chosen = NULL;

  self->is_listing = TRUE;
  sw_list_begin (self->list, self);
  for (guint i = 0; i < self->parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (self->parts, SwRacePart, i);
      g_autofree char *path = sw_race_part_dup_path (part);
      g_autofree char *key = g_strdup_printf ("%s\n%d\n%s", path, part->kind, part->id);
      g_autofree char *title = dup_title (self, part);
      g_autofree char *look = part->form != NULL
                                  ? g_strdup_printf ("%s\n%d\n%s", title, part->form->skill_level,
                                                     sw_form_get_color (part->form))
                                  : g_strdup (title);
      GtkListBoxRow *row;

      if (part->kind == SW_RACE_PART_CLASS && part[-1].kind != SW_RACE_PART_CLASS)
        sw_list_put (self->list, "classes", NULL, make_heading, _ ("Classes"));
      row = sw_list_put (self->list, key, look, make_row, part);
      if (part == self->part)
        chosen = row;
    }
  sw_list_end (self->list);
  gtk_list_box_select_row (self->list, chosen);
  if (chosen != NULL && sw_focus_is_within (GTK_WIDGET (self->list)))
    gtk_widget_grab_focus (GTK_WIDGET (chosen));
  self->is_listing = FALSE;
}

static gboolean
scroll_to_chosen (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (list)));
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (row != NULL && gtk_widget_compute_bounds (row, list, &bounds))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (GTK_LIST_BOX (list)),
                               bounds.origin.y - bounds.size.height,
                               bounds.origin.y + 2 * bounds.size.height);

  return G_SOURCE_REMOVE;
}

void
sw_races_list_reveal (SwRacesPage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_to_chosen, NULL, NULL);
}
