#include "config.h"

#include "dmz/config/sw-wish.h"
#include "dmz/config/sw-world-private.h"

#include <glib/gi18n.h>

#define AT(member) .offset = offsetof (SwWish, member)
#define ITEM_AT(member) .offset = offsetof (SwWishItem, member)

/* The game loads a wish that lacks one of these, and spends it for nothing. */
#define NEEDED (SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_NULLABLE)

#define ITEM(name, ...)                                                                            \
  WORLD_FIELD (ID, name, N_ ("Item"), NEEDED | SW_FIELD_GIVEN, .id_kind = SW_ID_ITEM,              \
               .sample = "\"dragonminez:senzu_bean\"", __VA_ARGS__)
#define COUNT(name, more, ...)                                                                     \
  WORLD_FIELD (INT, name, N_ ("How Many"), more, .min = 1, .max = G_MAXINT, .sample = "1",         \
               __VA_ARGS__)
#define AMOUNT(name, title, example)                                                               \
  WORLD_FIELD (INT, name, title, NEEDED, AT (amount), .min = 1, .max = G_MAXINT,                   \
               .sample = (example))

const SwSchema sw_wish_item_schema = {
  .label = N_ ("Item"),
  .partial = TRUE,
  .fields =
      SW_FIELDS (ITEM ("itemId", ITEM_AT (id)),
                 COUNT ("count", SW_FIELD_NULLABLE, ITEM_AT (count), .number = 1),
                 WORLD_FIELD (MAP,
                              "enchantments",
                              N_ ("Enchantments"),
                              SW_FIELD_NULLABLE | SW_FIELD_RARE,
                              .versions = SW_VERSIONS_2_2,
                              .id_kind = SW_ID_ENCHANTMENT,
                              .element = WORLD_FIELD (INT, NULL, N_ ("Level"), 0, .sample = "1"))),
};

/* The game writes a pair under the names that its members have in the running Minecraft. */
const SwSchema sw_wish_pair_schema = {
  .label = N_ ("Item"),
  .partial = TRUE,
  .fields = SW_FIELDS (ITEM ("a", ITEM_AT (id), .aliases = SW_ALIASES ("f_14413_")),
                       COUNT ("b", NEEDED, ITEM_AT (count), .aliases = SW_ALIASES ("f_14414_"))),
};

static const SwField name = {
  .key = "name",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_TRANSLATED,
  AT (name),
  .label = N_ ("Name"),
  .help = N_ ("What players read in the dragon’s list."),
  .sample = "\"New wish\"",
};

static const SwField description = {
  .key = "description",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_TRANSLATED,
  AT (description),
  .label = N_ ("Description"),
  .sample = "\"\"",
};

static const SwField repeatable = {
  .key = "repeatable",
  .type = SW_FIELD_BOOL,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_RARE,
  .versions = SW_VERSIONS_2_2,
  AT (repeatable),
  .label = N_ ("May Be Picked Twice in a Summon"),
  .number = TRUE,
};

#define WISH(tag, type, title, explanation, only, ...)                                             \
  (&(const SwSchema){ .name = (tag),                                                               \
                      .id = SW_WISH_##type,                                                        \
                      .label = (title),                                                            \
                      .help = (explanation),                                                       \
                      .versions = SW_VERSIONS_##only,                                              \
                      .extensible = TRUE,                                                          \
                      .fields = SW_FIELDS (&name, &description, __VA_ARGS__) })

#define ITEMS(schema, example)                                                                     \
  WORLD_FIELD (LIST, "items", N_ ("Items"), NEEDED, .element = OBJECTS_OF (schema),                \
               .sample = (example))

static const SwField commands = {
  .key = "commands",
  .type = SW_FIELD_LIST,
  .flags = NEEDED,
  AT (commands),
  .label = N_ ("Commands"),
  /* xgettext:no-c-format */
  .help = N_ ("Run with full permissions. %player% becomes the player’s name."),
  .sample = "[\"say %player% made a wish!\"]",
  .element = WORLD_FIELD (STRING, NULL, N_ ("Command"), 0, .sample = "\"say %player%\""),
};

