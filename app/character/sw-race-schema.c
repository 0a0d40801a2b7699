#include "config.h"

#include "character/sw-settings-schema.h"

#include "character/sw-settings.h"

#include <glib/gi18n.h>

const SwSchema sw_frost_demon_schema = {
  .label = N_ ("Frost Demons"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "enabled",
          .type = SW_FIELD_BOOL,
          .versions = SW_VERSIONS_2_2,
          .offset = offsetof (SwRacialSettings, frost_demon_enabled),
          .label = N_ ("Frost demon skill"),
          .help = N_ ("Whether frost demons have their racial skill."),
          .number = TRUE,
      },
      &(const SwField){
          .key = "tpBoost",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED,
          .versions = SW_VERSIONS_2_2,
          .offset = offsetof (SwRacialSettings, frost_demon_tp_boost),
          .label = N_ ("Frost demon TP boost"),
          .help = N_ ("Added to the other boosts."),
          .number = 1.25,
          .min = 1,
          .max = G_MAXDOUBLE,
      }),
};

const SwSchema sw_racial_schema = {
  .label = N_ ("Racial Skills"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "enableRacialSkills",
          .type = SW_FIELD_BOOL,
          .offset = offsetof (SwRacialSettings, enabled),
          .label = N_ ("Racial skills"),
          .help = N_ ("Turns all racial skills on or off."),
          .number = TRUE,
      },
      &(const SwField){
          .key = "frostDemonRacialSkill",
          .type = SW_FIELD_BOOL,
          .versions = SW_VERSIONS_2_1,
          .offset = offsetof (SwRacialSettings, frost_demon_enabled),
          .label = N_ ("Frost demon skill"),
          .help = N_ ("Whether frost demons have their racial skill."),
          .number = TRUE,
      },
      &(const SwField){
          .key = "frostDemonTPBoost",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED,
          .versions = SW_VERSIONS_2_1,
          .offset = offsetof (SwRacialSettings, frost_demon_tp_boost),
          .label = N_ ("Frost demon TP boost"),
          .help = N_ ("Added to the other boosts."),
          .number = 1.25,
          .min = 1,
          .max = G_MAXDOUBLE,
      },
      &(const SwField){
          .key = "frostdemon",
          .type = SW_FIELD_OBJECT,
          .versions = SW_VERSIONS_2_2,
          .offset = offsetof (SwRacialSettings, frost_demon_node),
          .label = N_ ("Frost demons"),
          .help = N_ ("The racial skill of frost demons."),
          .schema = &sw_frost_demon_schema,
      }),
};

#define STAT_FIELD(NAME, text)                                                                     \
  (&(const SwField){ .key = #NAME,                                                                 \
                     .type = SW_FIELD_INT,                                                         \
                     .offset = offsetof (SwClass, base_stats[SW_STAT_##NAME]),                     \
                     .label = (text),                                                              \
                     .help = N_ ("What a new character of this class starts with."),               \
                     .number = 5 })

const SwSchema sw_base_stats_schema = {
  .label = N_ ("Starting Stats"),
  .fields = SW_FIELDS (STAT_FIELD (STR, N_ ("Strength")),
                       STAT_FIELD (SKP, N_ ("Strike Power")),
                       STAT_FIELD (RES, N_ ("Resistance")),
                       STAT_FIELD (VIT, N_ ("Vitality")),
                       STAT_FIELD (PWR, N_ ("Ki Power")),
                       STAT_FIELD (ENE, N_ ("Energy"))),
};

const SwSchema sw_class_schema = {
  .label = N_ ("Class"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "baseStats",
          .type = SW_FIELD_OBJECT,
          .offset = offsetof (SwClass, base_stats_node),
          .label = N_ ("Starting stats"),
          .help = N_ ("A new character has these at level 1."),
          .schema = &sw_base_stats_schema,
      },
      &(const SwField){
          .key = "tpCostMultiplier",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwClass, tp_cost_multiplier),
          .label = N_ ("Price multiplier"),
          .help = N_ ("Multiplies the price of this class’s stat points."),
          .number = 1.0,
      },
      &(const SwField){
          .key = "tpGainMultiplier",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwClass, tp_gain_multiplier),
          .label = N_ ("TP boost"),
          .help = N_ ("Added to the other boosts."),
          .number = 1.0,
      }),
};

