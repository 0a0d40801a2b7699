#include "config.h"

#include "tycoon/pages/sw-tycoon-models.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-tycoon-author-private.h"

#define SUFFIX "_definition"

static int
compare_types (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
sw_tycoon_list_model_types (const SwTycoon *zoo)
{
  static const char *const mobs[] = { "allay", "armadillo", "bat",    "bee",        "camel",
                                      "cat",   "chicken",   "cow",    "donkey",     "fox",
                                      "frog",  "goat",      "horse",  "llaama",     "mooshroom",
                                      "panda", "parrot",    "pig",    "polar_bear", "rabbit",
                                      "sheep", "sniffer",   "turtle", "wolf" };
  const GPtrArray *blueprints = sw_blueprints_get_all (sw_tycoon_get_blueprints (zoo));
  GPtrArray *types = g_ptr_array_new ();
  gboolean has_jar;

  for (guint i = 0; i < blueprints->len; i++)
    {
      const SwBlueprint *blueprint = g_ptr_array_index (blueprints, i);

      if (sw_blueprint_has_tag (blueprint, "entity_definition") && blueprint->deprecation == NULL)
        g_ptr_array_add (types, g_strdup (blueprint->schema->name));
    }

  has_jar = types->len > 0;
  for (guint i = 0; !has_jar && i < G_N_ELEMENTS (mobs); i++)
    g_ptr_array_add (types, g_strconcat (mobs[i], SUFFIX, NULL));

  g_ptr_array_sort (types, compare_types);
  g_ptr_array_add (types, NULL);

  return (GStrv) g_ptr_array_free (types, FALSE);
}

char *
sw_tycoon_describe_model_type (const char *type)
{
  g_autofree char *mob =
      g_strndup (type, strlen (type) - (g_str_has_suffix (type, SUFFIX) ? strlen (SUFFIX) : 0));

  /* Typewriter's own spelling. */
  return sw_text_from_id (g_str_equal (mob, "llaama") ? "llama" : mob);
}

char *
sw_tycoon_add_model (SwChange *change,
                     const SwTycoon *zoo,
                     const char *type,
                     const char *name,
                     GError **error)
{
  const SwBlueprint *blueprint = sw_blueprints_find (sw_tycoon_get_blueprints (zoo), type);
  g_autofree char *model_name = g_strconcat (name, "_model", NULL);
  g_autofree char *id = NULL;

  if (blueprint == NULL)
    return sw_tycoon_add_bare_entry (change, "type", type, "manifest", model_name, "{}", error);

  /* A display name would float above the animal's head. */
  id = sw_tycoon_add_entry (change, zoo, blueprint, model_name, error);

  return id != NULL && sw_tycoon_set_field (change, zoo, id, "displayName", "\"\"", error)
             ? g_steal_pointer (&id)
             : NULL;
}

gboolean
sw_tycoon_give_model (SwChange *change,
                      const SwTycoon *zoo,
                      const SwTycoonEntry *animal,
                      const char *type,
                      GError **error)
{
  g_autofree char *name = sw_tycoon_entry_dup_title (animal);
  g_autofree char *id = sw_tycoon_add_model (change, zoo, type, name, error);
  g_autofree char *value = id != NULL ? sw_json_quote (id) : NULL;

  return id != NULL &&
         sw_tycoon_set_field (change, zoo, animal->id, "entityDefinition", value, error);
}