const SwSchema sw_wish_schema = {
  .name = "wish",
  .label = N_ ("Wish"),
  .tag = "type",
  .exact_tag = TRUE,
  .variants = SW_VARIANTS (
      WISH ("item",
            ITEM,
            N_ ("Item"),
            N_ ("One kind of item, in any amount."),
            ALL,
            ITEM ("itemId", ),
            COUNT ("count", NEEDED, AT (amount)),
            &repeatable),
      WISH ("item_list_wish",
            ITEM_LIST,
            N_ ("Items"),
            N_ ("Several kinds at once, such as a suit of armor."),
            ALL,
            ITEMS (&sw_wish_item_schema, "[{\"itemId\": \"minecraft:diamond\", \"count\": 1}]"),
            &repeatable),
      WISH ("tps",
            TPS,
            N_ ("Training Points"),
            N_ ("To spend on stats and skills."),
            ALL,
            AMOUNT ("amount", N_ ("Amount"), "5000"),
            &repeatable),
      WISH ("skill",
            SKILL,
            N_ ("Skill"),
            N_ ("Teaches it, or raises its level."),
            ALL,
            WORLD_FIELD (ID,
                         "skill",
                         N_ ("Skill"),
                         NEEDED | SW_FIELD_ANY_CASE | SW_FIELD_GIVEN,
                         AT (skill),
                         .id_kind = SW_ID_SKILL,
                         .sample = "\"fly\""),
            AMOUNT ("level", N_ ("Level"), "1"),
            &repeatable),
      WISH ("command",
            COMMAND,
            N_ ("Command"),
            N_ ("Anything that the server console can do."),
            ALL,
            &commands,
            &repeatable),
      WISH ("attributes",
            ATTRIBUTES,
            N_ ("Attributes"),
            N_ ("Part as stat points, the rest as their price in TP."),
            2_2,
            AMOUNT ("amount", N_ ("Points"), "10"),
            &repeatable),
      WISH ("attributepoints",
            ATTRIBUTE_POINTS,
            N_ ("Attribute Points"),
            N_ ("All as stat points to assign."),
            2_2,
            AMOUNT ("amount", N_ ("Points"), "10"),
            &repeatable),
      WISH ("revive",
            REVIVE,
            N_ ("Revival"),
            N_ ("Brings dead players back."),
            2_2,
            WORLD_FIELD (INT,
                         "maxTargets",
                         N_ ("Players"),
                         SW_FIELD_NULLABLE,
                         AT (amount),
                         .number = 1,
                         .min = 1,
                         .max = G_MAXINT),
            &repeatable),
      WISH ("passivereset",
            RESET_RACIAL_SKILL,
            N_ ("Racial Skill Reset"),
            N_ ("Lets the player use their racial skill anew."),
            ALL,
            &repeatable),
      WISH ("recustomize",
            RECUSTOMIZE,
            N_ ("New Look"),
            N_ ("Opens the character’s appearance again."),
            ALL,
            &repeatable),
      WISH ("relocatestats",
            RELOCATE_STATS,
            N_ ("Stat Refund"),
            N_ ("Lets the player assign their stats anew."),
            ALL,
            &repeatable),
      WISH ("changedifficulty",
            CHANGE_DIFFICULTY,
            N_ ("New Difficulty"),
            N_ ("Lets the player choose the story’s difficulty again."),
            ALL,
            &repeatable),
      WISH ("resetstory",
            RESET_STORY,
            N_ ("Story Reset"),
            N_ ("Starts the player’s story over."),
            ALL,
            &repeatable),
      WISH ("multi_wish",
            ITEM_PAIRS,
            N_ ("Items in Pairs"),
            N_ ("An older form of “Items”, which is the one to choose."),
            ALL,
            ITEMS (&sw_wish_pair_schema, "[{\"a\": \"minecraft:diamond\", \"b\": 1}]"),
            &repeatable)),
};

#define WISHES(name, more, ...)                                                                    \
  WORLD_FIELD (LIST, name, N_ ("Wishes"), more, .element = OBJECTS_OF (&sw_wish_schema),           \
               __VA_ARGS__)

const SwSchema sw_wishes_schema = { .label = N_ ("Wishes"), .list = WISHES (NULL, 0, ) };

const SwSchema sw_pack_wishes_schema = {
  .label = N_ ("Wishes"),
  .fields =
      SW_FIELDS (WORLD_FIELD (STRING, "dragon", N_ ("Name of the wish list"), SW_FIELD_REQUIRED, ),
                 WISHES ("wishes",
                         SW_FIELD_REQUIRED,
                         .help = N_ ("A list of the same name in the world replaces this one."))),
};
