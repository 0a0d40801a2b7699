/* Putting a copy's saved changes on its host, or taking the last such step back. It is planned
 * against the host's files and players as they are just now, reviewed, and then sent. */

#pragma once

#include "files/sw-next-step.h"
#include "host/sw-pull.h"
#include "host/sw-swap.h"
#include "workspace/sw-review.h"

G_BEGIN_DECLS

typedef enum
{
  SW_HOLD_RUNNING,     /* a page of Typewriter's */
  SW_HOLD_GUESSED,     /* likewise */
  SW_HOLD_ONLINE,      /* a repaired player */
  SW_HOLD_UNCONFIRMED, /* one of whom only the owner can say that they are offline */
} SwHoldReason;

typedef struct
{
  SwFileChange change;
  SwHoldReason reason;
} SwHold;

typedef struct
{
  SwSwapDirection direction;
  SwPull *pull;
  GPtrArray *changes;   /* of SwFileChange, from what the host has */
  GPtrArray *conflicts; /* of paths; nothing may be sent while there are any */
  GArray *holds;        /* of SwHold: what stays here */
  GPtrArray *last;      /* of SwFileChange: what was sent last, either way; empty if nothing was */
  SwSwapDirection last_direction;
  SwContent *before; /* the host's */
  SwContent *after;  /* the same, once it has the changes */
  SwReview *review;

  GHashTable *online;      /* as the console tells; NULL without its word */
  GError *console_trouble; /* NULL if the console has answered */
} SwDeploy;

/* Pulls, so it may change the copy, but writes nothing new to the host.
 * @winners: (nullable): as in SwPullOptions
 * Returns: (transfer full) (nullable) */
SwDeploy *sw_deploy_plan (SwHost *host,
                          const SwGuard *guard,
                          SwSwapDirection direction,
                          GHashTable *winners,
                          GError **error);
SwDeploy *sw_deploy_ref (SwDeploy *self);
void sw_deploy_unref (SwDeploy *self);

/* By the record alone. Returns: (transfer full) (nullable) (element-type SwFileChange) */
GPtrArray *sw_deploy_list_unsent (const SwLayout *layout, GError **error);

guint sw_deploy_count_holds (const SwDeploy *self, SwHoldReason reason);
const char *sw_hold_reason_describe (SwHoldReason reason);

/* The owner says that the repaired players are offline, and the console does not contradict. */
void sw_deploy_confirm_offline (SwDeploy *self);

/* Fails with G_IO_ERROR_WRONG_ETAG if it has to be planned again. */
gboolean sw_deploy_send (const SwDeploy *self, SwHost *host, GError **error);

SwNextStep sw_deploy_get_next_step (const SwDeploy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDeploy, sw_deploy_unref)

G_END_DECLS
