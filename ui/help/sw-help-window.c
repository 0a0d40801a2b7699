#include "config.h"

#include "help/sw-help-window.h"

#include "core/sw-job.h"
#include "core/sw-paths.h"
#include "help/sw-manual-page.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define CONTENTS "README.md"
#define INDENT 22
#define PICTURE_HEIGHT 190

/* Each cell is a widget, and the field reference has thousands. A longer page shows only the part
 * that was asked for. */
#define MAX_LABELS 900

struct _SwHelpWindow
{
  AdwWindow parent_instance;

  GtkScrolledWindow *scroller;
  AdwClamp *holder;

  SwManualPage *page;
  GPtrArray *trail; /* the files that were shown, and last the one that is */
  char *anchor;
  GtkWidget *target; /* its heading, until that has been scrolled to */
  SwJob *loading;
};

G_DEFINE_FINAL_TYPE (SwHelpWindow, sw_help_window, ADW_TYPE_WINDOW)

static void go_to (SwHelpWindow *self, const char *filename, const char *anchor);

static gboolean
follow_link (SwHelpWindow *self, const char *link)
{
  g_autofree char *anchor = NULL;
  g_autofree char *filename = sw_manual_page_resolve (self->page, link, &anchor);

  if (g_uri_peek_scheme (link) != NULL)
    return FALSE;

  go_to (self, filename, anchor);

  return TRUE;
}

static GtkWidget *
make_label (SwHelpWindow *self, const char *markup, const char *classes)
{
  GtkWidget *label = sw_ui_label_new (NULL, classes);

  g_object_set (label, "use-markup", TRUE, "label", markup, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_NONE, "yalign", 0.0, "hexpand",
                TRUE, NULL);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (follow_link), self);

  return label;
}

static GtkWidget *
make_table (SwHelpWindow *self, const SwManualBlock *block)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 16, "row-spacing", 8,
                                "css-classes", (const char *[]){ "card", "answer", NULL }, NULL);
  guint n_columns = MAX (block->level, 1);

  for (guint i = 0; i < block->cells->len; i++)
    {
      GtkWidget *cell = make_label (self, block->cells->pdata[i], i < n_columns ? "heading" : "");

      gtk_label_set_width_chars (GTK_LABEL (cell), n_columns > 3 ? 8 : 16);
      gtk_grid_attach (grid, cell, (int) (i % n_columns), (int) (i / n_columns), 1, 1);
    }

  return GTK_WIDGET (grid);
}

static GtkWidget *
make_content (SwHelpWindow *self, const SwManualBlock *block)
{
  GtkWidget *code;

  if (block->kind == SW_BLOCK_PICTURE && block->picture != NULL)
    return g_object_new (GTK_TYPE_PICTURE, "paintable", block->picture, "alternative-text",
                         block->markup, "height-request", PICTURE_HEIGHT, "hexpand", TRUE, NULL);
  if (block->kind != SW_BLOCK_CODE)
    return make_label (self, block->markup, "");

  code = make_label (self, block->markup, "card answer command-text");
  gtk_label_set_selectable (GTK_LABEL (code), TRUE);

  return code;
}

static GtkWidget *
make_block (SwHelpWindow *self, const SwManualBlock *block)
{
  GtkGrid *row;

  if (block->kind == SW_BLOCK_TABLE)
    return make_table (self, block);
  if (block->kind == SW_BLOCK_HEADING)
    return make_label (self, block->markup,
                       block->level == 1   ? "title-1"
                       : block->level == 2 ? "title-3 rows-heading"
                                           : "heading rows-heading");

  /* A box would ask how wide the text has to be for its height, which GTK 4.8 gets wrong. */
  row = g_object_new (GTK_TYPE_GRID, "margin-start",
                      INDENT * (block->level - (block->mark != NULL)), NULL);
  if (block->mark != NULL)
    gtk_grid_attach (row,
                     g_object_new (GTK_TYPE_LABEL, "label", block->mark, "xalign", 0.0, "yalign",
                                   0.0, "width-request", INDENT, NULL),
                     0, 0, 1, 1);
  gtk_grid_attach (row, make_content (self, block), 1, 0, 1, 1);

  return GTK_WIDGET (row);
}

