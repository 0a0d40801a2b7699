#include "config.h"

#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

static const SwField amount = {
  .key = "amount",
  .type = SW_FIELD_INT,
  .label = N_ ("Amount"),
  .sample = "5",
};

static const SwField command = {
  .key = "command",
  .aliases = SW_ALIASES ("quest", "value"),
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NULLABLE,
  .label = N_ ("Command"),
  .sample = "\"say Hello, %player%!\"",
};

static const SwField quest = {
  .key = "quest",
  .aliases = SW_ALIASES ("command", "value"),
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_NULLABLE,
  .label = N_ ("Quest"),
  .sample = "\"saiyan_saga:1\"",
  .id_kind = SW_ID_QUEST,
};

#define ACTION_TYPE(type, title, text, ...)                                                        \
  {                                                                                                \
    .name = #type, .id = SW_ACTION_##type, .label = (title), .help = (text),                       \
    .fields = SW_FIELDS (__VA_ARGS__), .unchecked = TRUE,                                          \
  }

static const SwSchema open_quests_type =
    ACTION_TYPE (OPEN_QUESTS,
                 N_ ("Show the Quest List"),
                 N_ ("Ends the talk and opens the master’s quests."),
                 NULL);
static const SwSchema start_quest_type =
    ACTION_TYPE (START_QUEST,
                 N_ ("Start a Quest"),
                 N_ ("Does nothing if the player may not start it."),
                 &quest);
static const SwSchema alignment_type = ACTION_TYPE (ALIGNMENT,
                                                    N_ ("Change Alignment"),
                                                    N_ ("Each time the answer is picked."),
                                                    &amount);
static const SwSchema tps_type =
    ACTION_TYPE (TPS, N_ ("Give Training Points"), N_ ("Each time the answer is picked."), &amount);
static const SwSchema command_type =
    ACTION_TYPE (COMMAND, N_ ("Run a Command"), N_ ("Each time the answer is picked."), &command);

const SwSchema sw_dialogue_action_schema = {
  .name = "action",
  .label = N_ ("Action"),
  .tag = "type",
  .trimmed_tag = TRUE,
  .variants =
      SW_VARIANTS (&open_quests_type, &start_quest_type, &alignment_type, &tps_type, &command_type),
};

static const SwField text = {
  .key = "text",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_TRANSLATED,
  .label = N_ ("Answer"),
  .sample = "\"…\"",
};

static const SwField next_node = {
  .key = "goto",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT,
  .label = N_ ("Leads To"),
  .help = N_ ("The name of the next line. When not set, the talk ends."),
};

static const SwField conditions = {
  .key = "conditions",
  .type = SW_FIELD_OBJECT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_FORGIVING | SW_FIELD_CUSTOM,
  .label = N_ ("Shown When"),
  .schema = &sw_condition_group_schema,
};

static const SwField actions = {
  .key = "actions",
  .type = SW_FIELD_LIST,
  .label = N_ ("Actions"),
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Action"),
                               .schema = &sw_dialogue_action_schema },
};

const SwSchema sw_dialogue_choice_schema = {
  .name = "choice",
  .label = N_ ("Answer"),
  .fields = SW_FIELDS (&text, &next_node, &conditions, &actions),
  .unchecked = TRUE,
};

static const SwField line = {
  .key = "line",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_TRANSLATED | SW_FIELD_MULTILINE,
  .label = N_ ("The Master Says"),
  .sample = "\"…\"",
};

static const SwField choices = {
  .key = "choices",
  .type = SW_FIELD_LIST,
  .label = N_ ("Answers"),
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Answer"),
                               .schema = &sw_dialogue_choice_schema },
};

const SwSchema sw_dialogue_node_schema = {
  .name = "node",
  .label = N_ ("Line"),
  .fields = SW_FIELDS (&line, &choices),
  .unchecked = TRUE,
};

static const SwField npc = {
  .key = "npc",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_ANY_CASE,
  .label = N_ ("Master"),
  .help = N_ ("The dialogue replaces this master’s usual menu. A leading _ turns it off."),
  .id_kind = SW_ID_NPC,
};

static const SwField start = {
  .key = "start",
  .type = SW_FIELD_STRING,
  .label = N_ ("First Line"),
  .text = "start",
};

static const SwField nodes = {
  .key = "nodes",
  .type = SW_FIELD_MAP,
  .flags = SW_FIELD_REQUIRED,
  .label = N_ ("Lines"),
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Line"),
                               .schema = &sw_dialogue_node_schema },
};

const SwSchema sw_dialogue_schema = {
  .name = "dialogue",
  .label = N_ ("Dialogue"),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (&npc, &start, &nodes),
  .unchecked = TRUE,
};
