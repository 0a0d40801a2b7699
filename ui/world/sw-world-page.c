#include "world/sw-world-page.h"

#include "dmz/config/sw-world.h"
#include "dmz/story/sw-describe.h"
#include "form/sw-form-view.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-id-popover.h"
#include "widgets/sw-list.h"
#include "widgets/sw-problem-pane.h"
#include "widgets/sw-source-view.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-world-parts.h"
#include "world/sw-npc-map.h"

#include <glib/gi18n.h>

struct _SwWorldPage
{
  SwPage parent_instance;

  GtkListBox *list;
  GtkBox *content;
  GtkLabel *title;
  GtkLabel *file;
  GtkMenuButton *place;
  GtkToggleButton *as_source;
  GtkStack *views;
  GtkScrolledWindow *scroller;
  GtkLabel *caution;
  SwNpcMap *map;
  AdwBin *form_holder;
  AdwBin *source_holder;

  SwFormView *form;
  SwSourceView *source;
  SwProblemPane *problems;

  GPtrArray *parts; /* of SwWorldPart */
  char *path;
};

G_DEFINE_FINAL_TYPE (SwWorldPage, sw_world_page, SW_TYPE_PAGE)

static char *
describe (const SwContent *content, const SwSchema *schema, const SwJsonNode *node)
{
  return schema == &sw_wish_schema || schema == &sw_placement_schema ||
                 schema == &sw_alignment_rule_schema
             ? sw_describe_node (content->story, schema, node)
             : NULL;
}

static const SwFormStyle style = { .describe = describe };

static SwWorkspace *
get_workspace (SwWorldPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

/* Returns: the part that is shown, or failing that the first. */
static const SwWorldPart *
select_part (SwWorldPage *self)
{
  guint index = 0;

  for (guint i = 0; i < self->parts->len; i++)
    if (g_strcmp0 (((SwWorldPart *) self->parts->pdata[i])->path, self->path) == 0)
      index = i;
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));

  return self->parts->pdata[index];
}

static void
show_heading (SwWorldPage *self, const SwWorldPart *part, gboolean exists)
{
  const SwSnapshot *opened =
      sw_snapshot_get_origin (sw_workspace_get_content (get_workspace (self))->snapshot);
  g_autofree char *name = g_filename_display_basename (part->path);
  g_autofree char *path = g_filename_display_name (part->path);
  g_autofree char *absent = g_strdup_printf (_ ("%s is made when you save a change"), name);

  gtk_label_set_text (self->title, part->title);
  gtk_label_set_text (self->file, exists ? path : absent);
  gtk_label_set_ellipsize (self->file, exists ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_END);
  gtk_widget_set_sensitive (GTK_WIDGET (self->as_source), exists);
  gtk_widget_set_visible (GTK_WIDGET (self->place), part->schema == SW_KIND (PLACEMENTS)->schema);
  gtk_widget_set_visible (GTK_WIDGET (self->caution),
                          sw_snapshot_lookup (opened, part->path) == NULL);
}

static void
show_part (SwWorldPage *self)
{
  SwServer *server = sw_workspace_get_server (get_workspace (self));
  const SwWorldPart *part = select_part (self);
  const SwDocument *document = sw_server_get_document (server, part->path);
  g_autoptr (SwDocument) shown =
      document != NULL ? sw_document_ref (document)
                       : sw_settings_dup_stand_in (
                             sw_workspace_get_content (get_workspace (self))->settings, part->path);
  gboolean as_source = document != NULL &&
                       (document->json == NULL || gtk_toggle_button_get_active (self->as_source));

  show_heading (self, part, document != NULL);
  sw_npc_map_update (self->map, sw_workspace_get_content (get_workspace (self)),
                     sw_document_lookup (shown, "/placements"));
  if (as_source)
    sw_source_view_show (self->source, part->path);
  else
    sw_form_view_show (self->form, part->path, "", part->schema);
  gtk_stack_set_visible_child_name (self->views, as_source ? "source" : "form");
  sw_problem_pane_update (self->problems, part->path);
}

static void
reveal (SwWorldPage *self, const char *pointer)
{
  if (g_str_equal (gtk_stack_get_visible_child_name (self->views), "form"))
    sw_form_view_reveal (self->form, pointer);
  else
    sw_source_view_reveal (self->source, pointer);
}

static void
go_to (SwWorldPage *self, const char *path)
{
  g_autofree char *old_path = g_steal_pointer (&self->path);

  self->path = g_strdup (path);
  if (g_strcmp0 (old_path, path) != 0)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  show_part (self);
}

static const SwWorldPart *
get_part_of_row (SwWorldPage *self, GtkListBoxRow *row)
{
  return self->parts->pdata[gtk_list_box_row_get_index (row)];
}

