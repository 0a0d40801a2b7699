#include "sw-workbench.h"

#include "sw-closed-page.h"
#include "sw-language-menu.h"
#include "sw-page-row.h"
#include "sw-panes.h"
#include "sw-rules-button.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-keyboard.h"
#include "widgets/sw-tooltip.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>

#define MAX_LISTED_FILES 12

struct _SwWorkbench
{
  GtkBox parent_instance;

  GMenuModel *menu;
  GMenu *app_section;
  GtkMenuButton *menu_button;
  GtkWidget *sidebar;
  GtkListBox *page_list;
  SwRulesButton *rules;
  AdwWindowTitle *title;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkLabel *unsaved;
  GtkWidget *save;
  GtkWidget *deploy;
  GtkBox *banners;
  GtkStack *pages;

  SwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (SwWorkbench, sw_workbench, GTK_TYPE_BOX)

static char *
dup_file_list (SwServer *server)
{
  const GPtrArray *paths = sw_server_get_unsaved (server);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (paths->len, MAX_LISTED_FILES); i++)
    g_string_append_printf (list, i > 0 ? "\n%s" : "%s", (const char *) paths->pdata[i]);
  if (paths->len > MAX_LISTED_FILES)
    g_string_append (list, "\n…");

  return g_utf8_make_valid (list->str, -1);
}

static void
update_header (SwWorkbench *self)
{
  SwServer *server = sw_workspace_get_server (self->workspace);
  const char *undo_label = sw_server_get_undo_label (server);
  const char *redo_label = sw_server_get_redo_label (server);
  guint n_files = sw_server_get_unsaved (server)->len;
  g_autofree char *files = dup_file_list (server);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u file changed", "%u files changed", n_files), n_files);
  g_autofree char *undo = undo_label ? g_strdup_printf (_ ("Undo: %s"), undo_label) : NULL;
  g_autofree char *redo = redo_label ? g_strdup_printf (_ ("Redo: %s"), redo_label) : NULL;

  sw_update_tooltip (self->undo, undo != NULL ? undo : _ ("Undo"));
  sw_update_tooltip (self->redo, redo != NULL ? redo : _ ("Redo"));
  sw_ui_set_optional_text (self->unsaved, n_files > 0 ? count : NULL);
  sw_update_tooltip (GTK_WIDGET (self->unsaved), files);
  sw_ui_set_css_class (self->save, "suggested-action", n_files > 0);
}

static void
update_page_list (SwWorkbench *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->page_list, i)) != NULL; i++)
    sw_page_row_update (SW_PAGE_ROW (row), content);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), sw_content_has_dragonminez (content));
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  SwPageGroup group = sw_page_row_get_info (SW_PAGE_ROW (row))->group;

  if (before == NULL || sw_page_row_get_info (SW_PAGE_ROW (before))->group == group)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, sw_ui_label_new (sw_page_group_get_label (group),
                                                       "caption-heading dim-label page-group"));
}

/* Returns: (transfer container) (element-type SwPageRow) */
static GPtrArray *
list_shown_rows (SwWorkbench *self)
{
  GPtrArray *rows = g_ptr_array_new ();
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->page_list, i)) != NULL; i++)
    if (gtk_widget_get_visible (GTK_WIDGET (row)))
      g_ptr_array_add (rows, row);

  return rows;
}

static gboolean
show_numbered_page (GtkWidget *widget, GVariant *arguments, gpointer index)
{
  g_autoptr (GPtrArray) rows = list_shown_rows (SW_WORKBENCH (widget));

  return GPOINTER_TO_UINT (index) < rows->len &&
         gtk_widget_activate_action (
             widget, "win.show-page", "s",
             sw_page_row_get_info (rows->pdata[GPOINTER_TO_UINT (index)])->name);
}

static void
on_row_selected (SwWorkbench *self, SwPageRow *row)
{
  const SwPageInfo *info;

  if (row == NULL)
    return;

  info = sw_page_row_get_info (row);
  if (gtk_stack_get_child_by_name (self->pages, info->name) == NULL)
    {
      const SwLayout *layout = sw_server_get_layout (sw_workspace_get_server (self->workspace));
      GtkWidget *page = (layout->open_parts & info->needs) == info->needs
                            ? g_object_new (info->get_type (), "workspace", self->workspace, NULL)
                            : sw_closed_page_new (self->workspace, info->needs, info->icon_name);

      sw_panes_remember (page, info->name);
      gtk_stack_add_named (self->pages, page, info->name);
    }

  /* The stack would pass the focus on to whatever it finds first, or had it last. */
  if (sw_focus_is_within (GTK_WIDGET (self->pages)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_stack_set_visible_child_name (self->pages, info->name);
  update_page_list (self);
}

static void
on_row_activated (SwWorkbench *self)
{
  if (sw_keyboard_is_in_use (GTK_WIDGET (self)))
    sw_focus_enter (GTK_WIDGET (self->pages));
}

static void
add_pages (SwWorkbench *self, const char *first)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  guint n_pages;
  const SwPageInfo *pages = sw_pages_get (&n_pages);
  const SwPageInfo *wanted = sw_pages_find (first);

  for (guint i = 0; i < n_pages; i++)
    {
      gtk_list_box_append (self->page_list, sw_page_row_new (&pages[i]));
      if (i < 10)
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (keys),
            gtk_shortcut_new (
                gtk_keyval_trigger_new (GDK_KEY_0 + (i + 1) % 10, GDK_ALT_MASK),
                gtk_callback_action_new (show_numbered_page, GUINT_TO_POINTER (i), NULL)));
    }

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_list_box_set_header_func (self->page_list, update_heading, NULL, NULL);
  if (wanted == NULL ||
      !sw_page_info_is_listed (wanted, sw_workspace_get_content (self->workspace)))
    wanted = &pages[0];
  sw_workbench_show_page (self, wanted->name);
}

