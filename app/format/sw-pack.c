#include "format/sw-pack.h"

#include "core/sw-catalog.h"
#include "core/sw-locale.h"
#include "format/sw-archive.h"
#include "format/sw-json.h"
#include "format/sw-zip.h"

#include <string.h>

#define MAX_TEXTURE_SIZE ((gsize) 128 * 1024)
#define MAX_FOLDER_DEPTH 12
#define MOD_SPACE "dragonminez:"

typedef struct
{
  GVariantBuilder parts[SW_PACK_N_PARTS];
  char *mods_toml;
  char *manifest;
  gboolean is_folder;
} Scan;

typedef struct _Rule Rule;

/* One file of a pack, such as data/<space>/worldgen/biome/<path>.json. */
typedef struct
{
  const Rule *rule;
  char *space;
  char *path;
} Member;

struct _Rule
{
  const char *top;
  const char *folder;
  const char *suffix;
  SwIdKind kind; /* of the id that the file's name declares */
  void (*read) (Scan *scan, const Member *member, GBytes *bytes);
  const char *prefix; /* of its resource name */
};

static void
member_clear (Member *self)
{
  g_free (self->space);
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Member, member_clear)

static char *
dup_resource_name (const Member *member)
{
  return g_strconcat (member->space, ":", member->rule->prefix, member->path, NULL);
}

static char *
dup_with_namespace (const char *name)
{
  gboolean is_tag = name != NULL && name[0] == '#';

  if (name == NULL || strchr (name, ':') != NULL)
    return g_strdup (name != NULL ? name : "");

  return g_strconcat (is_tag ? "#" : "", "minecraft:", name + is_tag, NULL);
}

static const char *
get_text (const SwJsonNode *node)
{
  return sw_json_node_is (node, SW_JSON_STRING) && g_utf8_validate (node->text, -1, NULL)
             ? node->text
             : NULL;
}

static const SwJsonNode *
get_first (const SwJson *json, const char *pointer, SwJsonKind kind)
{
  const SwJsonNode *node = json != NULL ? sw_json_lookup (json, pointer) : NULL;

  return node != NULL && node->kind == kind ? node->first : NULL;
}

static void
read_texts (Scan *scan, const Member *member, GBytes *bytes)
{
  g_autoptr (SwJson) json = sw_json_parse (bytes, NULL, NULL);
  SwPackPart part = g_str_equal (member->path, "en_us") ? SW_PACK_TEXTS : SW_PACK_LOCAL_TEXTS;

  for (const SwJsonNode *node = get_first (json, "", SW_JSON_OBJECT); node; node = node->next)
    if (get_text (node) != NULL && g_utf8_validate (node->key, -1, NULL))
      g_variant_builder_add (&scan->parts[part], "{ss}", node->key, node->text);
}

/* A block is drawn from several textures; one of them has to stand for it. */
static const char *
choose_texture (const SwJsonNode *first)
{
  static const char *const best_first[] = { "layer0", "all", "front", "side", "cross", NULL };

  for (guint i = 0; i < G_N_ELEMENTS (best_first); i++)
    for (const SwJsonNode *node = first; node != NULL; node = node->next)
      if (get_text (node) != NULL && node->text[0] != '#' &&
          (best_first[i] == NULL || g_str_equal (node->key, best_first[i])))
        return node->text;

  return NULL;
}

static void
read_model (Scan *scan, const Member *member, GBytes *bytes)
{
  g_autoptr (SwJson) json = sw_json_parse (bytes, NULL, NULL);
  g_autofree char *name = dup_resource_name (member);
  g_autofree char *parent =
      dup_with_namespace (json != NULL ? get_text (sw_json_lookup (json, "/parent")) : NULL);
  g_autofree char *texture =
      dup_with_namespace (choose_texture (get_first (json, "/textures", SW_JSON_OBJECT)));

  g_variant_builder_add (&scan->parts[SW_PACK_MODELS], "(sss)", name, parent, texture);
}

