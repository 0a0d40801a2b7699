/* Form groups and their forms: those of each race, and the stack forms. */

#include "dmz/config/sw-settings-private.h"

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-skill.h"

#include <string.h>

typedef struct
{
  SwSettings *settings;
  GArray *groups;
  GArray *forms;
} Owner;

static void
load_group (const Owner *owner,
            const SwDocument *document,
            gboolean is_default,
            GPtrArray *problems)
{
  SwFormGroup group = { document, .first = owner->forms->len, .is_default = is_default };
  const SwJsonNode *nodes;
  SwConfigFile file;

  sw_config_file_open (&file, owner->settings, document, problems);
  sw_config_file_read (&file, &sw_form_group_schema, file.root, &group);
  nodes = sw_json_node_get_member (file.root, "forms");
  if (group.name == NULL || *group.name == '\0')
    return;

  for (const SwJsonNode *node = sw_json_node_is (nodes, SW_JSON_OBJECT) ? nodes->first : NULL;
       node != NULL; node = node->next)
    {
      SwForm form = {
        .name = node->key,
        .group = group.name,
        .skill = group.skill,
        .position = group.n_forms,
        .document = document,
        .node = node,
        .is_default = is_default,
      };

      if (sw_schema_is_comment_key (node->key))
        continue;

      sw_config_file_read_deep (&file, &sw_form_schema, node, &form);
      g_array_append_val (owner->forms, form);
      group.n_forms++;
    }

  if (file.ignored)
    g_array_set_size (owner->forms, group.first);
  else
    g_array_append_val (owner->groups, group);
}

static void
load_groups (SwSettings *self, const SwRace *race, GPtrArray *problems)
{
  const Owner owner = { self, race != NULL ? race->groups : self->stack_groups,
                        race != NULL ? race->forms : self->stack_forms };
  g_autofree char *folder =
      race != NULL ? g_strconcat ("races/", race->id, "/forms/", NULL) : g_strdup ("forms/");
  g_autoptr (GPtrArray) files =
      sw_snapshot_list (self->snapshot, sw_snapshot_get_layout (self->snapshot)->config, folder);
  g_autoptr (GPtrArray) defaults = NULL;

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];

      if (sw_config_is_loaded_name (document->name))
        load_group (&owner, document, FALSE, problems);
    }

  if (race != NULL && !race->is_default)
    return;

  defaults = sw_settings_make_default_groups (self, race);
  for (guint i = 0; i < defaults->len; i++)
    load_group (&owner, defaults->pdata[i], TRUE, problems);
}

void
sw_settings_load_forms (SwSettings *self, GPtrArray *problems)
{
  self->stack_groups = g_array_new (FALSE, FALSE, sizeof (SwFormGroup));
  self->stack_forms = g_array_new (FALSE, FALSE, sizeof (SwForm));

  for (guint i = 0; i < self->races->len; i++)
    load_groups (self, self->races->pdata[i], problems);
  load_groups (self, NULL, problems);
}

const char *
sw_form_type_get_skill (const char *form_type)
{
  static const char *const skills[] = { "superforms", "legendaryforms", "godforms",
                                        "androidforms" };
  g_autofree char *lower = g_ascii_strdown (form_type, -1);

  for (guint i = 0; i < G_N_ELEMENTS (skills); i++)
    {
      g_autofree char *singular = g_strndup (skills[i], strlen (skills[i]) - 1);

      if (strstr (lower, singular) != NULL)
        return skills[i];
    }

  return form_type;
}

const SwFormGroup *
sw_settings_find_group (const SwSettings *self, const SwRace *race, const char *name)
{
  const GArray *groups = race != NULL ? race->groups : self->stack_groups;

  for (guint i = 0; i < groups->len; i++)
    if (sw_text_equal_nocase (g_array_index (groups, SwFormGroup, i).name, name))
      return &g_array_index (groups, SwFormGroup, i);

  return NULL;
}

const SwForm *
sw_settings_find_form (const SwSettings *self,
                       const SwRace *race,
                       const char *group,
                       const char *name)
{
  const GArray *forms = race != NULL ? race->forms : self->stack_forms;

  for (guint i = 0; i < forms->len; i++)
    {
      const SwForm *form = &g_array_index (forms, SwForm, i);

      if (sw_text_equal_nocase (form->group, group) && sw_text_equal_nocase (form->name, name))
        return form;
    }

  return NULL;
}

GStrv
sw_form_dup_requisites (const SwForm *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = g_strsplit (self->requisites, ",", -1);

  for (guint i = 0; self->requisite_mastery > 0 && names[i] != NULL; i++)
    if (strchr (g_strstrip (names[i]), '.') != NULL)
      g_strv_builder_add (builder, names[i]);

  return g_strv_builder_end (builder);
}

gboolean
sw_form_needs_mastery_of (const SwForm *form, const SwForm *other)
{
  g_auto (GStrv) ids = sw_form_dup_requisites (form);
  g_autofree char *key = sw_form_dup_key (other->group, other->name);

  for (guint i = 0; ids[i] != NULL; i++)
    if (sw_text_equal_nocase (ids[i], key))
      return TRUE;

  return FALSE;
}
