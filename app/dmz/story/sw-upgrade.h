/* What the game does to the default quest files when the mod is updated, worked out beforehand. */

#pragma once

#include "dmz/config/sw-settings.h"
#include "dmz/story/sw-merge.h"

G_BEGIN_DECLS

#define SW_UPGRADE_BACKUPS "oldBackup/"
#define SW_UPGRADE_REPORT "quest_update_report.txt"

typedef enum
{
  SW_UPGRADE_MERGE,      /* has updates or conflicts; its old bytes go to oldBackup/ */
  SW_UPGRADE_RETIRE,     /* moves to oldBackup/ */
  SW_UPGRADE_CREATE,     /* missing or blank, so it is written anew */
  SW_UPGRADE_STAMP,      /* gets the new stamp, and perhaps keys that it lacked */
  SW_UPGRADE_UNREADABLE, /* left alone, as are the next two */
  SW_UPGRADE_SWITCHED_OFF,
  SW_UPGRADE_CURRENT,
  SW_N_UPGRADE_ACTIONS
} SwUpgradeAction;

typedef struct
{
  SwUpgradeAction action;
  char *path;
  const char *name; /* the part of @path below the story folder */

  const SwDocument *own; /* each may be NULL */
  const SwDocument *old;
  const SwDocument *fresh;
  GPtrArray *values; /* of SwMergeValue, whose take_fresh may be changed; may be NULL */
  guint n_updates;
  guint n_conflicts;
} SwUpgradeFile;

typedef struct
{
  const SwRules *rules;
  GPtrArray *files; /* of SwUpgradeFile */
  guint n_files[SW_N_UPGRADE_ACTIONS];
  guint n_updates;
  guint n_conflicts;

  /*< private >*/
  SwSnapshot *own;
  SwSnapshot *old;
  SwSnapshot *fresh;
} SwUpgrade;

/* Loads a world that holds one version's default files. Fails if it has no story files.
 * Returns: (transfer full) (nullable) */
SwSnapshot *sw_upgrade_load_defaults (const char *path, GCancellable *cancellable, GError **error);

/* Returns: the rules of the version that wrote @fresh, which is the one that does the merging;
 *   @current if they are of that version too, or if it is not known. */
const SwRules *sw_upgrade_choose_rules (const SwSnapshot *fresh, const SwRules *current);

/* @gameplay: (nullable): the switches that keep the game from touching defaults; NULL for all on
 * Returns: (transfer full) */
SwUpgrade *sw_upgrade_new (const SwSnapshot *own,
                           const SwSnapshot *old,
                           const SwSnapshot *fresh,
                           const SwRules *rules,
                           const SwGameplay *gameplay);
void sw_upgrade_free (SwUpgrade *self);

/* The files whose content changes, which leaves out those only stamped or created. */
guint sw_upgrade_count_changed (const SwUpgrade *self);

/* Returns: (transfer full): a line for each changed file and each conflict. */
char *sw_upgrade_dup_report (const SwUpgrade *self);

/* Adds the merges, the backups and the report to @change, which starts from the same files. */
gboolean sw_upgrade_apply (const SwUpgrade *self, SwChange *change, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwUpgrade, sw_upgrade_free)

G_END_DECLS
