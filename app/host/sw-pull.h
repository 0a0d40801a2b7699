/* Fills a copy from its host, and later brings it up to date. What was edited here is merged with
 * what was edited there, against the record of the origin. */

#pragma once

#include "files/sw-history.h"
#include "host/sw-survey.h"

G_BEGIN_DECLS

/* Another thread may watch it. */
typedef struct
{
  int n_done; /* in KiB, and one more for each file */
  int n_all;
} SwPullProgress;

typedef struct
{
  SwFileUse last_use; /* the uses after it are left for another time */

  /* Who wins a conflict: maps paths, or "" for all others, to an SwSide. May be NULL. */
  GHashTable *winners;
  SwPullProgress *progress; /* may be NULL */
} SwPullOptions;

typedef struct
{
  SwLayout *layout;
  GPtrArray *files; /* the paths that have changed here, sorted */

  /* Of SwFileChange, as sw_server_dup_conflicts() gives them. These files stay as they are. */
  GPtrArray *conflicts;
  GPtrArray *notices; /* of sentences */
  gboolean lacks_players;
  gboolean has_new_assets;
} SwPull;

double sw_pull_progress_get_fraction (const SwPullProgress *self);

/* Makes the empty or absent @folder a copy of @login's server, unless it is one already. */
gboolean sw_pull_claim_folder (const SwLogin *login, const char *folder, GError **error);

/* Settles an interrupted deploy first. Returns: (transfer full) (nullable) */
SwPull *sw_pull (SwHost *host, const char *root, const SwPullOptions *options, GError **error);
void sw_pull_free (SwPull *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPull, sw_pull_free)

G_END_DECLS
