/* The forms of all races in one table, to change many at once. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_FORM_TABLE (sw_form_table_get_type ())
G_DECLARE_FINAL_TYPE (SwFormTable, sw_form_table, SW, FORM_TABLE, SwPage)

G_END_DECLS
