#include "config.h"

#include "players/sw-player-parts.h"

#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

/* What a button asks the repair dialog for. */
typedef struct
{
  SwShownPlayer *shown;
  const char *title;
  SwPlayerEdit edit;
} Request;

static void
free_request (gpointer data, GClosure *closure)
{
  sw_shown_player_unref (((Request *) data)->shown);
  g_free (data);
}

static void
on_repair_clicked (GtkWidget *button, const Request *request)
{
  sw_repair_dialog_present (button, request->shown, request->title, &request->edit);
}

static GtkWidget *
new_repair_button (const SwShownPlayer *shown,
                   const char *icon_name,
                   const char *name,
                   const char *title,
                   SwPlayerEdit edit)
{
  GtkWidget *button = sw_ui_icon_button_new (icon_name, name);
  Request request = { sw_shown_player_ref (shown), title, edit };

  gtk_widget_add_css_class (button, "small");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_data (button, "clicked", G_CALLBACK (on_repair_clicked),
                         g_memdup2 (&request, sizeof request), free_request, G_CONNECT_DEFAULT);

  return button;
}

static GtkWidget *
new_row (const SwShownPlayer *shown, const SwSheetLine *line)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Change %s"), line->label);

  gtk_box_append (words, sw_ui_label_new (line->label, NULL));
  if (line->detail != NULL)
    gtk_box_append (words, sw_ui_label_new (line->detail, "caption dim-label"));
  gtk_box_append (box, GTK_WIDGET (words));

  if (isfinite (line->fraction))
    gtk_box_append (words, g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                         CLAMP (line->fraction, 0, 1), NULL));
  if (line->value != NULL)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", line->value, "xalign", 1.0F,
                                       "width-chars", 6, "css-classes",
                                       (const char *[]){ "numeric", "heading", NULL }, NULL));
  if (line->edit.kind != SW_EDIT_NONE)
    gtk_box_append (
        box, new_repair_button (shown, "document-edit-symbolic", name, line->label, line->edit));

  return g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static gboolean
can_add (const SwShownPlayer *shown, SwSection section)
{
  return shown->player->race != NULL &&
         (section == SW_SECTION_SKILLS || section == SW_SECTION_QUESTS);
}

static GtkWidget *
make_group (gpointer owner, gconstpointer data)
{
  const SwShownPlayer *shown = owner;
  SwSection section = GPOINTER_TO_UINT (data);
  const GArray *lines = shown->sheet->sections[section];
  const char *adding = section == SW_SECTION_SKILLS ? _ ("Give a Skill") : _ ("Set Another Quest");
  AdwPreferencesGroup *group;

  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", sw_section_get_label (section),
                        "description", lines->len == 0 ? _ ("None yet") : NULL, NULL);
  g_object_set_data_full (G_OBJECT (group), "shown", sw_shown_player_ref (shown),
                          (GDestroyNotify) sw_shown_player_unref);
  sw_ui_set_css_class (GTK_WIDGET (group), "flags", section == SW_SECTION_FLAGS);
  if (can_add (shown, section))
    adw_preferences_group_set_header_suffix (
        group, new_repair_button (
                   shown, "list-add-symbolic", adding, adding,
                   (SwPlayerEdit){ section == SW_SECTION_SKILLS ? SW_EDIT_SKILL : SW_EDIT_QUEST,
                                   .number = 1 }));

  for (guint i = 0; i < lines->len; i++)
    adw_preferences_group_add (group, new_row (shown, &g_array_index (lines, SwSheetLine, i)));

  return GTK_WIDGET (group);
}

static GtkWidget *
new_column (void)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, 14);
}

static GtkWidget *
make_halves (gpointer owner, gconstpointer data)
{
  GtkBox *halves = g_object_new (GTK_TYPE_BOX, "spacing", 18, "homogeneous", TRUE, NULL);

  gtk_box_append (halves, new_column ());
  gtk_box_append (halves, new_column ());

  return GTK_WIDGET (halves);
}

/* A group holds on to the player as shown, whose address therefore tells it from the next.
 * Returns: its height in lines. */
static guint
put_group (GtkWidget *column, const SwShownPlayer *shown, SwSection section)
{
  guint n_lines = shown->sheet->sections[section]->len;
  g_autofree char *look = g_strdup_printf ("%p", (gconstpointer) shown);

  if (n_lines == 0 && !can_add (shown, section))
    return 0;

  sw_list_put (column, sw_section_get_label (section), look, make_group,
               GUINT_TO_POINTER (section));

  return n_lines + 1;
}

static void
fill_halves (GtkWidget *halves, const SwShownPlayer *shown, SwSection first, SwSection last)
{
  GtkWidget *columns[2] = { gtk_widget_get_first_child (halves),
                            gtk_widget_get_last_child (halves) };
  guint heights[2] = { 0 };

  sw_list_begin (columns[0], (gpointer) shown);
  sw_list_begin (columns[1], (gpointer) shown);
  for (SwSection section = first; section <= last; section++)
    {
      guint shorter = heights[1] < heights[0];

      if (section != SW_SECTION_FLAGS)
        heights[shorter] += put_group (columns[shorter], shown, section);
    }
  sw_list_end (columns[0]);
  sw_list_end (columns[1]);
}

void
sw_sheet_view_show (AdwBin *holder, const SwShownPlayer *shown, SwSection first, SwSection last)
{
  GtkWidget *view = adw_bin_get_child (holder);

  if (!GTK_IS_BOX (view))
    {
      view = new_column ();
      gtk_widget_add_css_class (view, "sheet");
      adw_bin_set_child (holder, view);
    }

  sw_list_begin (view, (gpointer) shown);
  if (first == last || first == SW_SECTION_FLAGS)
    put_group (view, shown, first);
  if (first != last)
    fill_halves (sw_list_put (view, "halves", NULL, make_halves, NULL), shown, first, last);
  sw_list_end (view);
}
