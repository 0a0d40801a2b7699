#include "config.h"

#include "dmz/saves/sw-repair.h"

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "dmz/saves/sw-saves-private.h"
#include "dmz/story/sw-describe.h"
#include "files/sw-world-lock.h"
#include "format/sw-snbt.h"

#include <glib/gi18n.h>
#include <math.h>

static const SwStore file_stores[] = { SW_STORE_NBT, SW_STORE_LEVEL, SW_STORE_JSON };

/* One file being edited. Every edit makes a new tree, so tags are found afresh each time. After an
 * error the edits that follow do nothing. */
typedef struct
{
  SwNbt *nbt;
  gboolean is_record; /* it holds only the mod's tags */
  GError *error;
} File;

static SwNbtTag
get_root (const File *self)
{
  return self->is_record ? (SwNbtTag){ SW_NBT_END } : sw_player_find_root (self->nbt);
}

static SwNbtTag
get_data (const File *self)
{
  return self->is_record ? sw_nbt_get_root (self->nbt) : sw_player_find_data (get_root (self));
}

static SwNbt *
parse_value (const char *snbt, GError **error)
{
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");

  if (snbt != NULL && !sw_snbt_read (writer, "value", snbt, NULL, error))
    return NULL;

  return sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error);
}

/* @key: (nullable): NULL for the element at @position of a list, which may be its end
 * @snbt: (nullable): NULL removes */
static void
put_at (File *self, SwNbtTag parent, const char *key, guint position, const char *snbt)
{
  g_autoptr (SwNbt) holder = self->error == NULL ? parse_value (snbt, &self->error) : NULL;
  SwNbtTag value;
  SwNbt *edited;

  if (holder == NULL)
    return;

  value = sw_nbt_tag_get_member (sw_nbt_get_root (holder), "value");
  edited = key != NULL
               ? sw_nbt_put (self->nbt, parent, key, value, &self->error)
               : sw_nbt_splice (self->nbt, parent, position,
                                position < sw_nbt_tag_get_length (parent), value, &self->error);
  if (edited != NULL)
    {
      sw_nbt_free (self->nbt);
      self->nbt = edited;
    }
}

static void
put (File *self, SwNbtTag compound, const char *key, const char *snbt)
{
  put_at (self, compound, key, 0, snbt);
}

static void
put_number (File *self, SwNbtTag compound, const char *key, double number, const char *suffix)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *snbt = g_strconcat (
      g_ascii_formatd (digits, sizeof digits, *suffix != '\0' ? "%.4f" : "%.0f", number), suffix,
      NULL);

  put (self, compound, key, snbt);
}

static SwNbtTag
get_block (const File *self, const char *key)
{
  return sw_nbt_tag_get_member (get_data (self), key);
}

static void
set_stat (File *self, const SwPlayerEdit *edit)
{
  SwStat stat = SW_STAT_STR;
  SwNbtTag attribute;

  sw_stat_parse (edit->id, &stat);
  put_number (self, get_block (self, "Stats"), sw_stat_get_name (stat), edit->number, "");

  attribute = sw_player_find_entry (sw_nbt_tag_get_member (get_root (self), "Attributes"), "Name",
                                    sw_stat_get_attribute (stat));
  if (attribute.type != SW_NBT_END)
    put_number (self, attribute, "Base", round (edit->number), "d");
}

static void
set_tp (File *self, double tp)
{
  static const char *const variants[][2] = { { "TrainingPointsD", "d" },
                                             { "TrainingPointsF", "f" },
                                             { "TrainingPoints", "" } };
  gboolean is_written = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    if (sw_nbt_tag_get_member (get_block (self, "Resources"), variants[i][0]).type != SW_NBT_END)
      {
        put_number (self, get_block (self, "Resources"), variants[i][0],
                    *variants[i][1] == '\0' ? MIN (tp, G_MAXINT) : tp, variants[i][1]);
        is_written = TRUE;
      }

  if (!is_written)
    put_number (self, get_block (self, "Resources"), "TrainingPointsF", tp, "f");
}

/* Returns: the position of the last entry whose @key is @id, or else the list's length. */
static guint
find_position (SwNbtTag list, const char *key, const char *id)
{
  guint found = sw_nbt_tag_get_length (list);
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, list);
  for (guint i = 0; sw_nbt_iter_next (&iter, &entry); i++)
    {
      g_autofree char *text = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry, key));

      if (g_str_equal (text, id))
        found = i;
    }

  return found;
}

static gboolean
is_attack (const SwStory *story, const char *skill)
{
  return (sw_admin_get_skill_traits (story, skill) &
          (SW_TRAIT_KI_ATTACK | SW_TRAIT_STRIKE_ATTACK)) != 0;
}

