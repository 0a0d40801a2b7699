#include "config.h"

#include "dmz/saves/sw-tags.h"

#include "core/sw-text.h"
#include "format/sw-snbt.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SUMMARY_LENGTH 200

/* Lists are in no fixed order, so their entries are told apart by what they hold. */
static char *
dup_element_label (SwNbtTag element, guint position)
{
  static const char *const keys[] = { "questId", "Slot", "Name", "Id", "id", NULL };
  SwNbtTag members[G_N_ELEMENTS (keys) - 1];

  sw_nbt_tag_get_members (element, keys, members);
  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i].type == SW_NBT_STRING)
      return sw_nbt_tag_dup_string (members[i]);
    else if (members[i].type != SW_NBT_END)
      return g_strdup_printf ("%s %" G_GINT64_FORMAT, keys[i], sw_nbt_tag_get_int (members[i]));

  return g_strdup_printf ("[%u]", position);
}

static SwTagNode *
create_node (const SwPlayer *player, SwNbtTag tag, SwTagNode *parent, char *label)
{
  SwTagNode *self = g_new0 (SwTagNode, 1);
  SwNbtTag child;
  SwNbtIter iter;

  self->is_data = tag.type == SW_NBT_COMPOUND &&
                  (tag.payload == player->file_data.payload || tag.payload == player->data.payload);
  self->tag = self->is_data ? player->data : tag;
  self->label = label;
  self->parent = parent;
  if (parent != NULL)
    {
      self->position = parent->children->len;
      g_ptr_array_add (parent->children, self);
    }
  if (tag.type != SW_NBT_COMPOUND && tag.type != SW_NBT_LIST)
    return self;

  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_tags_free);
  sw_nbt_iter_init (&iter, self->tag);
  while (sw_nbt_iter_next (&iter, &child))
    create_node (player, child, self,
                 child.name != NULL ? sw_nbt_tag_dup_name (child)
                                    : dup_element_label (child, self->children->len));

  return self;
}

SwTagNode *
sw_tags_new (const SwPlayer *player)
{
  SwTagNode *root = create_node (player, player->root, NULL, g_strdup (""));

  if (root->children == NULL)
    root->children = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_tags_free);
  if (player->data.type != SW_NBT_END && player->file_data.type == SW_NBT_END)
    create_node (player, player->data, root, g_strdup ("DragonMineZ"));

  return root;
}

void
sw_tags_free (SwTagNode *root)
{
  g_clear_pointer (&root->children, g_ptr_array_unref);
  g_free (root->label);
  g_free (root);
}

char *
sw_tag_node_dup_path (const SwTagNode *self)
{
  GString *path = g_string_new (self->label);

  for (const SwTagNode *node = self->parent; node != NULL && node->parent != NULL && !node->is_data;
       node = node->parent)
    g_string_prepend (g_string_prepend (path, " › "), node->label);

  return g_string_free (path, FALSE);
}

char *
sw_tag_node_dup_summary (const SwTagNode *self)
{
  g_autofree char *text = NULL;

  if (self->children != NULL)
    return g_strdup_printf (ngettext ("%u entry", "%u entries", self->children->len),
                            self->children->len);

  text = sw_snbt_print (self->tag, SW_SNBT_COMPACT);
  if (g_utf8_strlen (text, -1) <= MAX_SUMMARY_LENGTH)
    return g_steal_pointer (&text);

  *g_utf8_offset_to_pointer (text, MAX_SUMMARY_LENGTH) = '\0';

  return g_strconcat (text, "…", NULL);
}

static void
search (const SwTagNode *node, const char *query, guint limit, GPtrArray *found)
{
  g_autofree char *path = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *all = NULL;
  g_autofree char *folded = NULL;

  for (guint i = 0; node->children != NULL && i < node->children->len && found->len < limit; i++)
    search (node->children->pdata[i], query, limit, found);
  if (node->parent == NULL || (node->children != NULL && node->children->len > 0))
    return;

  path = sw_tag_node_dup_path (node);
  summary = sw_tag_node_dup_summary (node);
  all = g_strjoin (" ", path, summary, NULL);
  folded = sw_text_fold (all);
  if (sw_text_matches (folded, query))
    g_ptr_array_add (found, (gpointer) node);
}

GPtrArray *
sw_tags_search (const SwTagNode *root, const char *text, guint limit)
{
  g_autofree char *query = sw_text_fold (text);
  GPtrArray *found = g_ptr_array_new ();

  search (root, query, limit, found);

  return found;
}

void
sw_tag_difference_clear (gpointer data)
{
  SwTagDifference *difference = data;

  g_free (difference->path);
  g_free (difference->ours);
  g_free (difference->theirs);
}

static void compare (const SwTagNode *ours, const SwTagNode *theirs, GArray *differences);

/* Children with the same label pair up in order. */
static void
compare_children (const GPtrArray *ours, const GPtrArray *theirs, GArray *differences)
{
  guint n_theirs = theirs != NULL ? theirs->len : 0;
  g_autofree gboolean *is_paired = g_new0 (gboolean, n_theirs + 1);
  guint first_unpaired = 0;

  for (guint i = 0; ours != NULL && i < ours->len; i++)
    {
      const SwTagNode *child = ours->pdata[i];
      guint j = first_unpaired;

      while (j < n_theirs &&
             (is_paired[j] ||
              !g_str_equal (((const SwTagNode *) theirs->pdata[j])->label, child->label)))
        j++;
      is_paired[j] = j < n_theirs;
      while (is_paired[first_unpaired])
        first_unpaired++;
      compare (child, j < n_theirs ? theirs->pdata[j] : NULL, differences);
    }

  for (guint j = 0; j < n_theirs; j++)
    if (!is_paired[j])
      compare (NULL, theirs->pdata[j], differences);
}

static gboolean
is_value (const SwTagNode *node)
{
  return node != NULL && node->children == NULL;
}

static void
compare (const SwTagNode *ours, const SwTagNode *theirs, GArray *differences)
{
  g_autofree char *our_text = is_value (ours) ? sw_snbt_print (ours->tag, SW_SNBT_COMPACT) : NULL;
  g_autofree char *their_text =
      is_value (theirs) ? sw_snbt_print (theirs->tag, SW_SNBT_COMPACT) : NULL;
  SwTagDifference difference;

  if (!is_value (ours) && !is_value (theirs))
    compare_children (ours != NULL ? ours->children : NULL,
                      theirs != NULL ? theirs->children : NULL, differences);
  if ((ours == NULL && theirs == NULL) || g_strcmp0 (our_text, their_text) == 0)
    return;

  difference = (SwTagDifference){
    sw_tag_node_dup_path (ours != NULL ? ours : theirs),
    ours != NULL ? sw_tag_node_dup_summary (ours) : NULL,
    theirs != NULL ? sw_tag_node_dup_summary (theirs) : NULL,
  };
  g_array_append_val (differences, difference);
}

GArray *
sw_tags_compare (const SwPlayer *ours, const SwPlayer *theirs)
{
  g_autoptr (SwTagNode) our_root = sw_tags_new (ours);
  g_autoptr (SwTagNode) their_root = sw_tags_new (theirs);
  GArray *differences = g_array_new (FALSE, FALSE, sizeof (SwTagDifference));

  g_array_set_clear_func (differences, sw_tag_difference_clear);
  compare (our_root, their_root, differences);

  return differences;
}
