#include "files/sw-reconcile.h"

#include "format/sw-encoding.h"
#include "format/sw-nbt-merge.h"
#include "format/sw-text-diff.h"

static gboolean
is_text (const SwDocument *document)
{
  return document != NULL && document->bytes != NULL &&
         g_utf8_validate_len (g_bytes_get_data (document->bytes, NULL),
                              g_bytes_get_size (document->bytes), NULL);
}

static gboolean
is_json (const SwDocument *document)
{
  return document != NULL && document->json != NULL;
}

static SwDocument *
merge_lines (const SwDocument *base, const SwDocument *mine, const SwDocument *theirs)
{
  g_autoptr (GBytes) merged = is_text (base) && is_text (mine) && is_text (theirs)
                                  ? sw_text_merge (base->bytes, mine->bytes, theirs->bytes)
                                  : NULL;

  return merged != NULL ? sw_document_new (mine->path, merged) : NULL;
}

static guint
count_nodes (const SwJsonNode *node)
{
  guint count = 1;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    count += count_nodes (child);

  return count;
}

/* A key that is there twice hides from equality, but not from the count. */
static gboolean
say_the_same (const SwDocument *a, const SwDocument *b)
{
  const SwJsonNode *one = sw_document_lookup (a, "");
  const SwJsonNode *other = sw_document_lookup (b, "");

  return sw_json_node_equal (one, other) && count_nodes (one) == count_nodes (other);
}

/* Lines alone would let both sides set one key in different places, and values alone would drop my
 * comments. So values decide, and the merged lines serve where they say the same. */
static SwDocument *
merge_values (const SwDocument *base,
              const SwDocument *mine,
              const SwDocument *theirs,
              SwSide winner,
              gboolean *overlaps)
{
  g_autoptr (GBytes) bytes = sw_json_merge (base->json, mine->json, theirs->json, winner, overlaps);
  g_autoptr (SwDocument) by_value = bytes != NULL ? sw_document_new (mine->path, bytes) : NULL;
  g_autoptr (SwDocument) by_line = merge_lines (base, mine, theirs);
  gboolean ignored;

  if (!is_json (by_value))
    return NULL;
  if (say_the_same (by_line, by_value))
    return g_steal_pointer (&by_line);
  if (sw_json_keeps_new_comments (by_value->json, base->json, mine->json))
    return g_steal_pointer (&by_value);

  /* My comments survive only in my text, and their layout only in theirs. */
  *overlaps = TRUE;
  if (winner == SW_SIDE_THEIRS)
    return g_steal_pointer (&by_value);

  g_bytes_unref (bytes);
  bytes = sw_json_merge (base->json, theirs->json, mine->json, SW_SIDE_THEIRS, &ignored);

  return bytes != NULL ? sw_document_new (mine->path, bytes) : NULL;
}

/* Notepad may have saved a side as UTF-16. */
static SwDocument *
dup_in_utf8 (const SwDocument *document)
{
  g_autoptr (GBytes) bytes =
      document != NULL && document->bytes != NULL && !is_text (document)
          ? g_string_free_to_bytes (sw_encoding_follow_mark (document->bytes))
          : NULL;

  return bytes != NULL ? sw_document_new (document->path, bytes) : sw_document_ref (document);
}

static SwDocument *
merge (const SwDocument *base,
       const SwDocument *mine,
       const SwDocument *theirs,
       SwSide winner,
       gboolean *overlaps)
{
  g_autoptr (SwDocument) plain_base = dup_in_utf8 (base);
  g_autoptr (SwDocument) plain_mine = dup_in_utf8 (mine);
  g_autoptr (SwDocument) plain_theirs = dup_in_utf8 (theirs);

  return is_json (plain_base) && is_json (plain_mine) && is_json (plain_theirs)
             ? merge_values (plain_base, plain_mine, plain_theirs, winner, overlaps)
             : merge_lines (base, mine, theirs);
}

SwDocument *
sw_reconcile (const SwDocument *base,
              const SwDocument *mine,
              const SwDocument *theirs,
              SwSide winner,
              gboolean *overlaps)
{
  SwDocument *merged;

  *overlaps = FALSE;
  if (sw_document_equal (base, mine) || sw_document_equal (mine, theirs))
    return sw_document_ref (theirs);
  if (sw_document_equal (base, theirs))
    return sw_document_ref (mine);

  merged = merge (base, mine, theirs, winner, overlaps);
  if (merged != NULL)
    return merged;

  *overlaps = TRUE;

  return sw_document_ref (winner == SW_SIDE_MINE ? mine : theirs);
}

static GBytes *
merge_tags (GBytes *base, GBytes *mine, GBytes *theirs)
{
  g_autoptr (SwNbt) old = base != NULL ? sw_nbt_parse (base, NULL) : NULL;
  g_autoptr (SwNbt) one = old != NULL && mine != NULL ? sw_nbt_parse (mine, NULL) : NULL;
  g_autoptr (SwNbt) other = one != NULL && theirs != NULL ? sw_nbt_parse (theirs, NULL) : NULL;
  gboolean overlaps = FALSE;
  g_autoptr (SwNbt) merged = other != NULL ? sw_nbt_merge (old, one, other, &overlaps) : NULL;

  if (merged == NULL || overlaps)
    return NULL;

  return sw_nbt_tag_equal (sw_nbt_get_root (merged), sw_nbt_get_root (other))
             ? g_bytes_ref (theirs)
             : sw_nbt_pack (merged);
}

GBytes *
sw_reconcile_bytes (const char *path,
                    GBytes *base,
                    GBytes *mine,
                    GBytes *theirs,
                    SwSide winner,
                    gboolean *overlaps)
{
  g_autoptr (SwDocument) old = base != NULL ? sw_document_new (path, base) : NULL;
  g_autoptr (SwDocument) one = mine != NULL ? sw_document_new (path, mine) : NULL;
  g_autoptr (SwDocument) other = theirs != NULL ? sw_document_new (path, theirs) : NULL;
  g_autoptr (SwDocument) merged = sw_reconcile (old, one, other, winner, overlaps);
  GBytes *by_tag =
      *overlaps && g_str_has_suffix (path, ".dat") ? merge_tags (base, mine, theirs) : NULL;

  *overlaps &= by_tag == NULL;

  return by_tag != NULL || merged == NULL ? by_tag : g_bytes_ref (merged->bytes);
}