static void
set_skill (File *self, const SwStory *story, const SwPlayerEdit *edit)
{
  g_autofree char *id = g_ascii_strdown (edit->id, -1);
  g_autofree char *quoted = sw_snbt_quote (id);
  g_autofree char *entry = g_strdup_printf ("{Name:%s,Level:%.0f,MaxLevel:%.0f,IsActive:0b}",
                                            quoted, edit->number, edit->number);
  SwNbtTag list = sw_nbt_tag_get_member (get_block (self, "Skills"), "SkillsList");
  guint position = find_position (list, "Name", id);
  gboolean is_listed = position < sw_nbt_tag_get_length (list);

  /* A master sells an attack only to those whose list lacks it. */
  if (is_listed && edit->number == 0 && is_attack (story, id))
    put_at (self, list, NULL, position, NULL);
  else if (is_listed)
    put_number (self, sw_nbt_tag_get_element (list, position), "Level", edit->number, "");
  else if (edit->number > 0)
    put_at (self, list, NULL, position, entry);
}

static SwNbtTag
get_quests (const File *self)
{
  return sw_nbt_tag_get_member (sw_player_find_quest_state (get_block (self, "PlayerQuestData")),
                                "quests");
}

static char *
dup_full_progress (const SwQuest *quest, SwNbtTag frozen)
{
  GString *snbt = g_string_new ("{");

  for (guint i = 0; quest != NULL && i < quest->n_objectives; i++)
    {
      SwNbtTag required = sw_saved_quest_get_at (frozen, i);

      g_string_append_printf (snbt, "%s\"%u\":%d", i > 0 ? "," : "", i,
                              required.type != SW_NBT_END ? (int) sw_nbt_tag_get_int (required)
                                                          : quest->objectives[i].required);
    }

  return g_string_free (g_string_append_c (snbt, '}'), FALSE);
}

static void
set_quest (File *self, const SwPlayerEdit *edit, const SwQuest *quest, SwDifficulty difficulty)
{
  SwQuestStatus status = (SwQuestStatus) edit->number;
  guint position = find_position (get_quests (self), "questId", edit->id);
  gboolean is_new = position == sw_nbt_tag_get_length (get_quests (self));
  g_autofree char *key = sw_snbt_quote (edit->id);
  g_autofree char *entry = g_strdup_printf (
      "{questId:%s,objectives:{},objectiveRequirements:{},rewards:{},failureCount:0,difficulty:%s}",
      key, sw_difficulty_get_name (difficulty));
  g_autofree char *progress = NULL;

  if (status == SW_STATUS_NOT_STARTED)
    {
      if (!is_new)
        put_at (self, get_quests (self), NULL, position, NULL);
      return;
    }

  if (is_new)
    put_at (self, get_quests (self), NULL, position, entry);
  if (sw_nbt_tag_is_string (
          sw_nbt_tag_get_member (sw_nbt_tag_get_element (get_quests (self), position), "status"),
          sw_quest_status_get_name (status)))
    return;

  progress = dup_full_progress (
      status == SW_STATUS_SUCCESS ? quest : NULL,
      sw_nbt_tag_get_member (sw_nbt_tag_get_element (get_quests (self), position),
                             "objectiveRequirements"));
  put (self, sw_nbt_tag_get_element (get_quests (self), position), "status",
       sw_quest_status_get_name (status));
  put (self, sw_nbt_tag_get_element (get_quests (self), position), "objectives", progress);
  if (status == SW_STATUS_FAILED)
    put (self, sw_nbt_tag_get_element (get_quests (self), position), "rewards", "{}");
}

/* Returns: (nullable): the node below @root that stands where @node does in its own outline. Each
 * file has its lists in an order of its own, so this goes by label. */
static const SwTagNode *
find_counterpart (const SwTagNode *root, const SwTagNode *node)
{
  const SwTagNode *parent;
  const SwTagNode *found = NULL;

  if (node->is_data || node->parent == NULL)
    return root;

  parent = find_counterpart (root, node->parent);
  for (guint i = 0; parent != NULL && parent->children != NULL && i < parent->children->len; i++)
    {
      const SwTagNode *child = parent->children->pdata[i];

      if (g_str_equal (child->label, node->label) && (found == NULL || i == node->position))
        found = child;
    }

  return found;
}

static void
set_tag (File *self, const SwPlayerEdit *edit)
{
  const SwTagNode *top = edit->node->parent;
  g_autoptr (SwTagNode) outline = NULL;
  const SwTagNode *node;

  while (!top->is_data && top->parent != NULL)
    top = top->parent;

  outline = sw_tags_new (&(SwPlayer){ .root = top->is_data ? get_data (self) : get_root (self) });
  node = edit->node->is_data ? NULL : find_counterpart (outline, edit->node);
  if (node != NULL)
    put_at (self, node->parent->tag, node->tag.name != NULL ? node->label : NULL, node->position,
            edit->text);
}

