/* Servers with Typewriter on them. */

#pragma once

#include "support/sw-test-story.h"

G_BEGIN_DECLS

#define SW_TEST_TYPEWRITER "plugins/Typewriter/"

/* Zips the text @manifest into @folder's extensions as a real JAR called @name. */
void sw_test_write_extension (const char *folder, const char *name, const char *manifest);

/* Returns: (transfer full) (nullable): a server whose one extension is the corpus's blueprint file
 *   @name; NULL as for sw_test_dup_corpus_path(). */
char *sw_test_make_extension_server (const char *name);

G_END_DECLS
