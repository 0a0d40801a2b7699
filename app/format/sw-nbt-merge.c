#include "format/sw-nbt-merge.h"

#include "format/sw-nbt-write.h"
#include "format/sw-snbt.h"

/* The members that tell the entries of a list apart. An item has an id too, but goes by its slot.
 */
static const char *const id_keys[] = { "Slot", "questId", "UUID", "Name", "Id", "id" };

/* The children of a compound by their names, or of a list by their ids. */
typedef struct
{
  GPtrArray *ids; /* in file order */
  GHashTable *tags;
} Index;

static void
free_index (Index *self)
{
  g_hash_table_unref (self->tags);
  g_ptr_array_unref (self->ids);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Index, free_index)

static char *
dup_id (SwNbtTag entry)
{
  for (guint i = 0; i < G_N_ELEMENTS (id_keys); i++)
    {
      SwNbtTag id = sw_nbt_tag_get_member (entry, id_keys[i]);

      if (id.type != SW_NBT_END)
        return sw_snbt_print (id, SW_SNBT_INDENTED);
    }

  return NULL;
}

/* Returns: (nullable): NULL unless each child of @parent has a name or an id of its own. */
static Index *
index_children (SwNbtTag parent)
{
  g_autoptr (Index) self = NULL;
  SwNbtTag child;
  SwNbtIter iter;

  if (parent.type != SW_NBT_COMPOUND && parent.type != SW_NBT_LIST)
    return NULL;

  self = g_new (Index, 1);
  self->ids = g_ptr_array_new_with_free_func (g_free);
  self->tags = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  sw_nbt_iter_init (&iter, parent);
  while (sw_nbt_iter_next (&iter, &child))
    {
      char *id = parent.type == SW_NBT_COMPOUND ? sw_nbt_tag_dup_name (child) : dup_id (child);

      g_ptr_array_add (self->ids, id);
      if (id == NULL || !g_hash_table_insert (self->tags, id, g_memdup2 (&child, sizeof child)))
        return NULL;
    }

  return g_steal_pointer (&self);
}

static SwNbtTag
look_up (const Index *self, const char *id)
{
  const SwNbtTag *tag = g_hash_table_lookup (self->tags, id);

  return tag != NULL ? *tag : (SwNbtTag){ SW_NBT_END };
}

static gboolean
print_alike (SwNbtTag a, SwNbtTag b)
{
  g_autofree char *one = sw_snbt_print (a, SW_SNBT_INDENTED);
  g_autofree char *other = sw_snbt_print (b, SW_SNBT_INDENTED);

  return g_str_equal (one, other);
}

static gboolean
are_equal_in_order (SwNbtTag a, SwNbtTag b)
{
  SwNbtIter ours;
  SwNbtIter theirs;

  sw_nbt_iter_init (&ours, a);
  sw_nbt_iter_init (&theirs, b);
  while (sw_nbt_iter_next (&ours, &a) && sw_nbt_iter_next (&theirs, &b))
    if (!sw_nbt_tag_equal (a, b))
      return FALSE;

  return TRUE;
}

gboolean
sw_nbt_tag_equal (SwNbtTag a, SwNbtTag b)
{
  g_autoptr (Index) ours = NULL;
  g_autoptr (Index) theirs = NULL;

  if (a.type != b.type || a.type == SW_NBT_END)
    return a.type == b.type;
  if (a.type != SW_NBT_COMPOUND && a.type != SW_NBT_LIST)
    return print_alike (a, b);
  if (sw_nbt_tag_get_length (a) != sw_nbt_tag_get_length (b))
    return FALSE;

  ours = index_children (a);
  theirs = index_children (b);
  if (ours == NULL || theirs == NULL)
    return a.type == SW_NBT_LIST ? are_equal_in_order (a, b) : print_alike (a, b);

  for (guint i = 0; i < ours->ids->len; i++)
    if (!sw_nbt_tag_equal (look_up (ours, ours->ids->pdata[i]),
                           look_up (theirs, ours->ids->pdata[i])))
      return FALSE;

  return TRUE;
}

typedef struct
{
  SwNbtWriter *writer;
  gboolean overlaps;
} Merge;

static void
merge_tag (Merge *self, const char *name, SwNbtTag base, SwNbtTag mine, SwNbtTag theirs);

/* In their order, and then what only I have. */
static void
merge_children (Merge *self,
                SwNbtType type,
                const Index *base,
                const Index *mine,
                const Index *theirs)
{
  for (guint i = 0; i < theirs->ids->len + mine->ids->len; i++)
    {
      gboolean is_theirs = i < theirs->ids->len;
      const char *id = is_theirs ? theirs->ids->pdata[i] : mine->ids->pdata[i - theirs->ids->len];

      if (is_theirs || !g_hash_table_contains (theirs->tags, id))
        merge_tag (self, type == SW_NBT_COMPOUND ? id : NULL, look_up (base, id),
                   look_up (mine, id), look_up (theirs, id));
    }
}

static void
keep (Merge *self, const char *name, SwNbtTag tag)
{
  if (tag.type != SW_NBT_END)
    sw_nbt_writer_add_copy (self->writer, name, tag);
}

static void
merge_changed (Merge *self, const char *name, SwNbtTag base, SwNbtTag mine, SwNbtTag theirs)
{
  g_autoptr (Index) old = index_children (base);
  g_autoptr (Index) my = mine.type == base.type ? index_children (mine) : NULL;
  g_autoptr (Index) their = theirs.type == base.type ? index_children (theirs) : NULL;

  if (old == NULL || my == NULL || their == NULL)
    {
      self->overlaps = TRUE;
      keep (self, name, mine);
      return;
    }

  sw_nbt_writer_begin (self->writer, name, base.type);
  merge_children (self, base.type, old, my, their);
  sw_nbt_writer_end (self->writer);
}

static void
merge_tag (Merge *self, const char *name, SwNbtTag base, SwNbtTag mine, SwNbtTag theirs)
{
  if (sw_nbt_tag_equal (base, mine) || sw_nbt_tag_equal (mine, theirs))
    keep (self, name, theirs);
  else if (sw_nbt_tag_equal (base, theirs))
    keep (self, name, mine);
  else
    merge_changed (self, name, base, mine, theirs);
}

SwNbt *
sw_nbt_merge (const SwNbt *base, const SwNbt *mine, const SwNbt *theirs, gboolean *overlaps)
{
  g_autofree char *root_name = sw_nbt_tag_dup_name (sw_nbt_get_root (theirs));
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new (root_name);
  g_autoptr (Index) old = index_children (sw_nbt_get_root (base));
  g_autoptr (Index) my = index_children (sw_nbt_get_root (mine));
  g_autoptr (Index) their = index_children (sw_nbt_get_root (theirs));
  Merge merge = { writer };

  if (old == NULL || my == NULL || their == NULL)
    return NULL;

  merge_children (&merge, SW_NBT_COMPOUND, old, my, their);
  *overlaps = merge.overlaps;

  return sw_nbt_writer_finish (writer, sw_nbt_get_compression (theirs), NULL);
}
