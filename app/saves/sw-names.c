/* A save does not hold its player's name. */

#include "saves/sw-saves-private.h"

#include "core/sw-text.h"

#include <string.h>

static void
add_name (GHashTable *names, const char *uuid, const char *name)
{
  if (uuid != NULL && !sw_text_is_blank (name))
    g_hash_table_insert (names, g_ascii_strdown (uuid, -1), g_strdup (name));
}

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  return sw_json_node_to_string (sw_json_node_get_member (object, key));
}

GHashTable *
sw_names_load (const SwLayout *layout)
{
  /* The later ones win. */
  static const char *const files[] = { "whitelist.json", "ops.json", "usernamecache.json",
                                       "usercache.json" };
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *filename = sw_layout_dup_filename (layout, files[i]);
      g_autoptr (SwDocument) document = sw_document_load (files[i], filename);
      const SwJsonNode *root = sw_document_lookup (document, "");

      for (const SwJsonNode *node = root != NULL ? root->first : NULL; node != NULL;
           node = node->next)
        if (node->kind == SW_JSON_STRING)
          add_name (names, node->key, node->text);
        else
          add_name (names, get_text (node, "uuid"), get_text (node, "name"));
    }

  return names;
}

char *
sw_names_dup_offline_uuid (const char *name)
{
  g_autofree char *seed = g_strconcat ("OfflinePlayer:", name, NULL);
  g_autofree char *hex = g_compute_checksum_for_string (G_CHECKSUM_MD5, seed, -1);

  return g_strdup_printf ("%.8s-%.4s-3%.3s-%x%.3s-%.12s", hex, hex + 8, hex + 13,
                          (g_ascii_xdigit_value (hex[16]) & 3) | 8, hex + 17, hex + 20);
}
