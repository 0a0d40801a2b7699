#include "core/sw-version.h"

#include <string.h>

int
sw_version_compare (const char *a, const char *b)
{
  if (a == NULL)
    return -1;

  for (guint part = 0; part < 3; part++)
    {
      guint64 one = g_ascii_strtoull (a + (*a == '.'), (char **) &a, 10);
      guint64 other = g_ascii_strtoull (b + (*b == '.'), (char **) &b, 10);

      if (one != other)
        return one < other ? -1 : 1;
    }

  return (*b == '-') - (*a == '-');
}

gboolean
sw_version_is_stamp (const char *text)
{
  return text != NULL && g_regex_match_simple ("^\\d+\\.\\d+\\.\\d+[A-Za-z]?$", text, 0, 0);
}

gboolean
sw_version_belongs_to (const char *version, const SwRules *rules)
{
  const char *series = sw_versions_get_name (rules->version);

  return version != NULL && g_str_has_prefix (version, series) &&
         !g_ascii_isdigit (version[strlen (series)]);
}
