/* What only the catalogue and the story can tell of wishes and events. */

#include "config.h"

#include "dmz/config/sw-wish.h"
#include "dmz/story/sw-check-private.h"

#include <glib/gi18n.h>
#include <string.h>

static void
check_lists_of_commands (const SwStory *story, const SwReport *report, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    if (g_strcmp0 (node->key, "commands") == 0)
      sw_check_game_command (story, report, child);
    else
      check_lists_of_commands (story, report, child);
}

static void
check_commands (const SwStory *story, const SwKind *kind, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (sources->snapshot, kind);

  for (guint i = 0; sw_rules_has (sources->rules, kind->versions) && i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];

      if (document->json != NULL && g_str_has_suffix (document->name, ".json"))
        check_lists_of_commands (story, &(SwReport){ problems, document->path, document->json },
                                 sw_json_get_root (document->json));
    }
}

/* The catalogue also has the dragons of zipped packs. */
static void
check_dragon (const SwStorySources *sources, const SwDragon *dragon, GPtrArray *problems)
{
  const SwDocument *document =
      sw_snapshot_lookup_kind (sources->snapshot, SW_KIND (WISHES), dragon->list);

  if (!dragon->is_defined && document != NULL &&
      sw_catalog_lookup (sources->catalog, SW_ID_DRAGON, dragon->id) == NULL)
    sw_report_add (&(SwReport){ problems, document->path }, SW_CODE_NO_EFFECT, NULL,
                   _ ("No dragon has a wish list called “%s”, so nobody is offered these. The "
                      "game’s own are shenron.json and porunga.json."),
                   dragon->list);
}

gboolean
sw_check_shipped_slip (const SwReport *report, const SwReference *use)
{
  SwProblem *problem;

  if (use->kind != SW_ID_ITEM || !g_str_equal (use->id, "dragonminez:senzu") ||
      !g_str_has_suffix (report->file, "wishes/porunga.json"))
    return FALSE;

  problem = sw_report_add (report, SW_CODE_MISSING_ID, use->node,
                           _ ("The game’s own list names “%s”, which does not exist. %s"), use->id,
                           _ ("The wish is used up for nothing."));
  problem->severity = SW_SEVERITY_NOTE;
  sw_problem_suggest_value (problem, "dragonminez:senzu_bean", SW_FIX_GUESS);

  return TRUE;
}

void
sw_check_world (const SwStory *story, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);

  check_commands (story, SW_KIND (WISHES), problems);
  check_commands (story, SW_KIND (PACK_WISHES), problems);
  check_commands (story, SW_KIND (TOURNAMENT), problems);
  for (guint i = 0; i < sources->settings->dragons->len; i++)
    check_dragon (sources, &g_array_index (sources->settings->dragons, SwDragon, i), problems);
}
