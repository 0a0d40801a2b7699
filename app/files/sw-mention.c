#include "files/sw-mention.h"

#include <string.h>

/* The game leaves its own backups beside a file, and reads none of them. */
static gboolean
is_read (const SwDocument *document)
{
  return g_str_has_suffix (document->name, ".json") && document->name[0] != '.' &&
         !g_str_has_prefix (document->name, "old_");
}

static void
add_path (GArray *mentions,
          const SwKind *kind,
          const SwLayout *layout,
          const SwDocument *document,
          SwArena *arena)
{
  g_autofree char *folder = sw_kind_dup_folder (kind, layout);
  gboolean is_folder = strchr (kind->pattern, '*')[1] == '/';
  const char *start = is_folder ? document->path + strlen (folder) : document->name;
  SwMention mention = { { kind->defines }, document, SW_SITE_PATH, .defines = TRUE };
  g_autofree char *id = NULL;

  if (!is_folder && !is_read (document))
    return;

  mention.reference.offset = start - document->path;
  mention.reference.length = is_folder ? strcspn (start, "/") : strlen (start) - strlen (".json");
  id = g_ascii_strdown (start, mention.reference.length);
  mention.reference.id = sw_arena_strndup (arena, id, strlen (id));
  if (g_utf8_validate (id, -1, NULL))
    g_array_append_val (mentions, mention);
}

static void
add_contents (GArray *mentions, const SwKind *kind, const SwDocument *document, SwReader *reader)
{
  g_array_set_size (reader->references, 0);
  sw_reader_scan (reader, kind->schema, sw_document_lookup (document, ""));

  for (guint i = 0; i < reader->references->len; i++)
    {
      SwMention mention = { g_array_index (reader->references, SwReference, i), document };

      mention.defines = (mention.reference.field->flags & SW_FIELD_DEFINES) != 0;
      g_array_append_val (mentions, mention);
    }
}

GArray *
sw_mentions_find (const SwSnapshot *snapshot, const SwRules *rules, SwFeeds feeds, SwArena *arena)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwReference));
  SwReader reader = { .rules = rules, .arena = arena, .references = references };
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (SwMention));

  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    {
      g_autoptr (GPtrArray) documents = NULL;

      if (!(kind->feeds & feeds) || !sw_rules_has (rules, kind->versions))
        continue;

      documents = sw_snapshot_list_kind (snapshot, kind);
      for (guint i = 0; i < documents->len; i++)
        {
          if (kind->defines != SW_ID_NONE)
            add_path (mentions, kind, sw_snapshot_get_layout (snapshot), documents->pdata[i],
                      arena);
          if (is_read (documents->pdata[i]))
            add_contents (mentions, kind, documents->pdata[i], &reader);
        }
    }

  return mentions;
}
