/* A proof after an edit makes the same search as a fresh one, but looks each play up before it
 * makes it. The key is a signature: the bytes of all that the play can find out about the story.
 * So whatever the planner or the engine learns to read of another file has to be added here.
 *
 * Documents never change, and the earlier proof keeps its own alive, so an address stands for a
 * file's whole text. */

#include "config.h"

#include "analysis/prover/sw-prover-private.h"

#define append_value(signature, type, value)                                                       \
  g_string_append_len ((signature), (const char *) &(type){ (value) }, sizeof (type))

static GHashTable *
new_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                free_value);
}

SwProverMemory *
sw_prover_memory_new (void)
{
  SwProverMemory *self = g_new (SwProverMemory, 1);

  self->rounds = new_table ((GDestroyNotify) sw_round_unref);
  self->traps = new_table ((GDestroyNotify) g_array_unref);

  return self;
}

void
sw_prover_memory_free (SwProverMemory *self)
{
  g_hash_table_unref (self->rounds);
  g_hash_table_unref (self->traps);
  g_free (self);
}

gboolean
sw_prover_can_remember (const SwStory *story, const SwStory *earlier)
{
  const SwStorySources *now = sw_story_get_sources (story);
  const SwStorySources *then = sw_story_get_sources (earlier);
  const GPtrArray *defaults = sw_catalog_get_entries (now->catalog, SW_ID_QUEST);

  if (now->rules != then->rules || now->catalog != then->catalog ||
      now->settings != then->settings || now->language != then->language)
    return FALSE;

  /* A quest that is absent is in no signature, though the game may write it again. */
  for (guint i = 0; i < defaults->len; i++)
    {
      const char *key = ((const SwCatalogEntry *) defaults->pdata[i])->id;

      if (sw_story_will_restore_quest (story, key) != sw_story_will_restore_quest (earlier, key))
        return FALSE;
    }

  return TRUE;
}

static void
append_text (GString *signature, const char *text)
{
  g_string_append_c (g_string_append (signature, text), '\0');
}

static void
append_quest (GString *signature, const SwProverNode *node)
{
  append_value (signature, gconstpointer, node->result->quest->document);
  append_text (signature, node->result->quest->key);
  append_value (signature, guint8, node->saga != NULL);
}

static void
append_need (const SwProver *self, GString *signature, const SwProverNode *need)
{
  guint n_personas = self->personas->len;
  gboolean is_even = sw_prover_is_even (self, need);

  append_quest (signature, need);
  append_value (signature, guint8, need->result->verdict);
  append_value (signature, guint8, is_even);
  g_string_append_len (signature, (const char *) need->verdicts, is_even ? 1 : n_personas);
}

static void
append_saga (const SwProver *self, GString *signature, const SwProverSaga *saga)
{
  append_text (signature, saga->checksum);
  for (SwVerdict verdict = 0; verdict < SW_VERDICT_COMPLETABLE; verdict++)
    {
      const guint *first = saga->first[verdict];

      for (guint i = 0; i < self->personas->len; i++)
        if (i == 0 || first[i] != first[i - 1])
          {
            append_value (signature, guint, i);
            append_value (signature, guint, first[i]);
            if (first[i] < saga->members->len)
              append_need (self, signature, saga->members->pdata[first[i]]);
          }
      append_value (signature, guint, G_MAXUINT);
    }
}

gboolean
sw_prover_sign (const SwProver *self, const SwProverNode *node, GString *signature)
{
  const SwQuest *quest = node->result->quest;
  const SwStory *story = self->story;

  /* The answers on its way may start any other quest. */
  if (sw_story_is_offered_in_dialogue (story, quest->key))
    return FALSE;

  append_quest (signature, node);
  append_value (signature, guint8, sw_story_is_in_menu (story, quest));
  append_value (signature, guint8, quest->saga != NULL);
  append_text (signature, quest->previous != NULL ? quest->previous->key : "");
  append_value (signature, gconstpointer, sw_story_find_dialogue (story, quest->giver));
  append_value (signature, gconstpointer, sw_story_find_dialogue (story, quest->turn_in));

  append_value (signature, guint, node->needs->len);
  for (guint i = 0; i < node->needs->len; i++)
    append_need (self, signature, node->needs->pdata[i]);

  /* Dialogues grant skills too, and are no needs. */
  append_value (signature, guint, node->needs_skill ? self->masters->len : 0);
  for (guint i = 0; node->needs_skill && i < self->masters->len; i++)
    append_value (signature, gconstpointer, self->masters->pdata[i]);

  append_value (signature, guint8, node->before != NULL);
  if (node->before != NULL)
    append_saga (self, signature, node->before);

  /* In a saga that follows itself, it is in its own way. */
  append_value (signature, guint8,
                node->before != NULL && node->before == node->saga ? node->result->verdict : 0);

  return TRUE;
}
