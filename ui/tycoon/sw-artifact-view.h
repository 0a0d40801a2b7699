/* What the plugin has saved for an artifact entry, as a tree to search. It never writes. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_ARTIFACT_VIEW (sw_artifact_view_get_type ())
G_DECLARE_FINAL_TYPE (SwArtifactView, sw_artifact_view, SW, ARTIFACT_VIEW, GtkBox)

/* Reads the file anew. */
void sw_artifact_view_show (SwArtifactView *self, const SwTycoon *zoo, const SwTycoonEntry *entry);

G_END_DECLS
