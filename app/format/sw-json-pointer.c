/* RFC 6901. */

#include "format/sw-json-private.h"

#include <string.h>

static gboolean
unescape_step (char *step)
{
  char *out = step;

  for (const char *p = step; *p != '\0'; p++)
    {
      if (*p != '~')
        *out++ = *p;
      else if (p[1] == '0' || p[1] == '1')
        *out++ = *++p == '0' ? '~' : '/';
      else
        return FALSE;
    }
  *out = '\0';

  return TRUE;
}

GStrv
sw_json_pointer_split (const char *pointer)
{
  g_auto (GStrv) steps = NULL;

  if (*pointer == '\0')
    return g_new0 (char *, 1);
  if (*pointer != '/')
    return NULL;

  /* Splitting nothing gives no step, but "/" names the member with the empty key. */
  steps = pointer[1] != '\0' ? g_strsplit (pointer + 1, "/", -1)
                             : g_strdupv ((char *[]){ (char *) "", NULL });
  for (guint i = 0; steps[i] != NULL; i++)
    if (!unescape_step (steps[i]))
      return NULL;

  return g_steal_pointer (&steps);
}

gint64
sw_json_pointer_parse_index (const char *step)
{
  guint64 index = 0;

  if ((step[0] == '0' && step[1] != '\0') ||
      !g_ascii_string_to_unsigned (step, 10, 0, G_MAXINT, &index, NULL))
    return -1;

  return (gint64) index;
}

char *
sw_json_pointer_join (const char *parent, const char *key)
{
  GString *pointer = g_string_new (parent);

  g_string_append_c (pointer, '/');
  for (; *key != '\0'; key++)
    {
      if (*key == '~' || *key == '/')
        g_string_append (pointer, *key == '~' ? "~0" : "~1");
      else
        g_string_append_c (pointer, *key);
    }

  return g_string_free (pointer, FALSE);
}

const SwJsonNode *
sw_json_node_step (const SwJsonNode *self, const char *step)
{
  gint64 index;

  if (!sw_json_node_is (self, SW_JSON_ARRAY))
    return sw_json_node_get_member (self, step);

  index = sw_json_pointer_parse_index (step);

  return index >= 0 ? sw_json_node_get_child (self, index) : NULL;
}

const SwJsonNode *
sw_json_lookup (const SwJson *self, const char *pointer)
{
  g_auto (GStrv) steps = sw_json_pointer_split (pointer);
  const SwJsonNode *node = steps != NULL ? &self->root : NULL;

  for (guint i = 0; node != NULL && steps[i] != NULL; i++)
    node = sw_json_node_step (node, steps[i]);

  return node;
}

char *
sw_json_node_dup_pointer (const SwJsonNode *self)
{
  g_autofree char *parent = NULL;

  if (self == NULL)
    return NULL;
  if (self->parent == NULL)
    return g_strdup ("");

  parent = sw_json_node_dup_pointer (self->parent);
  if (self->key != NULL)
    return sw_json_pointer_join (parent, self->key);

  return g_strdup_printf ("%s/%u", parent, sw_json_node_get_index (self));
}

gboolean
sw_json_pointer_is_within (const char *pointer, const char *outer)
{
  return g_str_has_prefix (pointer, outer) && strchr ("/", pointer[strlen (outer)]) != NULL;
}
