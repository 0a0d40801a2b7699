/* The config files as an owner goes through them: their parts, their keys, and what has changed. */

#pragma once

#include "dmz/config/sw-settings.h"
#include "schema/sw-schema.h"

G_BEGIN_DECLS

#define SW_GROWTH_POINTER "/dynamicGrowth"

/* One object of one file, with a form of its own. */
typedef struct
{
  char *title; /* translated */
  char *path;
  char *pointer;
  const SwSchema *schema;
} SwConfigPart;

/* Returns: (transfer full) (element-type SwConfigPart): the blocks of general-server.json,
 *   then the other files of the Settings page. */
GPtrArray *sw_config_list_parts (const SwSettings *settings);

typedef struct
{
  const SwField *field;
  char *pointer;
  const SwField *block; /* that @field is in; NULL at the top of the part */
} SwConfigKey;

/* Returns: (transfer full) (element-type SwConfigKey): those that have every word of @query in
 *   their key, label, section or help. */
GArray *sw_config_part_search (const SwConfigPart *self, const SwRules *rules, const char *query);

/* Returns: (transfer full): the label of one of @keys, with its block if another has the same. */
char *sw_config_key_dup_title (const GArray *keys, guint index);

/* Without a version the game would write the file anew.
 * Returns: (transfer full): JSON text for a config file that changes nothing yet. */
char *sw_config_dup_blank_file (const SwSettings *settings);

/* Returns: (transfer full): JSON text for a stats.json that gives a race these classes. */
char *sw_race_dup_stats_file (const SwRace *self, const SwSettings *settings);

/* @field: of sw_passive_values_schema */
gboolean sw_class_uses_passive_value (const char *class, const SwField *field);

/* Whether the object at @pointer is an add-on's, whose defaults are not known. */
gboolean sw_config_is_add_on (const SwLayout *layout, const char *path, const char *pointer);

/* @pointer: of an object in a race's stats.json
 * Returns: (transfer full) (nullable): as JSON text, what the game ships for @field of that class.
 *   The field's own default is only what a file without the key gets. */
char *sw_config_dup_class_default (const SwRules *rules, const char *pointer, const SwField *field);

/* @n_left_out: (out): how many differ that no line sets: secrets, and keys that @before lacks
 * Returns: (transfer full): a /dmzconfig line for each plain value in a block of
 *   general-server.json that differs, and the reload that some need. */
GStrv sw_config_dup_commands (const SwSnapshot *before,
                              const SwSnapshot *after,
                              const SwRules *rules,
                              guint *n_left_out);

G_END_DECLS
