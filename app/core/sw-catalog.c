#include "core/sw-arena.h"
#include "core/sw-catalog-private.h"
#include "core/sw-text.h"

#include <string.h>

typedef struct
{
  GPtrArray *entries;
  GHashTable *by_id;
  GPtrArray *complete_spaces;
} IdList;

struct _SwCatalog
{
  const SwRules *rules;
  SwArena *arena;
  IdList lists[SW_N_ID_KINDS];
  GHashTable *icons;
};

SwCatalog *
sw_catalog_new (const SwRules *rules)
{
  SwCatalog *self = g_atomic_rc_box_new0 (SwCatalog);

  self->rules = rules;
  self->arena = sw_arena_new ((gsize) 256 * 1024);
  self->icons =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  for (guint kind = 0; kind < SW_N_ID_KINDS; kind++)
    self->lists[kind] = (IdList){
      .entries = g_ptr_array_new (),
      .by_id = g_hash_table_new (g_str_hash, g_str_equal),
      .complete_spaces = g_ptr_array_new (),
    };

  sw_catalog_load_built_in (self, rules);

  return self;
}

SwCatalog *
sw_catalog_ref (SwCatalog *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
catalog_clear (gpointer data)
{
  SwCatalog *self = data;

  for (guint kind = 0; kind < SW_N_ID_KINDS; kind++)
    {
      g_ptr_array_unref (self->lists[kind].entries);
      g_hash_table_unref (self->lists[kind].by_id);
      g_ptr_array_unref (self->lists[kind].complete_spaces);
    }
  g_hash_table_unref (self->icons);
  sw_arena_free (self->arena);
}

void
sw_catalog_unref (SwCatalog *self)
{
  g_atomic_rc_box_release_full (self, catalog_clear);
}

gboolean
sw_id_kind_has_namespace (SwIdKind kind)
{
  return kind >= SW_ID_ITEM && kind <= SW_ID_TRIM_PATTERN;
}

/* Where an id may be a tag, the # decides which list it is in. */
static SwIdKind
refine_kind (SwIdKind kind, const char *id)
{
  if (id[0] == '#' && kind == SW_ID_ENTITY)
    return SW_ID_ENTITY_TAG;
  if (id[0] == '#' && kind == SW_ID_BIOME)
    return SW_ID_BIOME_TAG;

  return kind;
}

const SwCatalogEntry *
sw_catalog_lookup (const SwCatalog *self, SwIdKind kind, const char *id)
{
  g_return_val_if_fail (kind < SW_N_ID_KINDS, NULL);

  return id != NULL ? g_hash_table_lookup (self->lists[refine_kind (kind, id)].by_id, id) : NULL;
}

const GPtrArray *
sw_catalog_get_entries (const SwCatalog *self, SwIdKind kind)
{
  g_return_val_if_fail (kind < SW_N_ID_KINDS, NULL);

  return self->lists[kind].entries;
}

static char *
dup_full_id (SwIdKind kind, const char *id)
{
  if (!sw_id_kind_has_namespace (kind) || strchr (id, ':') != NULL)
    return g_strdup (id);

  return id[0] == '#' ? g_strconcat ("#minecraft:", id + 1, NULL)
                      : g_strconcat ("minecraft:", id, NULL);
}

static gboolean
is_complete (const SwCatalog *self, SwIdKind kind, const char *full_id)
{
  const GPtrArray *spaces = self->lists[refine_kind (kind, full_id)].complete_spaces;
  const char *space = full_id + (full_id[0] == '#');
  gsize length = sw_id_kind_has_namespace (kind) ? strcspn (space, ":") : 0;

  for (guint i = 0; i < spaces->len; i++)
    if (strlen (spaces->pdata[i]) == length && strncmp (spaces->pdata[i], space, length) == 0)
      return TRUE;

  return FALSE;
}

SwIdStatus
sw_catalog_check (const SwCatalog *self, SwIdKind kind, const char *id)
{
  g_autofree char *full_id = NULL;

  g_return_val_if_fail (kind < SW_N_ID_KINDS && id != NULL, SW_ID_UNSURE);

  if (sw_catalog_lookup (self, kind, id) != NULL)
    return SW_ID_KNOWN;

  full_id = dup_full_id (kind, id);
  if (sw_catalog_lookup (self, kind, full_id) != NULL)
    return SW_ID_KNOWN;

  /* The default sagas' lengths are known for every version, unlike the default side quests. */
  if (kind == SW_ID_QUEST && strchr (id, ':') != NULL)
    return SW_ID_MISSING;

  return is_complete (self, kind, full_id) ? SW_ID_MISSING : SW_ID_UNSURE;
}

SwIdStatus
sw_catalog_check_npc_in_world (const SwCatalog *self, const char *id)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (self, SW_ID_NPC, id);

  if (entry != NULL && (entry->traits & SW_TRAIT_IN_WORLD))
    return SW_ID_KNOWN;

  /* Which NPCs a fresh world has is known for 2.1 only. */
  return sw_rules_has (self->rules, SW_VERSIONS_2_1) ? SW_ID_MISSING : SW_ID_UNSURE;
}

