/* What an edit of the mod's settings takes from players' characters. The switches of the story act
 * through its quests, and so belong to sw-quest-edit.h. */

#pragma once

#include "analysis/players/sw-impact.h"

G_BEGIN_DECLS

typedef struct _SwSettingsEdit SwSettingsEdit;

/* @saves: those of @before. All three have to outlive the result.
 * Returns: (transfer full) (nullable): NULL if the edit can take nothing from any character. */
SwSettingsEdit *
sw_settings_edit_new (const SwStory *before, const SwStory *after, const SwSaves *saves);
void sw_settings_edit_free (SwSettingsEdit *self);

/* Returns: (nullable): why its effect cannot be told from the saves. */
const char *sw_settings_edit_get_doubt (const SwSettingsEdit *self);

/* @harms: (element-type SwHarm): receives what @player would lose */
void sw_settings_edit_assess (const SwSettingsEdit *self, const SwPlayer *player, GArray *harms);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSettingsEdit, sw_settings_edit_free)

G_END_DECLS
