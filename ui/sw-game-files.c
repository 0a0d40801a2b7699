#include "config.h"

#include "sw-game-files.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static gpointer
adopt (gpointer filename, GCancellable *cancellable, GError **error)
{
  return sw_assets_adopt (filename, error) ? filename : NULL;
}

static void
on_added (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (SwWindow) window = owner;
  SwWorkspace *workspace = sw_window_get_workspace (window);

  if (workspace == NULL)
    return;

  if (error != NULL)
    {
      sw_ui_alert (GTK_WIDGET (window), _ ("Could Not Use That File"), error->message);
      return;
    }

  sw_workspace_read_assets (workspace);
  sw_ui_toast (GTK_WIDGET (window), "%s", _ ("Its names and icons are now used for every server"));
}

void
sw_game_files_add (GtkWidget *window, const char *filename)
{
  static const SwJobType type = { adopt, g_free };

  sw_job_start (NULL, &type, g_strdup (filename), on_added, g_object_ref (window));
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
  const char *game = _ ("Names and item icons come from your own copy of Minecraft. It is found by "
                        "itself if you play through the official launcher, Prism or CurseForge. "
                        "Otherwise choose the game’s JAR in your launcher’s versions folder.");
  g_autofree char *both =
      g_strjoin ("\n\n", game,
                 _ ("If you downloaded only the world, choose the DragonMineZ JAR too, for the "
                    "titles of its quests."),
                 NULL);
  const SwContent *content = sw_workspace_get_content (sw_window_get_workspace (window));

  sw_ui_ask (GTK_WIDGET (window), _ ("Add Names and Icons"),
             sw_content_has_dragonminez (content) ? both : game, _ ("C_hoose File…"), NULL,
             G_CALLBACK (choose));
}
