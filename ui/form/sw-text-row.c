#include "form/sw-editors-private.h"

#include "core/sw-text.h"
#include "dmz/config/sw-secrets.h"
#include "form/sw-form-view.h"
#include "form/sw-values.h"
#include "widgets/sw-rejection.h"
#include "widgets/sw-styled-text.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwTextRow
{
  SwFieldRow parent_instance;

  GtkWidget *control;
  GtkEditable *entry;    /* either this… */
  GtkTextBuffer *buffer; /* …or this */
  GtkLabel *reading;
  GtkLabel *styled;
  GtkWidget *reveal; /* stands in for a secret until it is pressed; made when first needed */

  /* Values as JSON text, NULL for absent */
  char *shown;
  char *before_typing;
  gboolean is_shown;
  gboolean is_typing;
  gboolean is_writing;
  gboolean is_setting;
  gboolean is_revealed;
};

G_DEFINE_FINAL_TYPE (SwTextRow, sw_text_row, SW_TYPE_FIELD_ROW)

/* Returns: (nullable): NULL when the value is edited as JSON. */
static const SwField *
get_typed_field (SwTextRow *self)
{
  const SwField *field = sw_editor_get_field (SW_EDITOR (self));

  return field != NULL && field->shape != SW_SHAPE_ANY ? field : NULL;
}

static char *
dup_typed (SwTextRow *self)
{
  char *text;

  g_object_get (self->entry != NULL ? (gpointer) self->entry : self->buffer, "text", &text, NULL);

  return text;
}

/* @cause: (nullable) */
static void
set_rejected (SwTextRow *self, const char *text, const GError *cause)
{
  if (cause != NULL || sw_rejection_is_set (self->control))
    sw_field_row_set_help (SW_FIELD_ROW (self), cause != NULL ? cause->message : NULL);
  sw_rejection_set (self->control, text, cause != NULL ? cause->message : NULL);
}

static void
show_value (SwTextRow *self)
{
  const SwField *field = get_typed_field (self);
  g_autofree char *text = field != NULL
                              ? sw_field_dup_text (field, sw_editor_get_node (SW_EDITOR (self)))
                              : g_strdup (self->shown != NULL ? self->shown : "");
  g_autofree char *typed = dup_typed (self);

  self->is_shown = TRUE;
  self->is_typing = FALSE;
  set_rejected (self, NULL, NULL);
  if (g_str_equal (text, typed))
    return;

  self->is_setting = TRUE;
  g_object_set (self->entry != NULL ? (gpointer) self->entry : self->buffer, "text", text, NULL);
  self->is_setting = FALSE;
}

static char *
dup_typed_value (SwTextRow *self, const char *text, GError **error)
{
  const SwField *field = get_typed_field (self);
  g_autoptr (SwJson) json = field == NULL ? sw_json_parse_text (text, error) : NULL;

  if (field != NULL)
    return *text == '\0' && self->before_typing == NULL ? NULL
                                                        : sw_field_parse_text (field, text, error);

  return json != NULL ? g_strstrip (g_strdup (text)) : NULL;
}

static void
write_value (SwTextRow *self, const char *value)
{
  self->is_writing = TRUE;
  sw_editor_set (SW_EDITOR (self), value, SW_EDIT_KEYSTROKE);
  self->is_writing = FALSE;
}

static void
on_changed (SwTextRow *self)
{
  g_autoptr (SwTextRow) held = g_object_ref (self);
  g_autofree char *text = dup_typed (self);
  g_autofree char *value = NULL;
  g_autoptr (GError) error = NULL;

  if (self->is_setting)
    return;

  if (!self->is_typing)
    {
      self->is_typing = TRUE;
      g_free (self->before_typing);
      self->before_typing = g_strdup (self->shown);
    }

  /* While the text makes no sense, the file keeps its old value rather than some part of it. */
  value = dup_typed_value (self, text, &error);
  set_rejected (self, text, *text != '\0' ? error : NULL);
  write_value (self, value != NULL ? value : self->before_typing);
}

