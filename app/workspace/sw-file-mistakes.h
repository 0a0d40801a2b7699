/* What editors and file managers do to files, in those that no loader has complained about: a
 * wrong ending, a wrong encoding, curly quotes. */

#pragma once

#include "files/sw-snapshot.h"

G_BEGIN_DECLS

/* @problems: holds what the loaders found, and receives the rest */
void sw_file_mistakes_check (const SwSnapshot *snapshot, GPtrArray *problems);

G_END_DECLS
