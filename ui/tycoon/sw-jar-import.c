#include "config.h"

#include "tycoon/sw-jar-import.h"

#include "sw-window.h"
#include "tycoon/pages/sw-tycoon-jar.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef struct
{
  SwLayout *layout;
  char *filename;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  sw_layout_unref (request->layout);
  g_free (request->filename);
  g_free (request);
}

static SwWorkspace *
get_workspace (GtkWidget *widget)
{
  return sw_window_get_workspace (SW_WINDOW (gtk_widget_get_root (widget)));
}

static gpointer
install (gpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;

  return sw_tycoon_install_jar (request->layout, request->filename, error);
}

static void
convert (GtkWidget *widget, const SwBlueprints *known)
{
  SwWorkspace *workspace = get_workspace (widget);
  const SwTycoon *zoo = sw_workspace_refresh (workspace)->zoo;
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Take Tycoon’s True Names"));
  g_autoptr (GError) error = NULL;
  g_autofree char *done = NULL;
  g_autofree char *rest = NULL;
  SwRenaming outcome;

  sw_tycoon_take_true_names (change, zoo, known, &outcome, &error);
  done = g_strdup_printf (ngettext ("%u entry now has its true names",
                                    "%u entries now have their true names", outcome.n_entries),
                          outcome.n_entries);
  rest = g_strdup_printf (
      ngettext ("%u value has a guessed name that this Tycoon does not know, so the server ignores "
                "it. Look through the forms, which now come from the JAR.",
                "%u values have a guessed name that this Tycoon does not know, so the server "
                "ignores them. Look through the forms, which now come from the JAR.",
                outcome.n_unplaced),
      outcome.n_unplaced);

  if (error == NULL && outcome.n_entries == 0)
    sw_ui_toast (widget, "%s", _ ("The extension is in plugins/Typewriter/extensions"));
  else if (sw_ui_commit (widget, workspace, change, error, done) && outcome.n_unplaced > 0)
    sw_ui_alert (widget, _ ("Some Values Need You"), rest);
}

static void
on_installed (GtkWidget *widget, gpointer result, const GError *error, gpointer data)
{
  g_autoptr (SwBlueprints) known = result;

  if (known == NULL)
    {
      sw_ui_alert (widget, _ ("Could Not Add the Extension"), error->message);
      return;
    }

  convert (widget, known);
  sw_workspace_read_assets (get_workspace (widget));
}

void
sw_jar_import (GtkWidget *widget, const char *filename)
{
  static const SwJobType type = { install, free_request, (GDestroyNotify) sw_blueprints_unref };
  SwLayout *layout = sw_server_get_layout (sw_workspace_get_server (get_workspace (widget)));
  const Request request = { sw_layout_ref (layout), g_strdup (filename) };
  SwErrand *errand = sw_errand_new (widget, on_installed, NULL, NULL);

  sw_job_start (&errand->job, &type, g_memdup2 (&request, sizeof request), sw_errand_finish,
                errand);
}

void
sw_jar_import_choose (GtkWidget *widget)
{
  sw_ui_choose_file (widget, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose Tycoon’s JAR"), NULL,
                     sw_jar_import);
}
