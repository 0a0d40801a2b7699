#include "config.h"

#include "players/sw-player-parts.h"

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

static GtkWidget *
new_group (const SwShownPlayer *shown, SwSection section)
{
  const GArray *lines = shown->sheet->sections[section];
  gboolean can_add =
      shown->player->race != NULL && (section == SW_SECTION_SKILLS || section == SW_SECTION_QUESTS);
  const char *adding = section == SW_SECTION_SKILLS ? _ ("Give a Skill") : _ ("Set Another Quest");
  AdwPreferencesGroup *group;

  if (lines->len == 0 && !can_add)
    return NULL;

  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", sw_section_get_label (section),
                        "description", lines->len == 0 ? _ ("None yet") : NULL, NULL);
  sw_ui_set_css_class (GTK_WIDGET (group), "flags", section == SW_SECTION_FLAGS);
  if (can_add)
    adw_preferences_group_set_header_suffix (
        group, new_repair_button (
                   shown, "list-add-symbolic", adding, adding,
                   (SwPlayerEdit){ section == SW_SECTION_SKILLS ? SW_EDIT_SKILL : SW_EDIT_QUEST,
                                   .number = 1 }));

  for (guint i = 0; i < lines->len; i++)
    adw_preferences_group_add (group, new_row (shown, &g_array_index (lines, SwSheetLine, i)));

  return GTK_WIDGET (group);
}

static GtkBox *
new_column (void)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14, NULL);
}

GtkWidget *
sw_sheet_view_new (const SwShownPlayer *shown, SwSection first, SwSection last)
{
  GtkBox *view = new_column ();
  GtkBox *halves = g_object_new (GTK_TYPE_BOX, "spacing", 18, "homogeneous", TRUE, NULL);
  GtkBox *columns[2] = { new_column (), new_column () };
  guint heights[2] = { 0 };

  for (SwSection section = first; section <= last; section++)
    {
      GtkWidget *group = new_group (shown, section);
      guint shorter = heights[1] < heights[0];

      if (group == NULL)
        continue;

      gtk_box_append (first == last || section == SW_SECTION_FLAGS ? view : columns[shorter],
                      group);
      heights[shorter] +=
          section != SW_SECTION_FLAGS ? shown->sheet->sections[section]->len + 1 : 0;
    }

  gtk_box_append (halves, GTK_WIDGET (columns[0]));
  gtk_box_append (halves, GTK_WIDGET (columns[1]));
  gtk_box_append (view, GTK_WIDGET (halves));
  gtk_widget_add_css_class (GTK_WIDGET (view), "sheet");

  return GTK_WIDGET (view);
}