const SwSchema sw_race_schema = {
  .label = N_ ("Race"),
  .partial = TRUE,
  .fields = SW_FIELDS (&(const SwField){
      .key = "racialSkill",
      .type = SW_FIELD_STRING,
      .flags = SW_FIELD_NULLABLE,
      .offset = offsetof (SwRace, racial_skill),
      .label = N_ ("Racial skill"),
      .help = N_ ("Which race’s ability this one has."),
  }),
};

const SwSchema sw_skill_schema = {
  .label = N_ ("Skill"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "costs",
          .type = SW_FIELD_LIST,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwSkill, costs),
          .label = N_ ("Prices"),
          .help = N_ ("TP for each level; -1 is not for sale. There are as many levels as prices."),
          .element = &(const SwField){ .type = SW_FIELD_INT, .label = N_ ("Price") },
      },
      &(const SwField){
          .key = "allowedRaces",
          .type = SW_FIELD_LIST,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwSkill, allowed_races),
          .label = N_ ("Races"),
          .help = N_ ("Who may learn it; empty means everyone."),
          .element =
              &(const SwField){ .type = SW_FIELD_ID, .label = N_ ("Race"), .id_kind = SW_ID_RACE },
      }),
};

const SwSchema sw_form_schema = {
  .label = N_ ("Form"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "unlockOnSkillLevel",
          .type = SW_FIELD_INT,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwForm, skill_level),
          .label = N_ ("Skill level"),
          .help = N_ ("The level of the group’s skill that unlocks this form."),
          .number = 0,
      },
      &(const SwField){
          .key = "formRequisite",
          .type = SW_FIELD_STRING,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwForm, requisites),
          .label = N_ ("Needs forms"),
          .help = N_ ("Forms to master first, as group.form, with commas between."),
      },
      &(const SwField){
          .key = "unlockOnMastery",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwForm, requisite_mastery),
          .label = N_ ("Mastery needed"),
          .help = N_ ("How far those forms must be mastered; 0 means no gate."),
          .number = 0,
      },
      &(const SwField){
          .key = "sagaRequisite",
          .type = SW_FIELD_ID,
          .flags = SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT,
          .versions = SW_VERSIONS_2_2,
          .offset = offsetof (SwForm, saga_requisite),
          .label = N_ ("Needs quest"),
          .help = N_ ("A quest that must be completed first."),
          .id_kind = SW_ID_QUEST,
      }),
};

const SwSchema sw_form_group_schema = {
  .label = N_ ("Form Group"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "groupName",
          .type = SW_FIELD_STRING,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwForm, group),
          .label = N_ ("Name"),
          .help = N_ ("What saves and quest rewards call this group."),
      },
      &(const SwField){
          .key = "formType",
          .type = SW_FIELD_STRING,
          .flags = SW_FIELD_NULLABLE,
          .offset = offsetof (SwForm, skill),
          .label = N_ ("Skill"),
          .help = N_ ("The skill that unlocks its forms."),
          .text = "superforms",
      }),
};

const SwSchema sw_transform_defaults_schema = {
  .label = N_ ("Enemy Transformations"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      &(const SwField){
          .key = "healthMultiplier",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED | SW_FIELD_NULLABLE,
          .offset = offsetof (SwTransformDefaults, health),
          .label = N_ ("Health"),
          .help = N_ ("What a new form multiplies it by, unless the quest says otherwise."),
          .number = 1.5,
          .min = 0.1,
          .max = G_MAXDOUBLE,
      },
      &(const SwField){
          .key = "meleeMultiplier",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED | SW_FIELD_NULLABLE,
          .offset = offsetof (SwTransformDefaults, melee),
          .label = N_ ("Melee damage"),
          .help = N_ ("What a new form multiplies it by, unless the quest says otherwise."),
          .number = 1.5,
          .min = 0.1,
          .max = G_MAXDOUBLE,
      },
      &(const SwField){
          .key = "kiMultiplier",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED | SW_FIELD_NULLABLE,
          .offset = offsetof (SwTransformDefaults, ki),
          .label = N_ ("Ki damage"),
          .help = N_ ("What a new form multiplies it by, unless the quest says otherwise."),
          .number = 1.5,
          .min = 0.1,
          .max = G_MAXDOUBLE,
      },
      &(const SwField){
          .key = "triggerHealthPercent",
          .type = SW_FIELD_DOUBLE,
          .flags = SW_FIELD_CLAMPED | SW_FIELD_NULLABLE,
          .offset = offsetof (SwTransformDefaults, trigger),
          .label = N_ ("Trigger"),
          .help = N_ ("The share of its health at which an enemy transforms."),
          .number = 0.5,
          .min = 0,
          .max = 1,
          .unit = SW_UNIT_FRACTION,
      }),
};
