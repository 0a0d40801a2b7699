/* Scenarios: play scripts that an owner keeps in the server's sagawright/scenarios/ folder. */

#pragma once

#include "dmz/story/sw-story.h"
#include "files/sw-change.h"
#include "tycoon/game/sw-zoo-rules.h"

G_BEGIN_DECLS

typedef struct
{
  char *path;
  char *name;
  char *failure; /* NULL when it passes */
  char *command; /* the line that fails, if it could be read */
  guint line;
} SwScenarioResult;

/* Runs every scenario among the story's files.
 * @zoo: (nullable)
 * Returns: (transfer full) (element-type SwScenarioResult): by file name; cut short if cancelled.
 */
GPtrArray *
sw_scenario_run_all (const SwStory *story, const SwZooRules *zoo, GCancellable *cancellable);

guint sw_scenario_count_failures (const GPtrArray *results);

/* Returns: (transfer full) (nullable): where and why it fails; NULL when it passes. */
char *sw_scenario_result_describe (const SwScenarioResult *result);

gboolean sw_scenario_is_path (const SwSnapshot *snapshot, const char *path);
char *sw_scenario_dup_name (const SwDocument *document);

/* Returns: (transfer full): the path of the scenario that is, or would be, called @name. */
char *sw_scenario_dup_path (const SwSnapshot *snapshot, const char *name);

/* Returns: (transfer full): @name, with a number if a scenario has it already. */
char *sw_scenario_dup_free_name (const SwSnapshot *snapshot, const char *name);

/* Adds the scenario, or replaces the one of that name. */
gboolean sw_scenario_write (SwChange *change, const char *name, const char *script, GError **error);

/* Returns: (transfer full) (nullable): its commands, one a line. */
char *sw_scenario_dup_script (const SwDocument *document, GError **error);

G_END_DECLS
