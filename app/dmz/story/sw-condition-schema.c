#include "config.h"

#include "dmz/story/sw-quest.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

#define AT(member) offsetof (SwCondition, member)
#define NAMED                                                                                      \
  (SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT |             \
   SW_FIELD_ANY_CASE)

static const SwChoice operators[] = {
  { "AND", N_ ("All of these") },
  { "OR", N_ ("Any of these") },
  { NULL },
};

static const SwField group_operator = {
  .key = "operator",
  .type = SW_FIELD_CHOICE,
  .flags = SW_FIELD_ANY_CASE,
  .offset = AT (op),
  .label = N_ ("Needs"),
  .sample = "\"AND\"",
  .choices = operators,
};

static const SwField children = {
  .key = "conditions",
  .type = SW_FIELD_LIST,
  .label = N_ ("Conditions"),
  .sample = "[]",
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Condition"),
                               .schema = &sw_condition_schema },
};

static const SwField saga = {
  .key = "sagaId",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (saga_id),
  .label = N_ ("Saga"),
  .sample = "\"saiyan_saga\"",
  .id_kind = SW_ID_SAGA,
};

static const SwField quest_number = {
  .key = "questId",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (quest_number),
  .label = N_ ("Quest Number"),
  .sample = "1",
};

static const SwField quest = {
  .key = "questId",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Quest"),
  .sample = "\"saiyan_saga:1\"",
  .id_kind = SW_ID_QUEST,
};

static const SwField level = {
  .key = "minLevel",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (min),
  .label = N_ ("Lowest Level"),
  .sample = "10",
};

static const SwChoice stats[] = {
  { "STR", N_ ("Strength") },
  { "SKP", N_ ("Strike Power") },
  { "RES", N_ ("Resistance") },
  { "VIT", N_ ("Vitality") },
  { "PWR", N_ ("Ki Power") },
  { "ENE", N_ ("Energy") },
  { NULL },
};

static const SwField stat_name = {
  .key = "stat",
  .type = SW_FIELD_CHOICE,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_ANY_CASE,
  .label = N_ ("Stat"),
  .sample = "\"STR\"",
  .choices = stats,
};

static const SwField stat_value = {
  .key = "minValue",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (min),
  .label = N_ ("Lowest Value"),
  .sample = "20",
};

static const SwField skill = {
  .key = "skill",
  .aliases = SW_ALIASES ("skillId", "id"),
  .type = SW_FIELD_ID,
  .flags = NAMED,
  .offset = AT (target),
  .label = N_ ("Skill"),
  .sample = "\"fly\"",
  .id_kind = SW_ID_SKILL,
};

static const SwField skill_level = {
  .key = "minLevel",
  .aliases = SW_ALIASES ("level", "required"),
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_CLAMPED,
  .offset = AT (min),
  .label = N_ ("Lowest Level"),
  .number = 1,
  .min = 1,
  .max = G_MAXINT,
  .sample = "1",
};

static const SwField race = {
  .key = "race",
  .aliases = SW_ALIASES ("raceName", "race_name"),
  .type = SW_FIELD_ID,
  .flags = NAMED,
  .offset = AT (target),
  .label = N_ ("Race"),
  .sample = "\"saiyan\"",
  .id_kind = SW_ID_RACE,
};

static const SwField character_class = {
  .key = "class",
  .aliases = SW_ALIASES ("className", "class_name", "characterClass"),
  .type = SW_FIELD_ID,
  .flags = NAMED,
  .offset = AT (target),
  .label = N_ ("Class"),
  .sample = "\"warrior\"",
  .id_kind = SW_ID_CLASS,
};

static const SwField biome = {
  .key = "biome",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_TAGS,
  .offset = AT (target),
  .label = N_ ("Biome"),
  .sample = "\"minecraft:plains\"",
  .id_kind = SW_ID_BIOME,
};

static const SwField dimension = {
  .key = "dimension",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Dimension"),
  .sample = "\"minecraft:overworld\"",
  .id_kind = SW_ID_DIMENSION,
};

static const SwField structure = {
  .key = "structure",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Structure"),
  .sample = "\"dragonminez:goku_house\"",
  .id_kind = SW_ID_STRUCTURE,
};

static const SwField hint_dimension = {
  .key = "dimension",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT,
  .label = N_ ("Dimension"),
  .id_kind = SW_ID_DIMENSION,
};

#define HINT_AXIS(name, title)                                                                     \
  {                                                                                                \
    .key = (name), .type = SW_FIELD_INT, .flags = SW_FIELD_NO_DEFAULT, .label = (title),           \
  }

static const SwField hint_x = HINT_AXIS ("x", N_ ("X"));
static const SwField hint_y = HINT_AXIS ("y", N_ ("Y"));
static const SwField hint_z = HINT_AXIS ("z", N_ ("Z"));

const SwSchema sw_structure_hint_schema = {
  .name = "hint",
  .label = N_ ("Hint"),
  .fields = SW_FIELDS (&hint_dimension, &hint_x, &hint_y, &hint_z),
};

static const SwField hint = {
  .key = "hint",
  .type = SW_FIELD_OBJECT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_FORGIVING | SW_FIELD_RARE,
  .label = N_ ("Hint"),
  .help = N_ ("Tells players where to look. It is not checked."),
  .schema = &sw_structure_hint_schema,
};

