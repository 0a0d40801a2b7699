/* Which alignments each NPC deals with. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"
#include "dmz/config/sw-world-private.h"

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

#define BOUND_FIELD(name, text, fallback, more, explanation)                                       \
  WORLD_FIELD (INT, name, text, SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT | (more),                  \
               .number = (fallback), .help = (explanation))

#define TALKING_BOUNDS(more)                                                                       \
  BOUND_FIELD ("min_alignment", N_ ("Lowest alignment"), 0, more, NULL),                           \
      BOUND_FIELD ("max_alignment", N_ ("Highest alignment"), 100, more, NULL)

static const SwSchema interaction_schema = { .fields = SW_FIELDS (TALKING_BOUNDS (0)) };

const SwSchema sw_alignment_rule_schema = {
  .label = N_ ("Rule"),
  .fields = SW_FIELDS (WORLD_FIELD (CHOICE,
                                    "default_relation",
                                    N_ ("Usual attitude"),
                                    SW_FIELD_NULLABLE | SW_FIELD_ANY_CASE | SW_FIELD_MODE,
                                    .choices = sw_relation_choices,
                                    .number = 1,
                                    .sample = "\"NEUTRAL\""),
                       BOUND_FIELD ("hostile_below",
                                    N_ ("Hostile below"),
                                    0,
                                    0,
                                    N_ ("Alignment runs from 0 (evil) to 100 (good).")),
                       BOUND_FIELD ("hostile_above", N_ ("Hostile above"), 100, 0, NULL),
                       WORLD_FIELD (OBJECT,
                                    "interaction",
                                    N_ ("Talks to"),
                                    SW_FIELD_CUSTOM,
                                    .schema = &interaction_schema,
                                    .help = N_ ("Masters ignore this: their limits are fixed.")),
                       TALKING_BOUNDS (SW_FIELD_RARE)),
};

const SwSchema sw_alignment_rules_schema = {
  .label = N_ ("Alignment Rules"),
  .fields =
      SW_FIELDS (WORLD_FIELD (MAP,
                              "npcs",
                              N_ ("Alignment Rules"),
                              SW_FIELD_NULLABLE | SW_FIELD_ANY_CASE | SW_FIELD_MINOR,
                              .id_kind = SW_ID_NPC,
                              .element = OBJECTS_OF (&sw_alignment_rule_schema),
                              .help = N_ ("How each NPC treats good and evil players. One of the "
                                          "game’s own rules comes back if you remove it."))),
};

static int
get_bound (const SwJsonNode *object, const char *key, int bound)
{
  sw_json_node_to_int (sw_json_node_get_member (object, key), &bound);

  return bound;
}

/* An NPC that is hostile to a player will not talk either. */
SwAlignmentRange
sw_alignment_rule_read (const SwJsonNode *rule)
{
  const SwJsonNode *interaction = sw_json_node_get_member (rule, "interaction");
  const SwJsonNode *limits = sw_json_node_is (interaction, SW_JSON_OBJECT) ? interaction : rule;
  int min = get_bound (limits, "min_alignment", anyone.min);
  int max = get_bound (limits, "max_alignment", anyone.max);
  int hostile_below = get_bound (rule, "hostile_below", anyone.min);
  int hostile_above = get_bound (rule, "hostile_above", anyone.max);

  return (SwAlignmentRange){ MAX (min, hostile_below), MIN (max, hostile_above) };
}

static void
read_rule (SwConfigFile *file, const SwJsonNode *node)
{
  SwAlignmentRange *range = sw_arena_alloc_n (file->settings->arena, SwAlignmentRange, 1);
  const SwJsonNode *interaction = sw_json_node_get_member (node, "interaction");

  sw_config_file_read (file, &sw_alignment_rule_schema, node, NULL);
  if (sw_json_node_is (interaction, SW_JSON_OBJECT))
    sw_config_file_read (file, &interaction_schema, interaction, NULL);
  *range = sw_alignment_rule_read (node);
  if (range->min > range->max)
    sw_report_add (&file->reader.report, SW_CODE_OUT_OF_RANGE, node,
                   _ ("No alignment lies within these limits, so “%s” talks to nobody."),
                   node->key);
  g_hash_table_insert (file->settings->npc_ranges, normalize (node->key), range);
}

void
sw_settings_load_npc_rules (SwSettings *self, GPtrArray *problems)
{
  const SwJsonNode *npcs;
  SwConfigFile file;

  self->npc_ranges = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  sw_world_file_open (&file, self,
                      sw_snapshot_lookup_kind (self->snapshot, SW_KIND (ALIGNMENT_RULES), NULL),
                      N_ ("The game ignores this whole file and uses its defaults."), problems);
  sw_config_file_read (&file, &sw_alignment_rules_schema, file.root, NULL);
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
