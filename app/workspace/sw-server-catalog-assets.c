#include "core/sw-version.h"
#include "format/sw-pack.h"
#include "workspace/sw-server-catalog.h"

#include <string.h>

/* How far tags within tags, and models' parents, are followed. */
#define MAX_TAG_DEPTH 3
#define MAX_MODEL_DEPTH 8

/* Ids that only code registers leave one trace in a JAR: the key of their name. */
static const struct
{
  const char *prefix;
  SwIdKind kind;
  gboolean declares; /* a block need not have an item */
} name_keys[] = {
  { "block.", SW_ID_ITEM, FALSE },
  { "item.", SW_ID_ITEM, TRUE },
  { "entity.", SW_ID_ENTITY, TRUE },
  { "biome.", SW_ID_BIOME, FALSE },
  { "enchantment.", SW_ID_ENCHANTMENT, TRUE },
  { "effect.", SW_ID_EFFECT, TRUE },
};

#define NPC_KEY "entity.dragonminez.questnpc."

/* The strings that it yields live as long as @pack. */
static GVariantIter *
iterate (const SwAssetPack *pack, SwPackPart part)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (pack->facts, part);

  return g_variant_iter_new (list);
}

/* Returns: (nullable): "space:path" for the rest of a key such as "item.space.path". */
static char *
dup_id_of_key (const char *rest)
{
  const char *dot = strchr (rest, '.');

  if (dot == NULL || strchr (dot + 1, '.') != NULL)
    return NULL;

  return g_strdelimit (g_strdup (rest), ".", ':');
}

static void
add_named_ids (SwCatalog *catalog, const SwAssetPack *pack)
{
  g_autoptr (GVariantIter) iter = iterate (pack, SW_PACK_TEXTS);
  const char *key;
  const char *text;

  while (g_variant_iter_next (iter, "{&s&s}", &key, &text))
    {
      if (g_str_has_prefix (key, NPC_KEY))
        sw_catalog_add (catalog, SW_ID_NPC, key + strlen (NPC_KEY), text);

      for (guint i = 0; i < G_N_ELEMENTS (name_keys); i++)
        if (name_keys[i].declares && g_str_has_prefix (key, name_keys[i].prefix))
          {
            g_autofree char *id = dup_id_of_key (key + strlen (name_keys[i].prefix));

            if (id != NULL && !g_str_has_prefix (id, "minecraft:"))
              sw_catalog_add (catalog, name_keys[i].kind, id, NULL);
          }
    }
}

static void
add_listed_ids (SwCatalog *catalog, const SwAssetPack *pack)
{
  g_autoptr (GVariantIter) iter = iterate (pack, SW_PACK_IDS);
  const char *id;
  guint kind;

  /* A data pack adds only places and the like, and a model for a vanilla name is just another look.
   */
  while (g_variant_iter_next (iter, "(u&s)", &kind, &id))
    if (kind == SW_ID_ITEM || kind == SW_ID_ENTITY || kind == SW_ID_BALL_SET
            ? pack->role != SW_PACK_ROLE_DATA && !g_str_has_prefix (id, "minecraft:")
            : sw_id_kind_has_namespace (kind))
      sw_catalog_add (catalog, kind, id, NULL);
}

static void
add_tags (SwCatalog *catalog, const SwAssetPack *pack)
{
  g_autoptr (GVariantIter) iter = iterate (pack, SW_PACK_TAGS);
  const char **members;
  const char *tag;
  guint kind;

  while (g_variant_iter_loop (iter, "(u&s^a&s)", &kind, &tag, &members))
    if (kind == SW_ID_ENTITY_TAG || kind == SW_ID_BIOME_TAG)
      sw_catalog_extend_tag (catalog, kind, tag, members);
    else if (kind == SW_ID_DRAGON && pack->role == SW_PACK_ROLE_BALLS)
      sw_catalog_add (catalog, kind, tag, NULL)->related = sw_catalog_keep (catalog, members[0]);
}

static const char *
find_name (const SwLanguage *language, SwIdKind kind, const char *id)
{
  const char *name = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (name_keys); i++)
    if (name_keys[i].kind == kind)
      {
        g_autofree char *key =
            g_strdelimit (g_strconcat (name_keys[i].prefix, id, NULL), ":/", '.');
        const char *text = sw_language_translate (language, key);

        /* One with a blank to fill in, or with colour codes, is no name to show. */
        if (text != NULL && text[0] != '\0' && strchr (text, '%') == NULL &&
            strstr (text, "§") == NULL)
          name = text;
      }

  return name;
}

/* Paper's materials and mobs are Minecraft's items and entities without their namespace. */
static char *
dup_game_id (SwIdKind kind, const char *id)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);

  return kind == SW_ID_MATERIAL || kind == SW_ID_MOB ? g_strconcat ("minecraft:", lower, NULL)
                                                     : g_strdup (id);
}

static void
rename_entry (SwCatalog *catalog, SwCatalogEntry *entry, const char *name)
{
  entry->usual_name = entry->name;
  entry->name = sw_catalog_keep (catalog, name);
}