static const SwField alignment_min = {
  .key = "min",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NO_DEFAULT,
  .offset = AT (min),
  .label = N_ ("At Least"),
  .help = N_ ("Alignment runs from 0 (evil) to 100 (good)."),
  .number = G_MININT,
  .max = 100,
  .sample = "61",
};

static const SwField alignment_max = {
  .key = "max",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NO_DEFAULT,
  .offset = AT (max),
  .label = N_ ("At Most"),
  .number = G_MAXINT,
  .max = 100,
};

static const SwChoice clocks[] = {
  { "GAME_TIME", N_ ("Game time") },
  { "REAL_TIME", N_ ("Real time") },
  { NULL },
};

static const SwField time_mode = {
  .key = "mode",
  .type = SW_FIELD_CHOICE,
  .flags = SW_FIELD_MODE,
  .offset = AT (clock),
  .label = N_ ("Clock"),
  .help = N_ ("Real time also runs while the server is off."),
  .sample = "\"REAL_TIME\"",
  .choices = clocks,
};

static const SwField ticks = {
  .key = "ticks",
  .type = SW_FIELD_INT64,
  .flags = SW_FIELD_CLAMPED | SW_FIELD_CUSTOM,
  .label = N_ ("Game Time to Wait"),
  .help = N_ ("Read only when the clock is game time."),
  .max = (double) G_MAXINT64,
  .unit = SW_UNIT_TICKS,
};

static const SwField milliseconds = {
  .key = "milliseconds",
  .type = SW_FIELD_INT64,
  .flags = SW_FIELD_CLAMPED | SW_FIELD_CUSTOM,
  .label = N_ ("Real Time to Wait"),
  .help = N_ ("Read only when the clock is real time."),
  .max = (double) G_MAXINT64,
  .unit = SW_UNIT_MILLISECONDS,
  .sample = "300000",
};

const SwSchema sw_condition_group_schema = {
  .name = "GROUP",
  .id = SW_CONDITION_GROUP,
  .marker = "operator",
  .label = N_ ("Group"),
  .help = N_ ("All or any of several conditions."),
  .fields = SW_FIELDS (&group_operator, &children),
};

#define CONDITION_TYPE(type, title, text, ...)                                                     \
  {                                                                                                \
    .name = #type, .id = SW_CONDITION_##type, .label = (title), .help = (text),                    \
    .fields = SW_FIELDS (__VA_ARGS__),                                                             \
  }

static const SwSchema saga_quest_type =
    CONDITION_TYPE (SAGA_QUEST,
                    N_ ("Saga Quest Finished"),
                    N_ ("Also puts a side quest in that saga’s menu."),
                    &saga,
                    &quest_number);
static const SwSchema quest_type =
    CONDITION_TYPE (QUEST, N_ ("Quest Finished"), N_ ("A side quest, or any other."), &quest);
static const SwSchema level_type =
    CONDITION_TYPE (LEVEL, N_ ("Level"), N_ ("The player has reached it."), &level);
static const SwSchema stat_type = CONDITION_TYPE (STAT,
                                                  N_ ("Stat"),
                                                  N_ ("One of the six is high enough."),
                                                  &stat_name,
                                                  &stat_value);
static const SwSchema skill_type =
    CONDITION_TYPE (SKILL, N_ ("Skill"), N_ ("The player has learned it."), &skill, &skill_level);
static const SwSchema race_type =
    CONDITION_TYPE (RACE, N_ ("Race"), N_ ("Only for players of one race."), &race);
static const SwSchema class_type =
    CONDITION_TYPE (CLASS, N_ ("Class"), N_ ("Only for players of one class."), &character_class);
static const SwSchema alignment_type = CONDITION_TYPE (ALIGNMENT,
                                                       N_ ("Alignment"),
                                                       N_ ("The player is good or evil enough."),
                                                       &alignment_min,
                                                       &alignment_max);
static const SwSchema biome_type =
    CONDITION_TYPE (BIOME, N_ ("In a Biome"), N_ ("The player is there right now."), &biome);
static const SwSchema dimension_type = CONDITION_TYPE (DIMENSION,
                                                       N_ ("In a Dimension"),
                                                       N_ ("The player is there right now."),
                                                       &dimension);
static const SwSchema structure_type = CONDITION_TYPE (STRUCTURE,
                                                       N_ ("In a Structure"),
                                                       N_ ("The player is there right now."),
                                                       &structure,
                                                       &hint);
static const SwSchema time_type =
    CONDITION_TYPE (TIME,
                    N_ ("Waiting Time"),
                    N_ ("Works only among the conditions for starting."),
                    &time_mode,
                    &milliseconds,
                    &ticks);

const SwSchema sw_condition_schema = {
  .name = "condition",
  .label = N_ ("Condition"),
  .tag = "type",
  .variants = SW_VARIANTS (&saga_quest_type,
                           &quest_type,
                           &level_type,
                           &stat_type,
                           &skill_type,
                           &race_type,
                           &class_type,
                           &alignment_type,
                           &biome_type,
                           &dimension_type,
                           &structure_type,
                           &time_type,
                           &sw_condition_group_schema),
};
