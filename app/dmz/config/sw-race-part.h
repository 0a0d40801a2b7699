/* A race, class, form group or form: where it is written, and what players call it. */

#pragma once

#include "core/sw-language.h"
#include "dmz/config/sw-settings.h"

G_BEGIN_DECLS

typedef enum
{
  SW_RACE_PART_RACE,
  SW_RACE_PART_CLASS,
  SW_RACE_PART_GROUP,
  SW_RACE_PART_FORM,
} SwRacePartKind;

/* Plain data, which borrows from its settings. */
typedef struct
{
  SwRacePartKind kind;
  const SwSettings *settings;
  const SwRace *race; /* NULL for a stack group and its forms */
  const char *id;
  const SwFormGroup *group; /* of a group or a form */
  const SwForm *form;
} SwRacePart;

/* @race: (nullable): NULL for the stack forms
 * Returns: (transfer full) (element-type SwRacePart): the race, each group followed by its forms,
 *   then the classes. */
GArray *sw_race_parts_list (const SwSettings *settings, const SwRace *race);

/* The same for every race, and then the stack forms. */
GArray *sw_race_parts_list_all (const SwSettings *settings);

/* Finds the innermost part of @parts around a place, or else the first in its file.
 * Returns: (nullable) */
const SwRacePart *sw_race_parts_find (const GArray *parts, const char *path, const char *pointer);

/* Returns: (nullable): the race in whose folder @path lies. */
const SwRace *sw_settings_find_race_of_file (const SwSettings *self, const char *path);

/* The file need not exist; see sw_settings_dup_stand_in(). */
char *sw_race_part_dup_path (const SwRacePart *self);
char *sw_race_part_dup_pointer (const SwRacePart *self);
const SwSchema *sw_race_part_get_schema (const SwRacePart *self);
SwIdKind sw_race_part_get_id_kind (const SwRacePart *self);

/* The key under which a player's game looks up a name.
 * @race: (nullable): NULL for the stack forms, and for a class
 * @group: (nullable): only of a form */
char *
sw_race_dup_name_key (SwRacePartKind kind, const char *race, const char *group, const char *id);
char *sw_race_part_dup_key (const SwRacePart *self);

/* Returns: (transfer full) (nullable): what @key becomes with an id, or NULL if it is not of it. */
char *
sw_race_dup_renamed_key (const char *key, SwIdKind kind, const char *old_id, const char *new_id);

/* Returns: (transfer full): its name in @language, or else one made from its id. */
char *sw_race_part_dup_name (const SwRacePart *self,
                             const SwCatalog *catalog,
                             const SwLanguage *language);

/* The same for its race, or the words for stack forms. */
char *sw_race_part_dup_owner_name (const SwRacePart *self,
                                   const SwCatalog *catalog,
                                   const SwLanguage *language);

/* Whether the server has added it, so that the mod has no name for it. */
gboolean sw_race_part_is_own (const SwRacePart *self, const SwCatalog *catalog);

G_END_DECLS
