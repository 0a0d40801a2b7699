#include "tycoon/pages/sw-tycoon-values.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-page-file.h"

#include <math.h>

#define COMPONENT "{case: material, value: {material: %s}}"

const char *const sw_tycoon_position_keys[] = { "x", "y", "z", "yaw", "pitch" };

static gboolean
is_case (const SwJsonNode *node, const char *name)
{
  return g_strcmp0 (sw_tycoon_node_get_text (node, "case"), name) == 0;
}

static const SwJsonNode *
get_inner (const SwJsonNode *node, const char *key)
{
  return sw_json_node_get_member (sw_json_node_get_member (node, "value"), key);
}

const SwJsonNode *
sw_tycoon_item_find_material (const SwJsonNode *item)
{
  const SwJsonNode *component = sw_json_node_get_child (get_inner (item, "components"), 0);

  while (component != NULL && !is_case (component, "material"))
    component = component->next;

  return get_inner (component != NULL ? component : item, "material");
}

gboolean
sw_tycoon_item_is_captured (const SwJsonNode *item)
{
  return is_case (item, "serialized_item");
}

gboolean
sw_tycoon_item_has_components (const SwJsonNode *item)
{
  return is_case (item, "custom_item");
}

char *
sw_tycoon_item_dup_json (const char *material)
{
  g_autofree char *value = sw_json_quote (material);

  return g_strdup_printf ("{case: custom_item, value: {components: [" COMPONENT "]}}", value);
}

gboolean
sw_tycoon_item_set_material (SwChange *change,
                             const char *path,
                             const SwJsonNode *item,
                             const char *material,
                             GError **error)
{
  g_autofree char *place = sw_json_node_dup_pointer (sw_tycoon_item_find_material (item));
  g_autofree char *own = sw_json_node_dup_pointer (item);
  g_autofree char *end = g_strconcat (own, "/value/components/-", NULL);
  g_autofree char *value = sw_json_quote (material);
  g_autofree char *component = g_strdup_printf (COMPONENT, value);

  return sw_change_set (change, path, place != NULL ? place : end,
                        place != NULL ? value : component, error);
}

/* Where blanks or semicolons part the numbers, a comma between digits is a decimal mark.
 * Returns: (nullable): NULL if it may as well group thousands. */
static char *
dup_with_points (const char *text)
{
  g_autoptr (GRegex) comma = g_regex_new ("(?<=\\d),(?=\\d)", 0, 0, NULL);

  if (!g_regex_match_simple ("\\d,?[\\s;]+-?\\d", text, 0, 0))
    return g_strdup (text);
  if (g_regex_match_simple ("(?<![\\d.])[1-9]\\d{0,2},\\d{3}(?!\\d)", text, 0, 0))
    return NULL;

  return g_regex_replace_literal (comma, text, -1, 0, ".", 0, NULL);
}

GStrv
sw_tycoon_position_parse (const char *text)
{
  g_autofree char *pointed = dup_with_points (text);
  g_auto (GStrv) words = g_strsplit_set (pointed != NULL ? pointed : "", " ,;/\t\r\n", -1);
  g_autoptr (GStrvBuilder) numbers = g_strv_builder_new ();
  guint count = 0;

  for (char **word = words; *word != NULL; word++)
    {
      char *end = NULL;
      double number = g_ascii_strtod (*word, &end);
      g_autofree char *json =
          end != *word && *end == '\0' && isfinite (number) ? sw_json_from_double (number) : NULL;

      if (json != NULL)
        {
          g_strv_builder_add (numbers, json);
          count++;
        }
    }

  return count == SW_N_POSITION_AXES || count == G_N_ELEMENTS (sw_tycoon_position_keys)
             ? g_strv_builder_end (numbers)
             : NULL;
}
