/* Skills, and the forms that they unlock. */

#include "config.h"

#include "character/sw-settings-private.h"

#include "character/sw-settings-schema.h"
#include "core/sw-text.h"

#include <string.h>

#define TOP_SKILL_LEVEL 50
#define TOP_POTENTIAL_LEVEL 30

/* Namekians are sold this many, though they have only three such forms. */
#define LEAST_SUPER_FORM_LEVELS 4

/* In the game's own groups each form needs this much mastery of the one before. */
#define USUAL_REQUISITE_MASTERY 25

static void
load_form_group (SwSettings *self, const SwDocument *document, GArray *forms, GPtrArray *problems)
{
  guint n_before = forms->len;
  SwForm group = { 0 };
  const SwJsonNode *nodes;
  SwConfigFile file;

  sw_config_file_open (&file, self, document, problems);
  sw_config_file_read (&file, &sw_form_group_schema, file.root, &group);
  nodes = sw_json_node_get_member (file.root, "forms");
  if (group.group == NULL || !sw_json_node_is (nodes, SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *node = nodes->first; node != NULL; node = node->next)
    {
      SwForm form = group;

      if (sw_schema_is_comment_key (node->key))
        continue;

      form.name = node->key;
      sw_config_file_read (&file, &sw_form_schema, node, &form);
      if (form.requisites == NULL)
        form.requisites = "";
      g_array_append_val (forms, form);
    }

  if (file.ignored)
    g_array_set_size (forms, n_before);
}

void
sw_settings_load_forms (SwSettings *self, const char *folder, GArray *forms, GPtrArray *problems)
{
  g_autoptr (GPtrArray) files =
      sw_snapshot_list (self->snapshot, sw_snapshot_get_layout (self->snapshot)->config, folder);

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (files, i);

      if (g_str_has_suffix (document->name, ".json") && !g_str_has_prefix (document->name, "old_"))
        load_form_group (self, document, forms, problems);
    }
}

void
sw_settings_load_skills (SwSettings *self, GPtrArray *problems)
{
  const SwJsonNode *nodes;
  SwConfigFile file;

  self->skills = g_array_new (FALSE, FALSE, sizeof (SwSkill));
  self->stack_forms = g_array_new (FALSE, FALSE, sizeof (SwForm));
  sw_settings_load_forms (self, "forms/", self->stack_forms, problems);

  sw_config_file_open (&file, self, sw_settings_lookup_file (self, "skills.json"), problems);
  nodes = sw_json_node_get_member (file.root, "skills");
  if (!sw_json_node_is (nodes, SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *node = nodes->first; node != NULL; node = node->next)
    {
      int top = g_str_equal (node->key, "potentialunlock") ? TOP_POTENTIAL_LEVEL : TOP_SKILL_LEVEL;
      SwSkill skill = { .id = node->key };

      if (sw_schema_is_comment_key (node->key))
        continue;

      sw_config_file_read (&file, &sw_skill_schema, node, &skill);
      skill.max_level = skill.costs != NULL ? MIN ((int) skill.costs->n_children, top) : 0;
      g_array_append_val (self->skills, skill);
    }

  if (file.ignored)
    g_array_set_size (self->skills, 0);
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

static gboolean
is_form_of (const SwCatalogForm *form, const SwRace *race)
{
  return race != NULL ? sw_text_equal_nocase (form->race, race->id) : form->race == NULL;
}

/* Returns: -1 when the catalogue has no forms for @race, and so cannot tell. */
static int
get_usual_form_skill_cap (const SwCatalog *catalog, const SwRace *race, const char *skill)
{
  const GPtrArray *forms = sw_catalog_get_forms (catalog);
  int cap = -1;

  for (guint i = 0; i < forms->len; i++)
    {
      const SwCatalogForm *form = g_ptr_array_index (forms, i);

      if (is_form_of (form, race))
        cap = MAX (cap, g_str_equal (form->skill, skill) ? form->skill_level : 0);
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
    return race->form_skills->len > 0 ? 0 : get_usual_form_skill_cap (catalog, race, id);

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
    if (sw_text_equal_nocase (node->text, race->id))
      return TRUE;

  return FALSE;
}

gboolean
sw_settings_find_form (const SwSettings *self,
                       const SwCatalog *catalog,
                       const SwRace *race,
                       const char *group,
                       const char *name,
                       SwForm *form)
{
  const GArray *own = race != NULL ? race->forms : self->stack_forms;
  const GPtrArray *usual = sw_catalog_get_forms (catalog);
  gboolean has_group = FALSE;

  for (guint i = 0; i < own->len; i++)
    {
      *form = g_array_index (own, SwForm, i);
      if (!sw_text_equal_nocase (form->group, group))
        continue;
      if (sw_text_equal_nocase (form->name, name))
        return TRUE;
      has_group = TRUE;
    }

  for (guint i = 0; i < usual->len && !has_group; i++)
    {
      const SwCatalogForm *listed = g_ptr_array_index (usual, i);

      if (is_form_of (listed, race) && sw_text_equal_nocase (listed->group, group) &&
          sw_text_equal_nocase (listed->name, name))
        {
          *form = (SwForm){
            .name = listed->name,
            .group = listed->group,
            .skill = listed->skill,
            .skill_level = listed->skill_level,
            .requisite_mastery = race != NULL ? USUAL_REQUISITE_MASTERY : 0,
          };
          return TRUE;
        }
    }

  return FALSE;
}

static const SwCatalogForm *
find_form_before (const SwCatalog *catalog, const SwRace *race, const SwForm *form)
{
  const GPtrArray *forms = sw_catalog_get_forms (catalog);
  const SwCatalogForm *before = NULL;

  for (guint i = 0; i < forms->len; i++)
    {
      const SwCatalogForm *other = g_ptr_array_index (forms, i);

      if (is_form_of (other, race) && g_str_equal (other->group, form->group) &&
          other->skill_level < form->skill_level &&
          (before == NULL || other->skill_level > before->skill_level))
        before = other;
    }

  return before;
}

GStrv
sw_settings_dup_form_requisites (const SwCatalog *catalog, const SwRace *race, const SwForm *form)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (form->requisite_mastery > 0 && form->requisites != NULL)
    {
      g_auto (GStrv) names = g_strsplit (form->requisites, ",", -1);

      for (guint i = 0; names[i] != NULL; i++)
        if (strchr (g_strstrip (names[i]), '.') != NULL)
          g_strv_builder_add (builder, names[i]);
    }
  else if (form->requisite_mastery > 0)
    {
      const SwCatalogForm *before = find_form_before (catalog, race, form);
      g_autofree char *name = before ? g_strconcat (before->group, ".", before->name, NULL) : NULL;

      if (name != NULL)
        g_strv_builder_add (builder, name);
    }

  return g_strv_builder_end (builder);
}
