/* What the prover has found and how the scenarios fare. It follows the workspace by itself, so
 * any page can hold one. */

#pragma once

#include "workspace/sw-verifier.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PROOF_LIST (sw_proof_list_get_type ())
G_DECLARE_FINAL_TYPE (SwProofList, sw_proof_list, SW, PROOF_LIST, GtkBox)

GtkWidget *sw_proof_list_new (SwWorkspace *workspace);

G_END_DECLS
