#include "widgets/sw-errand.h"

#include "widgets/sw-ui.h"

static void
end (SwErrand *self)
{
  g_signal_handlers_disconnect_by_data (self->widget, self);
  sw_job_cancel (&self->job);
  if (self->free_data != NULL)
    self->free_data (self->data);
  g_free (self);
}

SwErrand *
sw_errand_new (GtkWidget *widget, SwErrandDone done, gpointer data, GDestroyNotify free_data)
{
  SwErrand *self = g_new (SwErrand, 1);

  *self = (SwErrand){ NULL, widget, done, data, free_data };
  g_signal_connect_swapped (widget, "destroy", G_CALLBACK (end), self);

  return self;
}

void
sw_errand_finish (gpointer errand, gpointer result, const GError *error)
{
  SwErrand *self = errand;
  g_autoptr (GtkWidget) widget = g_object_ref (self->widget);

  self->done (widget, result, error, self->data);
  end (self);
}

typedef struct
{
  GtkWidget *window;
  SwOutput output;
  SwLayout *layout;
  GBytes *bytes;
  char *done;
  const char *failed;
} Writing;

static void
free_writing (gpointer data)
{
  Writing *writing = data;

  g_object_unref (writing->window);
  g_free ((char *) writing->output.filename);
  sw_layout_unref (writing->layout);
  g_bytes_unref (writing->bytes);
  g_free (writing->done);
  g_free (writing);
  g_application_release (g_application_get_default ());
}

static gpointer
write_output (gpointer input, GCancellable *cancellable, GError **error)
{
  const Writing *writing = input;

  sw_output_write (&writing->output, writing->layout, writing->bytes, error);

  return input;
}

static void
on_written (gpointer window, gpointer result, const GError *error)
{
  const Writing *writing = result;

  if (!gtk_widget_get_visible (window))
    return;

  if (error != NULL)
    sw_ui_alert (window, writing->failed, error->message);
  else
    sw_ui_toast (window, "%s", writing->done);
}

void
sw_errand_write (GtkWidget *widget,
                 const SwOutput *output,
                 const SwLayout *layout,
                 GBytes *bytes,
                 const char *done,
                 const char *failed)
{
  static const SwJobType type = { write_output, free_writing };
  const Writing writing = {
    g_object_ref (GTK_WIDGET (gtk_widget_get_root (widget))),
    { output->kind, g_strdup (output->filename), output->replace },
    sw_layout_ref ((SwLayout *) layout),
    g_bytes_ref (bytes),
    g_strdup (done),
    failed,
  };

  g_application_hold (g_application_get_default ());
  sw_job_start (NULL, &type, g_memdup2 (&writing, sizeof writing), on_written, writing.window);
}
