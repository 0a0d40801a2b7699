#include "config.h"

#include "widgets/sw-encoding-dialog.h"

#include "widgets/sw-ui.h"
#include "workspace/sw-conversion.h"

#include <glib/gi18n.h>

/* What Windows calls "ANSI" in each part of the world, and then the rest that people meet. */
static const struct
{
  const char *name;
  const char *label;
} encodings[] = {
  { "WINDOWS-1252", N_ ("Western European") },
  { "WINDOWS-1250", N_ ("Central European") },
  { "WINDOWS-1251", N_ ("Cyrillic") },
  { "WINDOWS-1253", N_ ("Greek") },
  { "WINDOWS-1254", N_ ("Turkish") },
  { "WINDOWS-1255", N_ ("Hebrew") },
  { "WINDOWS-1256", N_ ("Arabic") },
  { "WINDOWS-1257", N_ ("Baltic") },
  { "WINDOWS-1258", N_ ("Vietnamese") },
  { "WINDOWS-874", N_ ("Thai") },
  { "CP932", N_ ("Japanese") },
  { "CP949", N_ ("Korean") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "BIG5", N_ ("Traditional Chinese") },
  { "KOI8-R", N_ ("Cyrillic") },
  { "MACINTOSH", N_ ("Western European") },
  { "UTF-16LE", N_ ("Unicode") },
  { "UTF-16BE", N_ ("Unicode") },
};

struct _SwEncodingDialog
{
  AdwWindow parent_instance;

  GtkWidget *cancel;
  GtkWidget *convert;
  GtkLabel *explanation;
  GtkListBox *choices;
  GtkLabel *preview;

  SwWorkspace *workspace;
  SwDocument *document;
  const char *encoding; /* NULL until the owner has chosen */
};

G_DEFINE_FINAL_TYPE (SwEncodingDialog, sw_encoding_dialog, ADW_TYPE_WINDOW)

static void
on_chosen (SwEncodingDialog *self, GtkListBoxRow *row)
{
  g_autofree char *preview = NULL;

  if (row == NULL)
    return;

  self->encoding = gtk_widget_get_name (GTK_WIDGET (row));
  preview = sw_conversion_dup_preview (self->document, self->encoding, NULL);
  gtk_label_set_text (self->preview, preview);
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "monospace");
  gtk_widget_set_sensitive (self->convert, TRUE);
}

static void
convert (SwEncodingDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Convert to UTF-8"));
  g_autoptr (GError) error = NULL;

  /* Another program may have saved the file since the preview. */
  if (sw_document_equal (sw_server_get_document (server, self->document->path), self->document))
    sw_conversion_apply (change, self->document->path, self->encoding, &error);
  else
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file has changed meanwhile, so it was not converted."));

  /* The button that has the focus there is about to go, and GTK would hold on to it. */
  gtk_window_set_focus (parent, NULL);
  sw_ui_commit (GTK_WIDGET (parent), self->workspace, change, error, _ ("Fixed"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_choice (SwEncodingDialog *self, const char *name, const char *label)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *preview = sw_conversion_dup_preview (self->document, name, &error);

  if (error == NULL)
    gtk_list_box_append (self->choices,
                         g_object_new (ADW_TYPE_ACTION_ROW, "name", name, "title", _ (label),
                                       "subtitle", name, "activatable", TRUE, NULL));
}

static void
sw_encoding_dialog_dispose (GObject *object)
{
  SwEncodingDialog *self = SW_ENCODING_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), SW_TYPE_ENCODING_DIALOG);
  g_clear_pointer (&self->document, sw_document_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_encoding_dialog_parent_class)->dispose (object);
}

static void
sw_encoding_dialog_class_init (SwEncodingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_encoding_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-encoding-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwEncodingDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, SwEncodingDialog, convert);
  gtk_widget_class_bind_template_child (widget_class, SwEncodingDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, SwEncodingDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, SwEncodingDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, convert);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_encoding_dialog_init (SwEncodingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* In the list, the focus would choose for the owner. */
  gtk_window_set_focus (GTK_WINDOW (self), self->cancel);
}

GtkWindow *
sw_encoding_dialog_new (GtkWindow *parent, SwWorkspace *workspace, const SwDocument *document)
{
  SwEncodingDialog *self = g_object_new (SW_TYPE_ENCODING_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = g_filename_display_basename (document->path);
  g_autofree char *explanation =
      g_strdup_printf (_ ("%s does not say how its letters are stored. Choose the encoding in "
                          "which they read right."),
                       name);

  self->workspace = g_object_ref (workspace);
  self->document = sw_document_ref (document);
  gtk_label_set_text (self->explanation, explanation);
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    add_choice (self, encodings[i].name, encodings[i].label);

  return GTK_WINDOW (self);
}
