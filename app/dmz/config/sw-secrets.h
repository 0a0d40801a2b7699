/* What of a file must never be shown: each field that the schema flags as secret, and in its block
 * all that the schema does not know, since that may be the secret under a misspelled key.
 *
 * A @path need not exist, and may be that of a copy such as "general-server.json.bak". */

#pragma once

#include "format/sw-json.h"

G_BEGIN_DECLS

#define SW_SECRET_MASK "••••••"

/* @bytes: (nullable): in any encoding; they need not parse */
gboolean sw_secrets_in_file (const char *path, GBytes *bytes);

/* Whether @node is a secret or part of one. */
gboolean sw_secrets_cover (const char *path, const SwJsonNode *node);

/* The same, or whether there is one anywhere inside @node. */
gboolean sw_secrets_in_node (const char *path, const SwJsonNode *node);

/* Whether even @node's key may be a piece of a secret that lacks its quotes. */
gboolean sw_secrets_cover_key (const char *path, const SwJsonNode *node);

/* Of settings that do not parse, only the lines that plainly hold a known key are left.
 * Returns: (transfer full) (nullable): UTF-8 with as many lines as @bytes; NULL without a secret.
 */
char *sw_secrets_dup_masked (const char *path, GBytes *bytes);

G_END_DECLS