static gboolean
scroll_to_target (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SwHelpWindow *self = SW_HELP_WINDOW (widget);
  graphene_rect_t bounds;

  if (self->target != NULL && gtk_widget_get_height (self->target) == 0)
    return G_SOURCE_CONTINUE;

  if (self->target != NULL &&
      gtk_widget_compute_bounds (self->target, GTK_WIDGET (self->holder), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);
  self->target = NULL;

  return G_SOURCE_REMOVE;
}

static guint
count_labels (const SwManualBlock *block)
{
  return block->cells != NULL ? block->cells->len : 1;
}

static GtkWidget *
make_page (SwHelpWindow *self)
{
  const SwManualBlock *blocks = (const SwManualBlock *) self->page->blocks->data;
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 12, "css-classes", (const char *[]){ "review", NULL }, NULL);
  guint wanted = 0;
  guint n_labels = 0;
  guint first;

  if (self->page->lacks_translation)
    gtk_box_append (column,
                    sw_ui_label_new (_ ("This page is only in English so far."), "dim-label"));

  for (guint i = 0; i < self->page->blocks->len; n_labels += count_labels (&blocks[i++]))
    if (wanted == 0 && blocks[i].kind == SW_BLOCK_HEADING &&
        g_strcmp0 (blocks[i].mark, self->anchor) == 0)
      wanted = i;

  first = n_labels > MAX_LABELS ? wanted : 0;
  n_labels = 0;
  for (guint i = first; i < self->page->blocks->len; n_labels += count_labels (&blocks[i++]))
    {
      g_autofree char *link =
          n_labels > MAX_LABELS && blocks[i].kind == SW_BLOCK_HEADING
              ? g_markup_printf_escaped ("<a href=\"#%s\">%s</a>", blocks[i].mark, _ ("Read On"))
              : NULL;

      gtk_box_append (column,
                      link != NULL ? make_label (self, link, "") : make_block (self, &blocks[i]));
      if (link != NULL)
        break;
      if (i == wanted && i > first)
        self->target = gtk_widget_get_last_child (GTK_WIDGET (column));
    }

  return GTK_WIDGET (column);
}

static gpointer
load (gpointer filename, GCancellable *cancellable, GError **error)
{
  return sw_manual_page_load (filename, error);
}

static void
on_loaded (gpointer owner, gpointer page, const GError *error)
{
  SwHelpWindow *self = owner;
  g_autofree char *cause = page == NULL ? g_markup_escape_text (error->message, -1) : NULL;

  g_clear_pointer (&self->page, sw_manual_page_free);
  self->page = page;
  self->target = NULL;
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  adw_clamp_set_child (self->holder, page != NULL ? make_page (self)
                                                  : g_object_new (ADW_TYPE_STATUS_PAGE, "title",
                                                                  _ ("Could Not Read the Manual"),
                                                                  "description", cause, NULL));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_target, NULL, NULL);
}

static void
go_to (SwHelpWindow *self, const char *filename, const char *anchor)
{
  static const SwJobType type = { load, g_free, (GDestroyNotify) sw_manual_page_free };

  if (self->trail->len == 0 || !g_str_equal (self->trail->pdata[self->trail->len - 1], filename))
    g_ptr_array_add (self->trail, g_strdup (filename));
  g_free (self->anchor);
  self->anchor = g_strdup (anchor);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->trail->len > 1);
  sw_job_start (&self->loading, &type, g_strdup (filename), on_loaded, self);
}

static void
open_page (SwHelpWindow *self, const char *name)
{
  g_autofree char *folder = sw_paths_dup (SW_PATH_MANUAL);
  g_autofree char *filename = g_canonicalize_filename (name, folder);

  go_to (self, filename, NULL);
}

static void
show_contents (GtkWidget *widget, const char *action, GVariant *parameter)
{
  open_page (SW_HELP_WINDOW (widget), CONTENTS);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwHelpWindow *self = SW_HELP_WINDOW (widget);

  g_ptr_array_set_size (self->trail, (int) self->trail->len - 1);
  go_to (self, self->trail->pdata[self->trail->len - 1], NULL);
}

static void
sw_help_window_dispose (GObject *object)
{
  SwHelpWindow *self = SW_HELP_WINDOW (object);

  sw_job_cancel (&self->loading);
  self->target = NULL;
  g_clear_pointer (&self->page, sw_manual_page_free);
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  g_clear_pointer (&self->anchor, g_free);

  G_OBJECT_CLASS (sw_help_window_parent_class)->dispose (object);
}

static void
sw_help_window_class_init (SwHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_help_window_dispose;

  gtk_widget_class_install_action (widget_class, "help.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "help.contents", NULL, show_contents);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("help/sw-help-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwHelpWindow, holder);
}

static void
sw_help_window_init (SwHelpWindow *self)
{
  self->trail = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sw_help_window_new (GtkWindow *parent, const char *name)
{
  SwHelpWindow *self = g_object_new (SW_TYPE_HELP_WINDOW, "transient-for", parent, NULL);

  open_page (self, name != NULL ? name : CONTENTS);

  return GTK_WINDOW (self);
}
