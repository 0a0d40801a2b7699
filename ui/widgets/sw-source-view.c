#include "widgets/sw-source-view.h"

#include "format/sw-encoding.h"
#include "widgets/sw-problem-row.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#define BOM "\xef\xbb\xbf"

/* Beyond this a text view stalls the window at every keystroke. */
#define MAX_EDITABLE_SIZE ((gsize) 1024 * 1024)
#define MAX_COLOURED_LINE 2000

struct _SwSourceView
{
  GtkBox parent_instance;

  GtkLabel *notice;
  AdwBin *fault;
  GtkTextView *view;
  GtkTextBuffer *buffer;

  SwWorkspace *workspace;
  char *path;
  SwDocument *document;
  gboolean has_bom; /* which the buffer leaves out */
  gboolean has_crlf;
  gboolean is_styled;
  gboolean is_syncing;
};

G_DEFINE_FINAL_TYPE (SwSourceView, sw_source_view, GTK_TYPE_BOX)

static SwServer *
get_server (SwSourceView *self)
{
  return sw_workspace_get_server (self->workspace);
}

static char *
dup_buffer_text (SwSourceView *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);

  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

/* @notice: (out) (nullable): why the text is not the file's, and so cannot be edited */
static char *
dup_document_text (SwSourceView *self, const char **notice)
{
  gsize size = 0;
  const char *data = self->document != NULL && self->document->bytes != NULL
                         ? g_bytes_get_data (self->document->bytes, &size)
                         : NULL;

  *notice = NULL;
  self->has_bom = size >= strlen (BOM) && memcmp (data, BOM, strlen (BOM)) == 0;
  self->has_crlf = size > 0 && g_strstr_len (data, (gssize) size, "\r\n") != NULL;

  if (self->document == NULL || self->document->bytes == NULL)
    *notice = _ ("This file could not be read.");
  if (size == 0)
    return g_strdup ("");

  if (size > MAX_EDITABLE_SIZE)
    {
      *notice = _ ("This file is too large to edit as text, so only its start is shown.");
      return g_utf8_make_valid (data, MAX_EDITABLE_SIZE / 16);
    }
  if (!g_utf8_validate_len (data, size, NULL))
    {
      *notice = _ ("This file is not UTF-8 text, so it can be read here but not edited.");
      return sw_encoding_dup_text (self->document->bytes);
    }

  return self->has_bom ? g_strndup (data + strlen (BOM), size - strlen (BOM))
                       : g_strndup (data, size);
}

/* A character's later bytes, and the second half of CRLF, are no place to cut. */
static gboolean
can_cut_at (const char *text, gsize offset)
{
  return (text[offset] & 0xc0) != 0x80 &&
         (offset == 0 || text[offset - 1] != '\r' || text[offset] != '\n');
}

/* Replaces only the stretch that differs, so that the cursor and the scroll position stay. */
static void
patch_buffer (SwSourceView *self, const char *new)
{
  g_autofree char *old = dup_buffer_text (self);
  gsize old_end = strlen (old);
  gsize new_end = strlen (new);
  gsize head = 0;
  GtkTextIter start;
  GtkTextIter end;

  while (old[head] != '\0' && old[head] == new[head])
    head++;
  while (!can_cut_at (old, head) || !can_cut_at (new, head))
    head--;
  for (; old_end > head && new_end > head && old[old_end - 1] == new[new_end - 1]; old_end--)
    new_end--;
  for (; !can_cut_at (old, old_end) || !can_cut_at (new, new_end); old_end++)
    new_end++;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &start,
                                      (int) g_utf8_strlen (old, (gssize) head));
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end,
                                      (int) g_utf8_strlen (old, (gssize) old_end));
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, new + head, (int) (new_end - head));
}

static void
get_iter_at_byte (SwSourceView *self, GtkTextIter *iter, gsize offset)
{
  g_autofree char *text = dup_buffer_text (self);
  gsize skipped = self->has_bom ? MIN (offset, strlen (BOM)) : 0;

  gtk_text_buffer_get_iter_at_offset (self->buffer, iter,
                                      (int) g_utf8_strlen (text, (gssize) (offset - skipped)));
}

static void
underline (SwSourceView *self, const SwProblem *problem)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &start, (int) problem->line - 1,
                                           (int) MAX (problem->column, 1) - 1);
  if (gtk_text_iter_ends_line (&start))
    gtk_text_iter_set_line_offset (&start, 0);
  end = start;
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_apply_tag_by_name (self->buffer, sw_severity_get_name (problem->severity), &start,
                                     &end);
}

