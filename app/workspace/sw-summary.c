#include "config.h"

#include "workspace/sw-summary.h"

#include "core/sw-text.h"
#include "dmz/config/sw-secrets.h"
#include "dmz/config/sw-world.h"
#include "dmz/saves/sw-player-change.h"
#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-describe-value.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"
#include "files/sw-world-lock.h"
#include "format/sw-encoding.h"
#include "format/sw-json-diff.h"
#include "format/sw-json-write.h"
#include "format/sw-snbt.h"
#include "platform/sw-disk.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_VALUES 300
#define MAX_VALUE_LENGTH 200
#define MAX_LINE_LENGTH 400

/* Typewriter's entries lie at /entries/N. */
#define ENTRY_DEPTH 2

/* The file may be long gone, so its place has to tell what it was. */
static const SwSchema *
find_schema (const SwContent *content, const char *path)
{
  const SwSchema *schema = sw_snapshot_find_kind (content->snapshot, path)->schema;

  return schema != &sw_no_schema ? schema : NULL;
}

gboolean
sw_summary_is_copy (const SwContent *content, const char *path)
{
  return (sw_snapshot_find_kind (content->snapshot, path)->flags & SW_KIND_COPY) != 0;
}

/* @name: of a file that is called after a UUID */
static char *
dup_player_name (const SwContent *content, const char *name)
{
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);
  g_autoptr (SwSaves) saves = sw_saves_new (content->story, NULL);
  g_autofree char *uuid = g_strndup (name, strcspn (name, "."));
  const char *player = sw_saves_get_name (saves, uuid);

  sw_disk_set_forbidden (was_forbidden);

  return g_strdup (player != NULL ? player : name);
}

char *
sw_summary_dup_title (const SwContent *content, const char *path)
{
  const SwStoryFile *file = sw_story_find_file (content->story, path);
  const SwLayout *layout = sw_snapshot_get_layout (content->snapshot);
  const SwKind *kind = sw_kind_find (layout, path);
  g_autofree char *name = g_filename_display_basename (path);

  if (file != NULL)
    return sw_describe_file (content->story, file);
  if (kind == SW_KIND (STAGED_PAGE))
    return g_strdup_printf (_ ("The web panel’s copy of %s"), name);
  if (kind == SW_KIND (PLAYER_BACKUP))
    return g_strdup (_ ("A copy from before the repair"));
  if (kind == SW_KIND (OLD_DEFAULT))
    return g_strdup (_ ("A copy from before the upgrade"));

  return sw_world_lock_guards (layout, path) ? dup_player_name (content, name)
                                             : g_steal_pointer (&name);
}

/* A saga or quest that the story no longer has still carries its title. */
static char *
dup_change_title (const SwContent *content, const SwFileChange *change)
{
  const SwSchema *schema = find_schema (content, change->path);
  GBytes *bytes = change->after != NULL ? change->after : change->before;
  g_autoptr (SwDocument) document = NULL;

  if (bytes == NULL || sw_story_find_file (content->story, change->path) != NULL ||
      (schema != &sw_saga_schema && schema != &sw_quest_schema && schema != &sw_side_quest_schema))
    return sw_summary_dup_title (content, change->path);

  document = sw_document_new (change->path, bytes);

  return sw_describe_document (content->story, document, schema == &sw_saga_schema);
}

/* In words */

/* Takes @text. */
static char *
shorten (char *text)
{
  g_autofree char *whole = text;
  g_autofree char *valid = g_utf8_make_valid (whole, -1);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= MAX_VALUE_LENGTH)
    return g_steal_pointer (&valid);

  start = g_utf8_substring (valid, 0, MAX_VALUE_LENGTH);

  return g_strconcat (start, "…", NULL);
}

static char *
describe_value (const SwContent *content, const SwWording *wording, const SwJsonNode *node)
{
  const SwField *field = node != NULL ? sw_wording_find_field (wording, node) : NULL;
  const char *material = field != NULL && field->shape == SW_SHAPE_ITEM
                             ? sw_json_node_to_string (sw_tycoon_item_find_material (node))
                             : NULL;
  const char *text;

  if (node == NULL)
    return NULL;
  if (node->n_children == 0 &&
      (node->kind == SW_JSON_ARRAY || (node->kind == SW_JSON_OBJECT && node->key != NULL)))
    return g_strdup (_ ("None"));
  if (material != NULL)
    return sw_content_describe_id (content, SW_ID_MATERIAL, material);
  if (node->kind == SW_JSON_STRING && field != NULL && field->id_kind == SW_ID_ENTRY &&
      !sw_text_is_blank (node->text))
    return sw_content_describe_id (content, SW_ID_ENTRY, node->text);

  text = node->kind == SW_JSON_STRING ? sw_language_lookup (content->language, node->text) : NULL;

  return shorten (text != NULL ? g_strdup (text) : sw_wording_value (wording, node));
}

/* Returns: (nullable): the entry of a Typewriter page that holds @node, or is it. */
static const SwJsonNode *
find_entry (const SwJsonNode *node)
{
  for (; node->parent != NULL && node->parent->parent != NULL; node = node->parent)
    if (node->parent->parent->parent == NULL && g_strcmp0 (node->parent->key, "entries") == 0)
      return sw_json_node_get_member (node, "id") != NULL ? node : NULL;

  return NULL;
}

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  const char *text = sw_json_node_to_string (sw_json_node_get_member (object, key));

  return text != NULL ? text : "";
}