static void
finish_typing (SwTextRow *self)
{
  g_autoptr (SwTextRow) held = g_object_ref (self);
  const SwField *field = get_typed_field (self);
  g_autofree char *text = dup_typed (self);

  /* Rejected text stays, with its reason, for the owner to mend. */
  if (!self->is_typing || sw_editor_get_form (SW_EDITOR (self)) == NULL ||
      sw_rejection_is_set (self->control))
    return;

  if (*text == '\0' && field != NULL && field->key != NULL &&
      !(field->flags & (SW_FIELD_REQUIRED | SW_FIELD_QUIET)))
    write_value (self, NULL);
  if (sw_editor_get_form (SW_EDITOR (self)) == NULL)
    return;

  sw_server_end_merging (sw_workspace_get_server (sw_editor_get_workspace (SW_EDITOR (self))));
  show_value (self);
}

static gboolean
resize (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_resize (view);

  return G_SOURCE_REMOVE;
}

/* A text view learns its height while it is being allocated, too late to ask for it. */
static void
resize_next_frame (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, resize, NULL, NULL);
}

static GtkWidget *
make_text_view (SwTextRow *self, gboolean is_raw)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "monospace",
                                  is_raw, "accepts-tab", FALSE, "top-margin", 8, "bottom-margin", 8,
                                  "left-margin", 9, "right-margin", 9, NULL);

  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "notify::upper",
                           G_CALLBACK (resize_next_frame), view, G_CONNECT_SWAPPED);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);

  return view;
}

static GtkWidget *
make_entry (SwTextRow *self, const SwField *field)
{
  g_autofree char *placeholder = sw_field_dup_default_text (field);
  gboolean is_number = sw_field_is_number (field);

  self->entry = field->flags & SW_FIELD_SECRET
                    ? g_object_new (GTK_TYPE_PASSWORD_ENTRY, "show-peek-icon", TRUE, NULL)
                    : g_object_new (GTK_TYPE_ENTRY, NULL);
  g_object_set (self->entry, "placeholder-text", placeholder, "enable-undo", FALSE, "width-chars",
                is_number ? 9 : 10, "max-width-chars", is_number ? 9 : 10, "xalign",
                is_number ? 1.0 : 0.0, NULL);
  gtk_editable_set_editable (self->entry, !(field->flags & SW_FIELD_GENERATED));
  gtk_widget_add_css_class (GTK_WIDGET (self->entry), is_number ? "numeric" : "words");
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (finish_typing), self);

  return GTK_WIDGET (self->entry);
}

static void
sw_text_row_build (SwEditor *editor)
{
  SwTextRow *self = SW_TEXT_ROW (editor);
  const SwField *field = get_typed_field (self);
  gboolean is_tall = field == NULL || field->flags & SW_FIELD_MULTILINE;
  GtkEventController *focus = gtk_event_controller_focus_new ();

  if (field != NULL && field->unit != SW_UNIT_NONE)
    {
      self->reading = GTK_LABEL (gtk_label_new (NULL));
      gtk_widget_add_css_class (GTK_WIDGET (self->reading), "dim-label");
      sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->reading), SW_CONTROL_BESIDE);
    }

  self->control = is_tall ? make_text_view (self, field == NULL) : make_entry (self, field);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish_typing), self);
  gtk_widget_add_controller (self->control, focus);
  sw_field_row_add_control (SW_FIELD_ROW (self), self->control,
                            is_tall ? SW_CONTROL_BELOW : SW_CONTROL_BESIDE);

  if (field != NULL && field->flags & SW_FIELD_COLORED)
    {
      self->styled = GTK_LABEL (sw_ui_label_new (NULL, "styled-text"));
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->styled), _ ("As players see it"));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->styled));
    }
}

/* Returns: (nullable): what to say in place of the help when the text is a translation key. */
static char *
dup_translation (SwTextRow *self, const char *text)
{
  const char *words;

  if (text == NULL || !sw_language_is_key (text))
    return NULL;

  words = sw_language_translate (sw_editor_get_content (SW_EDITOR (self))->language, text);

  return words != NULL ? g_strdup_printf (_ ("Players read: “%s”"), words)
                       : g_strdup (_ ("A translation key. Plain text works here too."));
}

