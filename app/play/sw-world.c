#include "config.h"

#include "play/sw-world.h"

#include <string.h>

#define MOD_PREFIX "dragonminez:"
#define MASTER_PREFIX MOD_PREFIX "master_"
#define ID_ALPHABET "abcdefghijklmnopqrstuvwxyz0123456789_.-"

/* Masters whose entity is not named after their id. */
static const struct
{
  const char *npc;
  const char *entity;
} renamed_masters[] = {
  { "kingkai", MASTER_PREFIX "kaiosama" },
  { "baba", MASTER_PREFIX "uranai" },
};

static const SwCatalog *
get_catalog (const SwStory *story)
{
  return sw_story_get_sources (story)->catalog;
}

gboolean
sw_world_is_well_formed (const char *id)
{
  const char *space = id + (id[0] == '#');
  const char *colon = space + strspn (space, ID_ALPHABET);

  return colon > space && colon[0] == ':' && colon[1] != '\0' &&
         colon[1 + strspn (colon + 1, ID_ALPHABET "/")] == '\0';
}

SwIdStatus
sw_world_check_id (const SwStory *story, SwIdKind kind, const char *id)
{
  g_autofree char *lower = NULL;

  if (sw_catalog_lookup (get_catalog (story), kind, id) != NULL)
    return SW_ID_KNOWN;

  if (!sw_id_kind_has_namespace (kind))
    {
      lower = g_ascii_strdown (id, -1);
      return sw_catalog_check (get_catalog (story), kind, lower);
    }

  if (!sw_world_is_well_formed (id))
    return SW_ID_MISSING;
  if (id[0] == '#')
    return kind == SW_ID_ENTITY || kind == SW_ID_BIOME ? SW_ID_UNSURE : SW_ID_MISSING;

  return sw_catalog_check (get_catalog (story), kind, id);
}

const char *
sw_world_resolve_npc (const SwStory *story, const char *id)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (get_catalog (story), SW_ID_NPC, id);
  g_autofree char *lower = NULL;

  if (entry == NULL)
    {
      lower = g_ascii_strdown (id, -1);
      entry = sw_catalog_lookup (get_catalog (story), SW_ID_NPC, lower);
    }

  return entry != NULL ? entry->id : id;
}

SwIdStatus
sw_world_check_npc (const SwStory *story, const char *id)
{
  if (!g_str_equal (sw_world_resolve_npc (story, id), id))
    return SW_ID_MISSING;

  return sw_catalog_check_npc_in_world (get_catalog (story), id);
}

gboolean
sw_world_is_master (const SwStory *story, const char *npc)
{
  const SwCatalogEntry *entry =
      sw_catalog_lookup (get_catalog (story), SW_ID_NPC, sw_world_resolve_npc (story, npc));

  return entry != NULL && (entry->traits & SW_TRAIT_MASTER);
}

SwAlignmentRange
sw_world_get_npc_alignment (const SwStory *story, const char *npc)
{
  return sw_settings_get_npc_alignment (sw_story_get_sources (story)->settings, npc,
                                        sw_world_is_master (story, npc));
}

const char *
sw_world_get_npc_entity (const SwStory *story, const char *npc)
{
  g_autofree char *entity = NULL;

  if (!sw_world_is_master (story, npc))
    return MOD_PREFIX "quest_npc";

  for (guint i = 0; i < G_N_ELEMENTS (renamed_masters); i++)
    if (g_str_equal (renamed_masters[i].npc, npc))
      return renamed_masters[i].entity;

  entity = g_strconcat (MASTER_PREFIX, npc, NULL);

  return g_intern_string (entity);
}

const char *
sw_world_get_entity_npc (const SwStory *story, const char *entity)
{
  for (guint i = 0; i < G_N_ELEMENTS (renamed_masters); i++)
    if (g_str_equal (renamed_masters[i].entity, entity))
      return renamed_masters[i].npc;

  return g_str_has_prefix (entity, MASTER_PREFIX) ? entity + strlen (MASTER_PREFIX) : NULL;
}

gboolean
sw_world_is_story_enemy (const char *entity)
{
  return g_str_has_prefix (entity, MOD_PREFIX "saga_");
}

static SwIdStatus
check_wild_entity (const SwStory *story, const char *id)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (get_catalog (story), SW_ID_ENTITY, id);

  if (entry == NULL)
    return sw_world_check_id (story, SW_ID_ENTITY, id);
  if (entry->traits & SW_TRAIT_NATURAL_SPAWN)
    return SW_ID_KNOWN;
  if (sw_world_is_story_enemy (id) ||
      (g_str_has_prefix (id, MOD_PREFIX) && sw_story_get_sources (story)->rules->wild_mobs_known))
    return SW_ID_MISSING;

  return SW_ID_UNSURE;
}

SwIdStatus
sw_world_check_wild (const SwStory *story, const char *pattern, const char **entity)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (get_catalog (story), SW_ID_ENTITY, pattern);
  const char *const alone[] = { pattern, NULL };
  const char *const *members = entry != NULL && entry->members != NULL ? entry->members : alone;
  SwIdStatus best = SW_ID_MISSING;
  const char *found = pattern;

  for (guint i = 0; members[i] != NULL && best != SW_ID_KNOWN; i++)
    {
      SwIdStatus status = check_wild_entity (story, members[i]);

      if (status < best)
        {
          best = status;
          found = members[i];
        }
    }

  if (entity != NULL)
    *entity = found;

  return best;
}
