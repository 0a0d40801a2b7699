#include "workspace/sw-server-catalog.h"

#include "core/sw-text.h"
#include "core/sw-version.h"
#include "dmz/config/sw-race.h"

#include <string.h>

#define MAX_SKILL_LEVEL 50
#define MAX_POTENTIAL_LEVEL 30

static const SwJsonNode *
get_first (const SwDocument *document, const char *pointer, SwJsonKind kind)
{
  const SwJsonNode *node = sw_document_lookup (document, pointer);

  return sw_json_node_is (node, kind) ? node->first : NULL;
}

static const char *
get_string (const SwDocument *document, const char *pointer)
{
  return sw_json_node_to_string (sw_document_lookup (document, pointer));
}

/* The game compares these words without regard to case. */
static SwCatalogEntry *
add_word (SwCatalog *catalog, SwIdKind kind, const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);

  return sw_catalog_add (catalog, kind, lower, NULL);
}

/* A file that the game has yet to upgrade lacks what the new version brings. */
static gboolean
is_current (const SwDocument *document, const SwRules *rules)
{
  return sw_version_belongs_to (get_string (document, "/configVersion"), rules);
}

static void
add_skills (SwCatalog *catalog, const SwRules *rules, const SwDocument *document)
{
  static const struct
  {
    const char *pointer;
    SwIdTraits trait;
  } lists[] = {
    { "/formSkills", SW_TRAIT_FORM_SKILL },
    { "/stackSkills", SW_TRAIT_STACK_SKILL },
    { "/kiSkills", SW_TRAIT_KI_ATTACK },
    { "/strikeSkills", SW_TRAIT_STRIKE_ATTACK },
  };

  for (const SwJsonNode *node = get_first (document, "/skills", SW_JSON_OBJECT); node;
       node = node->next)
    {
      const SwJsonNode *costs = sw_json_node_get_member (node, "costs");
      SwCatalogEntry *skill = add_word (catalog, SW_ID_SKILL, node->key);
      int limit =
          g_str_equal (skill->id, "potentialunlock") ? MAX_POTENTIAL_LEVEL : MAX_SKILL_LEVEL;

      if (sw_json_node_is (costs, SW_JSON_ARRAY))
        skill->max_level = MIN ((int) costs->n_children, limit);
    }

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const SwJsonNode *node = get_first (document, lists[i].pointer, SW_JSON_ARRAY); node;
         node = node->next)
      if (node->kind == SW_JSON_STRING)
        add_word (catalog, SW_ID_SKILL, node->text)->traits |= lists[i].trait;

  if (is_current (document, rules))
    sw_catalog_mark_complete (catalog, SW_ID_SKILL, "");
}

static void
add_forms (SwCatalog *catalog, const SwDocument *document)
{
  const char *group = get_string (document, "/groupName");
  const char *skill = get_string (document, "/formType");

  if (sw_text_is_blank (group) || g_str_has_prefix (document->name, "old_"))
    return;

  for (const SwJsonNode *node = get_first (document, "/forms", SW_JSON_OBJECT); node;
       node = node->next)
    {
      add_word (catalog, SW_ID_FORM_GROUP, group);
      add_word (catalog, SW_ID_FORM, node->key);
      add_word (catalog, SW_ID_SKILL, skill != NULL ? skill : "superforms");
    }
}

/* @parts: of the path below races/ */
static void
add_race_file (SwCatalog *catalog, const SwDocument *document, GStrv parts)
{
  if (parts[1] == NULL || !g_utf8_validate (parts[0], -1, NULL))
    return;

  add_word (catalog, SW_ID_RACE, parts[0]);
  if (g_str_equal (parts[1], "forms"))
    add_forms (catalog, document);
  else if (g_str_equal (parts[1], "stats.json"))
    for (const SwJsonNode *node = get_first (document, "/classes", SW_JSON_OBJECT); node;
         node = node->next)
      if (!g_str_equal (node->key, SW_ADD_ON_RACE_BLOCK))
        add_word (catalog, SW_ID_CLASS, node->key);
}

static void
add_config (SwCatalog *catalog, const SwRules *rules, const SwSnapshot *snapshot)
{
  static const SwIdKind race_kinds[] = { SW_ID_RACE, SW_ID_CLASS, SW_ID_FORM_GROUP, SW_ID_FORM };
  const char *config = sw_snapshot_get_layout (snapshot)->config;
  g_autoptr (GPtrArray) races = sw_snapshot_list (snapshot, config, "races/");
  g_autoptr (GPtrArray) stack_forms = sw_snapshot_list_kind (snapshot, SW_KIND (STACK_GROUP));
  g_autoptr (GPtrArray) classes = sw_snapshot_list_kind (snapshot, SW_KIND (ADD_ON_CLASS));

  add_skills (catalog, rules, sw_snapshot_lookup_kind (snapshot, SW_KIND (SKILLS), NULL));

  for (guint i = 0; i < races->len; i++)
    {
      const SwDocument *document = races->pdata[i];
      g_auto (GStrv) parts =
          g_strsplit (document->path + strlen (config) + strlen ("races/"), "/", -1);

      add_race_file (catalog, document, parts);
    }

  for (guint i = 0; i < stack_forms->len; i++)
    add_forms (catalog, stack_forms->pdata[i]);

  for (guint i = 0; i < classes->len; i++)
    {
      g_autofree char *id = sw_class_dup_id_of_file (((SwDocument *) classes->pdata[i])->name);

      if (id != NULL)
        sw_catalog_add (catalog, SW_ID_CLASS, id, NULL);
    }

  /* With a default race at hand, the folder is the game's own and not a hand-picked part. */
  if (is_current (sw_snapshot_lookup_kind (snapshot, SW_KIND (RACE_STATS), "saiyan"), rules))
    for (guint i = 0; i < G_N_ELEMENTS (race_kinds); i++)
      sw_catalog_mark_complete (catalog, race_kinds[i], "");
}

static void
add_placements (SwCatalog *catalog, const SwDocument *document)
{
  static const char master_prefix[] = "dragonminez:master_";

  for (const SwJsonNode *node = get_first (document, "/placements", SW_JSON_ARRAY); node;
       node = node->next)
    {
      const char *id = sw_json_node_to_string (sw_json_node_get_member (node, "npc_id"));
      const char *entity = sw_json_node_to_string (sw_json_node_get_member (node, "entity"));
      gboolean enabled = TRUE;
      SwCatalogEntry *npc;

      if (sw_text_is_blank (id) && entity != NULL && g_str_has_prefix (entity, master_prefix) &&
          sw_catalog_lookup (catalog, SW_ID_NPC, entity + strlen (master_prefix)) != NULL)
        id = entity + strlen (master_prefix);
      if (sw_text_is_blank (id))
        continue;

      /* The game's own file lists a dozen NPCs that are switched off. */
      npc = sw_catalog_add (catalog, SW_ID_NPC, id, NULL);
      sw_json_node_to_bool (sw_json_node_get_member (node, "enabled"), &enabled);
      if (enabled && !sw_text_is_blank (entity))
        npc->traits |= SW_TRAIT_IN_WORLD;
    }
}

SwCatalog *
sw_server_catalog_new (const SwRules *rules, const SwAssets *assets, const SwSnapshot *snapshot)
{
  SwCatalog *catalog = sw_catalog_new (rules);

  sw_server_catalog_add_assets (catalog, rules, assets);
  add_config (catalog, rules, snapshot);
  add_placements (catalog, sw_snapshot_lookup_kind (snapshot, SW_KIND (PLACEMENTS), NULL));

  return catalog;
}
