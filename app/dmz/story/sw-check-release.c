/* Where the manual of 2.2 and the released 2.2.1 would play this story differently. */

#include "config.h"

#include "dmz/story/sw-check.h"

#include <glib/gi18n.h>

static gboolean
transforms_by_its_fields (const SwCatalog *catalog, const SwObjective *objective)
{
  for (const SwJsonNode *member = objective->node->first; member != NULL; member = member->next)
    if (g_str_has_prefix (member->key, "Transform"))
      {
        const SwCatalogEntry *entity = sw_catalog_lookup (catalog, SW_ID_ENTITY, objective->target);

        return objective->can_transform && (entity == NULL || entity->related == NULL);
      }

  return FALSE;
}

/* Returns: (nullable): what 2.2.1 does with @objective, if the manual says otherwise. */
static const char *
find_difference (const SwCatalog *catalog, const SwObjective *objective)
{
  if (objective->type == SW_OBJECTIVE_DELIVER && objective->required > 1)
    return _ ("Items are delivered all at once, and a party owes no more than one player.");
  if (objective->type == SW_OBJECTIVE_SURVIVE_WAVES)
    return _ ("Waves grow neither with the party nor with the difficulty.");
  if (objective->type == SW_OBJECTIVE_KILL && transforms_by_its_fields (catalog, objective))
    return _ ("An enemy without a next form does not transform.");

  return NULL;
}

void
sw_story_check_release (const SwStory *story, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const GPtrArray *files = sw_story_get_files (story);
  g_autoptr (GString) differences = g_string_new (NULL);
  guint seen = 0;

  if (sources->rules->game != SW_GAME_2_2)
    return;

  for (guint i = 0; i < files->len; i++)
    {
      const SwQuest *quest = ((const SwStoryFile *) files->pdata[i])->quest;

      for (guint j = 0; quest != NULL && j < quest->n_objectives; j++)
        {
          const SwObjective *objective = &quest->objectives[j];
          const char *difference = (seen & 1U << objective->type) == 0
                                       ? find_difference (sources->catalog, objective)
                                       : NULL;

          if (difference == NULL)
            continue;

          seen |= 1U << objective->type;
          g_string_append_printf (differences, " %s", difference);
        }
    }

  if (seen != 0)
    sw_report_add (
        &(const SwReport){ .problems = problems }, SW_CODE_DEPENDS_ON_RELEASE, NULL,
        /* Translators: %s is up to three sentences, each after a space. */
        _ ("This story is checked by the manual of 2.2, and plays differently on 2.2.1.%s "
           "If the server runs 2.2.1, choose that game version."),
        differences->str);
}
