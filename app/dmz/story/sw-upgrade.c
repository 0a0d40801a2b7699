#include "config.h"

#include "dmz/story/sw-upgrade.h"

#include "core/sw-version.h"
#include "dmz/story/sw-defaults.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const default_folders[] = { "sagas/", "quests/", "sidequests/" };

/* Returns: (transfer container) (element-type SwDocument) */
static GPtrArray *
list_story (const SwSnapshot *snapshot)
{
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (default_folders); i++)
    g_ptr_array_extend_and_steal (
        all,
        sw_snapshot_list (snapshot, sw_snapshot_get_layout (snapshot)->story, default_folders[i]));

  return all;
}

static const char *
get_name (const SwSnapshot *snapshot, const SwDocument *document)
{
  return document->path + strlen (sw_snapshot_get_layout (snapshot)->story);
}

static const SwDocument *
find_name (const SwSnapshot *snapshot, const char *name)
{
  return sw_snapshot_lookup_in (snapshot, sw_snapshot_get_layout (snapshot)->story, name);
}

static const SwJsonNode *
get_object (const SwDocument *document)
{
  const SwJsonNode *root = sw_document_lookup (document, "");

  return sw_json_node_is (root, SW_JSON_OBJECT) ? root : NULL;
}

static const char *
get_stamp (const SwDocument *document)
{
  return sw_json_node_to_string (
      sw_json_node_get_member (get_object (document), SW_DEFAULTS_STAMP_KEY));
}

static const char *
get_new_stamp (const SwUpgrade *self, const SwUpgradeFile *file)
{
  return get_stamp (file->fresh) != NULL ? get_stamp (file->fresh) : self->rules->defaults_stamp;
}

SwSnapshot *
sw_upgrade_load_defaults (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (SwLayout) layout = sw_layout_open (path, SW_ACCESS_READ, cancellable, error);
  g_autoptr (SwSnapshot) snapshot =
      layout != NULL ? sw_snapshot_load (layout, cancellable, error) : NULL;
  g_autoptr (GPtrArray) documents = snapshot != NULL ? list_story (snapshot) : NULL;
  g_autofree char *shown = g_filename_display_name (path);

  if (documents == NULL || documents->len > 0)
    return g_steal_pointer (&snapshot);

  g_set_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_NOT_A_SERVER,
               _ ("“%s” has no sagas or quests. Pick a world that the game has started once."),
               shown);

  return NULL;
}

const SwRules *
sw_upgrade_choose_rules (const SwSnapshot *fresh, const SwRules *current)
{
  g_autoptr (GPtrArray) documents = list_story (fresh);
  const SwRules *newest = sw_rules_get (SW_GAME_2_2);

  for (guint i = 0; i < documents->len; i++)
    {
      const char *stamp = get_stamp (documents->pdata[i]);
      const SwRules *rules = sw_version_compare (stamp, newest->defaults_stamp) >= 0
                                 ? newest
                                 : sw_rules_get (SW_GAME_2_1);

      if (stamp != NULL)
        return rules->version == current->version ? current : rules;
    }

  return current;
}

static void
file_free (gpointer data)
{
  SwUpgradeFile *file = data;

  g_clear_pointer (&file->values, g_ptr_array_unref);
  g_free (file->path);
  g_free (file);
}

static gboolean
writes_defaults (const SwGameplay *gameplay, const char *name)
{
  if (gameplay == NULL)
    return TRUE;

  return g_str_has_prefix (name, "sidequests/")
             ? gameplay->create_default_side_quests
             : gameplay->create_default_sagas && gameplay->story_mode_enabled;
}

static gboolean
is_current (const SwUpgrade *self, const SwUpgradeFile *file)
{
  return self->rules->upgrade_compares_stamps
             ? sw_version_compare (get_stamp (file->own), get_new_stamp (self, file)) >= 0
             : g_strcmp0 (get_stamp (file->own), get_new_stamp (self, file)) == 0;
}

/* Not one that holds only comments: those may be the owner's notes. */
static gboolean
is_blank (const SwDocument *document)
{
  gsize size = 0;
  const char *data = document->bytes != NULL ? g_bytes_get_data (document->bytes, &size) : NULL;

  while (size > 0 && g_ascii_isspace (data[size - 1]))
    size--;

  return document->bytes != NULL && size == 0;
}