static void
read_texture (Scan *scan, const Member *member, GBytes *bytes)
{
  g_autofree char *name = dup_resource_name (member);

  if (g_bytes_get_size (bytes) <= MAX_TEXTURE_SIZE)
    g_variant_builder_add (&scan->parts[SW_PACK_TEXTURES], "{s@ay}", name,
                           g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
}

static void
read_tag (Scan *scan, const Member *member, GBytes *bytes)
{
  g_autoptr (SwJson) json = sw_json_parse (bytes, NULL, NULL);
  g_autofree char *tag = g_strconcat ("#", member->space, ":", member->path, NULL);
  GVariantBuilder members = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (const SwJsonNode *node = get_first (json, "/values", SW_JSON_ARRAY); node; node = node->next)
    {
      /* An optional member is written {"id": …, "required": false}. */
      const char *id =
          get_text (node->kind == SW_JSON_OBJECT ? sw_json_node_get_member (node, "id") : node);

      if (id != NULL)
        g_variant_builder_add_value (&members, g_variant_new_take_string (dup_with_namespace (id)));
    }

  g_variant_builder_add (&scan->parts[SW_PACK_TAGS], "(usas)", member->rule->kind, tag, &members);
}

static char *
dup_text (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
}

static void
read_metadata (Scan *scan, const Member *member, GBytes *bytes)
{
  char **text =
      g_str_equal (member->rule->suffix, "mods.toml") ? &scan->mods_toml : &scan->manifest;

  g_free (*text);
  *text = dup_text (bytes);
}

static void
add_id (Scan *scan, SwIdKind kind, const char *prefix, const SwJsonNode *name)
{
  if (get_text (name) != NULL)
    g_variant_builder_add (&scan->parts[SW_PACK_IDS], "(u@s)", kind,
                           g_variant_new_printf ("%s%s", prefix, name->text));
}

/* A radar, a set of balls or a dragon. Each has only some of these keys. */
static void
read_definition (Scan *scan, const Member *member, GBytes *bytes)
{
  g_autoptr (SwJson) json = sw_json_parse (bytes, NULL, NULL);
  const SwJsonNode *root = json != NULL ? sw_json_lookup (json, "") : NULL;
  const SwJsonNode *id = sw_json_node_get_member (root, "id");
  const char *sets[] = { get_text (sw_json_node_get_member (root, "ball_set")), NULL };

  if (get_text (id) == NULL)
    return;

  add_id (scan, SW_ID_ITEM, MOD_SPACE, sw_json_node_get_member (root, "item_registry_name"));
  add_id (scan, SW_ID_ENTITY, MOD_SPACE, sw_json_node_get_member (root, "entity_registry_name"));
  for (const SwJsonNode *ball = get_first (json, "/blocks", SW_JSON_OBJECT); ball;
       ball = ball->next)
    add_id (scan, SW_ID_ITEM, MOD_SPACE, ball);

  for (const SwJsonNode *part = get_first (json, "", SW_JSON_OBJECT); part != NULL;
       part = part->next)
    if ((g_str_equal (part->key, "chip_item") || g_str_equal (part->key, "cpu_item")) &&
        get_text (part) != NULL && g_str_has_prefix (part->text, MOD_SPACE))
      add_id (scan, SW_ID_ITEM, "", part);

  if (member->rule->kind == SW_ID_BALL_SET)
    add_id (scan, SW_ID_BALL_SET, "", id);
  else if (member->rule->kind == SW_ID_DRAGON)
    g_variant_builder_add (&scan->parts[SW_PACK_TAGS], "(us^as)", SW_ID_DRAGON, id->text, sets);
}

static const Rule rules[] = {
  { "META-INF/", NULL, "mods.toml", SW_ID_NONE, read_metadata },
  { "META-INF/", NULL, "MANIFEST.MF", SW_ID_NONE, read_metadata },
  { "assets/", "/lang/", ".json", SW_ID_NONE, read_texts },
  { "assets/", "/models/item/", ".json", SW_ID_ITEM, read_model, "item/" },
  { "assets/", "/models/block/", ".json", SW_ID_NONE, read_model, "block/" },
  { "assets/", "/textures/item/", ".png", SW_ID_NONE, read_texture, "item/" },
  { "assets/", "/textures/block/", ".png", SW_ID_NONE, read_texture, "block/" },
  { "data/", "/tags/entity_types/", ".json", SW_ID_ENTITY_TAG, read_tag },
  { "data/", "/tags/worldgen/biome/", ".json", SW_ID_BIOME_TAG, read_tag },
  { "data/", "/worldgen/biome/", ".json", SW_ID_BIOME },
  { "data/", "/worldgen/structure/", ".json", SW_ID_STRUCTURE },
  { "data/", "/dimension/", ".json", SW_ID_DIMENSION },
  { "data/", "/trim_material/", ".json", SW_ID_TRIM_MATERIAL },
  { "data/", "/trim_pattern/", ".json", SW_ID_TRIM_PATTERN },
  { "", NULL, "definitions/radar.json", SW_ID_NONE, read_definition },
  { "", NULL, "definitions/ballset.json", SW_ID_BALL_SET, read_definition },
  { "", NULL, "definitions/dragon.json", SW_ID_DRAGON, read_definition },
};

static gboolean
match_rule (const Rule *rule, const char *name, Member *member)
{
  const char *space = name + strlen (rule->top);
  const char *rest = strchr (space, '/');

  if (rule->read == read_definition)
    return TRUE;
  if (rule->folder == NULL)
    return g_str_equal (space, rule->suffix);
  if (rest == NULL || !g_str_has_prefix (rest, rule->folder))
    return FALSE;

  member->space = g_strndup (space, rest - space);
  rest += strlen (rule->folder);
  member->path = g_strndup (rest, strlen (rest) - strlen (rule->suffix));

  return TRUE;
}

/* Takes note of the id that @name declares. Returns: whether the file's bytes are wanted too. */
static gboolean
visit (Scan *scan, const char *name, Member *member)
{
  for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS (rules); rule++)
    {
      if (!g_str_has_prefix (name, rule->top) || !g_str_has_suffix (name, rule->suffix) ||
          !match_rule (rule, name, member))
        continue;

      member->rule = rule;

      /* The game wants a folder around definitions/, which in a zip has to be one of its own. */
      if (rule->read == read_definition)
        return scan->is_folder || !g_str_equal (name, rule->suffix);
      if (rule->read == read_texts)
        return g_strcmp0 (member->path, "en_us") == 0 ||
               g_strcmp0 (member->path, sw_locale_get_game_language ()) == 0;

      if (rule->kind != SW_ID_NONE && rule->read != read_tag)
        g_variant_builder_add (&scan->parts[SW_PACK_IDS], "(u@s)", rule->kind,
                               g_variant_new_printf ("%s:%s", member->space, member->path));

      return rule->read != NULL;
    }

  return FALSE;
}