/* The game's name wins, unless ids of a namespace share it, as five enemies called “Goku” do. */
static void
apply_names (SwCatalog *catalog, const SwLanguage *language, SwIdKind kind, SwIdKind named_as)
{
  const GPtrArray *entries = sw_catalog_get_entries (catalog, kind);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter iter;
  gpointer key;
  gpointer owner;

  for (guint i = 0; i < entries->len; i++)
    {
      SwCatalogEntry *entry = entries->pdata[i];
      g_autofree char *id = dup_game_id (kind, entry->id);
      const char *name = find_name (language, named_as, id);

      if (name == NULL)
        continue;

      key = g_strdup_printf ("%.*s:%s", (int) strcspn (id, ":"), id, name);
      g_hash_table_insert (owners, key, g_hash_table_contains (owners, key) ? NULL : entry);
    }

  g_hash_table_iter_init (&iter, owners);
  while (g_hash_table_iter_next (&iter, &key, &owner))
    if (owner != NULL)
      rename_entry (catalog, owner, strchr (key, ':') + 1);
}

typedef struct
{
  GHashTable *parents;
  GHashTable *model_textures;
  GHashTable *images;
} Looks;

static void
gather_looks (Looks *looks, const SwAssetPack *pack)
{
  g_autoptr (GVariantIter) models = iterate (pack, SW_PACK_MODELS);
  g_autoptr (GVariantIter) textures = iterate (pack, SW_PACK_TEXTURES);
  char *name;
  char *parent;
  char *texture;
  GVariant *image;

  while (g_variant_iter_next (models, "(&s&s&s)", &name, &parent, &texture))
    {
      g_hash_table_insert (looks->parents, name, parent);
      g_hash_table_insert (looks->model_textures, name, texture);
    }

  while (g_variant_iter_next (textures, "{&s@ay}", &name, &image))
    g_hash_table_insert (looks->images, name, image);
}

static GVariant *
find_image (const Looks *looks, const char *item)
{
  int colon = (int) strcspn (item, ":");
  g_autofree char *own = g_strdup_printf ("%.*s:item/%s", colon, item, item + colon + 1);
  g_autofree char *block = g_strdup_printf ("%.*s:block/%s", colon, item, item + colon + 1);

  /* Since 1.21.4 a block has no model of its own as an item. */
  const char *model =
      g_hash_table_contains (looks->parents, own) || g_hash_table_contains (looks->images, own)
          ? own
          : block;

  for (guint depth = 0; model != NULL && depth < MAX_MODEL_DEPTH; depth++)
    {
      const char *texture = g_hash_table_lookup (looks->model_textures, model);

      if (texture != NULL && g_hash_table_contains (looks->images, texture))
        return g_hash_table_lookup (looks->images, texture);
      model = g_hash_table_lookup (looks->parents, model);
    }

  /* A resource pack may have a texture for an item whose model is in a client that is not here. */
  return g_hash_table_lookup (looks->images, own);
}

static void
set_icons (SwCatalog *catalog, const Looks *looks, SwIdKind kind)
{
  const GPtrArray *items = sw_catalog_get_entries (catalog, kind);

  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *id = dup_game_id (kind, ((SwCatalogEntry *) items->pdata[i])->id);
      GVariant *image = strchr (id, ':') != NULL ? find_image (looks, id) : NULL;
      g_autoptr (GBytes) png = image != NULL ? g_variant_get_data_as_bytes (image) : NULL;

      if (png != NULL)
        sw_catalog_set_icon (catalog, id, png);
    }
}

static void
apply_icons (SwCatalog *catalog, const GPtrArray *packs)
{
  g_autoptr (GHashTable) parents = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) textures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) images =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_variant_unref);
  Looks looks = { parents, textures, images };

  for (guint i = 0; i < packs->len; i++)
    gather_looks (&looks, packs->pdata[i]);

  set_icons (catalog, &looks, SW_ID_ITEM);
  set_icons (catalog, &looks, SW_ID_MATERIAL);
}

void
sw_server_catalog_add_assets (SwCatalog *catalog, const SwRules *rules, const SwAssets *assets)
{
  g_autoptr (GPtrArray) packs = g_ptr_array_new ();

  for (guint i = 0; i < assets->packs->len; i++)
    if (((SwAssetPack *) assets->packs->pdata[i])->facts != NULL)
      g_ptr_array_add (packs, assets->packs->pdata[i]);
  if (packs->len == 0)
    return;

  for (guint pass = 0; pass < MAX_TAG_DEPTH; pass++)
    for (guint i = 0; i < packs->len; i++)
      {
        const SwAssetPack *pack = packs->pdata[i];

        if (pass == 0 && pack->role == SW_PACK_ROLE_MOD)
          add_named_ids (catalog, pack);
        if (pass == 0 && pack->role != SW_PACK_ROLE_LOOKS)
          add_listed_ids (catalog, pack);
        if (pack->role != SW_PACK_ROLE_LOOKS)
          add_tags (catalog, pack);
      }

  for (SwIdKind kind = SW_ID_ITEM; kind <= SW_ID_EFFECT; kind++)
    apply_names (catalog, assets->language, kind, kind);
  apply_names (catalog, assets->language, SW_ID_MATERIAL, SW_ID_ITEM);
  apply_names (catalog, assets->language, SW_ID_MOB, SW_ID_ENTITY);
  apply_icons (catalog, packs);

  /* A JAR of another version than the rules says nothing about what that version lacks. */
  if (sw_version_belongs_to (assets->mod_version, rules))
    for (SwIdKind kind = SW_ID_ITEM; kind <= SW_ID_DIMENSION; kind++)
      sw_catalog_mark_complete (catalog, kind, "dragonminez");
}