static SwValueChange
describe_entry_change (const SwContent *content, const SwJsonNode *entry, const SwJsonPair *pair)
{
  const SwJsonNode *node = pair->after != NULL ? pair->after : pair->before;
  const SwTycoonEntry *known = sw_tycoon_find_entry (content->zoo, get_text (entry, "id"));
  const char *type = sw_tycoon_node_get_type (entry);
  const SwBlueprint *blueprint =
      type != NULL ? sw_blueprints_find (sw_tycoon_get_blueprints (content->zoo), type) : NULL;
  const SwWording wording = { content->story, blueprint ? blueprint->schema : NULL, ENTRY_DEPTH };
  g_autofree char *title = known != NULL ? sw_tycoon_entry_dup_title (known)
                                         : sw_text_from_id (get_text (entry, "name"));
  g_autofree char *place = sw_wording_place (&wording, node);

  if (node == entry)
    return (SwValueChange){ g_strdup (blueprint ? _ (blueprint->schema->label) : _ ("Entry")),
                            pair->before != NULL ? g_strdup (title) : NULL,
                            pair->after != NULL ? g_strdup (title) : NULL };

  return (SwValueChange){ g_strjoin (" › ", title, place, NULL),
                          describe_value (content, &wording, pair->before),
                          describe_value (content, &wording, pair->after) };
}

static SwValueChange
describe_change (const SwContent *content, const char *path, const SwJsonPair *pair)
{
  const SwJsonNode *node = pair->after != NULL ? pair->after : pair->before;
  const SwJsonNode *entry = find_entry (node);
  const SwWording wording = { content->story, find_schema (content, path) };

  if (entry != NULL && wording.schema == NULL)
    return describe_entry_change (content, entry, pair);

  return (SwValueChange){ sw_wording_place (&wording, node),
                          describe_value (content, &wording, pair->before),
                          describe_value (content, &wording, pair->after) };
}

/* A text and its translation key read alike, as do two ids of one name. */
static void
tell_apart (SwValueChange *change, const SwJsonPair *pair)
{
  const char *before = sw_json_node_to_string (pair->before);
  const char *after = sw_json_node_to_string (pair->after);

  if (before == NULL || after == NULL || g_strcmp0 (change->before, change->after) != 0)
    return;

  g_free (change->before);
  g_free (change->after);
  change->before = shorten (g_strdup (before));
  change->after = shorten (g_strdup (after));
}

static void
mask (char **text)
{
  if (*text == NULL)
    return;

  g_free (*text);
  *text = g_strdup (SW_SECRET_MASK);
}

static void
mask_secrets (SwValueChange *change, const char *path, const SwJsonPair *pair)
{
  if (sw_secrets_in_node (path, pair->before))
    mask (&change->before);
  if (sw_secrets_in_node (path, pair->after))
    mask (&change->after);
  if (sw_secrets_cover_key (path, pair->after != NULL ? pair->after : pair->before))
    mask (&change->place);
}

/* A block or a list that comes or goes whole is told part by part. An element is a sentence, and
 * Typewriter's item its material. */
static void
add_values (SwSummary *self, const SwContent *content, const char *path, SwJsonPair pair)
{
  const SwJsonNode *lone = pair.before == NULL  ? pair.after
                           : pair.after == NULL ? pair.before
                                                : NULL;
  SwValueChange change;

  if (lone != NULL && lone->first != NULL && (lone->key != NULL || lone->parent == NULL) &&
      !sw_tycoon_item_has_components (lone))
    {
      for (const SwJsonNode *part = lone->first; part != NULL; part = part->next)
        add_values (self, content, path,
                    (SwJsonPair){ pair.before ? part : NULL, pair.after ? part : NULL });
    }
  else if (self->n_values++ < MAX_VALUES)
    {
      change = describe_change (content, path, &pair);
      tell_apart (&change, &pair);
      mask_secrets (&change, path, &pair);
      change.is_element = lone != NULL && lone->key == NULL && lone->parent != NULL;
      g_array_append_val (self->values, change);
    }
}

static void
clear_value_change (gpointer data)
{
  SwValueChange *change = data;

  g_free (change->place);
  g_free (change->before);
  g_free (change->after);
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

  pairs = sw_json_diff (defaults != NULL ? sw_document_lookup (defaults, "") : get_root (before),
                        get_root (after));
  for (guint i = 0; i < pairs->len; i++)
    add_values (self, content, path, g_array_index (pairs, SwJsonPair, i));
  self->has_defaults = defaults != NULL;
  if (self->has_defaults)
    self->remark = _ ("Apart from your changes, it holds the game’s defaults.");
  else if (self->n_values == 0)
    self->remark = _ ("Every value stays the same; only layout or comments change.");
}

static void
tell_of_player (SwSummary *self, const SwContent *content, const SwFileChange *change)
{
  g_autoptr (GArray) facts = sw_player_change_describe (
      content->story, change->before, change->after, sw_document_is_json_name (change->path));

  self->n_values = facts != NULL ? facts->len : 0;
  for (guint i = 0; i < MIN (self->n_values, MAX_VALUES); i++)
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

  self->title = dup_change_title (content, change);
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
