/* What Sagawright assumes where Tycoon's documentation is silent, and how its simulated players
 * live. The owner's choices are in the server's sagawright/assumptions.json. */

#pragma once

#include "files/sw-change.h"
#include "schema/sw-schema.h"

G_BEGIN_DECLS

typedef enum
{
  SW_PER_SECOND,
  SW_PER_MINUTE,
  SW_PER_HOUR,
} SwRevenuePeriod;

typedef enum
{
  SW_HABIT_CASUAL,
  SW_HABIT_REGULAR,
  SW_HABIT_GRINDER,
} SwHabitKind;

#define SW_N_HABITS (SW_HABIT_GRINDER + 1)

/* How one kind of player plays. */
typedef struct
{
  double hours; /* a day */
  double kills; /* an hour, as are the items that they gather */
  double items;
} SwHabit;

typedef struct
{
  gboolean kills_count_while_locked;
  gboolean kills_unlock;
  gboolean catalyst_needs_category;
  gboolean first_level_adds_space;
  gboolean space_multiplies_revenue;
  SwRevenuePeriod revenue_period;
  gboolean levels_compound;
  gboolean prestige_compounds;
  double starting_money;
  int xp_per_level;
  int xp_per_minute;
  int expedition_slots;
  double fatigue_recovery;
  gboolean contracts_repeat;

  SwHabit habits[SW_N_HABITS];
  double hours_per_zoo_level;
  int feedings; /* of each animal, when it is first placed */
} SwAssumptions;

/* One gap in the documentation. Texts are untranslated. */
typedef struct
{
  const char *title; /* NULL ends the list */
  const char *documented;
  const char *assumed;
  const SwField *const *fields; /* what the owner can adjust; may be NULL */
} SwAssumptionTopic;

extern const SwAssumptionTopic sw_assumption_topics[];

/* Hours, kills and items for each kind of player in turn, then what all kinds share. */
extern const SwField *const sw_habit_fields[];

const char *sw_habit_get_name (SwHabitKind kind);
const char *sw_habit_get_label (SwHabitKind kind);

/* What cannot be read keeps its default, and is added to @problems. */
SwAssumptions sw_assumptions_load (const SwSnapshot *snapshot, GPtrArray *problems);

double sw_assumptions_get (const SwAssumptions *self, const SwField *field);

/* Returns: (transfer full): the path of the file, whether or not it is there. */
char *sw_assumptions_dup_path (const SwSnapshot *snapshot);

/* Writes what differs between @before and @after. */
gboolean sw_assumptions_write (SwChange *change,
                               const SwAssumptions *before,
                               const SwAssumptions *after,
                               GError **error);

void sw_assumptions_set (SwAssumptions *self, const SwField *field, double value);

G_END_DECLS
