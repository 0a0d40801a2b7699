/* Every species side by side, with its research odds and its revenue. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_ANIMAL_TABLE (sw_animal_table_get_type ())
G_DECLARE_FINAL_TYPE (SwAnimalTable, sw_animal_table, SW, ANIMAL_TABLE, SwPage)

G_END_DECLS
