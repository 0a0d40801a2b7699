/* Everything that follows from one snapshot under one rule set: what the game would load, and
 * what is wrong with it. It never changes, so threads may share it. */

#pragma once

#include "analysis/prover/sw-fight-survey.h"
#include "dmz/story/sw-story.h"
#include "tycoon/game/sw-zoo-rules.h"
#include "workspace/sw-assets.h"
#include "workspace/sw-id-index.h"

G_BEGIN_DECLS

typedef struct
{
  const SwRules *rules;
  SwSnapshot *snapshot;
  SwAssets *assets;
  SwCatalog *catalog;
  SwSettings *settings;
  SwLanguage *language;
  SwStory *story;
  SwTycoon *zoo;
  SwZooRules *zoo_rules;
  SwFightSurvey *fights;

  GPtrArray *problems; /* of SwProblem, by file and place */
  GPtrArray *silenced; /* the ones that the owner has silenced */
  guint n_problems[SW_N_SEVERITIES];
} SwContent;

/* @language: (nullable): texts from outside the snapshot, such as the mod's own
 * @previous: (nullable): earlier content, whose work on unchanged files is reused
 * Returns: (transfer full) */
SwContent *sw_content_new (const SwSnapshot *snapshot,
                           const SwRules *rules,
                           SwAssets *assets,
                           SwCatalog *catalog,
                           SwLanguage *language,
                           const SwContent *previous);

/* Playing takes too long to be part of every edit, so what the prover finds is added afterwards.
 * @findings: (element-type SwProblem): from sw_proof_report()
 * Returns: (transfer full) (nullable): @self with them; NULL if its problems stay as they are. */
SwContent *sw_content_dup_with_findings (const SwContent *self, const GPtrArray *findings);

/* The same for what the game has reported. Each stays until its file changes.
 * Returns: (transfer full) */
SwContent *sw_content_dup_with_report (const SwContent *self, GPtrArray *problems);

SwContent *sw_content_ref (const SwContent *self);
void sw_content_unref (SwContent *self);

/* FALSE for a server that has Typewriter and nothing of the mod's. */
gboolean sw_content_has_dragonminez (const SwContent *self);

/* Where nothing tells, a server without the mod is taken to be up to date. */
SwMinecraft sw_content_get_minecraft (const SwContent *self);

/* Returns: (transfer none): made when first asked for, on any thread. */
const SwIdIndex *sw_content_get_index (const SwContent *self);

/* Returns: (transfer none) (array length=n_problems): the problems of one document. */
SwProblem *const *
sw_content_get_problems (const SwContent *self, const char *path, guint *n_problems);

/* Returns: (nullable): the name of the page that shows @path. Only settings may be absent. */
const char *sw_content_get_page (const SwContent *self, const char *path);

/* Returns: (nullable): that of the page with the field at @pointer, which is mostly the same. */
const char *
sw_content_get_field_page (const SwContent *self, const char *path, const char *pointer);

/* Counts the errors and warnings within @entry. @worst: (out): set only if there are any */
guint sw_content_count_entry_problems (const SwContent *self,
                                       const SwTycoonEntry *entry,
                                       SwSeverity *worst);

/* Returns: (transfer full): what to call @id, which may be of the story's or of the zoo's. */
char *sw_content_describe_id (const SwContent *self, SwIdKind kind, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwContent, sw_content_unref)

G_END_DECLS
