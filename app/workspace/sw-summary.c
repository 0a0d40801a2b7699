#include "config.h"

#include "workspace/sw-summary-private.h"

#include "dmz/config/sw-secrets.h"
#include "dmz/config/sw-world.h"
#include "dmz/saves/sw-player-change.h"
#include "files/sw-world-lock.h"
#include "format/sw-encoding.h"
#include "format/sw-json-write.h"
#include "format/sw-snbt.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LINE_LENGTH 400

gboolean
sw_summary_is_copy (const SwContent *content, const char *path)
{
  return (sw_snapshot_find_kind (content->snapshot, path)->flags & SW_KIND_COPY) != 0;
}

static void
clear_value_change (gpointer data)
{
  SwValueChange *change = data;

  g_free (change->place);
  g_free (change->before);
  g_free (change->after);
  g_free (change->detail);
}

/* As text */

/* One side of a change, in the forms that can be compared. */
typedef struct
{
  SwJson *json;
  GBytes *text;
} Side;

static void
clear_side (Side *side)
{
  g_clear_pointer (&side->json, sw_json_free);
  g_clear_pointer (&side->text, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Side, clear_side)

static void
take_text (Side *side, char *text)
{
  g_clear_pointer (&side->text, g_bytes_unref);
  side->text = g_bytes_new_take (text, strlen (text));
}

static Side
read_side (const char *path, GBytes *bytes)
{
  g_autoptr (SwNbt) nbt = NULL;
  Side side = { 0 };

  if (bytes == NULL)
    return side;

  if (!sw_document_is_json_name (path) && strstr (path, ".dat") != NULL &&
      (nbt = sw_nbt_parse (bytes, NULL)) != NULL)
    take_text (&side, sw_snbt_print (sw_nbt_get_root (nbt), SW_SNBT_INDENTED));
  else
    side.text = g_string_free_to_bytes (sw_encoding_follow_mark (bytes));

  if (sw_document_is_json_name (path))
    side.json = sw_json_parse (side.text, NULL, NULL);

  return side;
}

static gboolean
is_one_long_line (const Side *side)
{
  gsize size = 0;
  const char *data = side->json != NULL ? g_bytes_get_data (side->text, &size) : NULL;

  return size > MAX_LINE_LENGTH && memchr (data, '\n', size - 1) == NULL;
}

static void
lay_out (Side *side)
{
  if (side->json != NULL)
    take_text (side, sw_json_node_dup_indented (sw_json_get_root (side->json), "", "  ", "\n"));
}

/* Lines are compared before they are masked, so that a changed secret shows as a change. */
static void
mask_lines (GArray *lines, const char *path, const Side *side, gboolean is_old)
{
  g_autofree char *text = side->text != NULL ? sw_secrets_dup_masked (path, side->text) : NULL;
  g_auto (GStrv) masked = text != NULL ? g_strsplit (text, "\n", -1) : NULL;
  guint n_masked = masked != NULL ? g_strv_length (masked) : 0;

  for (guint i = 0; masked != NULL && i < lines->len; i++)
    {
      SwDiffLine *line = &g_array_index (lines, SwDiffLine, i);

      if (line->kind == SW_LINE_GAP || (line->kind == SW_LINE_REMOVED) != is_old)
        continue;

      g_free (line->text);
      line->text = g_strchomp (g_strdup (line->number <= n_masked ? masked[line->number - 1] : ""));
    }
}

static GArray *
compare_lines (const char *path, Side *before, Side *after)
{
  GArray *lines;

  if (is_one_long_line (before) || is_one_long_line (after))
    {
      lay_out (before);
      lay_out (after);
    }

  lines = sw_text_diff (before->text, after->text);
  mask_lines (lines, path, before, TRUE);
  mask_lines (lines, path, after, FALSE);

  return lines;
}

static const SwJsonNode *
get_root (const Side *side)
{
  return side->json != NULL ? sw_json_get_root (side->json) : NULL;
}

static void
tell_values (SwSummary *self,
             const SwContent *content,
             const char *path,
             const Side *before,
             const Side *after)
{
  g_autoptr (SwDocument) defaults = NULL;
  g_autoptr (GArray) pairs = NULL;

  if (self->fate == SW_FILE_DELETED || after->json == NULL ||
      (self->fate == SW_FILE_CHANGED && before->json == NULL))
    return;

  /* The game's own entries are in force without the file, so they are no news. */
  if (self->fate == SW_FILE_CREATED &&
      sw_kind_is_generated (sw_snapshot_get_layout (content->snapshot), path))
    defaults = sw_settings_dup_stand_in (content->settings, path);

  self->has_defaults = defaults != NULL;
  pairs = sw_json_diff (defaults != NULL ? sw_document_lookup (defaults, "") : get_root (before),
                        get_root (after));
  for (guint i = 0; i < pairs->len; i++)
    sw_summary_add_values (self, content, path, g_array_index (pairs, SwJsonPair, i));
  if (self->has_defaults)
    self->remark = _ ("Apart from your changes, it holds the game’s defaults.");
  else if (self->n_values == 0 && self->fate == SW_FILE_CHANGED)
    self->remark = _ ("Every value stays the same; only layout or comments change.");
}

static void
tell_of_player (SwSummary *self, const SwContent *content, const SwFileChange *change)
{
  g_autoptr (GArray) facts = sw_player_change_describe (
      content->story, change->before, change->after, sw_document_is_json_name (change->path));

  self->n_values = facts != NULL ? facts->len : 0;
  for (guint i = 0; i < MIN (self->n_values, SW_SUMMARY_MAX_VALUES); i++)
    {
      SwTagDifference *fact = &g_array_index (facts, SwTagDifference, i);
      SwValueChange value = { g_steal_pointer (&fact->path), g_steal_pointer (&fact->theirs),
                              g_steal_pointer (&fact->ours) };

      g_array_append_val (self->values, value);
    }
}

SwSummary *
sw_summary_new (const SwContent *content, const SwFileChange *change)
{
  SwSummary *self = g_new0 (SwSummary, 1);
  gboolean is_told = !sw_summary_is_copy (content, change->path);
  g_auto (Side) before = read_side (change->path, is_told ? change->before : NULL);
  g_auto (Side) after = read_side (change->path, is_told ? change->after : NULL);

  self->title = sw_title_of_change (content, change);
  self->file =
      sw_layout_dup_display_path (sw_snapshot_get_layout (content->snapshot), change->path);
  self->fate = change->after == NULL    ? SW_FILE_DELETED
               : change->before == NULL ? SW_FILE_CREATED
                                        : SW_FILE_CHANGED;
  self->values = g_array_new (FALSE, FALSE, sizeof (SwValueChange));
  g_array_set_clear_func (self->values, clear_value_change);

  if (self->fate == SW_FILE_CHANGED &&
      sw_world_lock_guards (sw_snapshot_get_layout (content->snapshot), change->path))
    tell_of_player (self, content, change);
  else
    tell_values (self, content, change->path, &before, &after);
  if (before.json != NULL && sw_bytes_equal (before.text, after.text) &&
      !sw_bytes_equal (change->before, change->after))
    self->remark = _ ("The text stays the same; only its encoding changes.");
  self->lines = compare_lines (change->path, &before, &after);

  return self;
}

void
sw_summary_free (SwSummary *self)
{
  g_free (self->title);
  g_free (self->file);
  g_array_unref (self->values);
  g_array_unref (self->lines);
  g_free (self);
}