static void
show_styled (SwTextRow *self, const char *text)
{
  g_autofree char *markup = text != NULL && strchr (text, '<') != NULL
                                ? sw_minimessage_dup_markup (text, SW_NAME_COLOR)
                                : NULL;

  gtk_label_set_markup (self->styled, markup != NULL ? markup : "");
  gtk_widget_set_visible (GTK_WIDGET (self->styled), *gtk_label_get_text (self->styled) != '\0');
}

static void
reveal (SwTextRow *self)
{
  self->is_revealed = TRUE;
  gtk_widget_set_visible (self->control, TRUE);
  gtk_widget_grab_focus (self->control);
  gtk_widget_set_visible (self->reveal, FALSE);
}

static void
cover_secret (SwTextRow *self, const SwJsonNode *node)
{
  const SwDocument *document = sw_form_view_get_document (sw_editor_get_form (SW_EDITOR (self)));
  gboolean is_covered = !self->is_revealed && !self->is_typing && document != NULL &&
                        !GTK_IS_PASSWORD_ENTRY (self->control) &&
                        sw_secrets_in_node (document->path, node);

  if (is_covered && self->reveal == NULL)
    {
      self->reveal = gtk_button_new_with_label (_ ("Show Value"));
      gtk_widget_set_valign (self->reveal, GTK_ALIGN_CENTER);
      gtk_widget_set_tooltip_text (self->reveal, _ ("It may be a password"));
      g_signal_connect_swapped (self->reveal, "clicked", G_CALLBACK (reveal), self);
      sw_field_row_add_suffix (SW_FIELD_ROW (self), self->reveal);
    }

  gtk_widget_set_visible (self->control, !is_covered);
  if (self->reveal != NULL)
    gtk_widget_set_visible (self->reveal, is_covered);
}

static void
sw_text_row_update (SwEditor *editor, const SwJsonNode *node)
{
  SwTextRow *self = SW_TEXT_ROW (editor);
  const SwField *field = get_typed_field (self);
  g_autofree char *previous = g_steal_pointer (&self->shown);
  g_autofree char *remark = NULL;

  SW_EDITOR_CLASS (sw_text_row_parent_class)->update (editor, node);

  /* The text is left alone unless the value was changed by someone else. */
  self->shown = sw_editor_dup_source (editor);
  if (!self->is_shown || (!self->is_writing && g_strcmp0 (previous, self->shown) != 0))
    show_value (self);

  cover_secret (self, node);
  if (self->styled != NULL)
    show_styled (self, sw_json_node_to_string (node));

  if (self->reading != NULL)
    {
      remark = sw_field_dup_reading (field, node);
      sw_ui_set_optional_text (self->reading, remark);
    }
  else if (field != NULL && field->flags & SW_FIELD_TRANSLATED)
    {
      remark = dup_translation (self, sw_json_node_to_string (node));
      sw_field_row_set_help (SW_FIELD_ROW (self), remark);
    }
}

static void
sw_text_row_reset (SwEditor *editor)
{
  sw_rejection_report (SW_TEXT_ROW (editor)->control);
  SW_TEXT_ROW (editor)->is_revealed = FALSE;
  SW_TEXT_ROW (editor)->is_shown = FALSE;
  SW_TEXT_ROW (editor)->is_typing = FALSE;
}

static void
sw_text_row_finalize (GObject *object)
{
  g_free (SW_TEXT_ROW (object)->shown);
  g_free (SW_TEXT_ROW (object)->before_typing);

  G_OBJECT_CLASS (sw_text_row_parent_class)->finalize (object);
}

static void
sw_text_row_class_init (SwTextRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_text_row_finalize;
  SW_EDITOR_CLASS (klass)->build = sw_text_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_text_row_update;
  SW_EDITOR_CLASS (klass)->reset = sw_text_row_reset;
}

static void
sw_text_row_init (SwTextRow *self)
{
}
