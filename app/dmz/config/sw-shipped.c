#include "dmz/config/sw-shipped.h"

#include "core/sw-resource.h"
#include "dmz/config/sw-settings-schema.h"

static const SwJsonNode *
get_entries (void)
{
  static SwJson *json;

  if (g_once_init_enter (&json))
    g_once_init_leave (
        &json, sw_json_parse_text (sw_resource_get_text ("catalog/default-entries.json"), NULL));

  return sw_json_get_root (json);
}

const SwJsonNode *
sw_config_get_shipped (const SwField *field)
{
  static const SwSchema *const files[] = { &sw_skills_schema,   &sw_techniques_schema,
                                           &sw_entities_schema, &sw_combat_schema,
                                           &sw_race_schema,     &sw_form_schema };

  if (field->type != SW_FIELD_LIST && field->type != SW_FIELD_MAP)
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    for (const SwField *const *each = files[i]->fields; *each != NULL; each++)
      if (*each == field)
        return sw_json_node_get_member (get_entries (), field->key);

  return NULL;
}
