#include "analysis/players/sw-stuck.h"

#include "analysis/players/sw-why.h"

static int
compare_last_played (gconstpointer a, gconstpointer b)
{
  const SwRosterRow *one = *(const SwRosterRow *const *) a;
  const SwRosterRow *other = *(const SwRosterRow *const *) b;

  return (one->last_played < other->last_played) - (one->last_played > other->last_played);
}

GHashTable *
sw_stuck_find (const SwStory *story,
               const SwProof *proof,
               const SwRoster *roster,
               GCancellable *cancellable)
{
  GHashTable *stuck = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  for (guint i = 0; i < roster->n_rows; i++)
    if (roster->rows[i].race != NULL)
      g_ptr_array_add (rows, (gpointer) &roster->rows[i]);
  g_ptr_array_sort (rows, compare_last_played);

  for (guint i = 0;
       i < MIN (rows->len, SW_STUCK_MAX_PLAYERS) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const char *uuid = ((const SwRosterRow *) rows->pdata[i])->uuid;
      g_autoptr (SwPlayer) player = sw_saves_load (roster->saves, uuid);
      g_autoptr (GPtrArray) diagnoses = player != NULL && player->damage == NULL
                                            ? sw_why_diagnose (story, proof, player, NULL)
                                            : NULL;
      const SwDiagnosis *fault = diagnoses != NULL ? sw_why_find_fault (diagnoses) : NULL;

      if (fault != NULL)
        g_hash_table_insert (stuck, g_strdup (uuid), g_strdup (fault->title));
    }

  return stuck;
}
