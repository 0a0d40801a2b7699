#pragma once

#include "analysis/economy/sw-zoo-plan.h"

G_BEGIN_DECLS

SwZooPlan *sw_zoo_plan_new (const SwZooRules *rules);

/* Each leaves out an edit that changes nothing, or that would replace a variable. */
void sw_zoo_plan_set_number (SwZooPlan *self, const SwThing *thing, const char *key, double value);
void sw_zoo_plan_set_whole (SwZooPlan *self, const SwThing *thing, const char *key, int value);
void sw_zoo_plan_set_json (SwZooPlan *self,
                           const SwThing *thing,
                           const char *key,
                           const char *json,
                           const char *shown);

/* Multiplies the field @key, or the member @member of each of its elements, and keeps three digits.
 */
void sw_zoo_plan_scale (SwZooPlan *self,
                        const SwThing *thing,
                        const char *key,
                        double factor,
                        double most);
void sw_zoo_plan_scale_list (SwZooPlan *self,
                             const SwThing *thing,
                             const char *key,
                             const char *member,
                             double factor);

/* Something to spend money on, for a zoo that has nothing. Revenue falls by what it can add. */
void sw_zoo_plan_add_decoration (SwZooPlan *self, double cost);

G_END_DECLS
