#include "format/sw-text-diff.h"

#include "format/sw-align.h"

#include <string.h>

#define CONTEXT_LINES 3

/* Numbers the distinct lines of several texts, line ends included. */
typedef struct
{
  GHashTable *numbers;
  GPtrArray *lines; /* of GBytes, by number */
} Lexicon;

static Lexicon
new_lexicon (void)
{
  return (Lexicon){ g_hash_table_new (g_bytes_hash, g_bytes_equal),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref) };
}

static void
clear_lexicon (Lexicon *self)
{
  g_hash_table_unref (self->numbers);
  g_ptr_array_unref (self->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lexicon, clear_lexicon)

static guint
intern (Lexicon *self, const char *start, gsize length)
{
  g_autoptr (GBytes) line = g_bytes_new_static (start, length);
  gpointer number;

  if (g_hash_table_lookup_extended (self->numbers, line, NULL, &number))
    return GPOINTER_TO_UINT (number);

  g_hash_table_insert (self->numbers, line, GUINT_TO_POINTER (self->lines->len));
  g_ptr_array_add (self->lines, g_steal_pointer (&line));

  return self->lines->len - 1;
}

static GArray *
split (Lexicon *self, GBytes *bytes)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  while (size > 0)
    {
      const char *end = memchr (data, '\n', size);
      gsize length = end != NULL ? (gsize) (end + 1 - data) : size;
      guint number = intern (self, data, length);

      g_array_append_val (numbers, number);
      data += length;
      size -= length;
    }

  return numbers;
}

static GBytes *
get_line (const Lexicon *self, const GArray *text, guint index)
{
  return self->lines->pdata[g_array_index (text, guint, index)];
}

/* Comparing */

static void
clear_diff_line (gpointer data)
{
  g_free (((SwDiffLine *) data)->text);
}

static void
add_line (GArray *diff, SwLineKind kind, const Lexicon *lexicon, const GArray *text, guint index)
{
  gsize length = 0;
  const char *data = g_bytes_get_data (get_line (lexicon, text, index), &length);
  SwDiffLine line = { kind, index + 1 };

  while (length > 0 && (data[length - 1] == '\n' || data[length - 1] == '\r'))
    length--;
  line.text = g_utf8_make_valid (data, (gssize) length);
  g_array_append_val (diff, line);
}

/* Of the kept lines from @start to @end, adds those that are near a change. */
static void
add_context (GArray *diff,
             const Lexicon *lexicon,
             const GArray *text,
             guint start,
             guint end,
             gboolean change_follows)
{
  guint head_end = diff->len > 0 ? MIN (end, start + CONTEXT_LINES) : start;
  guint tail_start = change_follows ? MAX (head_end, end - MIN (end, CONTEXT_LINES)) : end;

  for (guint i = start; i < head_end; i++)
    add_line (diff, SW_LINE_KEPT, lexicon, text, i);
  if (diff->len > 0 && change_follows && tail_start > head_end)
    g_array_append_vals (diff, &(SwDiffLine){ SW_LINE_GAP, 0, g_strdup ("") }, 1);
  for (guint i = tail_start; i < end; i++)
    add_line (diff, SW_LINE_KEPT, lexicon, text, i);
}

GArray *
sw_text_diff (GBytes *before, GBytes *after)
{
  g_auto (Lexicon) lexicon = new_lexicon ();
  g_autoptr (GArray) a = split (&lexicon, before);
  g_autoptr (GArray) b = split (&lexicon, after);
  g_autofree guint *matches = sw_align (a, b);
  GArray *diff = g_array_new (FALSE, FALSE, sizeof (SwDiffLine));

  g_array_set_clear_func (diff, clear_diff_line);
  for (guint i = 0, j = 0; i < a->len || j < b->len;)
    {
      guint start = j;

      for (; i < a->len && matches[i] == j; i++)
        j++;
      add_context (diff, &lexicon, b, start, j, i < a->len || j < b->len);

      for (; i < a->len && matches[i] == SW_ALIGN_NONE; i++)
        add_line (diff, SW_LINE_REMOVED, &lexicon, a, i);
      for (; j < (i < a->len ? matches[i] : b->len); j++)
        add_line (diff, SW_LINE_ADDED, &lexicon, b, j);
    }

  return diff;
}

/* Merging */

typedef struct
{
  const GArray *text;
  guint start;
  guint end;
} Chunk;

static gboolean
chunks_equal (const Chunk *a, const Chunk *b)
{
  if (a->end - a->start != b->end - b->start)
    return FALSE;

  for (guint i = 0; i < a->end - a->start; i++)
    if (g_array_index (a->text, guint, a->start + i) !=
        g_array_index (b->text, guint, b->start + i))
      return FALSE;

  return TRUE;
}

static void
append_lines (GByteArray *out, const Lexicon *lexicon, const GArray *text, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    {
      GBytes *line = get_line (lexicon, text, i);

      g_byte_array_append (out, g_bytes_get_data (line, NULL), g_bytes_get_size (line));
    }
}

GBytes *
sw_text_merge (GBytes *base, GBytes *mine, GBytes *theirs)
{
  g_auto (Lexicon) lexicon = new_lexicon ();
  g_autoptr (GArray) old_text = split (&lexicon, base);
  g_autoptr (GArray) my_text = split (&lexicon, mine);
  g_autoptr (GArray) their_text = split (&lexicon, theirs);
  g_autofree guint *in_mine = sw_align (old_text, my_text);
  g_autofree guint *in_theirs = sw_align (old_text, their_text);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  Chunk old = { old_text };
  Chunk my = { my_text };
  Chunk their = { their_text };

  /* Lines that both sides have kept cut the texts into chunks, of which one side may change each.
   */
  for (guint i = 0; i <= old_text->len; i++)
    {
      gboolean is_end = i == old_text->len;
      const Chunk *chosen;

      if (!is_end && (in_mine[i] == SW_ALIGN_NONE || in_theirs[i] == SW_ALIGN_NONE))
        continue;

      old.end = i;
      my.end = is_end ? my_text->len : in_mine[i];
      their.end = is_end ? their_text->len : in_theirs[i];
      chosen = chunks_equal (&old, &my) ? &their : &my;
      if (chosen == &my && !chunks_equal (&old, &their) && !chunks_equal (&my, &their))
        return NULL;

      append_lines (out, &lexicon, chosen->text, chosen->start, chosen->end + !is_end);
      old.start = old.end + 1;
      my.start = my.end + 1;
      their.start = their.end + 1;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