static void
apply (File *self, const SwStory *story, const SwPlayer *player, const SwPlayerEdit *edit)
{
  if (edit->kind == SW_EDIT_TAG)
    set_tag (self, edit);
  else if (get_data (self).type == SW_NBT_END)
    return;
  else if (edit->kind == SW_EDIT_STAT)
    set_stat (self, edit);
  else if (edit->kind == SW_EDIT_TP)
    set_tp (self, edit->number);
  else if (edit->kind == SW_EDIT_ALIGNMENT)
    put_number (self, get_block (self, "Resources"), "Alignment", edit->number, "");
  else if (edit->kind == SW_EDIT_SKILL)
    set_skill (self, story, edit);
  else if (edit->kind == SW_EDIT_QUEST)
    set_quest (self, edit, sw_story_find_quest (story, edit->id), player->difficulty);
}

/* The backup is named after its contents, so a file that is edited twice before a save has one. */
gboolean
sw_repair_replace_file (SwChange *change,
                        SwServer *server,
                        const char *path,
                        GBytes *bytes,
                        GError **error)
{
  const SwDocument *old = sw_snapshot_lookup (sw_server_get_saved_snapshot (server), path);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *checksum = NULL;
  g_autofree char *backup = NULL;

  if (!sw_change_write_file (change, path, bytes, error))
    return FALSE;
  if (old == NULL)
    return TRUE;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, old->bytes);
  backup = g_strdup_printf ("%sbackups/%s-%.8s/%s", sw_server_get_layout (server)->own, day,
                            checksum, old->name);

  return sw_change_write_file (change, backup, old->bytes, error);
}

static gboolean
edit_file (SwChange *change,
           SwServer *server,
           const char *path,
           File *file,
           const SwNbt *before,
           GError **error)
{
  g_autoptr (SwNbt) after = g_steal_pointer (&file->nbt);
  g_autoptr (GBytes) bytes = NULL;

  if (file->error != NULL)
    {
      g_propagate_error (error, file->error);
      return FALSE;
    }
  if (g_bytes_equal (sw_nbt_get_bytes (before), sw_nbt_get_bytes (after)))
    return TRUE;

  bytes = file->is_record ? sw_json_store_print (after) : sw_nbt_pack (after);

  return sw_repair_replace_file (change, server, path, bytes, error);
}

static gboolean
check_lock (const SwSaves *saves, GError **error)
{
  if (sw_world_lock_probe (sw_saves_get_layout (saves)) != SW_LOCK_HELD)
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_BUSY,
      _ ("The game is running this world, and would write over any change to a player’s file."));

  return FALSE;
}

gboolean
sw_repair_check (const SwSaves *saves, const SwPlayer *player, GError **error)
{
  if (player->is_stray)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY,
                         _ ("This file is not one of the server’s own, so it is only shown."));
  else if (sw_saves_get_store (saves) == SW_STORE_DATABASE)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_READ_ONLY,
        _ ("This server keeps its players in a database, which Sagawright only reads."));
  else
    return check_lock (saves, error);

  return FALSE;
}

gboolean
sw_repair_check_edit (const SwStory *story,
                      const SwPlayer *player,
                      const SwPlayerEdit *edit,
                      GError **error)
{
  g_autofree char *id = edit->kind == SW_EDIT_SKILL ? g_ascii_strdown (edit->id, -1) : NULL;
  SwNbtTag techniques = sw_nbt_tag_find (player->data, "Techniques", "UnlockedTechniques", NULL);

  if (id == NULL || edit->number == 0 || !is_attack (story, id) ||
      sw_player_find_entry (techniques, "Id", id).type != SW_NBT_END)
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("Only the game can give an attack. In the file, the skill alone would give "
         "none and keep the player from buying it."));

  return FALSE;
}

static char *
dup_label (const SwStory *story, const SwPlayerEdit *edit)
{
  g_autofree char *number = sw_number_format (edit->number);
  g_autofree char *name =
      edit->kind == SW_EDIT_SKILL || edit->kind == SW_EDIT_QUEST
          ? sw_describe_id (story, edit->kind == SW_EDIT_SKILL ? SW_ID_SKILL : SW_ID_QUEST,
                            edit->id)
          : NULL;

  switch (edit->kind)
    {
    case SW_EDIT_STAT:
    case SW_EDIT_SKILL:
      return g_strdup_printf (_ ("Set a Player’s %s to %s"), name != NULL ? name : edit->id,
                              number);
    case SW_EDIT_TP:
      return g_strdup_printf (_ ("Set a Player’s TP to %s"), number);
    case SW_EDIT_ALIGNMENT:
      return g_strdup_printf (_ ("Set a Player’s Alignment to %s"), number);
    case SW_EDIT_QUEST:
      return g_strdup_printf (_ ("Repair a Player’s Progress in “%s”"), name);
    default:
      return g_strdup (_ ("Repair Player"));
    }
}

