/* The values that entries of every extension share. */

#include "config.h"

#include "tycoon/pages/sw-tycoon-schema.h"

const SwSchema sw_tycoon_any_schema = { .name = "any",
                                        .label = N_ ("Value"),
                                        .fields = SW_FIELDS (NULL),
                                        .partial = TRUE };

const SwSchema sw_tycoon_position_schema = {
  .name = "position",
  .label = N_ ("Position"),
  .partial = TRUE,
  .fields = SW_FIELDS (TEXT ("world", N_ ("World"), 0, .sample = "\"world\""),
                       REAL ("x", N_ ("X"), 0, 0, .sample = "0.5"),
                       REAL ("y", N_ ("Y"), 0, 0, .sample = "64.0"),
                       REAL ("z", N_ ("Z"), 0, 0, .sample = "0.5"),
                       REAL ("yaw", N_ ("Facing"), RARE, 0, .sample = "0.0"),
                       REAL ("pitch", N_ ("Tilt"), RARE, 0, .sample = "0.0")),
};

static const SwChoice item_flags[] = {
  { "HIDE_ENCHANTS", N_ ("Enchantments") },
  { "HIDE_ATTRIBUTES", N_ ("Attributes") },
  { "HIDE_UNBREAKABLE", N_ ("Unbreakable") },
  { "HIDE_DESTROYS", N_ ("What it can break") },
  { "HIDE_PLACED_ON", N_ ("Where it can be placed") },
  { "HIDE_ADDITIONAL_TOOLTIP", N_ ("Other details") },
  { "HIDE_DYE", N_ ("Dye") },
  { "HIDE_ARMOR_TRIM", N_ ("Armor trim") },
  { "HIDE_STORED_ENCHANTS", N_ ("Stored enchantments") },
  { NULL },
};

static const SwSchema component = {
  .name = "component",
  .label = N_ ("Component"),
  .tag = "case",
  .exact_tag = TRUE,
  .variants = SW_VARIANTS (
      CASE ("material",
            N_ ("Material"),
            MATERIAL ("material", N_ ("Material"), VAR, .sample = "\"PAPER\"")),
      CASE ("amount", N_ ("Amount"), WHOLE ("amount", N_ ("Amount"), VAR, 1)),
      CASE ("item_name", N_ ("Name"), TEXT ("name", N_ ("Name"), VAR | COLORED)),
      CASE ("lore", N_ ("Lore"), TEXT ("lore", N_ ("Lore"), VAR | COLORED | SW_FIELD_MULTILINE)),
      CASE ("flag", N_ ("Hide from the Tooltip"), ONE_OF ("flag", N_ ("Hide"), 0, item_flags)),
      CASE ("custom_model_data",
            N_ ("Custom Model Data"),
            ANYTHING ("customModelData", N_ ("Data"))),
      CASE ("item_model", N_ ("Item Model"), TEXT ("modelKey", N_ ("Model"), VAR)),
      CASE ("tooltip_style", N_ ("Tooltip Style"), TEXT ("styleKey", N_ ("Style"), VAR)),
      CASE ("jukebox_playable", N_ ("Plays in a Jukebox"), ANYTHING ("sound", N_ ("Sound"))),
      CASE ("persistent_data_container",
            N_ ("Plugin Data"),
            TEXT ("dataKey", N_ ("Key"), VAR),
            ANYTHING ("data", N_ ("Data")))),
};

const SwSchema sw_tycoon_item_schema = {
  .name = "item",
  .label = N_ ("Item"),
  .tag = "case",
  .exact_tag = TRUE,
  .variants =
      SW_VARIANTS (CASE ("custom_item",
                         N_ ("Built from Components"),
                         LIST ("components",
                               N_ ("Components"),
                               0,
                               OBJECT (NULL, N_ ("Component"), 0, &component))),
                   CASE ("serialized_item",
                         N_ ("Captured in the Game"),
                         TEXT ("material",
                               N_ ("Material"),
                               0,
                               .help = N_ ("Only a label: the game uses the captured data.")),
                         TEXT ("name", N_ ("Name"), 0),
                         WHOLE ("amount", N_ ("Amount"), VAR, 1),
                         TEXT ("bytes", N_ ("Captured Data"), RARE | SW_FIELD_GENERATED))),
};

