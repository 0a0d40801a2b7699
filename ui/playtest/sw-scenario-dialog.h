/* Asks what to call a scenario, and which parts of the outcome it should insist on.
 *
 * Signals:
 *   confirmed (const char *name, const char *lines): with the chosen `expect` lines */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_SCENARIO_DIALOG (sw_scenario_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwScenarioDialog, sw_scenario_dialog, SW, SCENARIO_DIALOG, AdwWindow)

/* @name: (nullable): the name to suggest */
SwScenarioDialog *sw_scenario_dialog_new (GtkWindow *parent, const SwRun *run, const char *name);

G_END_DECLS
