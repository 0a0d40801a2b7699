#include "config.h"

#include "dmz/story/sw-quest.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

#define AT(member) offsetof (SwRewardItem, member)

#define ITEM_ID(example)                                                                           \
  {                                                                                                \
    .key = "itemId", .type = SW_FIELD_ID,                                                          \
    .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_NULLABLE, .offset = AT (id),            \
    .label = N_ ("Item"), .sample = "\"minecraft:" example "\"", .id_kind = SW_ID_ITEM,            \
  }

static const SwField plain_id = ITEM_ID ("golden_apple");
static const SwField weapon_id = ITEM_ID ("diamond_sword");
static const SwField book_id = ITEM_ID ("enchanted_book");
static const SwField potion_id = ITEM_ID ("potion");
static const SwField splash_id = ITEM_ID ("splash_potion");
static const SwField lingering_id = ITEM_ID ("lingering_potion");
static const SwField arrow_id = ITEM_ID ("tipped_arrow");
static const SwField armor_id = ITEM_ID ("diamond_chestplate");

static const SwField count = {
  .key = "count",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE,
  .offset = AT (count),
  .label = N_ ("How Many"),
  .number = 1,
  .sample = "1",
};

static const SwField level = {
  .type = SW_FIELD_INT,
  .label = N_ ("Level"),
  .number = 1,
  .sample = "1",
};

#define ENCHANTMENTS(example)                                                                      \
  {                                                                                                \
    .key = "enchantments", .type = SW_FIELD_MAP, .flags = SW_FIELD_NULLABLE,                       \
    .label = N_ ("Enchantments"), .sample = (example), .id_kind = SW_ID_ENCHANTMENT,               \
    .element = &level,                                                                             \
  }

static const SwField enchantments = ENCHANTMENTS ("{\"minecraft:unbreaking\": 3}");
static const SwField armor_enchantments = ENCHANTMENTS (NULL);

static const SwField potion = {
  .key = "potion",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_NO_DEFAULT,
  .offset = AT (potion),
  .label = N_ ("Base Potion"),
  .sample = "\"minecraft:healing\"",
  .id_kind = SW_ID_POTION,
};

static const SwField effect = {
  .key = "effect",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = offsetof (SwPotionEffect, id),
  .label = N_ ("Effect"),
  .sample = "\"minecraft:speed\"",
  .id_kind = SW_ID_EFFECT,
};

static const SwField duration = {
  .key = "duration",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = offsetof (SwPotionEffect, duration),
  .label = N_ ("Duration"),
  .number = 1,
  .unit = SW_UNIT_TICKS,
  .sample = "1200",
};

static const SwField amplifier = {
  .key = "amplifier",
  .type = SW_FIELD_INT,
  .offset = offsetof (SwPotionEffect, amplifier),
  .label = N_ ("Amplifier"),
  .help = N_ ("0 is level I."),
  .max = 255,
  .sample = "0",
};

static const SwField ambient = {
  .key = "ambient",
  .type = SW_FIELD_BOOL,
  .flags = SW_FIELD_RARE,
  .label = N_ ("Faint Particles"),
};

static const SwField visible = {
  .key = "visible",
  .type = SW_FIELD_BOOL,
  .flags = SW_FIELD_RARE,
  .label = N_ ("Show Particles"),
  .number = TRUE,
};

static const SwField show_icon = {
  .key = "showIcon",
  .type = SW_FIELD_BOOL,
  .flags = SW_FIELD_RARE,
  .label = N_ ("Show Icon"),
  .number = TRUE,
};

const SwSchema sw_potion_effect_schema = {
  .name = "effect",
  .label = N_ ("Effect"),
  .fields = SW_FIELDS (&effect, &duration, &amplifier, &ambient, &visible, &show_icon),
  .unchecked = TRUE,
};

static const SwField effects = {
  .key = "mobEffects",
  .type = SW_FIELD_LIST,
  .flags = SW_FIELD_NULLABLE,
  .versions = SW_VERSIONS_2_2,
  .label = N_ ("Extra Effects"),
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Effect"),
                               .schema = &sw_potion_effect_schema },
};

static const SwField effects_2_1 = {
  .key = "mobEffects",
  .type = SW_FIELD_MAP,
  .flags = SW_FIELD_NULLABLE,
  .versions = SW_VERSIONS_2_1,
  .label = N_ ("Extra Effects"),
  .id_kind = SW_ID_EFFECT,
  .element = &(const SwField){ .type = SW_FIELD_INT,
                               .label = N_ ("Duration"),
                               .unit = SW_UNIT_TICKS,
                               .sample = "1200" },
};

static const SwField material = {
  .key = "material",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT,
  .offset = AT (trim_material),
  .label = N_ ("Trim Material"),
  .sample = "\"minecraft:gold\"",
  .id_kind = SW_ID_TRIM_MATERIAL,
};

static const SwField pattern = {
  .key = "pattern",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT,
  .offset = AT (trim_pattern),
  .label = N_ ("Trim Pattern"),
  .sample = "\"minecraft:coast\"",
  .id_kind = SW_ID_TRIM_PATTERN,
};

#define ITEM_TYPE(type_name, type, title, ...)                                                     \
  {                                                                                                \
    .name = (type_name), .id = (type), .label = (title), .fields = SW_FIELDS (__VA_ARGS__),        \
    .unchecked = TRUE,                                                                             \
  }

#define BREW &count, &potion, &effects, &effects_2_1

static const SwSchema plain_type =
    ITEM_TYPE ("generic_item", SW_ITEM_GENERIC, N_ ("Plain Item"), &plain_id, &count);
static const SwSchema enchanted_type = ITEM_TYPE ("enchanted_item",
                                                  SW_ITEM_ENCHANTED,
                                                  N_ ("Enchanted Item"),
                                                  &weapon_id,
                                                  &count,
                                                  &enchantments);
static const SwSchema potion_type =
    ITEM_TYPE ("potion", SW_ITEM_POTION, N_ ("Potion"), &potion_id, BREW);
static const SwSchema splash_type =
    ITEM_TYPE ("splash_potion", SW_ITEM_SPLASH_POTION, N_ ("Splash Potion"), &splash_id, BREW);
static const SwSchema lingering_type = ITEM_TYPE ("lingering_potion",
                                                  SW_ITEM_LINGERING_POTION,
                                                  N_ ("Lingering Potion"),
                                                  &lingering_id,
                                                  BREW);
static const SwSchema arrow_type =
    ITEM_TYPE ("tipped_arrow", SW_ITEM_TIPPED_ARROW, N_ ("Tipped Arrow"), &arrow_id, BREW);
static const SwSchema armor_type = ITEM_TYPE ("trimmed_armor",
                                              SW_ITEM_TRIMMED_ARMOR,
                                              N_ ("Trimmed Armor"),
                                              &armor_id,
                                              &count,
                                              &material,
                                              &pattern,
                                              &armor_enchantments);

/* 2.1 lists this type too, but throws whenever it reads one. */
static const SwSchema book_type = {
  .name = "enchanted_book",
  .id = SW_ITEM_ENCHANTED_BOOK,
  .label = N_ ("Enchanted Book"),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (&book_id, &count, &enchantments),
  .unchecked = TRUE,
};

const SwSchema sw_item_schema = {
  .name = "item",
  .label = N_ ("Item"),
  .tag = "itemType",
  .exact_tag = TRUE,
  .untagged = &plain_type,
  .variants = SW_VARIANTS (&plain_type,
                           &enchanted_type,
                           &book_type,
                           &potion_type,
                           &splash_type,
                           &lingering_type,
                           &arrow_type,
                           &armor_type),
};