static gboolean
scan_zip (Scan *scan, const char *filename, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (SwArchive) reader = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, &failure);
  const char *name;

  while (failure == NULL && !g_cancellable_set_error_if_cancelled (cancellable, &failure) &&
         (name = sw_archive_next_file (reader, &failure)) != NULL)
    {
      g_auto (Member) member = { 0 };
      g_autoptr (GBytes) bytes = NULL;

      if (visit (scan, name, &member) && (bytes = sw_archive_read (reader, &failure)) != NULL)
        member.rule->read (scan, &member, bytes);
    }

  if (failure == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

static void
scan_folder (Scan *scan, const char *root, const char *folder, guint depth)
{
  g_autofree char *dirname = g_build_filename (root, folder, NULL);
  g_autoptr (GDir) dir = depth < MAX_FOLDER_DEPTH ? g_dir_open (dirname, 0, NULL) : NULL;
  const char *entry;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *name = g_build_path ("/", folder, entry, NULL);
      g_autofree char *filename = g_build_filename (dirname, entry, NULL);
      g_autoptr (GMappedFile) file = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_auto (Member) member = { 0 };

      /* Links between folders may loop. */
      if (!g_utf8_validate (name, -1, NULL) || (g_file_test (filename, G_FILE_TEST_IS_SYMLINK) &&
                                                g_file_test (filename, G_FILE_TEST_IS_DIR)))
        continue;

      if (!g_file_test (filename, G_FILE_TEST_IS_REGULAR))
        scan_folder (scan, root, name, depth + 1);
      else if (visit (scan, name, &member) &&
               (file = g_mapped_file_new (filename, FALSE, NULL)) != NULL &&
               g_mapped_file_get_length (file) <= SW_ZIP_MAX_MEMBER_SIZE)
        {
          bytes = g_bytes_new (g_mapped_file_get_contents (file), g_mapped_file_get_length (file));
          member.rule->read (scan, &member, bytes);
        }
    }
}

static char *
dup_first_match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return text != NULL && g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1)
                                                                : NULL;
}

static void
add_mods (Scan *scan)
{
  g_auto (GStrv) tables = g_strsplit (scan->mods_toml != NULL ? scan->mods_toml : "", "[[", -1);

  for (guint i = 0; tables[i] != NULL; i++)
    {
      g_autofree char *id = NULL;
      g_autofree char *version = NULL;

      if (!g_str_has_prefix (g_strchug (tables[i]), "mods"))
        continue;

      id = dup_first_match ("^\\s*modId\\s*=\\s*[\"']([^\"']+)", tables[i]);
      version = dup_first_match ("^\\s*version\\s*=\\s*[\"']([^\"'$]+)", tables[i]);

      /* "${file.jarVersion}" stands for the manifest's version. */
      if (version == NULL)
        version = dup_first_match ("^Implementation-Version: *(\\S+)", scan->manifest);
      if (id != NULL)
        g_variant_builder_add (&scan->parts[SW_PACK_MODS], "{ss}", id,
                               version != NULL ? version : "");
    }
}

GVariant *
sw_pack_scan (const char *filename, GCancellable *cancellable, GError **error)
{
  const GVariantType *type = g_variant_type_first (SW_PACK_TYPE);
  GVariant *parts[SW_PACK_N_PARTS];
  g_autoptr (GVariant) facts = NULL;
  Scan scan = { .is_folder = g_file_test (filename, G_FILE_TEST_IS_DIR) };
  gboolean ok = TRUE;

  for (guint i = 0; i < SW_PACK_N_PARTS; i++, type = g_variant_type_next (type))
    g_variant_builder_init (&scan.parts[i], type);

  if (scan.is_folder)
    scan_folder (&scan, filename, "", 0);
  else
    ok = scan_zip (&scan, filename, cancellable, error);

  add_mods (&scan);
  g_free (scan.mods_toml);
  g_free (scan.manifest);
  for (guint i = 0; i < SW_PACK_N_PARTS; i++)
    parts[i] = g_variant_builder_end (&scan.parts[i]);
  facts = g_variant_ref_sink (g_variant_new_tuple (parts, SW_PACK_N_PARTS));

  /* Serializing frees the many small values for one block. */
  g_variant_get_data (facts);

  return ok ? g_steal_pointer (&facts) : NULL;
}
