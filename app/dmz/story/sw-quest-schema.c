/* The root objects of quests and saga manifests. */

#include "config.h"

#include "dmz/story/sw-quest.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

#define AT(member) offsetof (SwQuest, member)
#define OPTIONAL_ID (SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_NO_DEFAULT)
#define BLOCK (SW_FIELD_NULLABLE | SW_FIELD_FORGIVING | SW_FIELD_CUSTOM)

static const SwField stamp = {
  .key = "defaultsVersion",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_HIDDEN | SW_FIELD_CUSTOM,
  .label = N_ ("Defaults Version"),
  .help =
      N_ ("The game’s stamp on a default file. Without it the game merges its defaults in again."),
};

static const SwField title = {
  .key = "title",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_TRANSLATED,
  .offset = AT (title),
  .label = N_ ("Title"),
};

static const SwField description = {
  .key = "description",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_TRANSLATED | SW_FIELD_MULTILINE,
  .offset = AT (description),
  .label = N_ ("Description"),
  .text = "",
};

static const SwField prerequisites = {
  .key = "prerequisites",
  .type = SW_FIELD_OBJECT,
  .flags = BLOCK,
  .label = N_ ("Unlocks When"),
  .help =
      N_ ("For what a player has earned, such as earlier quests. Until then the quest is locked."),
  .schema = &sw_condition_group_schema,
};

static const SwField requirements = {
  .key = "requirements",
  .type = SW_FIELD_OBJECT,
  .flags = BLOCK,
  .label = N_ ("Can Start When"),
  .help = N_ ("For the moment of starting: a place to stand in, a level, a time to wait. Checked "
              "at each try."),
  .schema = &sw_condition_group_schema,
};

static const SwField objectives = {
  .key = "objectives",
  .type = SW_FIELD_LIST,
  .label = N_ ("Objectives"),
  .help = N_ ("What the player has to do."),
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Objective"),
                               .schema = &sw_objective_schema },
};

static const SwField rewards = {
  .key = "rewards",
  .type = SW_FIELD_LIST,
  .label = N_ ("Rewards"),
  .help = N_ ("Each player claims their own."),
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Reward"),
                               .schema = &sw_reward_schema },
};

static const SwField giver = {
  .key = "quest_giver",
  .type = SW_FIELD_ID,
  .flags = OPTIONAL_ID,
  .offset = AT (giver),
  .label = N_ ("Offered By"),
  .help = N_ ("An NPC who offers the quest."),
  .section = N_ ("NPCs"),
  .id_kind = SW_ID_NPC,
};

static const SwField turn_in = {
  .key = "turn_in",
  .type = SW_FIELD_ID,
  .flags = OPTIONAL_ID,
  .offset = AT (turn_in),
  .label = N_ ("Handed In To"),
  .help = N_ ("When not set, the quest ends with its last objective."),
  .section = N_ ("NPCs"),
  .id_kind = SW_ID_NPC,
};

static const SwChoice claim_modes[] = {
  { "TREE_OR_NPC", N_ ("In the menu or from the NPC") },
  { "NPC_ONLY", N_ ("Only from the NPC") },
  { NULL },
};

static const SwField claim_mode = {
  .key = "claim_mode",
  .type = SW_FIELD_CHOICE,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_MODE,
  .offset = AT (claim_mode),
  .label = N_ ("Rewards Are Claimed"),
  .section = N_ ("NPCs"),
  .choices = claim_modes,
};

static const SwField parallel = {
  .key = "parallel_objectives",
  .type = SW_FIELD_BOOL,
  .offset = AT (parallel_objectives),
  .label = N_ ("Objectives in Any Order"),
  .help = N_ ("Otherwise each waits for the ones before it."),
  .section = N_ ("Rules"),
};

static const SwField party_scaling = {
  .key = "party_scaling",
  .type = SW_FIELD_BOOL,
  .offset = AT (party_scaling),
  .label = N_ ("Scale with the Party"),
  .help = N_ ("More players face stronger enemies and larger counts."),
  .section = N_ ("Rules"),
};

static const SwField secret = {
  .key = "secret",
  .type = SW_FIELD_BOOL,
  .offset = AT (secret),
  .label = N_ ("Secret"),
  .help = N_ ("The menu hides it until a player comes upon it."),
  .section = N_ ("Rules"),
};

static const SwField time_limit = {
  .key = "time_limit_seconds",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_CLAMPED,
  .versions = SW_VERSIONS_2_2,
  .offset = AT (time_limit_seconds),
  .label = N_ ("Time Limit"),
  .help = N_ ("In game time. 0 is no limit."),
  .section = N_ ("Rules"),
  .max = G_MAXINT,
  .unit = SW_UNIT_SECONDS,
};

