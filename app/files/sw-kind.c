#include "files/sw-kind.h"

#include "core/sw-resource.h"

#include <string.h>

#define JSON_ENDING ".json"

const SwSchema sw_no_schema;

static const char *
get_home (const SwKind *self, const SwLayout *layout)
{
  const char *const homes[] = { layout->own,   layout->config, layout->typewriter,
                                layout->story, layout->world,  "" };

  return homes[self->home];
}

static gboolean
matches (const char *pattern, const char *path)
{
  for (; *pattern != '*'; pattern++, path++)
    if (*pattern == '.' && g_str_equal (pattern, JSON_ENDING))
      return g_ascii_strncasecmp (path, JSON_ENDING, strlen (JSON_ENDING)) == 0 &&
             strchr (path, '/') == NULL;
    else if (*pattern != *path || *path == '\0')
      return *pattern == *path;

  for (gboolean is_deep = pattern[1] == '*';; path++)
    if (matches (pattern + 1 + is_deep, path))
      return TRUE;
    else if (*path == '\0' || (*path == '/' && !is_deep))
      return FALSE;
}

const SwKind *
sw_kind_find (const SwLayout *layout, const char *path)
{
  static const SwKind none = { SW_N_KINDS, .schema = &sw_no_schema, .flags = SW_KIND_APART };
  const char *rest = NULL;

  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    {
      if (kind == sw_kinds || kind->home != kind[-1].home)
        {
          const char *home = get_home (kind, layout);

          rest = g_str_has_prefix (path, home) ? path + strlen (home) : NULL;
        }
      if (rest != NULL && matches (kind->pattern, rest))
        return kind;
    }

  return &none;
}

char *
sw_kind_dup_folder (const SwKind *self, const SwLayout *layout)
{
  int length = (int) strcspn (self->pattern, "*");

  while (length > 0 && self->pattern[length - 1] != '/')
    length--;

  return g_strdup_printf ("%s%.*s", get_home (self, layout), length, self->pattern);
}

char *
sw_kind_dup_path (const SwKind *self, const SwLayout *layout, const char *name)
{
  GString *path = g_string_new (get_home (self, layout));

  for (const char *p = self->pattern; *p != '\0'; p++)
    if (*p != '*')
      g_string_append_c (path, *p);
    else if (p[1] != '*')
      g_string_append (path, name);

  return g_string_free (path, FALSE);
}

char *
sw_kind_dup_id_folder (const SwLayout *layout, const char *path)
{
  const SwKind *kind = sw_kind_find (layout, path);
  g_autofree char *parent = NULL;

  if (kind->defines == SW_ID_NONE || strchr (kind->pattern, '*')[1] != '/')
    return NULL;

  parent = sw_kind_dup_folder (kind, layout);

  return g_strndup (path, strlen (parent) + strcspn (path + strlen (parent), "/"));
}

gboolean
sw_kind_is_generated (const SwLayout *layout, const char *path)
{
  const SwKind *kind = sw_kind_find (layout, path);
  g_autofree char *line = NULL;

  if (kind->home != SW_HOME_CONFIG && kind->home != SW_HOME_STORY)
    return FALSE;

  line = g_strconcat ("\n", path + strlen (get_home (kind, layout)), "\n", NULL);

  return strstr (sw_resource_get_text ("catalog/generated-files.txt"), line) != NULL;
}

gboolean
sw_kind_is_plain (const SwKind *self)
{
  return self->schema != &sw_no_schema && !(self->flags & SW_KIND_HAS_LOADER);
}
