/* The economy of the zoo as edited beside that of the zoo as saved, worked out on other threads. */

#pragma once

#include "analysis/economy/sw-economy.h"

G_BEGIN_DECLS

typedef struct
{
  /* Read these once it has finished. */
  SwEconomy *economy;
  SwEconomy
      *saved; /* NULL when nothing about the zoo is unsaved, or it was saved without animals */

  /*< private >*/
  SwZooRules *rules;
  SwSnapshot *saved_snapshot;
  SwEconomyOptions options;
  gboolean compares;
  int n_done;
} SwEconomyTrial;

SwEconomyTrial *sw_economy_trial_new (const SwZooRules *rules,
                                      const SwSnapshot *saved,
                                      const SwEconomyOptions *options);
SwEconomyTrial *sw_economy_trial_ref (SwEconomyTrial *self);
void sw_economy_trial_unref (SwEconomyTrial *self);

/* Once for each trial. */
void sw_economy_trial_run_async (SwEconomyTrial *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean sw_economy_trial_run_finish (GAsyncResult *result, GError **error);

/* From 0 to 1. */
double sw_economy_trial_get_progress (SwEconomyTrial *self);

/* Whether a trial of these would come out the same, as after an edit of the story. */
gboolean sw_economy_trial_is_about (const SwEconomyTrial *self,
                                    const SwZooRules *rules,
                                    const SwSnapshot *saved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwEconomyTrial, sw_economy_trial_unref)

G_END_DECLS