static void
show_problems (SwSourceView *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, self->path, &n_problems);
  GtkTextIter start;
  GtkTextIter end;

  if (sw_snapshot_lookup (content->snapshot, self->path) != self->document)
    return;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  for (SwSeverity severity = 0; severity < SW_N_SEVERITIES; severity++)
    gtk_text_buffer_remove_tag_by_name (self->buffer, sw_severity_get_name (severity), &start,
                                        &end);
  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->line > 0)
      underline (self, problems[i]);

  /* Without a form to show it in, the reason why the file does not load is given here. */
  gtk_widget_set_visible (
      GTK_WIDGET (self->fault),
      n_problems > 0 && !sw_json_node_is (sw_document_lookup (self->document, ""), SW_JSON_OBJECT));
  if (n_problems > 0)
    sw_problem_row_set_problem (SW_PROBLEM_ROW (adw_bin_get_child (self->fault)), problems[0]);
}

/* Typewriter writes a page as one line, and colouring that would freeze the window. */
static gboolean
has_long_line (const char *text)
{
  for (gsize length; *text != '\0'; text += length + (text[length] != '\0'))
    if ((length = strcspn (text, "\n")) > MAX_COLOURED_LINE)
      return TRUE;

  return FALSE;
}

static void
choose_language (SwSourceView *self, const char *text)
{
  GtkSourceLanguageManager *manager = gtk_source_language_manager_get_default ();

  gtk_source_buffer_set_language (
      GTK_SOURCE_BUFFER (self->buffer),
      has_long_line (text) ? NULL : gtk_source_language_manager_get_language (manager, "json"));
}

static void
refresh (SwSourceView *self)
{
  const SwDocument *document;
  g_autofree char *text = NULL;
  const char *notice;

  if (self->path == NULL)
    return;

  document = sw_server_get_document (get_server (self), self->path);

  /* The page is about to move on from a file that has been deleted. */
  if (document == NULL && self->document != NULL && g_str_equal (self->document->path, self->path))
    return;

  if (document != self->document || document == NULL)
    {
      g_clear_pointer (&self->document, sw_document_unref);
      self->document = document != NULL ? sw_document_ref (document) : NULL;
      text = dup_document_text (self, &notice);
      sw_ui_set_optional_text (self->notice, notice);
      gtk_text_view_set_editable (self->view, notice == NULL);
    }

  if (text != NULL && !self->is_syncing)
    {
      choose_language (self, text);
      self->is_syncing = TRUE;
      patch_buffer (self, text);
      self->is_syncing = FALSE;
    }
  show_problems (self);
}

static void
refresh_if_shown (SwSourceView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
get_cursor (SwSourceView *self, GtkTextIter *iter)
{
  gtk_text_buffer_get_iter_at_mark (self->buffer, iter, gtk_text_buffer_get_insert (self->buffer));
}

static void
commit_text (SwSourceView *self)
{
  g_autoptr (SwChange) change = sw_server_begin (get_server (self), _ ("Edit Source"));
  g_autofree char *typed = dup_buffer_text (self);
  char *text = g_strconcat (self->has_bom ? BOM : "", typed, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autofree char *key = NULL;
  GtkTextIter cursor;

  /* One undo step for each line that is typed in. */
  get_cursor (self, &cursor);
  key = g_strdup_printf ("%s:%d", self->path, gtk_text_iter_get_line (&cursor));
  sw_change_set_merge_key (change, key);
  sw_change_write_file (change, self->path, bytes, &error);

  self->is_syncing = TRUE;
  sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error, NULL);
  self->is_syncing = FALSE;
}

static void
on_typed (SwSourceView *self)
{
  if (!self->is_syncing && gtk_text_view_get_editable (self->view))
    commit_text (self);
}

/* New lines end as the file's do. */
static void
on_insert (SwSourceView *self, GtkTextIter *place, const char *text, int length)
{
  g_autoptr (GString) fitted = g_string_new_len (text, length);

  if (self->is_syncing || !self->has_crlf)
    return;

  g_string_replace (fitted, "\r\n", "\n", 0);
  g_string_replace (fitted, "\n", "\r\n", 0);
  if (fitted->len == (gsize) length)
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  gtk_text_buffer_insert (self->buffer, place, fitted->str, (int) fitted->len);
}

static gboolean
on_query_tooltip (SwSourceView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autoptr (GString) text = g_string_new (NULL);
  SwProblem *const *problems = NULL;
  guint n_problems = 0;
  GtkTextIter iter;

  gtk_text_view_window_to_buffer_coords (self->view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  gtk_text_view_get_line_at_y (self->view, &iter, y, NULL);
  if (by_keyboard)
    get_cursor (self, &iter);
  if (self->path != NULL)
    problems = sw_content_get_problems (sw_workspace_get_content (self->workspace), self->path,
                                        &n_problems);

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->line == (guint) gtk_text_iter_get_line (&iter) + 1)
      g_string_append_printf (text, text->len > 0 ? "\n\n%s" : "%s", problems[i]->message);
  gtk_tooltip_set_text (tooltip, text->str);

  return text->len > 0;
}

static void
follow_style (SwSourceView *self)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (self->buffer),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  is_dark ? "Adwaita-dark" : "Adwaita"));
}

/* Loading the styles takes longer than building a page, so it waits until it is seen. */
static void
start_styling (SwSourceView *self)
{
  if (self->is_styled)
    return;

  self->is_styled = TRUE;
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  follow_style (self);
}

