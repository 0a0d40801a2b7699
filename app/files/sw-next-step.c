#include "config.h"

#include "files/sw-next-step.h"

#include "files/sw-kind.h"
#include "format/sw-json.h"

#include <glib/gi18n.h>

const char *const sw_story_switches[] = {
  "storyModeEnabled",        "sideQuestsEnabled", "createDefaultSagas",
  "createDefaultSideQuests", "autoUpdateQuests",  NULL,
};

static const char *const reload_wishes[] = { "/dmzreload wishes", NULL };
static const char *const reload_story[] = { "/dmzreload story", NULL };
static const char *const reload_config[] = { "/dmzreload config", NULL };
static const char *const reload_all[] = { "/dmzreload all", NULL };
static const char *const reload_data[] = { "/reload", "/dmzreload all", NULL };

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

static SwReload
find_reload (const SwLayout *layout, const SwFileChange *change)
{
  const SwKind *kind = sw_kind_find (layout, change->path);
  gboolean switches_story = kind == SW_KIND (GENERAL) && read_story_switches (change->before) !=
                                                             read_story_switches (change->after);

  return kind->reload | (switches_story ? SW_RELOAD_STORY : 0);
}

SwNextStep
sw_next_step (const SwLayout *layout, const GPtrArray *changes, SwWhereabouts files)
{
  gboolean is_unpacked = files == SW_FILES_UNPACKED;
  SwReload reloads = 0;

  for (guint i = 0; i < changes->len; i++)
    reloads |= find_reload (layout, changes->pdata[i]);

  /* A player who is offline is read as they join. */
  if (files == SW_FILES_DEPLOYED)
    reloads &= ~SW_RELOAD_PLAYER;
  if (files == SW_FILES_DEPLOYED && (reloads & SW_RELOAD_RESTART))
    return (SwNextStep){ _ ("Start or restart the server in your host’s panel.") };

  /* A start reads everything, so it stands for the reloads too. */
  if (reloads & SW_RELOAD_PLAYER)
    return (SwNextStep){ is_unpacked ? _ ("Then start the server. Repaired "
                                          "players lose what they did since you downloaded them.")
                                     : _ ("Start the server, and the repairs apply.") };
  if (reloads & SW_RELOAD_RESTART)
    return (SwNextStep){ is_unpacked
                             ? _ ("Then start the server.")
                             : _ ("Stop the server, upload the files if this is a copy, then "
                                  "start it.") };

  /* Minecraft's reload drops the world's wishes, until the mod reads them again. */
  if (reloads & SW_RELOAD_DATA)
    return (SwNextStep){ _ ("Run /reload on the server, then /dmzreload all."), NULL, reload_data };

  if (reloads == SW_RELOAD_WISHES)
    return (SwNextStep){ _ ("Run /dmzreload wishes on the server."), "/dmzreload wishes",
                         reload_wishes };
  if (reloads == SW_RELOAD_STORY)
    return (SwNextStep){ _ ("Run /dmzreload story on the server."), "/dmzreload story",
                         reload_story };
  if (reloads == SW_RELOAD_CONFIG)
    return (SwNextStep){ _ ("Run /dmzreload config on the server."), "/dmzreload config",
                         reload_config };
  if (reloads != 0)
    return (SwNextStep){ _ ("Run /dmzreload all on the server."), "/dmzreload all", reload_all };

  return (SwNextStep){ 0 };
}

const char *
sw_command_for_console (const char *command)
{
  return *command == '/' ? command + 1 : command;
}
