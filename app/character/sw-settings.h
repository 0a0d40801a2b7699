/* The mod's configuration as the game would use it. It never changes, so threads may share it. */

#pragma once

#include "core/sw-rules.h"
#include "server/sw-snapshot.h"

G_BEGIN_DECLS

typedef struct
{
  const SwJsonNode *node;

  gboolean story_mode_enabled;
  gboolean side_quests_enabled;
  gboolean create_default_sagas;
  gboolean create_default_side_quests;
  gboolean auto_update_quests;
  int max_value;
} SwGameplay;

typedef struct
{
  const SwRules *rules;
  SwGameplay gameplay;
} SwSettings;

/* What is absent or unreadable takes the game's defaults.
 * Returns: (transfer full) */
SwSettings *
sw_settings_load (const SwSnapshot *snapshot, const SwRules *rules, GPtrArray *problems);
SwSettings *sw_settings_ref (const SwSettings *self);
void sw_settings_unref (SwSettings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSettings, sw_settings_unref)

G_END_DECLS
