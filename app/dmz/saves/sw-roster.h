/* All of a server's players, a short row each. The rows are kept in SQLite under the user's cache
 * folder, so only saves that have changed are read again. It never changes once made. */

#pragma once

#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-key-set.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef struct
{
  const char *uuid;
  const char *name;   /* NULL when nothing names them */
  const char *damage; /* NULL for a sound save */
  const char *race;   /* these two are NULL without a character */
  const char *class;
  SwStore store;
  int stats[SW_N_STATS];
  double tp;
  gint64 last_played;  /* seconds since 1970; 0 when unknown */
  gint64 ticks_played; /* -1 when unknown */

  /*< private >*/
  guint64 stamp;
  const char *quests; /* "\nKEY\tSF" for each: a digit for the status, and whether it ever failed */
  const char *items;  /* "\nID" for each, and a last "\n" */
  gboolean is_fresh;  /* not in the cache yet */
} SwRosterRow;

typedef struct
{
  SwSaves *saves;
  SwRosterRow *rows; /* by name */
  guint n_rows;
  guint n_read; /* how many of them did not come from the cache */

  /*< private >*/
  SwArena *arena;
} SwRoster;

/* Another thread may read these with g_atomic_int_get(). */
typedef struct
{
  int done;
  int total;
} SwRosterProgress;

/* Reads on all cores.
 * @progress: (nullable)
 * Returns: (transfer full) (nullable): NULL only when cancelled. */
SwRoster *
sw_roster_new (const SwSaves *saves, SwRosterProgress *progress, GCancellable *cancellable);
SwRoster *sw_roster_ref (const SwRoster *self);
void sw_roster_unref (SwRoster *self);

const char *sw_roster_row_get_label (const SwRosterRow *self);

/* 0 without a character, and where an add-on decides it. */
int sw_roster_row_get_level (const SwRosterRow *self, const SwSettings *settings);

/* NAN when unknown. */
double sw_roster_row_get_hours (const SwRosterRow *self);
guint sw_roster_row_count_quests (const SwRosterRow *self, SwQuestStatus status);

/* Adds the key of every quest that the save holds, whether or not the story still has it. */
void sw_roster_row_add_keys (const SwRosterRow *self, SwKeySet *keys);

/* What is NULL or 0 lets everyone pass. */
typedef struct
{
  const char *text; /* words of the name, UUID, race or class */
  const char *race;
  const char *class;
  int min_level;
  int max_level;
  double min_tp;
  gint64 played_since;
  const char *quest;
  guint statuses;   /* of @quest: a bit for each SwQuestStatus */
  const char *item; /* anywhere, the ender chest and shulker boxes included */
} SwRosterFilter;

/* Returns: (transfer full) (element-type guint): the rows that pass. */
GArray *
sw_roster_filter (const SwRoster *self, const SwSettings *settings, const SwRosterFilter *filter);

/* Returns: (transfer full): @rows as CSV that no spreadsheet takes for formulas. */
char *sw_roster_dup_csv (const SwRoster *self, const SwSettings *settings, const GArray *rows);

/* How many players stand where with one quest of a saga. */
typedef struct
{
  guint completed;
  guint active;
  guint failed;      /* and have not started again */
  guint stopped;     /* have completed the quest before, and not started this one */
  guint ever_failed; /* whatever their status now */
} SwFunnelStep;

/* Returns: (transfer full): a step for each quest of @saga, over @rows. */
SwFunnelStep *sw_roster_dup_funnel (const SwRoster *self, const GArray *rows, const SwSaga *saga);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRoster, sw_roster_unref)

G_END_DECLS
