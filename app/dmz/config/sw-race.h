/* Races with their classes and forms, and the skills that they can learn. All of it is read-only
 * and owned by its SwSettings. */

#pragma once

#include "core/sw-rules.h"
#include "dmz/config/sw-stat.h"
#include "files/sw-document.h"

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

  /* Of a race's form skill */
  const SwJsonNode *node; /* its entry in formSkillsCosts: a block, or the bare list of prices */
  gboolean buy_from_master;
} SwSkill;

/* The place of any value is sw_json_node_get_member (form->node, key), in @document. */
typedef struct
{
  const char *name;     /* its key in the group's map */
  const char *own_name; /* its "name", which has to be the same; may be empty */
  const char *group;
  const char *skill; /* the group's formType; see sw_form_type_get_skill() */
  guint position;    /* in its group, from 0 */
  const SwDocument *document;
  const SwJsonNode *node;

  int skill_level;
  const char *requisites;     /* "group.form, group.form"; may be empty */
  const char *requisite_type; /* "any"; all else means all */
  double requisite_mastery;   /* 0 for no gate */
  int level_requisite;
  const char *saga_requisite; /* may be NULL */

  double multipliers[SW_N_CHANNELS];
  double speed_multiplier;
  double attack_speed;
  double stamina_drain;      /* a factor on what a swing costs */
  double drains[SW_N_POOLS]; /* its upkeep */

  double max_mastery;
  double mastery_multiplier;
  double cost_multiplier; /* on its upkeep, at full mastery */
  double mastery_per_hit_dealt;
  double mastery_per_hit_received;
  double passive_mastery;
  double instant_mastery;
  double free_mastery;
  const SwJsonNode *shares_with; /* a list of "group.form"; may be NULL */
  double share_multiplier;

  gboolean is_stackable;
  double stack_mastery;
  double stack_drain;
  const SwJsonNode *incompatible; /* likewise; NULL stands for SW_USUAL_INCOMPATIBLE_FORM */

  gboolean is_default; /* the server has no file for its group, and @document is a stand-in */
} SwForm;

#define SW_USUAL_INCOMPATIBLE_FORM "ultimate.ultimate"

/* One file that the game loads. Two may have one name, and then it keeps only one of them. */
typedef struct
{
  const SwDocument *document;
  const char *name;
  const char *skill; /* its formType */
  guint first;       /* among the forms of its race, or the stack forms */
  guint n_forms;
  gboolean is_default;
} SwFormGroup;

typedef struct
{
  const char *id;
  const char *racial_skill;

  /* Its character.json, or the game's own where that is absent or unreadable; else NULL. */
  const SwDocument *document;
  gboolean is_default; /* the game ships this race */

  GArray *classes;     /* of SwClass */
  GArray *form_skills; /* of SwSkill; empty without a @document */
  GArray *groups;      /* of SwFormGroup: those of the server's files, then the game's others */
  GArray *forms;       /* of SwForm, group after group */
} SwRace;

/* Returns: the skill that unlocks a race's group of @form_type: "superforms" for "superform". */
const char *sw_form_type_get_skill (const char *form_type);

/* Returns: (nullable): the entry of formSkillsCosts for @skill, in any case. */
const SwSkill *sw_race_find_form_skill (const SwRace *self, const char *skill);

/* Returns: (nullable): the class called @id, in any case. */
const SwClass *sw_race_find_class (const SwRace *self, const char *id);

/* Returns: (transfer full) (nullable): the id of the add-on's class that the file @name holds. */
char *sw_class_dup_id_of_file (const char *name);

/* Returns: a translated sentence on what is unknown about such a class. */
const char *sw_class_describe_add_on (void);

/* The class @id as the game ships it. Returns: FALSE if it ships none. */
gboolean sw_class_init_default (SwClass *self, const SwRules *rules, const char *id);

G_END_DECLS
