/* Which NPCs are placed, and which alignments each deals with. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"
#include "dmz/config/sw-settings-private.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *npc;
  SwAlignmentRange range;
} Gate;

static const SwAlignmentRange anyone = { 0, 100 };

static const Gate master_gates[] = {
  { "goku", { 61, 100 } },   { "gohan", { 61, 100 } }, { "kingkai", { 61, 100 } },
  { "oldkai", { 61, 100 } }, { "roshi", { 61, 100 } }, { "krillin", { 61, 100 } },
  { "cell", { 0, 40 } },     { "frieza", { 0, 40 } },
};

static const Gate usual_gates[] = {
  { "bulma", { 41, 100 } },       { "tien", { 41, 100 } },  { "chiaotzu", { 41, 100 } },
  { "chi_chi", { 41, 100 } },     { "videl", { 41, 100 } }, { "shin", { 41, 100 } },
  { "namek_elder", { 61, 100 } },
};

static SwAlignmentRange
find_gate (const Gate *gates, gsize n_gates, const char *npc)
{
  for (gsize i = 0; i < n_gates; i++)
    if (g_str_equal (gates[i].npc, npc))
      return gates[i].range;

  return anyone;
}

static char *
normalize (const char *npc)
{
  const char *colon = strchr (npc, ':');

  return g_strstrip (g_ascii_strdown (colon != NULL ? colon + 1 : npc, -1));
}

/* An NPC that is hostile to a player will not talk either. */
typedef struct
{
  const SwJsonNode *node;
  const SwJsonNode *interaction;
  int min;
  int max;
  int hostile_below;
  int hostile_above;
} Rule;

#define BOUND_FIELD(name, member, text, fallback)                                                  \
  (&(const SwField){ .key = (name),                                                                \
                     .type = SW_FIELD_INT,                                                         \
                     .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT,                             \
                     .offset = offsetof (Rule, member),                                            \
                     .label = (text),                                                              \
                     .number = (fallback) })

static const SwSchema interaction_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (BOUND_FIELD ("min_alignment", min, N_ ("Lowest alignment"), 0),
                       BOUND_FIELD ("max_alignment", max, N_ ("Highest alignment"), 100)),
};

static const SwSchema rule_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (BOUND_FIELD ("hostile_below", hostile_below, N_ ("Hostile below"), 0),
                       BOUND_FIELD ("hostile_above", hostile_above, N_ ("Hostile above"), 100)),
};

const SwSchema sw_alignment_rules_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (
      IDS (SW_FIELD_MAP, "npcs", N_ ("Alignment"), SW_FIELD_MINOR, .id_kind = SW_ID_NPC)),
};

static void
read_rule (SwConfigFile *file, const SwJsonNode *node)
{
  SwAlignmentRange *range = sw_arena_alloc_n (file->settings->arena, SwAlignmentRange, 1);
  Rule rule = { node, sw_json_node_get_member (node, "interaction") };

  sw_config_file_read (file, &rule_schema, node, &rule);
  sw_config_file_read (file, &interaction_schema,
                       sw_json_node_is (rule.interaction, SW_JSON_OBJECT) ? rule.interaction : node,
                       &rule);
  range->min = MAX (rule.min, rule.hostile_below);
  range->max = MIN (rule.max, rule.hostile_above);
  g_hash_table_insert (file->settings->npc_ranges, normalize (node->key), range);
}

void
sw_settings_load_npc_rules (SwSettings *self, GPtrArray *problems)
{
  const SwJsonNode *npcs;
  SwConfigFile file;

  self->npc_ranges = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  sw_config_file_open (&file, self,
                       sw_snapshot_lookup_kind (self->snapshot, SW_KIND (ALIGNMENT_RULES), NULL),
                       problems);
  file.reader.typed = FALSE;
  npcs = sw_json_node_get_member (file.root, "npcs");
  if (!sw_json_node_is (npcs, SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *node = npcs->first; node != NULL; node = node->next)
    if (node->kind == SW_JSON_OBJECT)
      read_rule (&file, node);

  if (file.ignored)
    g_hash_table_remove_all (self->npc_ranges);
}

SwAlignmentRange
sw_settings_get_npc_alignment (const SwSettings *self, const char *npc, gboolean is_master)
{
  g_autofree char *id = normalize (npc);
  const SwAlignmentRange *own = g_hash_table_lookup (self->npc_ranges, id);

  if (is_master)
    return find_gate (master_gates, G_N_ELEMENTS (master_gates), id);

  return own != NULL ? *own : find_gate (usual_gates, G_N_ELEMENTS (usual_gates), id);
}

static const SwField placed_npc = {
  .key = "npc_id",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_DEFINES,
  .label = N_ ("NPC"),
  .id_kind = SW_ID_NPC,
};

static const SwField placed_entity = {
  .key = "entity",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_MINOR,
  .label = N_ ("NPC"),
  .id_kind = SW_ID_ENTITY,
};

static const SwSchema placement_schema = {
  .label = N_ ("NPC"),
  .partial = TRUE,
  .fields = SW_FIELDS (&placed_npc, &placed_entity),
};

const SwSchema sw_placements_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (
      IDS (SW_FIELD_LIST,
           "placements",
           N_ ("NPC"),
           0,
           .element = &(const SwField){ .type = SW_FIELD_OBJECT, .schema = &placement_schema })),
};

void
sw_placement_declare (SwCatalog *catalog, const SwReference *reference)
{
  static const char master_prefix[] = "dragonminez:master_";
  const SwJsonNode *placement;
  gboolean enabled = TRUE;
  const char *id;

  if (reference->field != &placed_entity)
    return;

  placement = reference->node->parent;
  id = sw_json_node_to_string (sw_field_lookup (&placed_npc, placement));
  if (sw_text_is_blank (id) && g_str_has_prefix (reference->id, master_prefix))
    id = reference->id + strlen (master_prefix);

  /* The game's own file lists a dozen NPCs that are switched off. */
  sw_json_node_to_bool (sw_json_node_get_member (placement, "enabled"), &enabled);
  if (enabled && sw_catalog_lookup (catalog, SW_ID_NPC, id) != NULL)
    sw_catalog_add (catalog, SW_ID_NPC, id, NULL)->traits |= SW_TRAIT_IN_WORLD;
}
