#include "config.h"

#include "search/sw-search-dialog.h"

#include "core/sw-text.h"
#include "search/sw-rename-dialog.h"
#include "sw-pages.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-search.h"

#include <glib/gi18n.h>

#define MAX_HITS_OF_A_KIND 100

struct _SwSearchDialog
{
  AdwWindow parent_instance;

  GtkEditable *entry;
  GtkLabel *heading;
  GtkWidget *rename_button;
  AdwStatusPage *empty;
  GtkWidget *scroller;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *titles;

  SwWorkspace *workspace;
  SwContent *content;
  const SwIndexedId *subject; /* whose uses are listed; may be NULL */
  GPtrArray *hits;
  SwJob *searching;
};

G_DEFINE_FINAL_TYPE (SwSearchDialog, sw_search_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  SwContent *content;
  char *query;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  sw_content_unref (request->content);
  g_free (request->query);
  g_free (request);
}

/* Takes @hits. */
static void
show_hits (SwSearchDialog *self,
           GPtrArray *hits,
           const char *heading,
           const char *if_none,
           const char *advice)
{
  g_autofree const char **titles = g_new0 (const char *, hits->len + 1);

  g_clear_pointer (&self->hits, g_ptr_array_unref);
  self->hits = hits;

  for (guint i = 0; i < hits->len; i++)
    titles[i] = ((const SwHit *) g_ptr_array_index (hits, i))->title;
  gtk_string_list_splice (self->titles, 0, g_list_model_get_n_items (G_LIST_MODEL (self->titles)),
                          NULL);
  gtk_string_list_splice (self->titles, 0, 0, titles);

  sw_ui_set_optional_text (self->heading, heading);
  gtk_widget_set_visible (self->rename_button,
                          heading != NULL && self->subject != NULL && self->subject->is_defined);
  adw_status_page_set_title (self->empty, if_none);
  adw_status_page_set_description (self->empty, advice);
  gtk_widget_set_visible (self->scroller, hits->len > 0);
}

static void
show_start (SwSearchDialog *self)
{
  show_hits (
      self, g_ptr_array_new (), NULL, _ ("Search the Whole Server"),
      sw_content_has_dragonminez (self->content)
          ? _ ("Find a quest, a setting or any text, or see what uses an item, an enemy or an NPC.")
          : _ ("Find an animal, an enclosure or any text."));
}

static gpointer
search (gpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;

  return sw_search (request->content, request->query, MAX_HITS_OF_A_KIND, cancellable);
}

static void
add_page (GPtrArray *hits, const SwContent *content, const char *query)
{
  g_autofree char *wanted = sw_text_fold (query);
  guint n_pages;
  const SwPageInfo *pages = sw_pages_get (&n_pages);

  for (guint i = 0; i < n_pages; i++)
    {
      g_autofree char *title = sw_text_fold (_ (pages[i].title));
      SwHit hit = { SW_HIT_TASK, .page = pages[i].name };

      if (!g_str_equal (title, wanted) || !sw_page_info_is_listed (&pages[i], content))
        continue;

      hit.title = g_strdup (_ (pages[i].title));
      hit.detail = g_strdup (_ ("Go to this page"));
      g_ptr_array_insert (hits, 0, g_memdup2 (&hit, sizeof hit));
    }
}

/* Such as deploying, on a server that has no host. */
static void
drop_impossible (GPtrArray *hits, GActionGroup *window)
{
  for (guint i = hits->len; i-- > 0;)
    {
      const SwHit *hit = hits->pdata[i];

      if (hit->kind == SW_HIT_TASK && hit->page == NULL &&
          !g_action_group_get_action_enabled (window, hit->id + strlen ("win.")))
        g_ptr_array_remove_index (hits, i);
    }
}

static void
on_searched (gpointer self, gpointer hits, const GError *error)
{
  drop_impossible (hits, G_ACTION_GROUP (gtk_window_get_transient_for (self)));
  add_page (hits, sw_workspace_get_content (SW_SEARCH_DIALOG (self)->workspace),
            gtk_editable_get_text (SW_SEARCH_DIALOG (self)->entry));
  show_hits (self, hits, NULL, _ ("Nothing Found"), _ ("Try fewer words, or a part of an id."));
}

static void
start_search (SwSearchDialog *self)
{
  static const SwJobType type = { search, free_request, (GDestroyNotify) g_ptr_array_unref };
  Request *request;

  sw_job_cancel (&self->searching);
  if (sw_text_is_blank (gtk_editable_get_text (self->entry)))
    {
      show_start (self);
      return;
    }

  request = g_new0 (Request, 1);
  request->content = sw_content_ref (self->content);
  request->query = g_strdup (gtk_editable_get_text (self->entry));
  sw_job_start (&self->searching, &type, request, on_searched, self);
}

