#include "settings/sw-settings-page.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "dmz/config/sw-secrets.h"
#include "dmz/config/sw-settings-schema.h"
#include "settings/sw-settings-style.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-list.h"
#include "widgets/sw-problem-pane.h"
#include "widgets/sw-source-view.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define MAX_RESULTS 60

struct _SwSettingsPage
{
  SwPage parent_instance;

  GtkEditable *search;
  GtkListBox *list;
  GtkBox *content;
  GtkLabel *title;
  GtkLabel *file;
  GtkToggleButton *as_source;
  GtkStack *views;
  GtkScrolledWindow *scroller;
  AdwBin *form_holder;
  AdwBin *source_holder;

  SwFormView *form;
  SwSourceView *source;
  SwProblemPane *problems;

  GPtrArray *parts; /* of SwConfigPart */
  char *path;       /* may be a file that has no part */
  char *pointer;
  gboolean shows_secrets;
};

G_DEFINE_FINAL_TYPE (SwSettingsPage, sw_settings_page, SW_TYPE_PAGE)

static SwWorkspace *
get_workspace (SwSettingsPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

/* A search finds these too, but the Growth page has their form. */
static gboolean
is_elsewhere (const SwConfigPart *part)
{
  return part->schema == &sw_growth_schema;
}

/* Returns: (nullable): the part that holds @pointer, else the file's first. */
static const SwConfigPart *
find_part (SwSettingsPage *self, const char *path, const char *pointer)
{
  const SwConfigPart *first = NULL;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const SwConfigPart *part = self->parts->pdata[i];

      if (!g_str_equal (part->path, path) || is_elsewhere (part))
        continue;
      if (sw_json_pointer_is_within (pointer, part->pointer))
        return part;
      if (first == NULL)
        first = part;
    }

  return first;
}

static const char *
choose_view (SwSettingsPage *self, const SwConfigPart *part, const SwDocument *document)
{
  if (document == NULL)
    return "form";
  if (part != NULL && document->json != NULL && !gtk_toggle_button_get_active (self->as_source))
    return "form";

  return !self->shows_secrets && sw_secrets_in_file (document->path, document->bytes) ? "secret"
                                                                                      : "source";
}

