#include "config.h"

#include "core/sw-text.h"
#include "format/sw-archive.h"
#include "platform/sw-disk.h"
#include "tycoon/pages/sw-blueprint-build.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#include <string.h>

#define MANIFEST_NAME "extension.json"

/* How many documented fields an entry needs to be taken for a kind whose id it does not have. */
#define MIN_SHARED_FIELDS 2

struct _SwBlueprints
{
  SwArena *arena;
  GPtrArray *trees; /* of SwJson, which the schemas point into */
  GPtrArray *all;
  GHashTable *by_id;
  const SwBlueprint *by_kind[SW_N_TYCOON_KINDS];

  gboolean have_tycoon;
  GPtrArray *plugin_names; /* lower-cased: of each extension, then of the JARs in plugins/ */
  gboolean have_plugins;
  GPtrArray *problems;
};

static SwBlueprints *
create (void)
{
  SwBlueprints *self = g_atomic_rc_box_new0 (SwBlueprints);

  self->arena = sw_arena_new ((gsize) 64 * 1024);
  self->trees = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_json_free);
  self->all = g_ptr_array_new ();
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->plugin_names = g_ptr_array_new_with_free_func (g_free);
  self->problems = sw_problem_list_new ();

  return self;
}

static void
add (SwBlueprints *self, const SwBlueprint *blueprint)
{
  if (g_hash_table_contains (self->by_id, blueprint->schema->name))
    return;

  g_ptr_array_add (self->all, (gpointer) blueprint);
  g_hash_table_insert (self->by_id, (gpointer) blueprint->schema->name, (gpointer) blueprint);
  if (blueprint->kind != SW_TYCOON_OTHER)
    self->by_kind[blueprint->kind] = blueprint;
}

/* Binding Tycoon's own entries to the kinds that the rules know */

static const char *
get_id (const SwJsonNode *entry)
{
  return sw_json_node_to_string (sw_json_node_get_member (entry, "id"));
}

static guint
count_shared_fields (const SwJsonNode *object, const SwSchema *documented)
{
  static const char *const common[] = { "id",       "name",        "criteria", "modifiers",
                                        "triggers", "displayName", "icon",     NULL };
  const SwJsonNode *members = sw_json_node_get_member (object, "fields");
  guint count = 0;

  for (const SwJsonNode *member = sw_json_node_get_child (members, 0);
       member != NULL && member->key != NULL; member = member->next)
    count += (!g_strv_contains (common, member->key) &&
              sw_tycoon_schema_find (documented, member->key, NULL) != NULL) +
             count_shared_fields (member, documented);

  return count;
}

/* Whether @id has every telling word of @guess, as "zoo_data_artifact" has of
 * "tycoon_data_artifact". */
static gboolean
has_words_of (const char *id, const char *guess)
{
  g_auto (GStrv) words = g_strsplit (guess, "_", -1);
  g_auto (GStrv) own = g_strsplit (id, "_", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (!g_str_equal (words[i], "tycoon") && !g_str_equal (words[i], "action") &&
        !g_strv_contains ((const char *const *) own, words[i]))
      return FALSE;

  return TRUE;
}

static guint
score (const SwJsonNode *entry, SwTycoonKind kind)
{
  const SwSchema *documented = sw_tycoon_kind_get_documented (kind)->schema;
  guint n_shared =
      count_shared_fields (sw_json_node_get_member (entry, "dataBlueprint"), documented);

  if (g_str_equal (get_id (entry), documented->name))
    return G_MAXUINT;
  if (has_words_of (get_id (entry), documented->name))
    return n_shared + MIN_SHARED_FIELDS;

  return n_shared >= MIN_SHARED_FIELDS ? n_shared : 0;
}

/* The best match goes first, then the best of what is left. */
static void
bind_kinds (const SwJsonNode *entries, const SwJsonNode *bound[SW_N_TYCOON_KINDS])
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (;;)
    {
      const SwJsonNode *best_entry = NULL;
      SwTycoonKind best_kind = SW_TYCOON_OTHER;
      guint best = 0;

      for (const SwJsonNode *entry = entries->first; entry != NULL; entry = entry->next)
        for (SwTycoonKind kind = SW_TYCOON_ANIMAL;
             SW_TYCOON_KIND_IS_TYCOON (kind) && best < G_MAXUINT; kind++)
          if (bound[kind] == NULL && get_id (entry) != NULL &&
              !g_hash_table_contains (taken, entry) && score (entry, kind) > best)
            {
              best = score (entry, kind);
              best_entry = entry;
              best_kind = kind;
            }

      if (best_entry == NULL)
        return;

      bound[best_kind] = best_entry;
      g_hash_table_add (taken, (gpointer) best_entry);
    }
}

