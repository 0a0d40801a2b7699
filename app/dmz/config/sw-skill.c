/* Skills: their levels, and who may learn them. */

#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"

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
  const SwJsonNode *nodes;
  SwConfigFile file;

  self->skills = g_array_new (FALSE, FALSE, sizeof (SwSkill));

  sw_config_file_open (&file, self,
                       sw_snapshot_lookup_kind (self->snapshot, SW_KIND (SKILLS), NULL), problems);
  sw_config_file_read_deep (&file, &sw_skills_schema, file.root, NULL);
  nodes = sw_json_node_get_member (file.root, "skills");
  if (file.ignored || !sw_json_node_is (nodes, SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *node = nodes->first; node != NULL; node = node->next)
    {
      int top = g_str_equal (node->key, "potentialunlock") ? TOP_POTENTIAL_LEVEL : TOP_SKILL_LEVEL;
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

int
sw_settings_get_skill_cap (const SwSettings *self,
                           const SwCatalog *catalog,
                           const SwRace *race,
                           const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const SwCatalogEntry *entry = sw_catalog_lookup (catalog, SW_ID_SKILL, id);
  const SwSkill *own = find_skill (race->form_skills, id);

  if (own != NULL)
    return own->max_level;
  if (entry != NULL && (entry->traits & SW_TRAIT_FORM_SKILL))
    return race->form_skills->len > 0 ? 0 : get_usual_form_skill_cap (race, id);

  own = find_skill (self->skills, id);
  if (own != NULL)
    return own->max_level;

  return entry != NULL && entry->max_level > 0 ? entry->max_level : -1;
}

gboolean
sw_settings_allows_skill (const SwSettings *self, const SwRace *race, const char *skill)
{
  const SwSkill *own = find_skill (self->skills, skill);

  if (own == NULL || own->allowed_races == NULL || own->allowed_races->n_children == 0)
    return TRUE;

  for (const SwJsonNode *node = own->allowed_races->first; node != NULL; node = node->next)
    if (sw_text_equal_nocase (node->text, race->id) || sw_text_equal_nocase (node->text, "all"))
      return TRUE;

  return FALSE;
}