gboolean
sw_catalog_matches (const SwCatalog *self, SwIdKind kind, const char *pattern, const char *id)
{
  const SwCatalogEntry *tag;

  if (pattern == NULL || id == NULL)
    return FALSE;
  if (pattern[0] != '#')
    return g_str_equal (pattern, id);

  tag = sw_catalog_lookup (self, kind, pattern);

  return tag != NULL && tag->members != NULL && g_strv_contains (tag->members, id);
}

static char *
dup_derived_name (const char *id)
{
  static const char story_enemy[] = "dragonminez:saga_";
  g_autofree char *lower = NULL;

  if (g_str_has_prefix (id, story_enemy))
    return sw_text_from_id (id + strlen (story_enemy));

  /* A material is all capitals. */
  if (strpbrk (id, G_CSET_a_2_z) == NULL)
    id = lower = g_ascii_strdown (id, -1);

  return sw_text_from_id (id);
}

char *
sw_catalog_dup_name (const SwCatalog *self, SwIdKind kind, const char *id)
{
  g_autofree char *full_id = NULL;
  const SwCatalogEntry *entry;

  g_return_val_if_fail (id != NULL, NULL);

  full_id = dup_full_id (kind, id);
  entry = sw_catalog_lookup (self, kind, full_id);

  return entry != NULL ? g_strdup (entry->name) : dup_derived_name (id);
}

GBytes *
sw_catalog_get_icon (const SwCatalog *self, const char *item)
{
  /* Lower-cased, a material is the id of its item. */
  g_autofree char *lower = g_ascii_strdown (item != NULL ? item : "", -1);
  g_autofree char *full_id = dup_full_id (SW_ID_ITEM, lower);

  return g_hash_table_lookup (self->icons, full_id);
}

void
sw_catalog_set_icon (SwCatalog *self, const char *item, GBytes *png)
{
  g_hash_table_insert (self->icons, (gpointer) sw_catalog_keep (self, item), g_bytes_ref (png));
}

const char *
sw_catalog_keep (SwCatalog *self, const char *text)
{
  return text != NULL ? sw_arena_strndup (self->arena, text, strlen (text)) : NULL;
}

SwCatalogEntry *
sw_catalog_add (SwCatalog *self, SwIdKind kind, const char *id, const char *name)
{
  g_autofree char *derived = NULL;
  SwCatalogEntry *entry;
  IdList *list;

  g_return_val_if_fail (kind < SW_N_ID_KINDS && id != NULL, NULL);

  list = &self->lists[kind];
  entry = g_hash_table_lookup (list->by_id, id);
  if (entry != NULL)
    return entry;

  if (name == NULL)
    name = derived = dup_derived_name (id);

  entry = sw_arena_alloc_n (self->arena, SwCatalogEntry, 1);
  entry->id = sw_catalog_keep (self, id);
  entry->name = sw_catalog_keep (self, name);
  g_ptr_array_add (list->entries, entry);
  g_hash_table_insert (list->by_id, (gpointer) entry->id, entry);

  return entry;
}

static void
add_member (SwCatalog *self, GPtrArray *all, const char *id)
{
  if (!g_ptr_array_find_with_equal_func (all, id, g_str_equal, NULL))
    g_ptr_array_add (all, (gpointer) sw_catalog_keep (self, id));
}

static void
add_members_of (SwCatalog *self, GPtrArray *all, const SwCatalogEntry *tag)
{
  for (guint i = 0; tag != NULL && tag->members != NULL && tag->members[i] != NULL; i++)
    add_member (self, all, tag->members[i]);
}

void
sw_catalog_extend_tag (SwCatalog *self, SwIdKind kind, const char *tag, const char *const *members)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  SwCatalogEntry *entry = sw_catalog_add (self, kind, tag, NULL);
  const char **flat;

  add_members_of (self, all, entry);
  for (guint i = 0; members[i] != NULL; i++)
    {
      if (members[i][0] == '#')
        add_members_of (self, all, sw_catalog_lookup (self, kind, members[i]));
      else
        add_member (self, all, members[i]);
    }

  flat = sw_arena_alloc_n (self->arena, const char *, all->len + 1);
  for (guint i = 0; i < all->len; i++)
    flat[i] = all->pdata[i];
  entry->members = flat;
}

void
sw_catalog_mark_complete (SwCatalog *self, SwIdKind kind, const char *space)
{
  g_return_if_fail (kind < SW_N_ID_KINDS);

  g_ptr_array_add (self->lists[kind].complete_spaces, (gpointer) sw_catalog_keep (self, space));
}
