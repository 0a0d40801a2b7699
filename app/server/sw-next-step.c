#include "config.h"

#include "server/sw-next-step.h"

#include "format/sw-json.h"
#include "server/sw-path.h"
#include "server/sw-world-lock.h"

#include <glib/gi18n.h>

typedef enum
{
  PART_STORY = 1 << 0,
  PART_CONFIG = 1 << 1,
  PART_PAGES = 1 << 2,
  PART_PLAYERS = 1 << 3,
} Parts;

const char *const sw_story_switches[] = {
  "storyModeEnabled",        "sideQuestsEnabled", "createDefaultSagas",
  "createDefaultSideQuests", "autoUpdateQuests",  NULL,
};

/* Returns: a bit for each switch that is off. */
static guint
read_story_switches (GBytes *bytes)
{
  g_autoptr (SwJson) json = bytes != NULL ? sw_json_parse (bytes, NULL, NULL) : NULL;
  const SwJsonNode *gameplay = json != NULL ? sw_json_lookup (json, "/gameplay") : NULL;
  guint off = 0;

  for (guint i = 0; sw_story_switches[i] != NULL; i++)
    {
      gboolean is_on = TRUE;

      sw_json_node_to_bool (sw_json_node_get_member (gameplay, sw_story_switches[i]), &is_on);
      off |= is_on ? 0 : 1U << i;
    }

  return off;
}

/* A part that was opened on its own is the root, so the narrowest folders are tried first. */
static Parts
find_part (const SwLayout *layout, const SwFileChange *change)
{
  const char *path = change->path;

  if (sw_path_is_in (path, layout->own, ""))
    return 0;
  if (sw_path_is_in (path, layout->config, "general-server.json") &&
      read_story_switches (change->before) != read_story_switches (change->after))
    return PART_CONFIG | PART_STORY;
  if (sw_path_is_in (path, layout->config, "") || sw_path_is_in (path, layout->story, "npcs/"))
    return PART_CONFIG;
  if (sw_path_is_in (path, layout->typewriter, "pages/") ||
      sw_path_is_in (path, layout->typewriter, "staging/"))
    return PART_PAGES;
  if (sw_world_lock_guards (layout, path))
    return PART_PLAYERS;

  return sw_path_is_in (path, layout->story, "") ? PART_STORY : 0;
}

SwNextStep
sw_next_step (const SwLayout *layout, const GPtrArray *changes, SwWhereabouts files)
{
  gboolean uploads = files == SW_FILES_TO_UPLOAD;
  Parts parts = 0;

  for (guint i = 0; i < changes->len; i++)
    parts |= find_part (layout, changes->pdata[i]);

  /* A start reads everything, so it stands for the reloads too. */
  if (parts & PART_PLAYERS)
    return (SwNextStep){ uploads ? _ ("Stop the server, upload the files, then start it. Repaired "
                                      "players lose what they did since you downloaded them.")
                                 : _ ("Start the server, and the repairs apply.") };
  if (parts & PART_PAGES)
    return (SwNextStep){ uploads ? _ ("Stop the server, upload the files, then start it.")
                                 : _ ("Stop the server, upload the files if this is a copy, then "
                                      "start it.") };

  if (parts == PART_STORY)
    return (SwNextStep){ uploads ? _ ("Upload the files, then run /dmzreload story.")
                                 : _ ("Run /dmzreload story on the server."),
                         "/dmzreload story" };
  if (parts == PART_CONFIG)
    return (SwNextStep){ uploads ? _ ("Upload the files, then run /dmzreload config.")
                                 : _ ("Run /dmzreload config on the server."),
                         "/dmzreload config" };
  if (parts != 0)
    return (SwNextStep){ uploads ? _ ("Upload the files, then run /dmzreload all.")
                                 : _ ("Run /dmzreload all on the server."),
                         "/dmzreload all" };

  return (SwNextStep){ 0 };
}
