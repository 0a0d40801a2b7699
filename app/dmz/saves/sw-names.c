/* A save does not hold its player's name. */

#include "config.h"

#include "dmz/saves/sw-saves-private.h"

#include "core/sw-text.h"
#include "format/sw-json-repair.h"

#include <glib/gi18n.h>
#include <string.h>

/* The first to name a UUID wins. */
static void
add_name (SwNames *self, const char *uuid, const char *name)
{
  g_autofree char *id = uuid != NULL ? g_ascii_strdown (uuid, -1) : NULL;
  g_autofree char *key = NULL;
  GPtrArray *holders;

  if (id == NULL || !g_uuid_string_is_valid (id) || sw_text_is_blank (name) ||
      g_hash_table_contains (self->by_uuid, id))
    return;

  key = g_ascii_strdown (name, -1);
  holders = g_hash_table_lookup (self->holders, key);
  if (holders == NULL)
    g_hash_table_insert (self->holders, g_steal_pointer (&key), holders = g_ptr_array_new ());

  g_ptr_array_add (holders, id);
  g_hash_table_insert (self->by_uuid, g_steal_pointer (&id), g_strdup (name));
}

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  return sw_json_node_to_string (sw_json_node_get_member (object, key));
}

/* Names are only shown, so a file that an editor has spoilt is read as it was meant.
 * Returns: (transfer full): a document whose error, if any, has no remedy. */
static SwDocument *
load_leniently (const char *path, const char *filename)
{
  g_autoptr (SwDocument) document = sw_document_load (path, filename);
  g_autoptr (GBytes) repaired =
      document->bytes != NULL && (document->json == NULL || !sw_json_is_strict (document->json))
          ? sw_json_repair (document->bytes, NULL)
          : NULL;

  return repaired != NULL ? sw_document_new (path, repaired) : g_steal_pointer (&document);
}

static void
add_warning (GString *warning, const SwDocument *document)
{
  guint line = 1;
  guint column = 1;

  if (document->error == NULL ||
      g_error_matches (document->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (document->error, SW_JSON_ERROR, SW_JSON_ERROR_EMPTY))
    return;

  if (document->bytes != NULL)
    sw_json_locate (document->bytes, document->error_offset, &line, &column);
  g_string_append_printf (warning, "%s%s:%u:%u: %s %s", warning->len > 0 ? "\n" : "",
                          document->path, line, column, document->error->message,
                          _ ("Players that only this file names are shown by their UUID."));
}

void
sw_names_load (SwNames *self, const SwLayout *layout)
{
  /* usercache.json has the latest logins, the newest first. */
  static const char *const files[] = { "usercache.json", "usernamecache.json", "ops.json",
                                       "whitelist.json" };
  GString *failures = g_string_new (NULL);

  self->by_uuid = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->holders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *filename = sw_layout_dup_filename (layout, files[i]);
      g_autoptr (SwDocument) document = load_leniently (files[i], filename);
      const SwJsonNode *root = sw_document_lookup (document, "");

      add_warning (failures, document);
      for (const SwJsonNode *node = root != NULL ? root->first : NULL; node != NULL;
           node = node->next)
        if (node->kind == SW_JSON_STRING)
          add_name (self, node->key, node->text);
        else
          add_name (self, get_text (node, "uuid"), get_text (node, "name"));
    }

  self->warning = g_string_free (failures, failures->len == 0);
}

void
sw_names_clear (SwNames *self)
{
  g_hash_table_unref (self->holders);
  g_hash_table_unref (self->by_uuid);
  g_free (self->warning);
}

GStrv
sw_names_dup_uuids (const SwNames *self, const char *name)
{
  g_autoptr (GStrvBuilder) uuids = g_strv_builder_new ();
  g_autofree char *key = g_ascii_strdown (name, -1);
  g_autofree char *offline = sw_names_dup_offline_uuid (name);
  GPtrArray *holders = g_hash_table_lookup (self->holders, key);

  for (guint i = 0; holders != NULL && i < holders->len; i++)
    g_strv_builder_add (uuids, holders->pdata[i]);
  if (holders == NULL || !g_ptr_array_find_with_equal_func (holders, offline, g_str_equal, NULL))
    g_strv_builder_add (uuids, offline);

  return g_strv_builder_end (uuids);
}

char *
sw_names_dup_offline_uuid (const char *name)
{
  g_autofree char *seed = g_strconcat ("OfflinePlayer:", name, NULL);
  g_autofree char *hex = g_compute_checksum_for_string (G_CHECKSUM_MD5, seed, -1);

  return g_strdup_printf ("%.8s-%.4s-3%.3s-%x%.3s-%.12s", hex, hex + 8, hex + 13,
                          (g_ascii_xdigit_value (hex[16]) & 3) | 8, hex + 17, hex + 20);
}
