#include "dmz/story/sw-key-set.h"

#include <string.h>

struct _SwKeySet
{
  GHashTable *quests; /* from each key to the set of its files */
  GHashTable *sagas;
};

SwKeySet *
sw_key_set_new (void)
{
  SwKeySet *self = g_new (SwKeySet, 1);

  self->quests =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  self->sagas = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
sw_key_set_free (SwKeySet *self)
{
  g_hash_table_unref (self->quests);
  g_hash_table_unref (self->sagas);
  g_free (self);
}

void
sw_key_set_add_quest (SwKeySet *self, const char *key, const char *path)
{
  GHashTable *paths = g_hash_table_lookup (self->quests, key);
  const char *colon = strrchr (key, ':');

  if (paths == NULL)
    {
      paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_hash_table_insert (self->quests, g_strdup (key), paths);
      if (colon != NULL)
        g_hash_table_add (self->sagas, g_strndup (key, colon - key));
    }
  if (path != NULL)
    g_hash_table_add (paths, g_strdup (path));
}

void
sw_key_set_add_saga (SwKeySet *self, const char *id)
{
  g_hash_table_add (self->sagas, g_strdup (id));
}

gboolean
sw_key_set_has_quest (const SwKeySet *self, const char *key)
{
  return self != NULL && g_hash_table_contains (self->quests, key);
}

gboolean
sw_key_set_has_saga (const SwKeySet *self, const char *id)
{
  return self != NULL && g_hash_table_contains (self->sagas, id);
}

gboolean
sw_key_set_has_quest_at (const SwKeySet *self, const char *key, const char *path)
{
  GHashTable *paths = g_hash_table_lookup (self->quests, key);

  return paths != NULL && g_hash_table_contains (paths, path);
}