static void
sw_workbench_finalize (GObject *object)
{
  g_clear_object (&SW_WORKBENCH (object)->workspace);

  G_OBJECT_CLASS (sw_workbench_parent_class)->finalize (object);
}

static void
sw_workbench_class_init (SwWorkbenchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_workbench_finalize;

  g_type_ensure (SW_TYPE_RULES_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("sw-workbench.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, menu);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, app_section);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, page_list);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, rules);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, title);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, undo);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, redo);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, unsaved);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, save);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, deploy);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, banners);
  gtk_widget_class_bind_template_child (widget_class, SwWorkbench, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sw_workbench_init (SwWorkbench *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_language_menu_prepend (self->app_section);
  sw_ui_set_menu (self->menu_button, self->menu);
}

SwWorkbench *
sw_workbench_new (SwWorkspace *workspace, gboolean is_scratch, const char *page)
{
  SwWorkbench *self = g_object_new (SW_TYPE_WORKBENCH, NULL);
  SwServer *server = sw_workspace_get_server (workspace);
  const SwLayout *layout = sw_server_get_layout (server);
  g_autofree char *place = layout->archive != NULL
                               ? g_strdup (_ ("A working copy: the archive itself never changes"))
                               : g_filename_display_name (layout->opened);

  self->workspace = g_object_ref (workspace);
  adw_window_title_set_title (self->title, layout->name);
  adw_window_title_set_subtitle (self->title,
                                 is_scratch ? _ ("A scratch copy, for trying things out") : place);
  /* What it finds belongs on every page, whichever is shown first. */
  sw_verifier_get (workspace);
  sw_rules_button_set_workspace (self->rules, workspace);

  g_signal_connect_object (server, "changed", G_CALLBACK (update_header), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (server, "notify", G_CALLBACK (update_header), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "content-changed", G_CALLBACK (update_page_list), self,
                           G_CONNECT_SWAPPED);
  update_header (self);
  add_pages (self, page);

  return self;
}

SwPage *
sw_workbench_show_page (SwWorkbench *self, const char *name)
{
  const SwPageInfo *info = sw_pages_find (name);
  guint n_pages;

  g_return_val_if_fail (SW_IS_WORKBENCH (self), NULL);

  if (info == NULL)
    return NULL;

  gtk_list_box_select_row (
      self->page_list,
      gtk_list_box_get_row_at_index (self->page_list, (int) (info - sw_pages_get (&n_pages))));

  return sw_workbench_get_page (self);
}

SwPage *
sw_workbench_get_page (SwWorkbench *self)
{
  g_return_val_if_fail (SW_IS_WORKBENCH (self), NULL);

  return SW_PAGE (gtk_stack_get_visible_child (self->pages));
}

const char *
sw_workbench_get_page_name (SwWorkbench *self)
{
  g_return_val_if_fail (SW_IS_WORKBENCH (self), NULL);

  return gtk_stack_get_visible_child_name (self->pages);
}

void
sw_workbench_enter_page (SwWorkbench *self, const char *name)
{
  SwPage *page = sw_workbench_show_page (self, name);

  if (page != NULL)
    sw_focus_enter (GTK_WIDGET (page));
}

void
sw_workbench_turn_page (SwWorkbench *self, int step)
{
  g_autoptr (GPtrArray) rows = list_shown_rows (self);
  guint index = 0;

  g_ptr_array_find (rows, gtk_list_box_get_selected_row (self->page_list), &index);
  sw_workbench_enter_page (
      self, sw_page_row_get_info (rows->pdata[(index + step + rows->len) % rows->len])->name);
}

GtkBox *
sw_workbench_get_banners (SwWorkbench *self)
{
  g_return_val_if_fail (SW_IS_WORKBENCH (self), NULL);

  return self->banners;
}

void
sw_workbench_toggle_sidebar (SwWorkbench *self)
{
  g_return_if_fail (SW_IS_WORKBENCH (self));

  gtk_widget_set_visible (self->sidebar, !gtk_widget_get_visible (self->sidebar));
}

void
sw_workbench_show_host (SwWorkbench *self, const SwLogin *login)
{
  g_autofree char *address = sw_login_dup_address (login);
  g_autofree char *subtitle = g_strdup_printf (_ ("A copy of %s"), address);

  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->deploy, TRUE);
}