static void
select_row (SwSettingsPage *self, const SwConfigPart *part)
{
  GtkListBoxRow *row;

  if (*gtk_editable_get_text (self->search) != '\0')
    return;

  gtk_list_box_unselect_all (self->list);
  for (int i = 0; part != NULL && (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
    if (g_object_get_data (G_OBJECT (row), "part") == part)
      gtk_list_box_select_row (self->list, row);
}

static void
show_heading (SwSettingsPage *self, const SwConfigPart *part, const SwDocument *document)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *path = g_filename_display_name (self->path);
  g_autofree char *absent = g_strdup_printf (_ ("%s is made when you save a change"), name);

  gtk_label_set_text (self->title, part != NULL ? part->title : name);
  gtk_label_set_text (self->file, document != NULL ? path : absent);
  gtk_widget_set_sensitive (GTK_WIDGET (self->as_source), document != NULL && part != NULL);
}

static void
show_place (SwSettingsPage *self)
{
  const SwConfigPart *part = find_part (self, self->path, self->pointer);
  const SwDocument *document =
      sw_server_get_document (sw_workspace_get_server (get_workspace (self)), self->path);
  const char *view = choose_view (self, part, document);

  show_heading (self, part, document);
  select_row (self, part);
  if (g_str_equal (view, "form") && part != NULL)
    sw_form_view_show (self->form, part->path, part->pointer, part->schema);
  if (g_str_equal (view, "source"))
    sw_source_view_show (self->source, self->path);
  gtk_stack_set_visible_child_name (self->views, view);
  sw_problem_pane_update (self->problems, self->path);
}

static void
go_to (SwSettingsPage *self, const char *path, const char *pointer)
{
  g_autofree char *old_path = g_steal_pointer (&self->path);
  g_autofree char *old_pointer = g_steal_pointer (&self->pointer);

  if (find_part (self, old_path, old_pointer) != find_part (self, path, pointer))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->path = g_strdup (path);
  self->pointer = g_strdup (pointer);
  show_place (self);
}

static void
reveal (SwSettingsPage *self)
{
  const char *view = gtk_stack_get_visible_child_name (self->views);

  if (g_str_equal (view, "form"))
    sw_form_view_reveal (self->form, self->pointer);
  else if (g_str_equal (view, "source"))
    sw_source_view_reveal (self->source, self->pointer);
}

typedef struct
{
  const SwConfigPart *part;
  const char *title;
  const char *detail;
} Row;

static GtkWidget *
make_row (gpointer self, gconstpointer data)
{
  const Row *model = data;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  g_object_set (box, "valign", GTK_ALIGN_CENTER, "margin-top", 4, "margin-bottom", 4, NULL);
  gtk_box_append (box, sw_ui_label_new (model->title, NULL));
  if (model->detail != NULL)
    gtk_box_append (box, sw_ui_label_new (model->detail, "caption dim-label"));
  g_object_set_data (row, "part", (gpointer) model->part);

  return GTK_WIDGET (row);
}

static void
add_row (SwSettingsPage *self,
         const SwConfigPart *part,
         const char *title,
         const char *detail,
         const char *pointer)
{
  g_autofree char *key = g_strjoin ("\n", part->path, pointer, NULL);
  g_autofree char *look = g_strjoin ("\n", title, detail, NULL);
  GObject *row = sw_list_put (self->list, key, look, make_row, &(Row){ part, title, detail });

  /* A row outlasts the parts that it was made for. */
  g_object_set_data (row, "part", (gpointer) part);
  g_object_set_data_full (row, "pointer", g_strdup (pointer), g_free);
}

static void
fill_list (SwSettingsPage *self)
{
  const SwContent *content = sw_workspace_get_content (get_workspace (self));
  const char *query = gtk_editable_get_text (self->search);

  sw_list_begin (self->list, self);
  for (guint i = 0; i < self->parts->len; i++)
    {
      const SwConfigPart *part = self->parts->pdata[i];
      g_autoptr (GArray) keys = NULL;

      if (*query != '\0')
        keys = sw_config_part_search (part, content->rules, query);
      else if (!is_elsewhere (part))
        add_row (self, part, part->title, NULL, part->pointer);

      for (guint k = 0; keys != NULL && k < keys->len && sw_list_count (self->list) <= MAX_RESULTS;
           k++)
        {
          g_autofree char *title = sw_config_key_dup_title (keys, k);

          add_row (self, part, title, part->title, g_array_index (keys, SwConfigKey, k).pointer);
        }
    }
  sw_list_end (self->list);
  select_row (self, find_part (self, self->path, self->pointer));
}

static void
open_row (SwSettingsPage *self, GtkListBoxRow *row)
{
  const SwConfigPart *part = g_object_get_data (G_OBJECT (row), "part");
  const char *pointer = g_object_get_data (G_OBJECT (row), "pointer");

  if (is_elsewhere (part))
    {
      sw_ui_show_file (GTK_WIDGET (self), part->path, pointer);
      return;
    }

  go_to (self, part->path, pointer);
  if (!g_str_equal (self->pointer, part->pointer) || gtk_toggle_button_get_active (self->as_source))
    reveal (self);
  else
    sw_focus_enter_main (GTK_WIDGET (self->list));
}

/* The results of a search wait for Enter, because each leads to a field. */
static void
follow_arrows (SwSettingsPage *self, GtkWidget *row)
{
  const SwConfigPart *part = row != NULL ? g_object_get_data (G_OBJECT (row), "part") : NULL;

  if (part != NULL && gtk_widget_is_focus (row) && *gtk_editable_get_text (self->search) == '\0' &&
      part != find_part (self, self->path, self->pointer))
    go_to (self, part->path, part->pointer);
}

static void
open_first_result (SwSettingsPage *self)
{
  fill_list (self);
  if (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    open_row (self, gtk_list_box_get_row_at_index (self->list, 0));
}

static void
toggle_source (SwSettingsPage *self)
{
  self->shows_secrets = FALSE;
  show_place (self);
  reveal (self);
}

static void
show_secrets (SwSettingsPage *self)
{
  self->shows_secrets = TRUE;
  show_place (self);
  reveal (self);
}

static gboolean
lists_same_parts (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    {
      const SwConfigPart *one = a->pdata[i];
      const SwConfigPart *other = b->pdata[i];

      if (!g_str_equal (one->path, other->path) || !g_str_equal (one->pointer, other->pointer))
        return FALSE;
    }

  return a->len == b->len;
}

static void
sw_settings_page_update (SwPage *page, const SwContent *content)
{
  SwSettingsPage *self = SW_SETTINGS_PAGE (page);
  g_autoptr (GPtrArray) parts = sw_config_list_parts (content->settings);
  g_autoptr (GPtrArray) old = NULL;

  if (self->parts == NULL || !lists_same_parts (self->parts, parts))
    {
      old = g_steal_pointer (&self->parts);
      self->parts = g_steal_pointer (&parts);
      fill_list (self);
    }
  show_place (self);
}

static void
sw_settings_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  go_to (SW_SETTINGS_PAGE (page), path, pointer);
  reveal (SW_SETTINGS_PAGE (page));
}

static void
sw_settings_page_find (SwPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (SW_SETTINGS_PAGE (page)->search));
}

static void
sw_settings_page_constructed (GObject *object)
{
  SwSettingsPage *self = SW_SETTINGS_PAGE (object);
  SwWorkspace *workspace;

  G_OBJECT_CLASS (sw_settings_page_parent_class)->constructed (object);

  workspace = get_workspace (self);
  self->path = sw_kind_dup_path (SW_KIND (GENERAL),
                                 sw_server_get_layout (sw_workspace_get_server (workspace)), NULL);
  self->pointer = g_strdup ("");
  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, &sw_settings_form_style));
  self->source = SW_SOURCE_VIEW (sw_source_view_new (workspace));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "settings"));
  adw_bin_set_child (self->form_holder, GTK_WIDGET (self->form));
  adw_bin_set_child (self->source_holder, GTK_WIDGET (self->source));
  gtk_box_append (self->content, GTK_WIDGET (self->problems));
  sw_settings_page_update (SW_PAGE (self), sw_workspace_get_content (workspace));
}

static void
sw_settings_page_finalize (GObject *object)
{
  SwSettingsPage *self = SW_SETTINGS_PAGE (object);

  g_ptr_array_unref (self->parts);
  g_free (self->path);
  g_free (self->pointer);

  G_OBJECT_CLASS (sw_settings_page_parent_class)->finalize (object);
}

static void
sw_settings_page_class_init (SwSettingsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_settings_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_settings_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_settings_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_settings_page_show_file;
  SW_PAGE_CLASS (klass)->find = sw_settings_page_find;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("settings/sw-settings-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, search);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, list);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, content);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, title);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, file);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, as_source);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, form_holder);
  gtk_widget_class_bind_template_child (widget_class, SwSettingsPage, source_holder);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, open_first_result);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, follow_arrows);
  gtk_widget_class_bind_template_callback (widget_class, toggle_source);
  gtk_widget_class_bind_template_callback (widget_class, show_secrets);
}

static void
sw_settings_page_init (SwSettingsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_placeholder (
      self->list, sw_ui_label_new (_ ("No setting has those words."), "dim-label list-heading"));
}
