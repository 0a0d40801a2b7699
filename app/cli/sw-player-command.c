#include "config.h"

#include "cli/sw-player-options.h"

#include "analysis/players/sw-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

static void
print_json (const SwContent *content,
            const SwSaves *saves,
            const SwPlayer *player,
            const SwSheet *sheet)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  const GArray *flags = sheet->sections[SW_SECTION_FLAGS];
  SwRosterRow row = { player->uuid,     player->name,
                      player->damage,   player->race,
                      player->class,    player->store,
                      .tp = player->tp, .ticks_played = player->ticks_played };

  memcpy (row.stats, player->stats, sizeof row.stats);
  sw_cli_add_player (json_builder_begin_object (builder), content, saves, &row);

  json_builder_begin_object (json_builder_set_member_name (builder, "stats"));
  for (SwStat stat = 0; player->data.type != SW_NBT_END && stat < SW_N_STATS; stat++)
    sw_cli_add_int (builder, sw_stat_get_name (stat), player->stats[stat]);
  json_builder_end_object (builder);

  sw_cli_begin_array (builder, "quests");
  for (guint i = 0; i < player->quests->len; i++)
    {
      const SwSavedQuest *quest = &g_array_index (player->quests, SwSavedQuest, i);

      sw_cli_add_string (json_builder_begin_object (builder), "key", quest->key);
      sw_cli_add_string (builder, "status", sw_quest_status_get_name (quest->status));
      sw_cli_add_int (builder, "failures", quest->failures);
      json_builder_end_object (builder);
    }

  sw_cli_begin_array (json_builder_end_array (builder), "flags");
  for (guint i = 0; i < flags->len; i++)
    json_builder_add_string_value (builder, g_array_index (flags, SwSheetLine, i).label);
  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_text (const SwContent *content, const SwPlayer *player, const SwSheet *sheet)
{
  g_autofree char *description = sw_describe_player (content->story, player);

  sw_cli_print_line ("%s: %s", sw_player_get_label (player), description);
  for (SwSection section = 0; section < SW_N_SECTIONS; section++)
    for (guint i = 0; i < sheet->sections[section]->len; i++)
      {
        const SwSheetLine *line = &g_array_index (sheet->sections[section], SwSheetLine, i);
        g_auto (GStrv) details = g_strsplit (line->detail != NULL ? line->detail : "", "\n", -1);

        if (i == 0)
          g_print ("\n%s\n", sw_section_get_label (section));
        sw_cli_print_line ("  %-36s %s", line->label, line->value != NULL ? line->value : "");
        for (guint j = 0; details[j] != NULL; j++)
          sw_cli_print_line ("      %s", details[j]);
      }
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const SwContent *content = workspace != NULL ? sw_workspace_refresh (workspace) : NULL;
  g_autoptr (SwSaves) saves = content != NULL ? sw_cli_open_saves (content) : NULL;
  g_autoptr (SwPlayer) player =
      saves != NULL ? sw_saves_find (saves, invocation->arguments[1], error) : NULL;
  g_autoptr (SwSheet) sheet = NULL;

  if (player == NULL)
    return SW_EXIT_FAILED;

  sheet = sw_sheet_new (content->story, saves, player);
  if (invocation->format == SW_FORMAT_JSON)
    print_json (content, saves, player, sheet);
  else
    print_text (content, player, sheet);

  return SW_EXIT_OK;
}

const SwCliCommand sw_player_command = {
  .name = "player",
  .usage = "PATH NAME",
  .summary = N_ ("Show one player’s character sheet"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = sw_player_options,
  .run = run,
};
