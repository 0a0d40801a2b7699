/* Edits to a zoo's entries that are shown before they are made: those that reach an owner's aim,
 * or those that mend a finding. */

#pragma once

#include "analysis/economy/sw-economy.h"

G_BEGIN_DECLS

typedef struct
{
  const SwTycoonEntry *entry; /* NULL for the plan's new decoration */
  const char *key;
  const SwJsonNode *node; /* the value itself, if it is inside a list; else NULL */
  const char *json;

  /* For people */
  const char *title;
  const char *label;
  const char *before;
  const char *after;
} SwZooEdit;

typedef struct
{
  GArray *edits;       /* of SwZooEdit */
  const char *summary; /* what they achieve, or why there are none */
  gboolean is_met;
  double before; /* the figure that an aim is about, as is the next */
  double after;

  /*< private >*/
  double income; /* on the aim's day, after the edits */
  SwZooRules *rules;
  SwArena *arena;
} SwZooPlan;

typedef enum
{
  SW_AIM_INCOME,       /* the median player earns the amount on the day */
  SW_AIM_LAST_SPECIES, /* half of the players have had every species on the day */
  SW_AIM_SPENDING,     /* by the day they have spent that percentage of their income */
  SW_AIM_OWNING,       /* that percentage has had, placed or bought the subject */
  SW_AIM_PLACING,
  SW_AIM_BUYING,
} SwAimKind;

/* Those that have no subject. */
#define SW_N_GENERAL_AIMS (SW_AIM_SPENDING + 1)

/* The numbers that are multiplied by one factor. */
typedef enum
{
  SW_LEVER_REVENUE,
  SW_LEVER_PRICES,
  SW_LEVER_ODDS,
} SwLever;

#define SW_N_LEVERS (SW_LEVER_ODDS + 1)

typedef struct
{
  SwAimKind kind;
  double amount;
  SwLever lever;
  const SwThing *subject; /* the only thing to change; NULL for all */

  /* Their last day is the aim's. */
  SwEconomyOptions players;
} SwAim;

/* Names are for scripts, and labels for people. An aim has to be a general one. */
const char *sw_aim_kind_get_name (SwAimKind kind);
const char *sw_aim_kind_get_label (SwAimKind kind);
const char *sw_lever_get_name (SwLever lever);
const char *sw_lever_get_label (SwLever lever);

/* Returns: a sensible one to start from, with the lever that moves it most. */
SwAim sw_aim_make_usual (SwAimKind kind, const SwEconomyOptions *players);

/* Plays the edited zoo again and again. An aim out of reach gives the nearest edits.
 * Returns: (nullable): NULL when cancelled, or past a limit of sw_economy_new(). */
SwZooPlan *sw_zoo_plan_solve (const SwZooRules *rules,
                              const SwAim *aim,
                              GCancellable *cancellable,
                              GError **error);

/* Returns: (transfer full): the figures behind @finding, as a sentence or two. */
char *sw_finding_dup_cause (const SwFinding *self, const SwEconomy *economy);

/* Returns: (nullable): the edits that mend @finding; NULL if it takes solving for @aim, which is
 *   then set. */
SwZooPlan *sw_finding_find_remedy (const SwFinding *self, const SwEconomy *economy, SwAim *aim);

/* Refuses if a page has changed since the plan was made. */
gboolean sw_zoo_plan_apply (const SwZooPlan *self, SwChange *change, GError **error);
void sw_zoo_plan_free (SwZooPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwZooPlan, sw_zoo_plan_free)

G_END_DECLS
