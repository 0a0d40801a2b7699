/* What the loaders of the config files share. */

#pragma once

#include "dmz/config/sw-settings.h"
#include "schema/sw-reader.h"

G_BEGIN_DECLS

/* One config file being read. The mod ignores a whole file for one value of the wrong type. */
typedef struct
{
  SwSettings *settings;
  SwReader reader;
  SwOutcomes outcomes;
  const SwJsonNode *root; /* NULL when the file is absent or does not parse */
  gboolean ignored;       /* something read so far makes the game ignore it */
} SwConfigFile;

/* @document: (nullable) */
void sw_config_file_open (SwConfigFile *self,
                          SwSettings *settings,
                          const SwDocument *document,
                          GPtrArray *problems);

/* @object: (nullable): NULL gives the defaults */
void sw_config_file_read (SwConfigFile *self,
                          const SwSchema *schema,
                          const SwJsonNode *object,
                          gpointer target);

/* The same, and then the blocks, lists and maps within it. All blocks fill the one @target. */
void sw_config_file_read_deep (SwConfigFile *self,
                               const SwSchema *schema,
                               const SwJsonNode *object,
                               gpointer target);

/* Reports what only general-server.json can have wrong. */
void sw_config_file_check_general (SwConfigFile *self);

void sw_settings_load_races (SwSettings *self, GPtrArray *problems);
void sw_settings_load_skills (SwSettings *self, GPtrArray *problems);
void sw_settings_load_npc_rules (SwSettings *self, GPtrArray *problems);
void sw_settings_load_world (SwSettings *self, GPtrArray *problems);

/* After loading: what the game takes without a word, yet not as it is meant. */
void sw_settings_check_forms (const SwSettings *self, GPtrArray *problems);
void sw_settings_check_skills (const SwSettings *self, GPtrArray *problems);
void sw_settings_check_tree (const SwSettings *self, GPtrArray *problems);

/* Whether the game reads a config file of this @name. */
gboolean sw_config_is_loaded_name (const char *name);

/* Gives each race its groups and forms, and the settings their stack forms. */
void sw_settings_load_forms (SwSettings *self, GPtrArray *problems);

/* The game's own files, which @self keeps as stand-ins.
 * @race: (nullable): NULL for the stack groups
 * Returns: (transfer full) (element-type SwDocument): those that no group so far replaces. */
GPtrArray *sw_settings_make_default_groups (SwSettings *self, const SwRace *race);

/* Whether the game's own version of @form has @value for @key.
 * @race: (nullable): NULL for a stack form */
gboolean sw_form_ships_with (const SwRace *race, const SwForm *form, const char *key, double value);

/* Returns: (nullable): NULL for a race of the server's own. */
const SwDocument *sw_settings_make_default_character (SwSettings *self, const char *race);

G_END_DECLS
