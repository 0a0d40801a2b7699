#include "config.h"

#include "sw-game-files.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static void
add_in_thread (GTask *task, gpointer source, gpointer filename, GCancellable *cancellable)
{
  GError *error = NULL;

  if (sw_assets_adopt (filename, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_added (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SwWorkspace *workspace = sw_window_get_workspace (SW_WINDOW (source));
  g_autoptr (GError) error = NULL;

  if (workspace == NULL)
    return;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      sw_ui_alert (GTK_WIDGET (source), _ ("Could Not Use That File"), error->message);
      return;
    }

  sw_workspace_read_assets (workspace);
  sw_ui_toast (GTK_WIDGET (source), "%s", _ ("Its names and icons are now used for every server"));
}

void
sw_game_files_add (GtkWidget *window, const char *filename)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, on_added, NULL);

  g_task_set_task_data (task, g_strdup (filename), g_free);
  g_task_run_in_thread (task, add_in_thread);
}

static void
choose (GtkWidget *window)
{
  sw_ui_choose_file (window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a JAR or a Resource Pack"),
                     NULL, sw_game_files_add);
}

void
sw_game_files_ask (SwWindow *window)
{
  sw_ui_ask (GTK_WIDGET (window), _ ("Add Names and Icons"),
             _ ("Quest titles, names and item icons come from your own game files. Those in the "
                "server’s mods folder are read already.\n\nIf you downloaded only the world, "
                "choose the DragonMineZ JAR. For vanilla icons, choose 1.20.1.jar from your "
                "launcher’s versions folder."),
             _ ("C_hoose File…"), NULL, G_CALLBACK (choose));
}
