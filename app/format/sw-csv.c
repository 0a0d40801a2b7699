#include "format/sw-csv.h"

#include "core/sw-text.h"

#include <math.h>
#include <string.h>

void
sw_csv_append_text (GString *csv, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);
  char first = cell->str[strspn (cell->str, " ")];

  if (first != '\0' && strchr ("=+-@\t\r\n", first) != NULL)
    g_string_prepend_c (cell, '\'');
  if (strpbrk (cell->str, "\",;\t\r\n") != NULL)
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (cell, '"'), '"');
    }

  g_string_append_printf (csv, "%s,", cell->str);
}

void
sw_csv_append_number (GString *csv, double number)
{
  g_autofree char *text = isfinite (number) ? sw_text_from_double (number) : g_strdup ("");

  g_string_append_printf (csv, "%s,", text);
}

void
sw_csv_end_row (GString *csv)
{
  csv->str[csv->len - 1] = '\n';
}