const SwField sw_tycoon_id_field = {
  .key = "id",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_GENERATED | RARE,
  .label = N_ ("Id"),
  .help = N_ ("Other entries, commands and players’ zoos go by this. Use Rename to change it."),
};

const SwField sw_tycoon_name_field = {
  .key = "name",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NULLABLE,
  .label = N_ ("Entry Name"),
  .help = N_ ("Players do not see it."),
};

const SwField sw_tycoon_type_field = {
  .key = "blueprintId",
  .aliases = SW_ALIASES ("type", "editorId", "priorityOverride"),
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_HIDDEN | SW_FIELD_CUSTOM,
  .label = N_ ("Type"),
};

#define FACT_RULE(title, tag, operators)                                                           \
  OBJECT (NULL, title, 0,                                                                          \
          SHAPE (title, ENTRY ("fact", N_ ("Fact"), 0, tag, .sample = "null"),                     \
                 ONE_OF ("operator", N_ ("Operator"), 0, operators),                               \
                 WHOLE ("value", N_ ("Value"), VAR, 0, .sample = "0")))

static const SwChoice comparisons[] = {
  { "==", N_ ("is") },
  { "!=", N_ ("is not") },
  { "<", N_ ("is below") },
  { "<=", N_ ("is at most") },
  { ">", N_ ("is above") },
  { ">=", N_ ("is at least") },
  { NULL },
};

static const SwChoice operations[] = {
  { "=", N_ ("set to") },
  { "+", N_ ("add") },
  { "-", N_ ("subtract") },
  { "*", N_ ("multiply by") },
  { NULL },
};

const SwField sw_tycoon_criteria_field = {
  .key = "criteria",
  .type = SW_FIELD_LIST,
  .flags = SW_FIELD_NULLABLE | RARE,
  .label = N_ ("Only If"),
  .help = N_ ("All of these facts have to hold."),
  .element = FACT_RULE (N_ ("Criterion"), "readable-fact", comparisons),
};

const SwField sw_tycoon_modifiers_field = {
  .key = "modifiers",
  .type = SW_FIELD_LIST,
  .flags = SW_FIELD_NULLABLE | RARE,
  .label = N_ ("Changes Facts"),
  .element = FACT_RULE (N_ ("Change"), "writable-fact", operations),
};

const SwField sw_tycoon_triggers_field = {
  .key = "triggers",
  .type = SW_FIELD_LIST,
  .flags = SW_FIELD_NULLABLE,
  .label = N_ ("Then Runs"),
  .element = ENTRY (NULL, N_ ("Entry"), 0, "triggerable", .sample = "\"\""),
};

const SwField *
sw_tycoon_schema_find (const SwSchema *schema, const char *name, GString *pointer)
{
  gsize length = pointer != NULL ? pointer->len : 0;

  for (guint pass = 0; pass < 2; pass++)
    for (const SwField *const *fields = schema->fields; fields != NULL && *fields != NULL; fields++)
      {
        const SwField *field = *fields;
        const SwField *found = pass == 0 && g_str_equal (field->key, name) ? field : NULL;

        if (pointer != NULL)
          {
            g_autofree char *step = sw_json_pointer_join ("", field->key);

            g_string_append (g_string_truncate (pointer, length), step);
          }

        if (pass == 1 && field->type == SW_FIELD_OBJECT && field->shape == SW_SHAPE_PLAIN)
          found = sw_tycoon_schema_find (field->schema, name, pointer);
        if (found != NULL)
          return found;
      }

  return NULL;
}
