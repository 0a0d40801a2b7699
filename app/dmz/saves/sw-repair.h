/* Changing a player's files. A repair is an ordinary change, to be committed and saved; it also
 * puts the files as they were into sagawright/backups/. */

#pragma once

#include "dmz/saves/sw-admin.h"
#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-story.h"
#include "files/sw-server.h"

G_BEGIN_DECLS

/* Says why @player's files cannot be changed now: the game is running, or they do not count. */
gboolean sw_repair_check (const SwSaves *saves, const SwPlayer *player, GError **error);

/* Says why @edit would do harm in a file. */
gboolean sw_repair_check_edit (const SwStory *story,
                               const SwPlayer *player,
                               const SwPlayerEdit *edit,
                               GError **error);

/* Makes @edit in every file that holds what it changes.
 * Returns: (transfer full) (nullable) */
SwChange *sw_repair_player (SwServer *server,
                            const SwSaves *saves,
                            const SwStory *story,
                            const SwPlayer *player,
                            const SwPlayerEdit *edit,
                            GError **error);

/* Puts the .dat_old file in the place of the .dat.
 * Returns: (transfer full) (nullable) */
SwChange *
sw_repair_restore_older (SwServer *server, const SwSaves *saves, const char *uuid, GError **error);

/* Writes a player's file, and a backup of the saved one. */
gboolean sw_repair_replace_file (SwChange *change,
                                 SwServer *server,
                                 const char *path,
                                 GBytes *bytes,
                                 GError **error);

/* Reads again the players' files that repairs have brought into @server, which the game may have
 * written since. */
void sw_repair_refresh (SwServer *server);

/* Returns: whether @edited replaces a player's file with one that was not made from it, as undoing
 *   a saved repair does. */
gboolean sw_repair_sets_back (const SwSnapshot *saved, const SwSnapshot *edited);
const char *sw_repair_describe_set_back (void);

G_END_DECLS