static gboolean
is_tycoon (const char *extension, const SwJsonNode *entries)
{
  g_autofree char *name = g_ascii_strdown (extension, -1);

  for (const SwJsonNode *entry = entries->first; entry != NULL; entry = entry->next)
    if (g_strcmp0 (get_id (entry),
                   sw_tycoon_kind_get_documented (SW_TYCOON_ANIMAL)->schema->name) == 0)
      return TRUE;

  return strstr (name, "tycoon") != NULL;
}

static SwTycoonKind
find_kind (const SwJsonNode *entry, const SwJsonNode *const bound[SW_N_TYCOON_KINDS])
{
  for (SwTycoonKind kind = SW_TYCOON_ANIMAL; kind < SW_N_TYCOON_KINDS; kind++)
    if (SW_TYCOON_KIND_IS_TYCOON (kind)
            ? bound[kind] == entry
            : g_strcmp0 (get_id (entry), sw_tycoon_kind_get_documented (kind)->schema->name) == 0)
      return kind;

  return SW_TYCOON_OTHER;
}

/* Reading */

static gboolean
add_extension (SwBlueprints *self, GBytes *bytes, GError **error)
{
  g_autoptr (SwJson) json = sw_json_parse (bytes, NULL, error);
  const SwJsonNode *entries = json != NULL ? sw_json_lookup (json, "/entries") : NULL;
  const SwJsonNode *bound[SW_N_TYCOON_KINDS] = { NULL };
  const char *name;

  if (json == NULL)
    return FALSE;

  if (!sw_json_node_is (entries, SW_JSON_ARRAY))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Its %s lists no entries."),
                   MANIFEST_NAME);
      return FALSE;
    }

  name = sw_json_node_to_string (sw_json_lookup (json, "/extension/name"));
  name = name != NULL ? name : "";
  g_ptr_array_add (self->plugin_names, g_ascii_strdown (name, -1));
  if (!self->have_tycoon && is_tycoon (name, entries))
    {
      self->have_tycoon = TRUE;
      bind_kinds (entries, bound);
    }

  for (const SwJsonNode *entry = entries->first; entry != NULL; entry = entry->next)
    {
      SwBlueprint *blueprint = sw_blueprint_build (self->arena, entry, find_kind (entry, bound));

      if (blueprint == NULL)
        continue;

      blueprint->extension = name;
      add (self, blueprint);
    }
  g_ptr_array_add (self->trees, g_steal_pointer (&json));

  return TRUE;
}

static GBytes *
read_from_jar (const char *filename, GError **error)
{
  g_autoptr (SwArchive) zip = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, error);
  g_autoptr (GError) cause = NULL;
  const char *name;

  if (zip == NULL)
    return NULL;

  while ((name = sw_archive_next_file (zip, &cause)) != NULL)
    if (g_str_equal (name, MANIFEST_NAME))
      return sw_archive_read (zip, error);

  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("It holds no %s, so it is no Typewriter extension."), MANIFEST_NAME);

  return NULL;
}

static gboolean
has_suffix_nocase (const char *name, const char *suffix)
{
  return sw_text_equal_nocase (strrchr (name, '.'), suffix);
}

static gboolean
add_file (SwBlueprints *self, const char *filename, GError **error)
{
  g_autoptr (GBytes) bytes = has_suffix_nocase (filename, ".json")
                                 ? sw_disk_read (filename, SW_JSON_MAX_SIZE, error)
                                 : read_from_jar (filename, error);

  return bytes != NULL && add_extension (self, bytes, error);
}

SwBlueprints *
sw_blueprints_load_file (const char *filename, GError **error)
{
  g_autoptr (SwBlueprints) self = create ();

  return add_file (self, filename, error) ? g_steal_pointer (&self) : NULL;
}

SwBlueprints *
sw_blueprints_parse (GBytes *manifest, GError **error)
{
  g_autoptr (SwBlueprints) self = create ();

  return add_extension (self, manifest, error) ? g_steal_pointer (&self) : NULL;
}

/* Returns: (transfer full): the names of the JARs in a folder of the server, sorted. */
static GSList *
list_jars (const SwLayout *layout, const char *folder)
{
  g_autofree char *filename = sw_layout_dup_filename (layout, folder);
  g_autoptr (GDir) dir = g_dir_open (filename, 0, NULL);
  GSList *names = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (has_suffix_nocase (name, ".jar") && !g_str_has_prefix (name, "._"))
      names = g_slist_prepend (names, g_strdup (name));

  return g_slist_sort (names, (GCompareFunc) strcmp);
}