static const SwField repeatable = {
  .key = "repeatable",
  .type = SW_FIELD_BOOL,
  .versions = SW_VERSIONS_2_2,
  .offset = AT (repeatable),
  .label = N_ ("Repeatable"),
  .help = N_ ("A daily quest repeats without this."),
  .section = N_ ("Rules"),
};

static const SwField cooldown = {
  .key = "repeat_cooldown_seconds",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_CLAMPED,
  .versions = SW_VERSIONS_2_2,
  .offset = AT (repeat_cooldown_seconds),
  .label = N_ ("Wait Before Repeating"),
  .help = N_ ("In real time."),
  .section = N_ ("Rules"),
  .max = G_MAXINT,
  .unit = SW_UNIT_SECONDS,
};

const SwChoice sw_quest_types[] = {
  [SW_QUEST_SAGA] = { "SAGA", N_ ("Saga quest") },
  [SW_QUEST_SIDEQUEST] = { "SIDEQUEST", N_ ("Side quest") },
  [SW_QUEST_DAILY] = { "DAILY", N_ ("Daily quest") },
  [SW_QUEST_EVENT] = { "EVENT", N_ ("Event") },
  { NULL },
};

#define QUEST_TYPE(spelling, in_versions)                                                          \
  {                                                                                                \
    .key = "type", .type = SW_FIELD_CHOICE,                                                        \
    .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_PARSED | SW_FIELD_RARE | (spelling),    \
    .versions = (in_versions), .offset = AT (type), .label = N_ ("Kind"),                          \
    .choices = sw_quest_types,                                                                     \
  }

static const SwField type_2_1 = QUEST_TYPE (SW_FIELD_ANY_CASE, SW_VERSIONS_2_1);
static const SwField type = QUEST_TYPE (SW_FIELD_MODE, SW_VERSIONS_2_2);

static const SwField category = {
  .key = "category",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_RARE,
  .offset = AT (category),
  .label = N_ ("Category"),
  .help = N_ ("A label, with no effect on play."),
  .text = "general",
};

#define QUEST_ID(id_type)                                                                          \
  {                                                                                                \
    .key = "id", .type = (id_type), .flags = SW_FIELD_REQUIRED | SW_FIELD_RARE | SW_FIELD_CUSTOM,  \
    .label = N_ ("Id"),                                                                            \
    .help = N_ ("Saved progress and other quests go by this. Use Rename to change it with its "    \
                "references."),                                                                    \
  }

static const SwField number = QUEST_ID (SW_FIELD_INT);
static const SwField side_id = QUEST_ID (SW_FIELD_STRING);

#define QUEST_FIELDS(id)                                                                           \
  SW_FIELDS (&title, &description, &prerequisites, &requirements, &objectives, &rewards, &giver,   \
             &turn_in, &claim_mode, &parallel, &party_scaling, &secret, &time_limit, &repeatable,  \
             &cooldown, (id), &type_2_1, &type, &category, &stamp)

const SwSchema sw_quest_schema = {
  .name = "quest",
  .label = N_ ("Quest"),
  .fields = QUEST_FIELDS (&number),
};

const SwSchema sw_side_quest_schema = {
  .name = "sidequest",
  .label = N_ ("Side Quest"),
  .fields = QUEST_FIELDS (&side_id),
};

/* Manifests */

static const SwField saga_name = {
  .key = "name",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_TRANSLATED,
  .offset = offsetof (SwSaga, name),
  .label = N_ ("Name"),
};

static const SwField saga_id = {
  .key = "id",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED,
  .offset = offsetof (SwSaga, id),
  .label = N_ ("Id"),
  .help = N_ (
      "Saved progress and other quests go by this. Use Rename to change it with its references."),
};

static const SwField previous_saga = {
  .key = "previousSaga",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_NO_DEFAULT,
  .offset = offsetof (SwSaga, previous_id),
  .label = N_ ("Previous Saga"),
  .help = N_ ("The menu opens this saga once that one is finished."),
  .id_kind = SW_ID_SAGA,
};

const SwSchema sw_saga_requirements_schema = {
  .name = "requirements",
  .label = N_ ("Opens After"),
  .fields = SW_FIELDS (&previous_saga),
};

static const SwField saga_requirements = {
  .key = "requirements",
  .type = SW_FIELD_OBJECT,
  .label = N_ ("Opens After"),
  .schema = &sw_saga_requirements_schema,
};

static const SwField folder = {
  .key = "questFolder",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NO_DEFAULT,
  .offset = offsetof (SwSaga, folder),
  .label = N_ ("Quest Folder"),
  .help = N_ ("The folder in quests/ that holds its quests. They are played in the order of their "
              "file names."),
};

const SwSchema sw_saga_schema = {
  .name = "saga",
  .label = N_ ("Saga"),
  .fields = SW_FIELDS (&saga_name, &saga_id, &folder, &saga_requirements, &stamp),
};