static SwChange *
begin (SwServer *server, const SwSaves *saves, const char *uuid, const char *label)
{
  for (guint i = 0; i < G_N_ELEMENTS (file_stores); i++)
    {
      g_autofree char *path = sw_saves_dup_path (saves, uuid, file_stores[i]);

      if (path != NULL)
        sw_server_adopt (server, path);
    }

  return sw_server_begin (server, label);
}

SwChange *
sw_repair_player (SwServer *server,
                  const SwSaves *saves,
                  const SwStory *story,
                  const SwPlayer *player,
                  const SwPlayerEdit *edit,
                  GError **error)
{
  g_autofree char *label = dup_label (story, edit);
  g_autoptr (SwChange) change = NULL;

  if (!sw_repair_check (saves, player, error) || !sw_repair_check_edit (story, player, edit, error))
    return NULL;

  change = begin (server, saves, player->uuid, label);
  for (guint i = 0; i < G_N_ELEMENTS (file_stores); i++)
    {
      g_autofree char *path = sw_saves_dup_path (saves, player->uuid, file_stores[i]);
      const SwDocument *document = path != NULL ? sw_change_get_document (change, path) : NULL;
      File file = { .is_record = file_stores[i] == SW_STORE_JSON };
      g_autoptr (SwNbt) before = NULL;

      /* The game gets nothing out of a damaged file either. */
      if (document != NULL && document->bytes != NULL)
        before = file.is_record ? sw_json_store_parse (document->bytes, NULL)
                                : sw_nbt_parse (document->bytes, NULL);
      if (before == NULL)
        continue;

      file.nbt = sw_nbt_new (sw_nbt_get_bytes (before), sw_nbt_get_compression (before), NULL);
      apply (&file, story, player, edit);
      if (!edit_file (change, server, path, &file, before, error))
        return NULL;
    }

  return g_steal_pointer (&change);
}

SwChange *
sw_repair_restore_older (SwServer *server, const SwSaves *saves, const char *uuid, GError **error)
{
  g_autoptr (SwPlayer) older = sw_saves_load_older (saves, uuid, error);
  g_autofree char *path = sw_saves_dup_path (saves, uuid, SW_STORE_NBT);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (older == NULL || !check_lock (saves, error))
    return NULL;

  change = begin (server, saves, uuid, _ ("Restore Older Save"));
  bytes = sw_nbt_pack (older->file);

  return sw_repair_replace_file (change, server, path, bytes, error) ? g_steal_pointer (&change)
                                                                     : NULL;
}

void
sw_repair_refresh (SwServer *server)
{
  g_autoptr (SwSnapshot) saved = sw_snapshot_ref (sw_server_get_saved_snapshot (server));
  g_autoptr (GPtrArray) documents = sw_snapshot_list (saved, "", "");

  for (guint i = 0; i < documents->len; i++)
    {
      const char *path = ((const SwDocument *) documents->pdata[i])->path;

      if (sw_world_lock_guards (sw_snapshot_get_layout (saved), path))
        sw_server_adopt (server, path);
    }
}

static gboolean
has_same_bytes (gconstpointer one, gconstpointer other)
{
  return sw_bytes_equal (sw_document_get_bytes (one), sw_document_get_bytes (other));
}

/* A repair comes with a backup of the very file that it replaces. */
gboolean
sw_repair_sets_back (const SwSnapshot *saved, const SwSnapshot *edited)
{
  const SwLayout *layout = sw_snapshot_get_layout (saved);
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (saved, edited);
  g_autoptr (GPtrArray) backups = sw_snapshot_list_kind (edited, SW_KIND (PLAYER_BACKUP));

  for (guint i = 0; i < paths->len; i++)
    {
      const SwDocument *old = sw_snapshot_lookup (saved, paths->pdata[i]);

      if (old != NULL && sw_world_lock_guards (layout, old->path) &&
          !g_ptr_array_find_with_equal_func (backups, old, has_same_bytes, NULL))
        return TRUE;
    }

  return FALSE;
}

const char *
sw_repair_describe_set_back (void)
{
  return _ ("A player’s whole file goes back to an older version. Whatever they have gained since "
            "then is lost.");
}
