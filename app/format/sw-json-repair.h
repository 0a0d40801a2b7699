/* Mends the slips of text editors and word processors, leaving everything else as it is. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_REPAIR_ENCODING = 1 << 0, /* what a byte order mark names becomes UTF-8 */
  SW_REPAIR_QUOTES = 1 << 1,   /* curly quotes and no-break spaces outside texts */
  SW_REPAIR_COMMAS = 1 << 2,   /* one before a closing bracket, or two in a row */
  SW_REPAIR_DECIMALS = 1 << 3, /* "health": 4,5 */
  SW_REPAIR_TAIL = 1 << 4,     /* comments after the end move to the top */
} SwRepairs;

/* @repairs: (out) (optional): what was done
 * Returns: (transfer full) (nullable): NULL if nothing needed mending, or it still does not parse
 *   and was UTF-8 already. */
GBytes *sw_json_repair (GBytes *bytes, SwRepairs *repairs);

/* Returns: a label for the button that makes @repairs. */
const char *sw_repairs_get_label (SwRepairs repairs);

G_END_DECLS
