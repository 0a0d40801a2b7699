#include "config.h"

#include "workspace/sw-assets.h"

#include "core/sw-locale.h"
#include "core/sw-parallel.h"
#include "files/sw-level-name.h"
#include "format/sw-pack.h"
#include "platform/sw-disk.h"
#include "workspace/sw-detect.h"
#include "workspace/sw-game-install.h"
#include "workspace/sw-pack-cache.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwAssetPack *pack;
  char *stamp;
  gboolean is_scanned;
  GCancellable *cancellable;
  GError *error;
} Job;

static void
pack_free (gpointer data)
{
  SwAssetPack *pack = data;

  g_free (pack->filename);
  g_clear_pointer (&pack->facts, g_variant_unref);
  g_free (pack);
}

static void
add_pack (SwAssets *self, SwPackRole role, const char *filename)
{
  SwAssetPack *pack = g_new0 (SwAssetPack, 1);

  pack->role = role;
  pack->filename = g_strdup (filename);
  g_ptr_array_add (self->packs, pack);
}

static void
add_local_names (SwAssets *self, const char *jar)
{
  const char *code = sw_locale_get_game_language ();
  g_autoptr (GBytes) bytes = code != NULL ? sw_game_install_read_language (jar, code) : NULL;
  g_autoptr (SwJson) json = bytes != NULL ? sw_json_parse (bytes, NULL, NULL) : NULL;

  for (const SwJsonNode *node = json != NULL ? sw_json_get_root (json)->first : NULL; node != NULL;
       node = node->next)
    if (node->key != NULL && node->kind == SW_JSON_STRING && g_utf8_validate (node->text, -1, NULL))
      sw_language_add_local (self->language, node->key, node->text);
}

static void
find_client (SwAssets *self, const SwLayout *layout)
{
  g_autofree char *story = sw_layout_dup_filename (layout, layout->story);
  SwMinecraft likely =
      layout->extent != SW_EXTENT_TYPEWRITER && g_file_test (story, G_FILE_TEST_IS_DIR)
          ? SW_MINECRAFT_OLDEST
          : G_MAXUINT;
  g_autofree char *jar =
      sw_game_install_find_jar (layout->root, self->minecraft != 0 ? self->minecraft : likely);

  if (jar == NULL)
    return;

  add_pack (self, SW_PACK_ROLE_LOOKS, jar);
  add_local_names (self, jar);
}

static gboolean
is_pack (SwPackRole role, const char *filename)
{
  g_autofree char *lower = g_ascii_strdown (filename, -1);
  g_autofree char *description = g_build_filename (filename, "pack.mcmeta", NULL);

  if (g_file_test (filename, G_FILE_TEST_IS_REGULAR))
    return g_str_has_suffix (lower, ".jar") ||
           (role != SW_PACK_ROLE_MOD && g_str_has_suffix (lower, ".zip"));

  return role == SW_PACK_ROLE_BALLS ||
         (role != SW_PACK_ROLE_MOD && g_file_test (description, G_FILE_TEST_IS_REGULAR));
}

static void
find_packs (SwAssets *self, SwPackRole role, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GList *names = NULL;
  const char *name;

  /* macOS leaves a "._" file beside each one that it copies. */
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.')
      names = g_list_insert_sorted (names, g_build_filename (folder, name, NULL),
                                    (GCompareFunc) strcmp);

  for (const GList *l = names; l != NULL; l = l->next)
    if (is_pack (role, l->data))
      add_pack (self, role, l->data);

  g_list_free_full (names, g_free);
}

static char *
dup_user_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "sagawright", "packs", NULL);
}

