/* What the loaders of a world's files share. */

#pragma once

#include "dmz/config/sw-settings-private.h"
#include "dmz/config/sw-world.h"

G_BEGIN_DECLS

#define WORLD_FIELD(kind, name, title, more, ...)                                                  \
  (&(const SwField){                                                                               \
      .key = (name), .type = SW_FIELD_##kind, .label = (title), .flags = (more), __VA_ARGS__ })

#define OBJECTS_OF(of) (&(const SwField){ .type = SW_FIELD_OBJECT, .schema = (of) })

/* As sw_config_file_open(), for a file that the game reads by hand.
 * @outcome: untranslated; what a fault in it costs */
void sw_world_file_open (SwConfigFile *self,
                         SwSettings *settings,
                         const SwDocument *document,
                         const char *outcome,
                         GPtrArray *problems);

/* Whether the game reads a file of this name, which may be a backup or a near miss. */
gboolean sw_world_file_is_read (const SwDocument *document);

/* Returns: (nullable): the list that the game writes to wishes/@name. */
const SwJsonNode *sw_world_get_shipped_wishes (const SwRules *rules, const char *name);

/* Returns: (transfer full): what it writes at @path, one of the two files of npcs/. */
SwDocument *sw_world_dup_shipped_npcs (const char *path);

/* The world's part of sw_settings_dup_stand_in(). */
SwDocument *sw_world_dup_shipped_file (const SwSettings *settings, const char *path);

void sw_settings_load_dragons (SwSettings *self, GPtrArray *problems);
void sw_dragon_pack_check (SwConfigFile *file);
void sw_placements_check (SwConfigFile *file);
void sw_space_pod_check (SwConfigFile *file);
void sw_structure_npcs_check (SwConfigFile *file);
void sw_tournament_check (SwConfigFile *file);

void sw_placements_declare (SwCatalog *catalog, const SwSnapshot *snapshot, const SwRules *rules);
void sw_dragon_packs_declare (SwCatalog *catalog, const SwSnapshot *snapshot);

G_END_DECLS
