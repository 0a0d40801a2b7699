#include "config.h"

#include "character/sw-settings-schema.h"

#include "character/sw-settings.h"

#include <glib/gi18n.h>

const SwSchema sw_growth_schema = {
  .label = N_ ("Dynamic Growth"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "manualTpPurchasesEnabled",
          .type = SW_FIELD_BOOL,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwGrowthSettings, purchases_enabled),
          .label = N_ ("Buy stats with TP"),
          .help = N_ (
              "When off there is no progression bonus either, and attributes rewards pay no TP."),
          .number = TRUE,
      },
      &(const SwField){
          .key = "attributeTpCostMultiplier",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED | SW_FIELD_NULLABLE,
          .offset = offsetof (SwGrowthSettings, purchase_cost_multiplier),
          .label = N_ ("Stat price multiplier"),
          .help = N_ ("Applies even while dynamic growth is off."),
          .number = 1.0,
          .min = 1,
          .max = G_MAXDOUBLE,
      },
      &(const SwField){
          .key = "growthStatsCountForTpCost",
          .type = SW_FIELD_BOOL,
          .flags = SW_FIELD_NULLABLE,
          .versions = SW_VERSIONS_2_2,
          .offset = offsetof (SwGrowthSettings, practice_raises_cost),
          .label = N_ ("Practice raises prices"),
          .help = N_ ("Points gained by practice make the next bought point dearer."),
          .number = FALSE,
      }),
};
