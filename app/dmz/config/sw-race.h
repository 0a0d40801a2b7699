/* Races with their classes and forms, and the skills that they can learn. All of it is read-only
 * and owned by its SwSettings. */

#pragma once

#include "core/sw-rules.h"
#include "dmz/config/sw-stat.h"
#include "format/sw-json.h"

G_BEGIN_DECLS

/* What a pool regains in five seconds. */
typedef struct
{
  double base;
  double per_point;
} SwRegeneration;

/* A common add-on keeps each class in a file of this folder, and gives a race's stats.json this one
 * block in place of classes. How it combines the two is not known. */
#define SW_ADD_ON_RACE_BLOCK "race"

typedef struct
{
  const char *id;
  int base_stats[SW_N_STATS];
  double tp_cost_multiplier;
  double tp_gain_multiplier;
  double scaling[SW_N_CHANNELS];
  SwRegeneration regeneration[SW_N_POOLS];

  /* Where the curves end; 0 for a straight line. */
  double top_health_scaling;
  double top_defense_scaling;

  gboolean is_add_on; /* its numbers are only a part, so what follows from them is unknown */
} SwClass;

typedef struct
{
  const char *id;
  int max_level;
  const SwJsonNode *costs;
  const SwJsonNode *allowed_races; /* NULL or empty for all */
} SwSkill;

typedef struct
{
  const char *name;
  const char *group;
  const char *skill;
  int skill_level;

  const char *requisites;   /* "group.form, group.form"; may be empty */
  double requisite_mastery; /* 0 for no gate */
  const char *saga_requisite;

  double multipliers[SW_N_CHANNELS];
  double max_mastery;
  double mastery_multiplier;
  double stamina_drain;

  gboolean is_default; /* the server has no file for its group */
} SwForm;

typedef struct
{
  const char *id;
  const char *racial_skill;

  GArray *classes;     /* of SwClass */
  GArray *form_skills; /* of SwSkill; empty when the race has no character.json */
  GArray *forms;       /* of SwForm: those of the server's files, then the game's other groups */

} SwRace;

/* Returns: (nullable): the class called @id, in any case. */
const SwClass *sw_race_find_class (const SwRace *self, const char *id);

/* Returns: (transfer full) (nullable): the id of the add-on's class that the file @name holds. */
char *sw_class_dup_id_of_file (const char *name);

/* Returns: a translated sentence on what is unknown about such a class. */
const char *sw_class_describe_add_on (void);

/* The class @id as the game ships it. Returns: FALSE if it ships none. */
gboolean sw_class_init_default (SwClass *self, const SwRules *rules, const char *id);

G_END_DECLS
