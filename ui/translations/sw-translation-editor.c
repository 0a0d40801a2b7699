#include "translations/sw-translation-editor.h"

#include "widgets/sw-ui.h"

struct _SwTranslationEditor
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkWidget *view;
  GtkTextBuffer *buffer;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (SwTranslationEditor, sw_translation_editor, GTK_TYPE_BOX)

static guint edited_signal;
static guint done_signal;

static void
on_changed (SwTranslationEditor *self)
{
  if (!self->is_loading)
    g_signal_emit (self, edited_signal, 0);
}

/* Shift and Enter still makes a new line. */
static gboolean
on_key_pressed (SwTranslationEditor *self, guint key, guint code, GdkModifierType state)
{
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (state & GDK_SHIFT_MASK))
    return GDK_EVENT_PROPAGATE;

  g_signal_emit (self, done_signal, 0);

  return GDK_EVENT_STOP;
}

static gboolean
sw_translation_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SW_TRANSLATION_EDITOR (widget)->view);
}

static void
sw_translation_editor_class_init (SwTranslationEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sw_translation_editor_grab_focus;

  edited_signal = g_signal_new ("edited", SW_TYPE_TRANSLATION_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  done_signal = g_signal_new ("done", SW_TYPE_TRANSLATION_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, SW_RESOURCE ("translations/sw-translation-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTranslationEditor, name);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationEditor, view);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationEditor, buffer);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sw_translation_editor_init (SwTranslationEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_translation_editor_new (const char *language_name)
{
  SwTranslationEditor *self = g_object_new (SW_TYPE_TRANSLATION_EDITOR, NULL);

  gtk_label_set_text (self->name, language_name);

  return GTK_WIDGET (self);
}

void
sw_translation_editor_set_text (SwTranslationEditor *self, const char *text)
{
  g_autofree char *shown = sw_translation_editor_dup_text (self);

  if (g_str_equal (shown, text != NULL ? text : ""))
    return;

  self->is_loading = TRUE;
  gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
  self->is_loading = FALSE;
}

char *
sw_translation_editor_dup_text (SwTranslationEditor *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);

  return text;
}
