/* The economy of the zoo as edited beside that of the zoo as saved, worked out on other threads. */

#pragma once

#include "analysis/economy/sw-economy.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  /* Read these once it has finished. */
  SwEconomy *economy;
  SwEconomy
      *saved; /* NULL when nothing about the zoo is unsaved, or it was saved without animals */

  /*< private >*/
  SwAssembler *files;
  SwEconomyOptions options;
  gboolean compares;
  int n_done;
} SwEconomyTrial;

/* Returns: (transfer full): the trial, which has finished when @done is called. */
SwEconomyTrial *sw_economy_trial_start (SwJob **slot,
                                        SwWorkspace *workspace,
                                        const SwEconomyOptions *options,
                                        SwJobDone done,
                                        gpointer owner);
SwEconomyTrial *sw_economy_trial_ref (SwEconomyTrial *self);
void sw_economy_trial_unref (SwEconomyTrial *self);

/* From 0 to 1. */
double sw_economy_trial_get_progress (SwEconomyTrial *self);

/* Whether a new trial would come out the same, as after an edit of the story. */
gboolean sw_economy_trial_is_current (const SwEconomyTrial *self, SwWorkspace *workspace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwEconomyTrial, sw_economy_trial_unref)

G_END_DECLS
