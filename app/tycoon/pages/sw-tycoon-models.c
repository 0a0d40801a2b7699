#include "config.h"

#include "tycoon/pages/sw-tycoon-models.h"

#include "tycoon/pages/sw-tycoon-author-private.h"

#include <glib/gi18n.h>

#define SUFFIX "_definition"

/* Typewriter's own spelling. */
#define LLAMA_TYPE "llaama" SUFFIX

typedef struct
{
  const char *id;
  const char *name;
} Mob;

/* The animals that the Entity extension is known to have. */
static const Mob mobs[] = {
  { "allay", NC_ ("mob", "Allay") },
  { "armadillo", NC_ ("mob", "Armadillo") },
  { "bat", NC_ ("mob", "Bat") },
  { "bee", NC_ ("mob", "Bee") },
  { "camel", NC_ ("mob", "Camel") },
  { "cat", NC_ ("mob", "Cat") },
  { "chicken", NC_ ("mob", "Chicken") },
  { "cow", NC_ ("mob", "Cow") },
  { "donkey", NC_ ("mob", "Donkey") },
  { "fox", NC_ ("mob", "Fox") },
  { "frog", NC_ ("mob", "Frog") },
  { "goat", NC_ ("mob", "Goat") },
  { "horse", NC_ ("mob", "Horse") },
  { "llama", NC_ ("mob", "Llama") },
  { "mooshroom", NC_ ("mob", "Mooshroom") },
  { "panda", NC_ ("mob", "Panda") },
  { "parrot", NC_ ("mob", "Parrot") },
  { "pig", NC_ ("mob", "Pig") },
  { "polar_bear", NC_ ("mob", "Polar Bear") },
  { "rabbit", NC_ ("mob", "Rabbit") },
  { "sheep", NC_ ("mob", "Sheep") },
  { "sniffer", NC_ ("mob", "Sniffer") },
  { "spider", NC_ ("mob", "Spider") },
  { "turtle", NC_ ("mob", "Turtle") },
  { "wolf", NC_ ("mob", "Wolf") },
};

/* Other mobs that owners look for in their own language. */
static const Mob foes[] = {
  { "cave_spider", NC_ ("mob", "Cave Spider") },
  { "drowned", NC_ ("mob", "Drowned") },
  { "ender_dragon", NC_ ("mob", "Ender Dragon") },
  { "guardian", NC_ ("mob", "Guardian") },
  { "husk", NC_ ("mob", "Husk") },
  { "iron_golem", NC_ ("mob", "Iron Golem") },
  { "pillager", NC_ ("mob", "Pillager") },
  { "ravager", NC_ ("mob", "Ravager") },
  { "skeleton", NC_ ("mob", "Skeleton") },
  { "villager", NC_ ("mob", "Villager") },
  { "warden", NC_ ("mob", "Warden") },
  { "witch", NC_ ("mob", "Witch") },
  { "wither_skeleton", NC_ ("mob", "Wither Skeleton") },
  { "zombie", NC_ ("mob", "Zombie") },
};

static int
compare_types (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
sw_tycoon_list_model_types (const SwTycoon *zoo)
{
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
    g_ptr_array_add (types, g_str_equal (mobs[i].id, "llama")
                                ? g_strdup (LLAMA_TYPE)
                                : g_strconcat (mobs[i].id, SUFFIX, NULL));

  g_ptr_array_sort (types, compare_types);
  g_ptr_array_add (types, NULL);

  return (GStrv) g_ptr_array_free (types, FALSE);
}

char *
sw_tycoon_dup_model_mob (const char *type)
{
  if (g_str_equal (type, LLAMA_TYPE))
    return g_strdup ("llama");

  return g_strndup (type, strlen (type) - (g_str_has_suffix (type, SUFFIX) ? strlen (SUFFIX) : 0));
}

char *
sw_tycoon_dup_model_type (const SwTycoon *zoo, const char *mob)
{
  g_auto (GStrv) types = sw_tycoon_list_model_types (zoo);

  for (char **type = types; *type != NULL; type++)
    {
      g_autofree char *own = sw_tycoon_dup_model_mob (*type);

      if (g_strcmp0 (own, mob) == 0)
        return g_strdup (*type);
    }

  return NULL;
}

const char *
sw_mob_translate (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (mobs) + G_N_ELEMENTS (foes); i++)
    {
      const Mob *mob = i < G_N_ELEMENTS (mobs) ? &mobs[i] : &foes[i - G_N_ELEMENTS (mobs)];

      if (g_str_equal (mob->id, id))
        return g_dpgettext2 (NULL, "mob", mob->name);
    }

  return NULL;
}

char *
sw_tycoon_dup_mob_name (const SwTycoon *zoo, const char *mob)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (sw_tycoon_get_catalog (zoo), SW_ID_MOB, mob);
  const char *name = entry == NULL || entry->usual_name == NULL ? sw_mob_translate (mob) : NULL;

  return name != NULL ? g_strdup (name)
                      : sw_catalog_dup_name (sw_tycoon_get_catalog (zoo), SW_ID_MOB, mob);
}

char *
sw_tycoon_dup_spawn_egg (const SwTycoon *zoo, const char *type)
{
  g_autofree char *mob = sw_tycoon_dup_model_mob (type);
  g_autofree char *upper = g_ascii_strup (mob, -1);
  g_autofree char *egg = g_strconcat (upper, "_SPAWN_EGG", NULL);

  return sw_catalog_lookup (sw_tycoon_get_catalog (zoo), SW_ID_MATERIAL, egg) != NULL
             ? g_steal_pointer (&egg)
             : NULL;
}

/* Returns: the length of @word if @folded holds it, else 0. */
static gsize
measure_match (const char *folded, const char *word)
{
  g_autofree char *folded_word = sw_text_fold (word);

  return strstr (folded, folded_word) != NULL ? strlen (folded_word) : 0;
}

char *
sw_tycoon_guess_mob (const SwTycoon *zoo, const char *name)
{
  g_auto (GStrv) types = sw_tycoon_list_model_types (zoo);
  g_autofree char *folded = sw_text_fold (name);
  char *best = NULL;
  gsize longest = 0;

  for (char **type = types; *type != NULL; type++)
    {
      g_autofree char *mob = sw_tycoon_dup_model_mob (*type);
      g_autofree char *mob_name = sw_tycoon_dup_mob_name (zoo, mob);
      gsize by_id = measure_match (folded, mob);
      gsize by_name = measure_match (folded, mob_name);

      if (MAX (by_id, by_name) > longest)
        {
          longest = MAX (by_id, by_name);
          g_free (best);
          best = g_steal_pointer (&mob);
        }
    }

  return best;
}

char *
sw_tycoon_add_model (SwChange *change,
                     const SwTycoon *zoo,
                     const char *type,
                     const char *name,
                     GError **error)
{
  const SwBlueprint *blueprint = sw_blueprints_find (sw_tycoon_get_blueprints (zoo), type);
  /* Translators: the name of the entry that holds an animal’s looks. */
  g_autofree char *model_name = g_strdup_printf (_ ("%s Model"), name);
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

  return id != NULL && sw_tycoon_set_model (change, zoo, animal->id, id, error);
}
