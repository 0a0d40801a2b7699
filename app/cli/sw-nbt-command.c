#include "config.h"

#include "cli/sw-cli.h"

#include "format/sw-json-write.h"
#include "format/sw-snbt.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Takes @text. */
static void
append_quoted (GString *json, char *text)
{
  g_autofree char *taken = text;
  g_autofree char *quoted = sw_json_quote (taken);

  g_string_append (json, quoted);
}

/* SNBT has the shortest digits that read back as the same float or double, and then a letter. */
static void
append_real (GString *json, SwNbtTag tag)
{
  double value = sw_nbt_tag_get_double (tag);
  g_autofree char *snbt = isfinite (value) ? sw_snbt_print (tag, SW_SNBT_COMPACT) : NULL;

  if (snbt != NULL)
    g_string_append_len (json, snbt, (gssize) strlen (snbt) - 1);
  else
    g_string_append (json, isnan (value) ? "\"NaN\""
                           : value > 0   ? "\"Infinity\""
                                         : "\"-Infinity\"");
}

/* json-glib would write 0.1 as 0.10000000000000001. */
static void
append_json (GString *json, SwNbtTag tag)
{
  gboolean is_compound = tag.type == SW_NBT_COMPOUND;
  SwNbtTag child;
  SwNbtIter iter;

  if (tag.type <= SW_NBT_LONG)
    g_string_append_printf (json, "%" G_GINT64_FORMAT, sw_nbt_tag_get_int (tag));
  else if (tag.type <= SW_NBT_DOUBLE)
    append_real (json, tag);
  else if (tag.type == SW_NBT_STRING)
    append_quoted (json, sw_nbt_tag_dup_string (tag));
  else
    {
      g_string_append_c (json, is_compound ? '{' : '[');
      sw_nbt_iter_init (&iter, tag);
      for (guint i = 0; sw_nbt_iter_next (&iter, &child); i++)
        {
          g_string_append (json, i > 0 ? ", " : "");
          if (is_compound)
            append_quoted (json, sw_nbt_tag_dup_name (child));
          append_json (g_string_append (json, is_compound ? ": " : ""), child);
        }
      g_string_append_c (json, is_compound ? '}' : ']');
    }
}

static SwNbt *
parse (GBytes *bytes, GError **error)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  gsize start = g_str_has_prefix (text, "\xEF\xBB\xBF") ? 3 : 0;

  if (text[start + strspn (text + start, " \t\r\n")] == '{')
    return sw_snbt_parse (text + start, (gssize) (size - start), error);

  return sw_nbt_parse (bytes, error);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (GBytes) bytes = sw_disk_read (invocation->arguments[0], SW_NBT_MAX_SIZE, error);
  g_autoptr (SwNbt) nbt = bytes != NULL ? parse (bytes, error) : NULL;
  g_autofree char *shown = g_filename_display_name (invocation->arguments[0]);
  g_autofree char *snbt = NULL;
  g_autoptr (GString) json = g_string_new (NULL);

  if (nbt == NULL)
    {
      g_prefix_error (error, "%s: ", shown);
      return SW_EXIT_FAILED;
    }

  if (invocation->format == SW_FORMAT_JSON)
    append_json (json, sw_nbt_get_root (nbt));
  else
    snbt = sw_snbt_print (sw_nbt_get_root (nbt), SW_SNBT_INDENTED);
  g_print ("%s\n", snbt != NULL ? snbt : json->str);

  return SW_EXIT_OK;
}

const SwCliCommand sw_nbt_command = {
  .name = "nbt",
  .usage = "FILE",
  .summary = N_ ("Print an NBT or SNBT file"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