void
sw_search_dialog_show_uses (SwSearchDialog *self, SwIdKind kind, const char *id)
{
  GPtrArray *hits = sw_search_uses (self->content, kind, id);
  g_autofree char *name = sw_content_describe_id (self->content, kind, id);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("“%s” is used in %u place", "“%s” is used in %u places", hits->len), name,
      hits->len);

  sw_job_cancel (&self->searching);
  self->subject = sw_id_index_lookup (sw_content_get_index (self->content), kind, id);

  /* The others are asked about from their own page. */
  if (kind < SW_ID_SAGA)
    g_ptr_array_extend_and_steal (hits, sw_search_definitions (self->content, kind, id));
  show_hits (self, hits, heading, _ ("Nothing Uses It"), _ ("No file or scenario names it."));
}

static void
rename_subject (SwSearchDialog *self)
{
  GtkWindow *dialog =
      sw_rename_dialog_new (gtk_window_get_transient_for (GTK_WINDOW (self)), self->workspace,
                            self->subject->kind, self->subject->id);

  gtk_window_close (GTK_WINDOW (self));
  gtk_window_present (dialog);
}

static void
open_hit (SwSearchDialog *self, guint position)
{
  g_autoptr (GPtrArray) hits = g_ptr_array_ref (self->hits);
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const SwHit *hit = position < hits->len ? g_ptr_array_index (hits, position) : NULL;

  if (hit != NULL && hit->kind == SW_HIT_ID)
    {
      sw_search_dialog_show_uses (self, hit->id_kind, hit->id);
    }
  else if (hit != NULL)
    {
      gtk_window_close (GTK_WINDOW (self));
      if (hit->kind == SW_HIT_TASK && hit->page == NULL)
        gtk_widget_activate_action (window, hit->id, NULL);
      else if (hit->kind == SW_HIT_TASK && hit->id == NULL)
        gtk_widget_activate_action (window, "win.show-page", "s", hit->page);
      else if (hit->kind == SW_HIT_TASK)
        gtk_widget_activate_action (window, "win.show-subject", "(ss)", hit->page, hit->id);
      else
        sw_ui_show_file (window, hit->path, hit->pointer);
    }
}

static void
open_selected (SwSearchDialog *self)
{
  open_hit (self, gtk_single_selection_get_selected (self->selection));
}

/* The arrows move through the results while the focus stays in the entry. */
static gboolean
on_key_pressed (SwSearchDialog *self, guint key)
{
  guint position =
      gtk_single_selection_get_selected (self->selection) + (key == GDK_KEY_Down ? 1 : -1);

  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return GDK_EVENT_PROPAGATE;

  if (position < self->hits->len)
    {
      gtk_single_selection_set_selected (self->selection, position);
      gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
    }

  return GDK_EVENT_STOP;
}

static GtkWidget *
create_line (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                       "single-line-mode", TRUE, NULL);
}

static void
on_setup (SwSearchDialog *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *detail = create_line ();

  gtk_widget_set_css_classes (detail, (const char *[]){ "dim-label", "caption", NULL });
  gtk_box_append (GTK_BOX (lines), create_line ());
  gtk_box_append (GTK_BOX (lines), detail);
  gtk_box_append (GTK_BOX (row), gtk_image_new ());
  gtk_box_append (GTK_BOX (row), lines);
  g_object_set (row, "margin-top", 5, "margin-bottom", 5, NULL);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (SwSearchDialog *self, GtkListItem *item)
{
  static const char *const icons[] = {
    [SW_HIT_TITLE] = "sw-quest-symbolic",        [SW_HIT_TASK] = "go-next-symbolic",
    [SW_HIT_RACE] = "sw-races-symbolic",         [SW_HIT_ID] = "sw-branch-symbolic",
    [SW_HIT_SETTING] = "emblem-system-symbolic", [SW_HIT_VALUE] = "text-x-generic-symbolic",
  };
  const SwHit *hit = g_ptr_array_index (self->hits, gtk_list_item_get_position (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *lines = gtk_widget_get_last_child (row);

  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_widget_get_first_child (row)), icons[hit->kind]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (lines)), hit->title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (lines)), hit->detail);
}

static void
sw_search_dialog_dispose (GObject *object)
{
  SwSearchDialog *self = SW_SEARCH_DIALOG (object);

  sw_job_cancel (&self->searching);
  gtk_widget_dispose_template (GTK_WIDGET (self), SW_TYPE_SEARCH_DIALOG);
  g_clear_pointer (&self->hits, g_ptr_array_unref);
  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_search_dialog_parent_class)->dispose (object);
}

static void
sw_search_dialog_class_init (SwSearchDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_search_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("search/sw-search-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, rename_button);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, SwSearchDialog, titles);
  gtk_widget_class_bind_template_callback (widget_class, start_search);
  gtk_widget_class_bind_template_callback (widget_class, open_hit);
  gtk_widget_class_bind_template_callback (widget_class, rename_subject);
  gtk_widget_class_bind_template_callback (widget_class, open_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_search_dialog_init (SwSearchDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SwSearchDialog *
sw_search_dialog_new (GtkWindow *parent, SwWorkspace *workspace)
{
  SwSearchDialog *self = g_object_new (SW_TYPE_SEARCH_DIALOG, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  self->content = sw_content_ref (sw_workspace_refresh (workspace));
  show_start (self);

  return self;
}