static SwUpgradeAction
merge_file (const SwUpgrade *self, SwUpgradeFile *file)
{
  file->values = sw_merge_compare (self->rules, get_object (file->own), get_object (file->old),
                                   get_object (file->fresh));

  for (guint i = 0; i < file->values->len; i++)
    {
      const SwMergeValue *value = file->values->pdata[i];

      file->n_updates += value->kind == SW_MERGE_UPDATE;
      file->n_conflicts += value->kind == SW_MERGE_CONFLICT;
    }

  return file->n_updates + file->n_conflicts > 0 ? SW_UPGRADE_MERGE : SW_UPGRADE_STAMP;
}

static SwUpgradeAction
plan_file (const SwUpgrade *self, SwUpgradeFile *file, const SwGameplay *gameplay)
{
  if (!writes_defaults (gameplay, file->name))
    return SW_UPGRADE_SWITCHED_OFF;
  if (file->fresh != NULL && get_object (file->fresh) == NULL)
    return SW_UPGRADE_UNREADABLE;
  if (file->own == NULL ||
      (file->fresh != NULL && self->rules->upgrade_rewrites_blank && is_blank (file->own)))
    return SW_UPGRADE_CREATE;
  if (gameplay != NULL && !gameplay->auto_update_quests)
    return SW_UPGRADE_SWITCHED_OFF;
  if (file->fresh == NULL && file->own->bytes != NULL)
    return sw_version_compare (get_stamp (file->own), self->rules->defaults_stamp) > 0
               ? SW_UPGRADE_CURRENT
               : SW_UPGRADE_RETIRE;
  if (get_object (file->own) == NULL)
    return SW_UPGRADE_UNREADABLE;

  return is_current (self, file) ? SW_UPGRADE_CURRENT : merge_file (self, file);
}

static void
add_file (SwUpgrade *self, const char *name, const SwGameplay *gameplay)
{
  SwUpgradeFile *file = g_new0 (SwUpgradeFile, 1);

  file->path = g_strconcat (sw_snapshot_get_layout (self->own)->story, name, NULL);
  file->name = name;
  file->own = find_name (self->own, name);
  file->old = find_name (self->old, name);
  file->fresh = find_name (self->fresh, name);
  file->action = plan_file (self, file, gameplay);

  self->n_files[file->action]++;
  self->n_updates += file->n_updates;
  self->n_conflicts += file->n_conflicts;
  g_ptr_array_add (self->files, file);
}

SwUpgrade *
sw_upgrade_new (const SwSnapshot *own,
                const SwSnapshot *old,
                const SwSnapshot *fresh,
                const SwRules *rules,
                const SwGameplay *gameplay)
{
  g_autoptr (GPtrArray) defaults = list_story (fresh);
  g_autoptr (GPtrArray) present = list_story (own);
  SwUpgrade *self = g_new0 (SwUpgrade, 1);

  self->rules = rules;
  self->files = g_ptr_array_new_with_free_func (file_free);
  self->own = sw_snapshot_ref (own);
  self->old = sw_snapshot_ref (old);
  self->fresh = sw_snapshot_ref (fresh);

  for (guint i = 0; i < defaults->len; i++)
    add_file (self, get_name (fresh, defaults->pdata[i]), gameplay);

  for (guint i = 0; i < present->len; i++)
    {
      const char *name = get_name (own, present->pdata[i]);

      if (find_name (fresh, name) == NULL && sw_defaults_check (rules, name) == SW_DEFAULT_RETIRED)
        add_file (self, name, gameplay);
    }

  return self;
}

void
sw_upgrade_free (SwUpgrade *self)
{
  g_ptr_array_unref (self->files);
  sw_snapshot_unref (self->own);
  sw_snapshot_unref (self->old);
  sw_snapshot_unref (self->fresh);
  g_free (self);
}

guint
sw_upgrade_count_changed (const SwUpgrade *self)
{
  return self->n_files[SW_UPGRADE_MERGE] + self->n_files[SW_UPGRADE_RETIRE];
}

static void
report_node (GString *report, const char *label, const SwJsonNode *node)
{
  g_autofree char *text = node != NULL ? sw_json_node_dup_strict (node) : g_strdup (_ ("(absent)"));

  g_string_append_printf (report, "    %s %s\n", label, text);
}

