#include "config.h"

#include "dmz/config/sw-skill.h"

#include "core/sw-text.h"
#include "core/sw-version.h"
#include "dmz/config/sw-settings-private.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-shipped.h"

#include <string.h>

#define TOP_SKILL_LEVEL 50
#define TOP_POTENTIAL_LEVEL 30

/* Namekians are sold this many, though they have only three such forms. */
#define LEAST_SUPER_FORM_LEVELS 4

static const SwJsonNode *
get_list (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *list = sw_json_node_get_member (object, key);

  return sw_json_node_is (list, SW_JSON_ARRAY) ? list : NULL;
}

void
sw_settings_load_skills (SwSettings *self, GPtrArray *problems)
{
  const SwDocument *document = sw_snapshot_lookup_kind (self->snapshot, SW_KIND (SKILLS), NULL);
  const SwJsonNode *nodes;
  SwConfigFile file;

  self->skills = g_array_new (FALSE, FALSE, sizeof (SwSkill));

  sw_config_file_open (&file, self, document, problems);
  sw_config_file_read_deep (&file, &sw_skills_schema, file.root, NULL);
  self->skills_document = file.root != NULL && !file.ignored ? document : NULL;
  nodes = sw_json_node_get_member (file.root, "skills");
  if (file.ignored || !sw_json_node_is (nodes, SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *node = nodes->first; node != NULL; node = node->next)
    {
      int top = g_str_equal (node->key, SW_POTENTIAL_SKILL) ? TOP_POTENTIAL_LEVEL : TOP_SKILL_LEVEL;
      SwSkill skill = { .id = node->key,
                        .costs = get_list (node, "costs"),
                        .allowed_races = get_list (node, "allowedRaces") };

      if (sw_schema_is_comment_key (node->key))
        continue;

      skill.max_level = skill.costs != NULL ? MIN ((int) skill.costs->n_children, top) : 0;
      g_array_append_val (self->skills, skill);
    }
}

/* From the end, since the last of two equal keys wins. */
static const SwSkill *
find_skill (const GArray *skills, const char *id)
{
  for (guint i = skills->len; i-- > 0;)
    if (sw_text_equal_nocase (g_array_index (skills, SwSkill, i).id, id))
      return &g_array_index (skills, SwSkill, i);

  return NULL;
}

/* Returns: -1 when @race has no forms to tell by. */
static int
get_usual_form_skill_cap (const SwRace *race, const char *skill)
{
  int cap = -1;

  for (guint i = 0; i < race->forms->len; i++)
    {
      const SwForm *form = &g_array_index (race->forms, SwForm, i);

      cap = MAX (cap, sw_text_equal_nocase (form->skill, skill) ? form->skill_level : 0);
    }

  return cap > 0 && g_str_equal (skill, "superforms") ? MAX (cap, LEAST_SUPER_FORM_LEVELS) : cap;
}

const SwJsonNode *
sw_skills_get_shipped (const SwRules *rules, const char *key)
{
  return sw_config_get_shipped (sw_schema_find_field (&sw_skills_schema, rules, key));
}

static const SwJsonNode *
get_own (const SwSettings *self, const char *key)
{
  const SwJsonNode *node =
      sw_json_node_get_member (sw_document_lookup (self->skills_document, ""), key);

  return node != NULL && node->kind >= SW_JSON_ARRAY ? node : NULL;
}

/* An upgrade brings back what a list or a map leaves out, and 2.2 does so at every load.
 * Returns: (nullable): the game's own entries for @key, unless the server's replace them. */
static const SwJsonNode *
get_inherited (const SwSettings *self, const char *key)
{
  const char *stamp =
      sw_json_node_to_string (sw_document_lookup (self->skills_document, "/configVersion"));

  if (get_own (self, key) != NULL && sw_rules_has (self->rules, SW_VERSIONS_2_1) &&
      sw_version_is_stamp (stamp) && sw_version_compare (stamp, self->rules->config_stamp) >= 0)
    return NULL;

  return sw_skills_get_shipped (self->rules, key);
}

static const SwJsonNode *
get_entry (const SwSettings *self, const char *key, const char *id)
{
  const SwJsonNode *own = sw_json_node_get_member (get_own (self, key), id);

  return own != NULL ? own : sw_json_node_get_member (get_inherited (self, key), id);
}

const SwJsonNode *
sw_settings_get_skill_prices (const SwSettings *self, const char *id)
{
  return get_list (get_entry (self, "skills", id), "costs");
}

gboolean
sw_id_list_contains (const SwJsonNode *ids, const char *id)
{
  for (const SwJsonNode *node = ids != NULL ? ids->first : NULL; node != NULL; node = node->next)
    if (sw_text_equal_nocase (node->text, id))
      return TRUE;

  return FALSE;
}

gboolean
sw_settings_is_form_skill (const SwSettings *self, const char *skill)
{
  return sw_id_list_contains (get_own (self, "formSkills"), skill) ||
         sw_id_list_contains (get_inherited (self, "formSkills"), skill);
}

/* The game takes "superform" for "superforms". */
static const SwSkill *
find_form_skill (const SwSettings *self, const SwRace *race, const char *id)
{
  const SwSkill *own = find_skill (race->form_skills, id);
  g_autofree char *singular = NULL;

  if (own != NULL || !g_str_has_suffix (id, "s") || !sw_settings_is_form_skill (self, id))
    return own;

  singular = g_strndup (id, strlen (id) - 1);

  return find_skill (race->form_skills, singular);
}

/* For a race of the server's own, the game's stand-in for character.json lists these unpriced. */
static gboolean
is_left_unpriced (const SwRace *race, const char *id)
{
  static const char *const skills[] = { "superforms", "godforms", "legendaryforms", NULL };

  return race->document == NULL && !race->is_default && g_strv_contains (skills, id);
}

int
sw_settings_get_skill_cap (const SwSettings *self,
                           const SwCatalog *catalog,
                           const SwRace *race,
                           const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const SwCatalogEntry *entry = sw_catalog_lookup (catalog, SW_ID_SKILL, id);
  const SwSkill *own = find_form_skill (self, race, id);

  if (own == NULL)
    own = find_skill (self->skills, id);
  if (own != NULL)
    return own->max_level;
  if (entry != NULL && (entry->traits & SW_TRAIT_FORM_SKILL))
    return race->form_skills->len > 0 || !race->is_default ? 0
                                                           : get_usual_form_skill_cap (race, id);
  if (entry != NULL && get_inherited (self, "skills") == NULL)
    return 0;
  if (entry != NULL && entry->is_own && sw_rules_has (self->rules, SW_VERSIONS_2_1))
    return 0;

  return entry != NULL && entry->max_level > 0 ? entry->max_level : -1;
}

int
sw_settings_get_skill_cut (const SwSettings *self,
                           const SwCatalog *catalog,
                           const SwRace *race,
                           const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const SwSkill *listed = find_form_skill (self, race, id);
  int cap;

  if (listed != NULL)
    return listed->max_level;
  if (is_left_unpriced (race, id))
    return 0;

  /* Any other skill that has no prices keeps its level. */
  cap = sw_settings_is_form_skill (self, id) ? 0
                                             : sw_settings_get_skill_cap (self, catalog, race, id);

  return cap > 0 ? cap : G_MAXINT;
}

SwSkillTerms
sw_settings_get_skill_terms (const SwSettings *self,
                             const SwCatalog *catalog,
                             const SwRace *race,
                             const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const SwSkill *listed = find_form_skill (self, race, id);
  SwSkillTerms terms = {
    .top = sw_settings_get_skill_cap (self, catalog, race, id),
    .is_innate = listed != NULL ? !listed->buy_from_master && !g_str_equal (id, SW_ANDROID_FORMS)
                                : is_left_unpriced (race, id),
    .is_allowed = sw_settings_allows_skill (self, race, id),
  };

  if (!sw_settings_is_form_skill (self, id))
    {
      terms.prices = sw_settings_get_skill_prices (self, id);
      terms.document = find_skill (self->skills, id) != NULL ? self->skills_document : NULL;
      terms.knows_prices = terms.prices != NULL || sw_rules_has (self->rules, SW_VERSIONS_2_1);
    }
  else if (listed != NULL)
    {
      terms.prices = listed->costs;
      terms.document = sw_snapshot_lookup (self->snapshot, race->document->path) == race->document
                           ? race->document
                           : NULL;
      terms.knows_prices = terms.drops_strays = TRUE;
    }
  else
    terms.knows_prices = race->form_skills->len > 0 || !race->is_default;

  if (terms.prices == NULL)
    terms.document = NULL;

  return terms;
}

int
sw_skill_terms_get_price (const SwSkillTerms *self, int level)
{
  const SwJsonNode *node = self->prices != NULL && level <= self->top ? self->prices->first : NULL;

  for (; node != NULL; node = node->next)
    {
      int price = SW_NOT_FOR_SALE;

      if ((sw_json_node_to_int (node, &price) || !self->drops_strays) && --level == 0)
        return price == SW_NOT_FOR_SALE ? price : MAX (0, price);
    }

  return SW_NOT_FOR_SALE;
}

static gboolean
offers (const SwSettings *self, const char *master, const char *skill)
{
  const SwJsonNode *list = get_entry (self, "skillOfferings", master);

  return sw_id_list_contains (list != NULL ? list : get_entry (self, "skillOfferings", "default"),
                              skill);
}

gboolean
sw_settings_is_teacher (const SwSettings *self, const char *master)
{
  const SwJsonNode *list = get_entry (self, "skillOfferings", master);

  return list != NULL && list->first != NULL;
}

const char *
sw_settings_find_teacher (const SwSettings *self,
                          const SwCatalog *catalog,
                          const char *skill,
                          int alignment)
{
  const GPtrArray *npcs = sw_catalog_get_entries (catalog, SW_ID_NPC);

  for (guint i = 0; i < npcs->len; i++)
    {
      const SwCatalogEntry *npc = npcs->pdata[i];
      SwAlignmentRange range;

      if (!(npc->traits & SW_TRAIT_MASTER) || !offers (self, npc->id, skill) ||
          sw_catalog_check_npc_in_world (catalog, npc->id) == SW_ID_MISSING)
        continue;

      range = sw_settings_get_npc_alignment (self, npc->id, TRUE);
      if (alignment == SW_ANY_ALIGNMENT || (alignment >= range.min && alignment <= range.max))
        return npc->id;
    }

  return NULL;
}

const SwSkillGift *
sw_skill_find_gift (const char *skill, int level)
{
  static const SwSkillGift gifts[] = {
    { SW_POTENTIAL_SKILL, 11, "guru", 50, 10 },
    { SW_ULTIMATE, 1, "oldkai", 62, 10 },
    { SW_ANDROID_FORMS, 1, "gero", 0, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (gifts); i++)
    if (gifts[i].level == level && sw_text_equal_nocase (gifts[i].skill, skill))
      return &gifts[i];

  return NULL;
}

static void
add_gates (GPtrArray *gates, const GArray *forms, const char *skill)
{
  for (guint i = 0; i < forms->len; i++)
    {
      SwForm *form = &g_array_index (forms, SwForm, i);

      if ((form->level_requisite > 0 || form->saga_requisite != NULL) &&
          sw_text_equal_nocase (form->skill, skill))
        g_ptr_array_add (gates, form);
    }
}

GPtrArray *
sw_settings_list_skill_gates (const SwSettings *self, const SwRace *race, const char *skill)
{
  GPtrArray *gates = g_ptr_array_new ();

  add_gates (gates, race->forms, skill);
  add_gates (gates, self->stack_forms, skill);

  return gates;
}

guint
sw_form_find_unpayable_drain (const SwForm *self, gboolean is_stack)
{
  guint pool = 0;

  while (pool < SW_N_POOLS && self->drains[pool] * (is_stack ? 1 : SW_RACE_FORM_RESERVE) <= 1)
    pool++;

  return pool;
}

const char *
sw_form_get_drain_key (guint pool)
{
  static const char *const keys[SW_N_POOLS] = {
    [SW_POOL_HEALTH] = "healthDrain",
    [SW_POOL_KI] = "energyDrain",
    [SW_POOL_STAMINA] = "staminaDrain",
  };

  return keys[pool];
}

char *
sw_form_dup_key (const char *group, const char *name)
{
  g_autofree char *key = g_strconcat (group, ".", name, NULL);

  return g_ascii_strdown (key, -1);
}

gboolean
sw_settings_allows_skill (const SwSettings *self, const SwRace *race, const char *skill)
{
  const SwSkill *own = find_skill (self->skills, skill);

  return own == NULL || own->allowed_races == NULL || own->allowed_races->n_children == 0 ||
         sw_id_list_contains (own->allowed_races, race->id) ||
         sw_id_list_contains (own->allowed_races, "all");
}
