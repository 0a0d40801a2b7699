/* The built-in descriptions of Typewriter's values and Tycoon's entries, and their shorthand.
 *
 * Tycoon is closed source. What its documentation does not name is marked GUESS. */

#pragma once

#include "tycoon/pages/sw-blueprint.h"

#include <glib/gi18n.h>

G_BEGIN_DECLS

#define GUESS SW_FIELD_PROVISIONAL
#define RARE SW_FIELD_RARE
#define VAR SW_FIELD_VARIABLE
#define COLORED SW_FIELD_COLORED

/* Each takes a key, a label and flags first. The plugin reads null as absent everywhere. */
#define FIELD(kind, name, title, more_flags, ...)                                                  \
  (&(const SwField){ .key = (name),                                                                \
                     .type = SW_FIELD_##kind,                                                      \
                     .label = (title),                                                             \
                     .flags = SW_FIELD_NULLABLE | (more_flags),                                    \
                     __VA_ARGS__ })

#define TEXT(name, title, flags, ...) FIELD (STRING, name, title, flags, __VA_ARGS__)
#define FLAG(name, title, flags, ...) FIELD (BOOL, name, title, flags, __VA_ARGS__)
#define WHOLE(name, title, flags, value, ...)                                                      \
  FIELD (INT, name, title, flags, .number = (value), __VA_ARGS__)
#define REAL(name, title, flags, value, ...)                                                       \
  FIELD (DOUBLE, name, title, flags, .number = (value), __VA_ARGS__)
#define ONE_OF(name, title, flags, list, ...)                                                      \
  FIELD (CHOICE, name, title, flags, .choices = (list), __VA_ARGS__)
#define NAMING(name, title, flags, kind, ...)                                                      \
  FIELD (ID, name, title, SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_NO_DEFAULT | (flags),                \
         .id_kind = (kind), __VA_ARGS__)
#define ENTRY(name, title, flags, wanted, ...)                                                     \
  NAMING (name, title, flags, SW_ID_ENTRY, .tags = (wanted), __VA_ARGS__)
#define MATERIAL(name, title, flags, ...) NAMING (name, title, flags, SW_ID_MATERIAL, __VA_ARGS__)
#define LIST(name, title, flags, of, ...)                                                          \
  FIELD (LIST, name, title, flags, .element = (of), __VA_ARGS__)
#define OBJECT(name, title, flags, of, ...)                                                        \
  FIELD (OBJECT, name, title, flags, .schema = (of), __VA_ARGS__)
#define ITEM(name, title, flags)                                                                   \
  OBJECT (name, title, flags, &sw_tycoon_item_schema, .shape = SW_SHAPE_ITEM,                      \
          .sample = SW_TYCOON_SAMPLE_ITEM)
#define POSITION(name, title, flags)                                                               \
  OBJECT (name, title, flags, &sw_tycoon_position_schema, .shape = SW_SHAPE_POSITION)
#define ANYTHING(name, title)                                                                      \
  FIELD (OBJECT, name, title, RARE | SW_FIELD_CUSTOM, .shape = SW_SHAPE_ANY,                       \
         .schema = &sw_tycoon_any_schema)

/* The real blueprints have more keys than are known, so none is reported as unknown. */
#define SHAPE(title, ...)                                                                          \
  (&(const SwSchema){                                                                              \
      .name = "object", .label = (title), .partial = TRUE, .fields = SW_FIELDS (__VA_ARGS__) })
#define CASE(tag, title, ...)                                                                      \
  (&(const SwSchema){ .name = (tag),                                                               \
                      .label = (title),                                                            \
                      .partial = TRUE,                                                             \
                      .fields = SW_FIELDS (OBJECT ("value", title, 0, SHAPE (title, __VA_ARGS__),  \
                                                   .sample = "{}")) })

#define CHOICES(...) ((const SwChoice[]){ __VA_ARGS__, { NULL } })
#define NOT_NEGATIVE .max = G_MAXINT
#define CHANCE .max = 1, .unit = SW_UNIT_FRACTION

#define SW_TYCOON_SAMPLE_ITEM                                                                      \
  "{\"case\": \"custom_item\", \"value\": {\"components\": [{\"case\": \"material\", \"value\": "  \
  "{\"material\": \"PAPER\"}}]}}"

extern const SwSchema sw_tycoon_any_schema;
extern const SwSchema sw_tycoon_item_schema;
extern const SwSchema sw_tycoon_position_schema;

extern const SwField sw_tycoon_id_field;
extern const SwField sw_tycoon_name_field;
extern const SwField sw_tycoon_type_field; /* with the other keys that are no blueprint's */
extern const SwField sw_tycoon_criteria_field;
extern const SwField sw_tycoon_modifiers_field;
extern const SwField sw_tycoon_triggers_field;

#define ENTRY_FIELDS(...)                                                                          \
  SW_FIELDS (&sw_tycoon_name_field, __VA_ARGS__, &sw_tycoon_id_field, &sw_tycoon_type_field)
#define ACTION_TAIL &sw_tycoon_criteria_field, &sw_tycoon_modifiers_field, &sw_tycoon_triggers_field

extern const SwSchema sw_tycoon_menu_schema;
extern const SwSchema sw_tycoon_gui_menu_schema;
extern const SwSchema sw_tycoon_menu_config_schema;

/* Returns: (nullable): the field called @name at any depth of objects in @schema, the shallowest
 *   first.
 * @pointer: (nullable): has the way to it appended */
const SwField *sw_tycoon_schema_find (const SwSchema *schema, const char *name, GString *pointer);

G_END_DECLS