static void
report_file (GString *report, const SwUpgradeFile *file)
{
  g_autofree char *name = g_filename_display_name (file->name);

  if (file->action == SW_UPGRADE_RETIRE)
    g_string_append_printf (report, _ ("%s: no longer a default; moves to oldBackup/\n"), name);
  else if (file->action == SW_UPGRADE_UNREADABLE)
    g_string_append_printf (
        report, _ ("%s: left alone, because it or its new default cannot be read\n"), name);
  if (file->action != SW_UPGRADE_MERGE)
    return;

  g_string_append_printf (
      report, ngettext ("%s: %u value updated\n", "%s: %u values updated\n", file->n_updates), name,
      file->n_updates);
  for (guint i = 0; i < file->values->len; i++)
    {
      const SwMergeValue *value = file->values->pdata[i];

      if (value->kind != SW_MERGE_CONFLICT)
        continue;

      g_string_append_printf (report,
                              value->take_fresh ? _ ("  conflict at %s; the new default is taken\n")
                                                : _ ("  conflict at %s; yours is kept\n"),
                              value->pointer);
      report_node (report, _ ("yours:"), value->own);
      report_node (report, _ ("old default:"), value->old);
      report_node (report, _ ("new default:"), value->fresh);
    }
}

char *
sw_upgrade_dup_report (const SwUpgrade *self)
{
  GString *report = g_string_new (NULL);

  for (guint i = 0; i < self->files->len; i++)
    report_file (report, self->files->pdata[i]);

  return g_string_free (report, FALSE);
}

static gboolean
write_in_story (const SwUpgrade *self,
                SwChange *change,
                const char *folder,
                const char *name,
                GBytes *bytes,
                GError **error)
{
  g_autofree char *path =
      g_strconcat (sw_snapshot_get_layout (self->own)->story, folder, name, NULL);

  return sw_change_write_file (change, path, bytes, error);
}

static gboolean
stamp_file (const SwUpgrade *self, const SwUpgradeFile *file, SwChange *change, GError **error)
{
  const char *stamp = get_new_stamp (self, file);

  return g_strcmp0 (get_stamp (sw_change_get_document (change, file->path)), stamp) == 0 ||
         sw_change_set_string (change, file->path, "/" SW_DEFAULTS_STAMP_KEY, stamp, error);
}

/* A file that the owner never touched has no comments or layout of theirs to keep. */
static gboolean
has_become_fresh (const SwUpgradeFile *file, const SwChange *change)
{
  return get_object (file->old) != NULL && g_bytes_equal (file->own->bytes, file->old->bytes) &&
         sw_json_node_equal (get_object (sw_change_get_document (change, file->path)),
                             get_object (file->fresh));
}

static gboolean
apply_file (const SwUpgrade *self, const SwUpgradeFile *file, SwChange *change, GError **error)
{
  if ((file->action == SW_UPGRADE_MERGE || file->action == SW_UPGRADE_RETIRE) &&
      !write_in_story (self, change, SW_UPGRADE_BACKUPS, file->name, file->own->bytes, error))
    return FALSE;

  switch (file->action)
    {
    case SW_UPGRADE_RETIRE:
      sw_change_delete_file (change, file->path);
      return TRUE;

    case SW_UPGRADE_CREATE:
      return sw_change_write_file (change, file->path, file->fresh->bytes, error) &&
             stamp_file (self, file, change, error);

    case SW_UPGRADE_MERGE:
    case SW_UPGRADE_STAMP:
      return sw_merge_apply (file->values, change, file->path, error) &&
             stamp_file (self, file, change, error) &&
             (!has_become_fresh (file, change) ||
              sw_change_write_file (change, file->path, file->fresh->bytes, error));

    default:
      return TRUE;
    }
}

gboolean
sw_upgrade_apply (const SwUpgrade *self, SwChange *change, GError **error)
{
  g_autofree char *report = sw_upgrade_dup_report (self);
  g_autoptr (GBytes) bytes = g_bytes_new (report, strlen (report));

  for (guint i = 0; i < self->files->len; i++)
    if (!apply_file (self, self->files->pdata[i], change, error))
      return FALSE;

  return sw_upgrade_count_changed (self) == 0 ||
         write_in_story (self, change, "", SW_UPGRADE_REPORT, bytes, error);
}