static void
sw_source_view_map (GtkWidget *widget)
{
  start_styling (SW_SOURCE_VIEW (widget));
  refresh (SW_SOURCE_VIEW (widget));

  GTK_WIDGET_CLASS (sw_source_view_parent_class)->map (widget);
}

/* On GTK 4.8 drawing the text can change its height and scroll it, which the scrollbar must not
 * hear of until it has been drawn too. */
static void
sw_source_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (SW_SOURCE_VIEW (widget)->view)));
  GtkWidget *range = gtk_widget_get_first_child (gtk_scrolled_window_get_vscrollbar (scroller));
  GtkAdjustment *position = gtk_scrolled_window_get_vadjustment (scroller);
  double value = gtk_adjustment_get_value (position);

  g_object_freeze_notify (G_OBJECT (position));
  g_signal_handlers_block_matched (position, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, range);
  GTK_WIDGET_CLASS (sw_source_view_parent_class)->snapshot (widget, snapshot);
  g_signal_handlers_unblock_matched (position, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, range);
  g_object_thaw_notify (G_OBJECT (position));

  if (value != gtk_adjustment_get_value (position))
    g_signal_emit_by_name (position, "changed");
}

static void
sw_source_view_finalize (GObject *object)
{
  SwSourceView *self = SW_SOURCE_VIEW (object);

  g_clear_pointer (&self->document, sw_document_unref);
  g_object_unref (self->workspace);
  g_free (self->path);

  G_OBJECT_CLASS (sw_source_view_parent_class)->finalize (object);
}

static void
sw_source_view_class_init (SwSourceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_source_view_finalize;
  widget_class->map = sw_source_view_map;
  widget_class->snapshot = sw_source_view_snapshot;

  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-source-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, notice);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, fault);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, view);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
sw_source_view_init (SwSourceView *self)
{
  static const char *const colours[SW_N_SEVERITIES] = { "#3584e4", "#e5a50a", "#e01b24" };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);

  for (SwSeverity severity = 0; severity < SW_N_SEVERITIES; severity++)
    {
      GdkRGBA line;
      GdkRGBA wash;

      gdk_rgba_parse (&line, colours[severity]);
      wash = (GdkRGBA){ line.red, line.green, line.blue, 0.13f };
      gtk_text_buffer_create_tag (self->buffer, sw_severity_get_name (severity), "underline",
                                  PANGO_UNDERLINE_ERROR, "underline-rgba", &line, "background-rgba",
                                  &wash, NULL);
    }

  g_signal_connect_object (self->buffer, "insert-text", G_CALLBACK (on_insert), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_typed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
sw_source_view_new (SwWorkspace *workspace)
{
  SwSourceView *self = g_object_new (SW_TYPE_SOURCE_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  adw_bin_set_child (self->fault, sw_problem_row_new (workspace, SW_PROBLEM_ROW_INLINE));
  g_signal_connect_object (get_server (self), "changed", G_CALLBACK (refresh_if_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "content-changed", G_CALLBACK (refresh_if_shown), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
move_cursor (SwSourceView *self, gsize offset)
{
  GtkTextIter iter;

  get_iter_at_byte (self, &iter, offset);
  gtk_text_buffer_place_cursor (self->buffer, &iter);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0.2, FALSE,
                                0, 0);
}

void
sw_source_view_show (SwSourceView *self, const char *path)
{
  g_return_if_fail (SW_IS_SOURCE_VIEW (self));

  if (g_strcmp0 (path, self->path) == 0)
    return;

  g_free (self->path);
  self->path = g_strdup (path);
  refresh (self);
  move_cursor (self, self->document != NULL ? self->document->error_offset : 0);
}

void
sw_source_view_reveal (SwSourceView *self, const char *pointer)
{
  const SwJsonNode *node;

  g_return_if_fail (SW_IS_SOURCE_VIEW (self));

  refresh (self);
  node = sw_document_lookup (self->document, pointer);
  if (node != NULL)
    move_cursor (self, node->start);
  else if (self->document != NULL && self->document->error != NULL)
    move_cursor (self, self->document->error_offset);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

char *
sw_source_view_dup_pointer (SwSourceView *self)
{
  const SwJsonNode *node = sw_document_lookup (self->document, "");
  g_autofree char *before = NULL;
  GtkTextIter start;
  GtkTextIter cursor;
  gsize offset;

  if (node == NULL)
    return g_strdup ("");

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  get_cursor (self, &cursor);
  before = gtk_text_buffer_get_text (self->buffer, &start, &cursor, TRUE);
  offset = strlen (before) + (self->has_bom ? strlen (BOM) : 0);

  for (const SwJsonNode *child = node->first; child != NULL;)
    if (child->key_start <= offset && offset <= child->end)
      child = (node = child)->first;
    else
      child = child->next;

  return sw_json_node_dup_pointer (node);
}
