/* The steps that the edits of races and forms share. */

#pragma once

#include "dmz/races/sw-form-price.h"
#include "dmz/races/sw-race-author.h"

G_BEGIN_DECLS

gboolean sw_race_edit_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns: (transfer full) (nullable): an id made from @name. */
char *sw_race_edit_dup_id (const char *name, GError **error);

/* Makes @path, if it is absent, as the game would. */
gboolean sw_race_edit_open_file (SwChange *change,
                                 const SwSettings *settings,
                                 const char *path,
                                 GError **error);

/* The same for the file of @part. Returns: (nullable): its node in @change. */
const SwJsonNode *sw_race_edit_open (SwChange *change, const SwRacePart *part, GError **error);

/* Makes sure that skills.json has its list or map @key, which replaces the game's own entries.
 * Returns: (transfer full) (nullable): the file's path. */
char *sw_race_edit_open_skills (SwChange *change,
                                const SwSettings *settings,
                                const char *key,
                                GError **error);

/* Makes a new file like @document, with its comments if it is one of the server's. */
gboolean sw_race_edit_copy_file (SwChange *change,
                                 const SwDocument *document,
                                 const char *path,
                                 GError **error);

/* Sets the English text of @key, which it frees. */
gboolean sw_race_edit_set_name (SwChange *change,
                                const SwStory *story,
                                char *key,
                                const char *text,
                                GError **error);

/* Lengthens the prices of the skill of @part until they reach @level.
 * @price: for each level added; 0 goes on from the last */
gboolean sw_race_edit_sell_level (SwChange *change,
                                  const SwRacePart *part,
                                  int level,
                                  int price,
                                  GError **error);

/* The form at @position in the group of @part. */
const SwForm *sw_race_edit_get_form (const SwRacePart *part, guint position);

/* Moves @form within its group, and changes no gate. */
gboolean
sw_race_edit_place_form (SwChange *change, const SwRacePart *form, guint position, GError **error);

/* The forms' share of sw_race_author_duplicate(). */
gboolean sw_race_edit_copy_form (SwChange *change,
                                 const SwStory *story,
                                 const SwRacePart *source,
                                 const char *name,
                                 SwRacePlace *place,
                                 GError **error);

/* Takes the form or group @part, whose file is open, out of what the other forms name. */
gboolean sw_race_edit_forget_forms (SwChange *change, const SwRacePart *part, GError **error);

/* In the file @path, a copy of the group @source, makes its forms name each other as of @group. */
gboolean sw_race_edit_regroup (SwChange *change,
                               const SwRacePart *source,
                               const char *path,
                               const char *group,
                               GError **error);

G_END_DECLS
