/* Small stories written in place, and what the checker makes of them. */

#pragma once

#include "support/sw-test.h"

G_BEGIN_DECLS

#define SW_TEST_MANIFEST "{id: s, name: S, questFolder: s}"
#define SW_TEST_TALK "{type: TALK_TO, npcId: bulma}"

/* A saga quest with @members after its three required ones. */
#define SW_TEST_QUEST(id, members) "{id: " #id ", title: T, type: SAGA, " members "}"

/* Returns: (transfer full): the codes of @content's problems in order, as "error:bad-value …". */
char *sw_test_dup_codes (const SwContent *content);

/* Returns: (nullable): the first problem with the code @name. */
const SwProblem *sw_test_find_problem (const SwContent *content, const char *name);

/* Returns: (transfer full): the keys of the story's quests in order, with blanks between. */
char *sw_test_dup_keys (const SwContent *content);

/* @path: as for sw_test_make_server()
 * Returns: (transfer full) (nullable): a value as it is edited: strict JSON with ` for ". */
char *sw_test_dup_value (SwWorkspace *workspace, const char *path, const char *pointer);

G_END_DECLS
