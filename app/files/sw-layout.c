#include "config.h"

#include "files/sw-layout-private.h"

#include "files/sw-level-name.h"
#include "files/sw-path.h"

#include <glib/gi18n.h>
#include <string.h>

/* How many folders deep a level-name may put the world. */
#define MAX_WORLD_DEPTH 4

G_DEFINE_QUARK (sw_layout_error, sw_layout_error)

#define HAS_ANY(folder, ...) has_any ((folder), (const char *const[]){ __VA_ARGS__, NULL })

static gboolean
has_any (const char *folder, const char *const *names)
{
  for (; *names != NULL; names++)
    {
      g_autofree char *filename = g_build_filename (folder, *names, NULL);

      if (g_file_test (filename, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_named (const char *folder, const char *name)
{
  g_autofree char *base = g_path_get_basename (folder);

  return g_ascii_strcasecmp (base, name) == 0;
}

static gboolean
is_story (const char *folder)
{
  return HAS_ANY (folder, "sagas", "quests", "sidequests", "dialogues", "playerdata_json");
}

static gboolean
is_world (const char *folder)
{
  g_autofree char *mod_folder = g_build_filename (folder, "dragonminez", NULL);

  /* config/ has a dragonminez/ too. */
  return HAS_ANY (folder, "level.dat", "playerdata", "players/data") || is_story (mod_folder) ||
         (g_file_test (mod_folder, G_FILE_TEST_IS_DIR) && !is_named (folder, "config") &&
          !HAS_ANY (mod_folder, "general-server.json"));
}

static gboolean
is_root (const char *folder)
{
  return HAS_ANY (folder, "server.properties", "config/dragonminez", "plugins/Typewriter", "mods",
                  "usercache.json");
}

static gboolean
is_typewriter (const char *folder)
{
  return HAS_ANY (folder, "pages", "staging");
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

gboolean
sw_layout_is_side_folder (const char *name)
{
  return g_str_has_suffix (name, "_nether") || g_str_has_suffix (name, "_the_end") ||
         g_str_equal (name, "__MACOSX");
}

static void
collect_worlds (const char *parent, GPtrArray *worlds)
{
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *folder = g_build_filename (parent, name, NULL);

      if (!sw_layout_is_side_folder (name) && is_world (folder))
        g_ptr_array_add (worlds, g_steal_pointer (&folder));
    }
}

/* Launchers such as Prism keep the game one folder down, and its saves/ is one further. */
static char *
dup_game_folder (const char *path)
{
  g_autofree char *folder = g_canonicalize_filename (path, NULL);

  if (is_named (folder, "saves") && !is_world (folder))
    return g_path_get_dirname (folder);
  if (!is_root (folder) && HAS_ANY (folder, "minecraft/saves"))
    return g_build_filename (folder, "minecraft", NULL);
  if (!is_root (folder) && HAS_ANY (folder, ".minecraft/saves"))
    return g_build_filename (folder, ".minecraft", NULL);

  return g_steal_pointer (&folder);
}

GStrv
sw_layout_list_folder_worlds (const char *path)
{
  g_autofree char *root = dup_game_folder (path);
  g_autofree char *saves = g_build_filename (root, "saves", NULL);
  GPtrArray *worlds = g_ptr_array_new ();

  collect_worlds (saves, worlds);
  if (worlds->len == 0 && (is_root (root) || HAS_ANY (root, "world")))
    collect_worlds (root, worlds);

  g_ptr_array_sort (worlds, compare_paths);
  g_ptr_array_add (worlds, NULL);

  return (GStrv) g_ptr_array_free (worlds, FALSE);
}

static char *
dup_root_of_world (const char *world)
{
  g_autofree char *parent = g_path_get_dirname (world);
  g_autofree char *ancestor = g_strdup (parent);

  if (is_root (world))
    return g_strdup (world);
  if (is_root (parent))
    return g_steal_pointer (&parent);
  if (is_named (parent, "saves"))
    return g_path_get_dirname (parent);

  for (guint depth = 1; depth < MAX_WORLD_DEPTH; depth++)
    {
      g_autofree char *below = g_steal_pointer (&ancestor);
      g_autofree char *configured = NULL;

      ancestor = g_path_get_dirname (below);
      configured = sw_level_name_dup_folder (ancestor);
      if (g_strcmp0 (configured, world) == 0)
        return g_steal_pointer (&ancestor);
    }

  return g_strdup (world);
}

/* Both are absolute. The result has no '/' at its end, and is empty when they are the same. */
static char *
dup_relative (const char *from, const char *to)
{
  g_auto (GStrv) from_parts = g_strsplit (from + 1, G_DIR_SEPARATOR_S, -1);
  g_auto (GStrv) to_parts = g_strsplit (to + 1, G_DIR_SEPARATOR_S, -1);
  GString *path = g_string_new (NULL);
  guint shared = 0;

  while (from_parts[shared] != NULL && g_strcmp0 (from_parts[shared], to_parts[shared]) == 0)
    shared++;

  for (guint i = shared; from_parts[i] != NULL; i++)
    g_string_append (path, "../");
  for (guint i = shared; to_parts[i] != NULL; i++)
    g_string_append_printf (path, "%s/", to_parts[i]);

  return g_string_free (g_string_truncate (path, MAX (path->len, 1) - 1), FALSE);
}

static char *
dup_folder_path (const char *root, const char *folder)
{
  g_autofree char *path = dup_relative (root, folder);

  return g_strconcat (path, *path != '\0' ? "/" : "", NULL);
}

static void
set_world (SwLayout *self, const char *root, const char *world)
{
  self->root = g_strdup (root);
  self->world = dup_folder_path (root, world);
  self->story = g_strconcat (self->world, "dragonminez/", NULL);
}

void
sw_layout_set_error (GError **error, const char *name, const char *first_world)
{
  g_autofree char *world = first_world != NULL ? g_filename_display_name (first_world) : NULL;

  if (world != NULL)
    g_set_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_MANY_WORLDS,
                 _ ("“%s” has several worlds. Open one of them, such as “%s”."), name, world);
  else
    g_set_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_NOT_A_SERVER,
                 _ ("“%s” is not a server. Sagawright looked for a server (server.properties, "
                    "config/dragonminez or mods), a game instance (saves), a world (level.dat, "
                    "playerdata or dragonminez), a story folder (sagas, quests or sidequests) and "
                    "a Typewriter folder (pages)."),
                 name);
}

static gboolean
open_as_root (SwLayout *self, const char *root, GError **error)
{
  g_autofree char *configured = sw_level_name_dup_folder (root);
  g_autofree char *usual = g_build_filename (root, "world", NULL);
  g_autofree char *name = g_filename_display_name (self->opened);
  g_auto (GStrv) worlds = sw_layout_list_folder_worlds (root);
  gboolean is_unplayed = worlds[0] == NULL && !is_world (root) && is_root (root);

  /* Only a game instance, which may have a server.properties from its modpack, can do without. */
  if (configured != NULL && (g_file_test (configured, G_FILE_TEST_IS_DIR) || is_unplayed ||
                             !(is_world (root) || HAS_ANY (root, "saves"))))
    set_world (self, root, configured);
  else if (is_unplayed)
    set_world (self, root, usual);
  else if (is_world (root))
    set_world (self, root, root);
  else if (g_strv_length (worlds) == 1)
    set_world (self, root, worlds[0]);
  else
    sw_layout_set_error (error, name, worlds[0]);

  return self->root != NULL;
}

static gboolean
find_parts (SwLayout *self, GError **error)
{
  g_autofree char *folder = dup_game_folder (self->opened);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *root = NULL;
  const char *world = NULL;

  /* A part on its own gains a config/ as soon as a setting is saved. */
  if (is_root (folder) && (!is_story (folder) || is_world (folder) ||
                           HAS_ANY (folder, "server.properties", "saves", "world")))
    return open_as_root (self, folder, error);

  if (is_world (folder))
    world = folder;
  else if (is_named (folder, "dragonminez") && is_world (parent))
    world = parent;

  if (world != NULL)
    {
      root = dup_root_of_world (world);
      set_world (self, root, world);
      return TRUE;
    }

  if ((is_named (parent, "plugins") && is_named (folder, "Typewriter")) ||
      (is_named (parent, "config") && is_named (folder, "dragonminez")))
    {
      root = g_path_get_dirname (parent);
      return open_as_root (self, root, error);
    }

  if (!is_story (folder) && !is_typewriter (folder))
    return open_as_root (self, folder, error);

  /* One part on its own, under any name. */
  self->root = g_strdup (folder);
  self->world = g_strdup ("");
  self->story = g_strdup (is_story (folder) ? "" : "dragonminez/");
  self->typewriter = is_typewriter (folder) ? g_strdup ("") : NULL;

  return TRUE;
}

static void
clear_layout (gpointer data)
{
  SwLayout *self = data;

  g_free (self->opened);
  g_free (self->root);
  g_free (self->name);
  g_free (self->archive);
  g_clear_pointer (&self->copy, sw_working_copy_free);
  g_free (self->world);
  g_free (self->story);
  g_free (self->config);
  g_free (self->typewriter);
  g_free (self->own);
}

static void
complete (SwLayout *self)
{
  /* An instance is called after its world, since it may have others. */
  g_autofree char *named =
      sw_layout_dup_filename (self, g_str_has_prefix (self->world, "saves/") ? self->world : "");

  self->name = g_filename_display_basename (named);
  self->config = g_strdup ("config/dragonminez/");
  self->own = g_strdup ("sagawright/");
  if (self->typewriter == NULL)
    self->typewriter = g_strdup ("plugins/Typewriter/");
  sw_layout_measure (self);
}

SwLayout *
sw_layout_new_for_folder (const char *folder)
{
  SwLayout *self = g_atomic_rc_box_new0 (SwLayout);

  self->opened = g_canonicalize_filename (folder, NULL);
  set_world (self, self->opened, self->opened);
  complete (self);
  self->extent = SW_EXTENT_FILE;

  return self;
}

SwLayout *
sw_layout_discover_folder (const char *path, GError **error)
{
  g_autoptr (SwLayout) self = g_atomic_rc_box_new0 (SwLayout);
  g_autoptr (GDir) dir = NULL;
  g_autoptr (GError) cause = NULL;

  self->opened = g_canonicalize_filename (path, NULL);

  dir = g_dir_open (self->opened, 0, &cause);
  if (dir == NULL)
    {
      g_set_error_literal (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_NOT_A_SERVER, cause->message);
      return NULL;
    }

  if (!find_parts (self, error))
    return NULL;

  complete (self);

  return g_steal_pointer (&self);
}

/* Any folder may hold something that looks like a server's, such as mods/. */
static gboolean
has_place_for (const SwLayout *self, const char *path)
{
  const char *const folders[] = { self->story, self->config, self->typewriter, self->own,
                                  self->world };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    if (g_str_has_prefix (path, folders[i]) && strchr (path, '/') != NULL)
      return sw_path_stays_inside (path);

  return sw_path_stays_inside (path) && HAS_ANY (self->root, "server.properties");
}

SwLayout *
sw_layout_new_for_file (const char *filename, char **path)
{
  g_autofree char *absolute = g_canonicalize_filename (filename, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *ancestor = g_strdup (folder);

  while (*g_path_skip_root (ancestor) != '\0')
    {
      g_autofree char *place = g_steal_pointer (&ancestor);
      g_autoptr (SwLayout) self = sw_layout_discover_folder (place, NULL);
      g_autofree char *relative = self != NULL ? dup_relative (self->root, absolute) : NULL;

      if (self != NULL && has_place_for (self, relative) &&
          sw_layout_check_open (self, relative, FALSE, NULL))
        {
          *path = g_steal_pointer (&relative);
          return g_steal_pointer (&self);
        }
      ancestor = g_path_get_dirname (place);
    }

  *path = dup_relative (folder, absolute);

  return sw_layout_new_for_folder (folder);
}

SwLayout *
sw_layout_ref (SwLayout *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_layout_unref (SwLayout *self)
{
  g_atomic_rc_box_release_full (self, clear_layout);
}

char *
sw_layout_dup_filename (const SwLayout *self, const char *path)
{
  return g_canonicalize_filename (path, self->root);
}

char *
sw_layout_dup_display_path (const SwLayout *self, const char *path)
{
  g_autofree char *filename = sw_layout_dup_filename (self, path);
  g_autofree char *relative = dup_relative (self->opened, filename);

  return g_utf8_make_valid (relative, -1);
}
