/* skills.json: what skills cost, who may learn them and who teaches them. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"

#define NAMES(kind, name, title, more, ...)                                                        \
  (&(const SwField){ .key = (name),                                                                \
                     .type = (kind),                                                               \
                     .label = (title),                                                             \
                     .flags = SW_FIELD_NULLABLE | SW_FIELD_ANY_CASE | (more),                      \
                     __VA_ARGS__ })
#define SKILL(more, ...)                                                                           \
  NAMES (SW_FIELD_ID, NULL, N_ ("Skill"), more, .id_kind = SW_ID_SKILL, __VA_ARGS__)
#define SKILLS_THAT_ARE(name, trait, ...)                                                          \
  LIST (name, SKILL (SW_FIELD_DEFINES, .traits = (trait)), __VA_ARGS__)

static const SwField price_field = { .type = SW_FIELD_INT, .label = N_ ("Price of level") };

static const SwField race_field = {
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_ANY_CASE,
  .label = N_ ("Race"),
  .id_kind = SW_ID_RACE,
  .plain_key = "all",
};

static const SwSchema skill_schema = {
  .label = N_ ("Skill"),
  .fields = SW_FIELDS (
      LIST ("costs",
            &price_field,
            N_ ("Prices"),
            N_ ("TP for each level; -1 is not for sale. There are as many levels as prices.")),
      LIST ("allowedRaces",
            &race_field,
            N_ ("Races"),
            N_ ("Who may learn it; empty means everyone."))),
};

static const SwField skill_field = { .type = SW_FIELD_OBJECT, .schema = &skill_schema };

static const SwField offerings_field = {
  .type = SW_FIELD_LIST,
  .element = SKILL (SW_FIELD_MINOR, .help = NULL),
};

const SwSchema sw_skills_schema = {
  .label = N_ ("Skills"),
  .fields = SW_FIELDS (
      &sw_config_version_field,
      NAMES (SW_FIELD_MAP,
             "skills",
             N_ ("Prices and races"),
             SW_FIELD_DEFINES,
             .help = N_ ("Form skills take their prices from each race instead."),
             .id_kind = SW_ID_SKILL,
             .element = &skill_field),
      NAMES (
          SW_FIELD_MAP,
          "skillOfferings",
          N_ ("Who teaches what"),
          SW_FIELD_MINOR,
          .help = N_ (
              "A master sells the first level. “default” stands for each master without a list."),
          .id_kind = SW_ID_NPC,
          .plain_key = "default",
          .element = &offerings_field),
      SKILLS_THAT_ARE ("formSkills",
                       SW_TRAIT_FORM_SKILL,
                       N_ ("Form skills"),
                       N_ ("Their levels unlock the forms of a race.")),
      SKILLS_THAT_ARE ("stackSkills",
                       SW_TRAIT_STACK_SKILL,
                       N_ ("Stack skills"),
                       N_ ("Their levels unlock forms that go on top of another.")),
      SKILLS_THAT_ARE ("kiSkills",
                       SW_TRAIT_KI_ATTACK,
                       N_ ("Ki attacks"),
                       N_ ("Skills that come with a technique.")),
      SKILLS_THAT_ARE ("strikeSkills",
                       SW_TRAIT_STRIKE_ATTACK,
                       N_ ("Strike attacks"),
                       N_ ("Skills that come with a technique.")),
      SKILLS_THAT_ARE ("evasionSkills",
                       0,
                       N_ ("Evasions"),
                       N_ ("Skills that come with a technique."),
                       ONLY_2_2),
      LIST ("androidBlacklistedForms",
            SKILL (SW_FIELD_UNCHECKED, .help = NULL),
            N_ ("Denied to androids"),
            N_ ("Form skills that an android cannot buy."))),
};