static void
find_all (SwAssets *self, const SwLayout *layout)
{
  g_autofree char *user = dup_user_folder ();
  g_autofree char *mods = sw_layout_dup_filename (layout, "mods");
  g_autofree char *data = g_build_filename (layout->root, layout->world, "datapacks", NULL);
  g_autofree char *balls = sw_layout_dup_filename (layout, "dragonballs");
  g_autofree char *resources = sw_layout_dup_filename (layout, "resourcepacks");

  find_client (self, layout);
  find_packs (self, SW_PACK_ROLE_LOOKS, user);
  find_packs (self, SW_PACK_ROLE_MOD, mods);
  find_packs (self, SW_PACK_ROLE_DATA, data);
  find_packs (self, SW_PACK_ROLE_BALLS, balls);
  find_packs (self, SW_PACK_ROLE_LOOKS, resources);
}

static gboolean
is_urgent (const SwAssetPack *pack)
{
  g_autofree char *name = g_path_get_basename (pack->filename);

  return pack->role == SW_PACK_ROLE_DATA || pack->role == SW_PACK_ROLE_BALLS ||
         g_regex_match_simple ("dragon.?mine.?z|^dmz", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void
run_job (guint index, gpointer jobs)
{
  Job *job = ((GPtrArray *) jobs)->pdata[index];

  job->pack->facts = sw_pack_scan (job->pack->filename, job->cancellable, &job->error);
}

static void
report_damage (SwAssets *self, const SwLayout *layout, const Job *job)
{
  g_autoptr (GFile) root = g_file_new_for_path (layout->root);
  g_autoptr (GFile) file = g_file_new_for_path (job->pack->filename);
  g_autofree char *path = g_file_get_relative_path (root, file);

  /* The owner's own copies are no part of this server. */
  if (path != NULL)
    g_ptr_array_add (
        self->problems,
        sw_problem_new (
            SW_CODE_DAMAGED_ARCHIVE, path,
            g_strdup_printf (
                _ ("This archive cannot be read, so its ids, names and icons are left out. %s"),
                job->error->message)));
}

static void
read_packs (SwAssets *self, const SwLayout *layout, SwAssetsScope scope, GCancellable *cancellable)
{
  g_autoptr (SwCache) cache = sw_pack_cache_open ();
  g_autofree Job *jobs = g_new0 (Job, self->packs->len);
  g_autoptr (GPtrArray) scans = g_ptr_array_new ();

  for (guint i = 0; i < self->packs->len; i++)
    {
      SwAssetPack *pack = jobs[i].pack = self->packs->pdata[i];

      jobs[i].stamp = sw_pack_cache_dup_stamp (pack->filename);
      pack->facts = sw_pack_cache_lookup (cache, pack->filename, jobs[i].stamp);
      jobs[i].is_scanned = pack->facts == NULL && (scope == SW_ASSETS_ALL || is_urgent (pack));
      jobs[i].cancellable = cancellable;
      if (jobs[i].is_scanned)
        g_ptr_array_add (scans, &jobs[i]);
    }
  sw_parallel_for (scans->len, scans->len, run_job, scans);

  for (Job *job = jobs; job < jobs + self->packs->len; job++)
    {
      if (job->error != NULL && !g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        report_damage (self, layout, job);
      else if (job->pack->facts == NULL)
        self->is_partial = TRUE;
      else if (job->is_scanned)
        sw_pack_cache_store (cache, job->pack->filename, job->stamp, job->pack->facts);

      g_clear_error (&job->error);
      g_free (job->stamp);
    }
}

static void
take_texts_and_version (SwAssets *self, const SwAssetPack *pack)
{
  g_autoptr (GVariant) mods = g_variant_get_child_value (pack->facts, SW_PACK_MODS);
  g_autoptr (GVariant) texts = g_variant_get_child_value (pack->facts, SW_PACK_TEXTS);
  g_autoptr (GVariant) local_texts = g_variant_get_child_value (pack->facts, SW_PACK_LOCAL_TEXTS);
  GVariantIter iter;
  const char *key;
  const char *text;

  if (pack->role == SW_PACK_ROLE_MOD && self->mod_version == NULL)
    g_variant_lookup (mods, "dragonminez", "s", &self->mod_version);

  g_variant_iter_init (&iter, texts);
  while (g_variant_iter_next (&iter, "{&s&s}", &key, &text))
    sw_language_add (self->language, key, text);

  g_variant_iter_init (&iter, local_texts);
  while (g_variant_iter_next (&iter, "{&s&s}", &key, &text))
    sw_language_add_local (self->language, key, text);
}

SwAssets *
sw_assets_load (const SwLayout *layout, SwAssetsScope scope, GCancellable *cancellable)
{
  SwAssets *self = g_atomic_rc_box_new0 (SwAssets);
  SwProblem *missing_world = sw_level_name_check (layout);

  self->packs = g_ptr_array_new_with_free_func (pack_free);
  self->language = sw_language_new (NULL);
  self->problems = sw_problem_list_new ();
  self->blueprints = sw_blueprints_load (layout);
  self->minecraft = sw_detect_minecraft (layout);

  if (missing_world != NULL)
    g_ptr_array_add (self->problems, missing_world);
  sw_layout_report_omissions (layout, self->problems);
  find_all (self, layout);
  if (self->packs->len > 0)
    read_packs (self, layout, scope, cancellable);

  for (guint i = 0; i < self->packs->len; i++)
    if (((SwAssetPack *) self->packs->pdata[i])->facts != NULL)
      take_texts_and_version (self, self->packs->pdata[i]);

  return self;
}

SwAssets *
sw_assets_ref (SwAssets *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
assets_clear (gpointer data)
{
  SwAssets *self = data;

  g_ptr_array_unref (self->packs);
  g_ptr_array_unref (self->problems);
  sw_language_unref (self->language);
  sw_blueprints_unref (self->blueprints);
  g_free (self->mod_version);
}

void
sw_assets_unref (SwAssets *self)
{
  g_atomic_rc_box_release_full (self, assets_clear);
}

static gsize
count_part (GVariant *facts, SwPackPart part)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (facts, part);

  return g_variant_n_children (list);
}

/* As a resource pack of their own, since the JAR's copy is no longer within its launcher. */
static gboolean
adopt_local_names (const char *jar, const char *folder, GError **error)
{
  const char *code = sw_locale_get_game_language ();
  g_autoptr (GBytes) names = code != NULL ? sw_game_install_read_language (jar, code) : NULL;
  g_autoptr (GBytes) empty = g_bytes_new_static ("{}", 2);
  g_autofree char *description = g_build_filename (folder, "names", "pack.mcmeta", NULL);
  g_autofree char *filename =
      names != NULL ? g_strdup_printf ("%s/names/assets/minecraft/lang/%s.json", folder, code)
                    : NULL;

  return names == NULL ||
         (sw_disk_make_parent (filename, SW_AUDIENCE_OWNER, error) &&
          sw_disk_replace (filename, names, error) && sw_disk_replace (description, empty, error));
}

gboolean
sw_assets_adopt (const char *filename, GError **error)
{
  g_autofree char *folder = dup_user_folder ();
  g_autofree char *name = g_path_get_basename (filename);
  g_autofree char *shown = g_filename_display_name (name);
  g_autoptr (GFile) source = g_file_new_for_path (filename);
  g_autoptr (GFile) target = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GVariant) facts =
      is_pack (SW_PACK_ROLE_LOOKS, filename) ? sw_pack_scan (filename, NULL, NULL) : NULL;

  if (facts == NULL ||
      count_part (facts, SW_PACK_TEXTS) + count_part (facts, SW_PACK_TEXTURES) == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   facts == NULL ? _ ("“%s” is not a JAR or a zip, or it is damaged.")
                                 : _ ("“%s” has no names and no item icons."),
                   shown);
      return FALSE;
    }

  g_mkdir_with_parents (folder, 0700);

  return (g_file_equal (source, target) ||
          g_file_copy (source, target, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error)) &&
         adopt_local_names (filename, folder, error);
}
