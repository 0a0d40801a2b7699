/* The option --goal of the command "economy". */

#pragma once

#include "analysis/economy/sw-economy.h"
#include "cli/sw-cli.h"

G_BEGIN_DECLS

/* Prints the edits that reach @goal. @lever: (nullable) */
SwExit sw_cli_solve_goal (const SwZooRules *rules,
                          const SwEconomyOptions *players,
                          const char *goal,
                          const char *lever,
                          SwFormat format,
                          GError **error);

G_END_DECLS
