/* The JSON store: the mod's tags as SNBT inside a JSON wrapper, or in old files as plain JSON. */

#include "config.h"

#include "dmz/saves/sw-saves-private.h"

#include "format/sw-json-write.h"
#include "format/sw-nbt-write.h"
#include "format/sw-snbt.h"

#include <glib/gi18n.h>
#include <string.h>

static SwNbtType
guess_number_type (const SwJsonNode *node)
{
  /* The mod takes TP only from tags of exactly these types. */
  if (g_strcmp0 (node->key, "TrainingPointsF") == 0)
    return SW_NBT_FLOAT;
  if (g_strcmp0 (node->key, "TrainingPointsD") == 0 || strpbrk (node->text, ".eE") != NULL)
    return SW_NBT_DOUBLE;

  return ABS (g_ascii_strtod (node->text, NULL)) > G_MAXINT ? SW_NBT_LONG : SW_NBT_INT;
}

static void
add_plain_children (SwNbtWriter *writer, const SwJsonNode *parent)
{
  SwNbtType widest = SW_NBT_END;

  for (const SwJsonNode *node = parent->first; node != NULL; node = node->next)
    if (parent->kind == SW_JSON_ARRAY && node->kind == SW_JSON_NUMBER)
      widest = MAX (widest, guess_number_type (node));

  for (const SwJsonNode *node = parent->first; node != NULL; node = node->next)
    {
      SwNbtType type =
          node->kind == SW_JSON_NUMBER ? MAX (widest, guess_number_type (node)) : SW_NBT_END;

      if (node->kind == SW_JSON_OBJECT || node->kind == SW_JSON_ARRAY)
        {
          sw_nbt_writer_begin (writer, node->key,
                               node->kind == SW_JSON_OBJECT ? SW_NBT_COMPOUND : SW_NBT_LIST);
          add_plain_children (writer, node);
          sw_nbt_writer_end (writer);
        }
      else if (node->kind == SW_JSON_STRING)
        sw_nbt_writer_add_string (writer, node->key, node->text);
      else if (node->kind == SW_JSON_BOOL)
        sw_nbt_writer_add_int (writer, node->key, SW_NBT_BYTE, g_str_equal (node->text, "true"));
      else if (type >= SW_NBT_FLOAT)
        sw_nbt_writer_add_double (writer, node->key, type, g_ascii_strtod (node->text, NULL));
      else if (type != SW_NBT_END)
        sw_nbt_writer_add_int (writer, node->key, type, g_ascii_strtoll (node->text, NULL, 10));
    }
}

SwNbt *
sw_json_store_parse (GBytes *bytes, GError **error)
{
  g_autoptr (SwJson) json = sw_json_parse (bytes, NULL, error);
  const SwJsonNode *root = json != NULL ? sw_json_get_root (json) : NULL;
  const SwJsonNode *text = sw_json_node_get_member (root, "data");
  g_autoptr (SwNbtWriter) writer = NULL;

  if (json == NULL)
    return NULL;
  if (sw_json_node_is (text, SW_JSON_STRING))
    return sw_snbt_parse (text->text, -1, error);

  if (sw_json_node_get_member (root, "Stats") == NULL)
    {
      g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED, _ ("It holds no player"));
      return NULL;
    }

  writer = sw_nbt_writer_new ("");
  add_plain_children (writer, root);

  return sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error);
}

GBytes *
sw_json_store_print (const SwNbt *record)
{
  g_autofree char *snbt = sw_snbt_print (sw_nbt_get_root (record), SW_SNBT_INDENTED);
  g_autofree char *quoted = sw_json_quote (snbt);
  char *text = g_strdup_printf ("{\n  \"format\": \"snbt\",\n  \"data\": %s\n}", quoted);

  return g_bytes_new_take (text, strlen (text));
}