static void
open_row (SwWorldPage *self, GtkListBoxRow *row)
{
  go_to (self, get_part_of_row (self, row)->path);
}

static void
follow_arrows (SwWorldPage *self, GtkListBoxRow *row)
{
  if (row != NULL && gtk_widget_is_focus (GTK_WIDGET (row)) &&
      g_strcmp0 (get_part_of_row (self, row)->path, self->path) != 0)
    open_row (self, row);
}

static void
place_npc (SwWorldPage *self, const char *npc)
{
  SwServer *server = sw_workspace_get_server (get_workspace (self));
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Place This NPC"));
  g_autoptr (GError) error = NULL;
  g_autofree char *pointer = NULL;

  sw_placements_add_npc (change, npc, &error);
  if (!sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error,
                     _ ("New NPCs stand by the world’s spawn, with borrowed looks")))
    return;

  pointer = sw_json_node_dup_pointer (
      sw_placements_find_npc (sw_server_get_document (server, self->path), npc));
  reveal (self, pointer);
}

static void
make_npc_popover (GtkMenuButton *button, gpointer self)
{
  GtkWidget *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  popover = sw_id_popover_new (get_workspace (self), SW_ID_NPC, SW_PICK_IDS);
  g_signal_connect_swapped (popover, "picked", G_CALLBACK (place_npc), self);
  gtk_menu_button_set_popover (button, popover);
}

static GtkWidget *
make_row (gpointer self, gconstpointer data)
{
  const SwWorldPart *part = data;
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, "margin-top", 4, "margin-bottom", 4, NULL);
  GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                               part->schema != NULL, "selectable", part->schema != NULL, NULL);

  gtk_box_append (box, sw_ui_label_new (part->title, NULL));
  if (part->detail != NULL)
    gtk_box_append (box, sw_ui_label_new (part->detail, "caption dim-label"));
  g_object_set_data (row, "heading", (gpointer) part->heading);

  return GTK_WIDGET (row);
}

static void
add_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const char *heading = g_object_get_data (G_OBJECT (row), "heading");

  if (before != NULL && g_str_equal (heading, g_object_get_data (G_OBJECT (before), "heading")))
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (
        row, sw_ui_label_new (heading, "caption-heading dim-label list-heading"));
}

static void
sw_world_page_update (SwPage *page, const SwContent *content)
{
  SwWorldPage *self = SW_WORLD_PAGE (page);

  g_clear_pointer (&self->parts, g_ptr_array_unref);
  self->parts = sw_world_list_parts (content);

  sw_list_begin (self->list, self);
  for (guint i = 0; i < self->parts->len; i++)
    {
      const SwWorldPart *part = self->parts->pdata[i];
      g_autofree char *look = g_strjoin ("\n", part->heading, part->title, part->detail, NULL);

      sw_list_put (self->list, part->path, look, make_row, part);
    }
  sw_list_end (self->list);
  show_part (self);
}

static void
sw_world_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  go_to (SW_WORLD_PAGE (page), path);
  reveal (SW_WORLD_PAGE (page), pointer);
}

static void
sw_world_page_constructed (GObject *object)
{
  SwWorldPage *self = SW_WORLD_PAGE (object);
  SwWorkspace *workspace;

  G_OBJECT_CLASS (sw_world_page_parent_class)->constructed (object);

  workspace = get_workspace (self);
  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, &style));
  self->source = SW_SOURCE_VIEW (sw_source_view_new (workspace));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "world"));
  adw_bin_set_child (self->form_holder, GTK_WIDGET (self->form));
  adw_bin_set_child (self->source_holder, GTK_WIDGET (self->source));
  gtk_box_append (self->content, GTK_WIDGET (self->problems));
  sw_world_page_update (SW_PAGE (self), sw_workspace_get_content (workspace));
}

static void
sw_world_page_finalize (GObject *object)
{
  SwWorldPage *self = SW_WORLD_PAGE (object);

  g_ptr_array_unref (self->parts);
  g_free (self->path);

  G_OBJECT_CLASS (sw_world_page_parent_class)->finalize (object);
}

static void
sw_world_page_class_init (SwWorldPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_world_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_world_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_world_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_world_page_show_file;

  g_type_ensure (SW_TYPE_NPC_MAP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("world/sw-world-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, list);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, content);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, title);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, file);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, place);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, as_source);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, caution);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, map);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, form_holder);
  gtk_widget_class_bind_template_child (widget_class, SwWorldPage, source_holder);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, follow_arrows);
  gtk_widget_class_bind_template_callback (widget_class, sw_focus_enter_main);
  gtk_widget_class_bind_template_callback (widget_class, show_part);
  gtk_widget_class_bind_template_callback (widget_class, reveal);
}

static void
sw_world_page_init (SwWorldPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, add_heading, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->place, make_npc_popover, self, NULL);
}
