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

/* For a zoo without Tycoon's JAR whose other problems are under test. */
void sw_test_accept_guesses (const char *folder);

/* The manifest entries of a small zoo with one of everything, under the documented defaults. */
extern const char sw_test_zoo_entries[];

/* Each text lists entries in JSON as lenient as the game's; @actions may be NULL.
 * @assumptions: (nullable): the members of sagawright/assumptions.json
 * Returns: (transfer full): the server's folder. */
char *sw_test_make_zoo (const char *manifests, const char *actions, const char *assumptions);

#define SW_TEST_EXAMPLE_ZOO SW_TEST_SOURCE "/data/example-server"

G_END_DECLS