SwBlueprints *
sw_blueprints_load (const SwLayout *layout)
{
  SwBlueprints *self = create ();
  g_autofree char *folder = g_strconcat (layout->typewriter, "extensions/", NULL);
  GSList *extensions = list_jars (layout, folder);
  GSList *plugins = list_jars (layout, "plugins/");

  for (const GSList *l = extensions; l != NULL; l = l->next)
    {
      g_autofree char *path = g_strconcat (folder, l->data, NULL);
      g_autofree char *filename = sw_layout_dup_filename (layout, path);
      g_autoptr (GError) error = NULL;

      if (!add_file (self, filename, &error))
        g_ptr_array_add (
            self->problems,
            sw_problem_new (
                SW_CODE_DAMAGED_ARCHIVE, path,
                g_strdup_printf (
                    _ ("This extension cannot be read, so its entries get no form here: %s"),
                    error->message)));
    }

  for (const GSList *l = plugins; l != NULL; l = l->next)
    g_ptr_array_add (self->plugin_names, g_ascii_strdown (l->data, -1));
  self->have_plugins = plugins != NULL;

  for (SwTycoonKind kind = SW_TYCOON_ANIMAL; kind < SW_N_TYCOON_KINDS; kind++)
    if (!self->have_tycoon || !SW_TYCOON_KIND_IS_TYCOON (kind))
      add (self, sw_tycoon_kind_get_documented (kind));

  g_slist_free_full (extensions, g_free);
  g_slist_free_full (plugins, g_free);

  return self;
}

static void
clear_blueprints (gpointer data)
{
  SwBlueprints *self = data;

  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->plugin_names);
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->trees);
  sw_arena_free (self->arena);
}

SwBlueprints *
sw_blueprints_ref (const SwBlueprints *self)
{
  return g_atomic_rc_box_acquire ((SwBlueprints *) self);
}

void
sw_blueprints_unref (SwBlueprints *self)
{
  g_atomic_rc_box_release_full (self, clear_blueprints);
}

/* Asking */

const GPtrArray *
sw_blueprints_get_all (const SwBlueprints *self)
{
  return self->all;
}

const SwBlueprint *
sw_blueprints_find (const SwBlueprints *self, const char *id)
{
  return id != NULL ? g_hash_table_lookup (self->by_id, id) : NULL;
}

const SwBlueprint *
sw_blueprints_find_kind (const SwBlueprints *self, SwTycoonKind kind)
{
  return self->by_kind[kind];
}

gboolean
sw_blueprints_have_tycoon (const SwBlueprints *self)
{
  return self->have_tycoon;
}

gboolean
sw_blueprints_have_extensions (const SwBlueprints *self)
{
  return self->trees->len > 0;
}

static gboolean
is_among_first (const SwBlueprints *self, const char *word, guint count)
{
  for (guint i = 0; i < count; i++)
    if (strstr (g_ptr_array_index (self->plugin_names, i), word) != NULL)
      return TRUE;

  return FALSE;
}

gboolean
sw_blueprints_have_extension (const SwBlueprints *self, const char *word)
{
  return is_among_first (self, word, self->trees->len);
}

gboolean
sw_blueprints_have_plugin (const SwBlueprints *self, const char *word)
{
  return is_among_first (self, word, self->plugin_names->len);
}

gboolean
sw_blueprints_lack_plugin (const SwBlueprints *self, const char *word)
{
  return self->have_plugins && !sw_blueprints_have_plugin (self, word);
}

const GPtrArray *
sw_blueprints_get_problems (const SwBlueprints *self)
{
  return self->problems;
}

gboolean
sw_blueprint_has_tag (const SwBlueprint *self, const char *tags)
{
  g_auto (GStrv) wanted = g_strsplit (tags, ",", -1);

  for (guint i = 0; wanted[i] != NULL; i++)
    if (g_strv_contains (self->tags, g_strstrip (wanted[i])) ||
        g_str_equal (wanted[i], self->schema->name) ||
        g_str_equal (wanted[i], sw_tycoon_kind_get_documented (self->kind)->schema->name))
      return TRUE;

  return FALSE;
}

const char *
sw_blueprint_get_page_type (const SwBlueprint *self)
{
  if (g_strv_contains (self->tags, "trigger"))
    return "sequence";
  if (g_strv_contains (self->tags, "static"))
    return "static";

  return g_strv_contains (self->tags, "cinematic") ? "cinematic" : "manifest";
}

char *
sw_blueprint_dup_field_pointer (const SwBlueprint *self, const char *name)
{
  GString *pointer = g_string_new (NULL);

  return g_string_free (pointer, sw_tycoon_schema_find (self->schema, name, pointer) == NULL);
}
