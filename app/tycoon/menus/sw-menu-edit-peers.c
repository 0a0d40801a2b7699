/* One change for several slots. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/menus/sw-menu-edit-private.h"

static gboolean
is_list (const SwSlot *slot)
{
  return slot->button != NULL && slot->button->template_key != NULL;
}

static void
add_peer (GPtrArray *peers, const SwMenuScreen *screen, const SwSlot *slot, gboolean as_template)
{
  const SwJsonNode *node = as_template && is_list (slot)
                               ? sw_button_find_template (slot->button, screen->menu->zoo)
                               : slot->item;

  if (node != NULL && !g_ptr_array_find (peers, node, NULL))
    g_ptr_array_add (peers, (gpointer) node);
}

GPtrArray *
sw_menu_list_peers (const SwMenuScreen *screen,
                    const SwCellRange *range,
                    int cell,
                    gboolean as_templates)
{
  const SwSlot *lead = sw_menu_screen_get_authored (screen, cell);
  GPtrArray *peers = g_ptr_array_new ();

  if (lead == NULL)
    return peers;

  add_peer (peers, screen, lead, as_templates);
  for (int other = 0; peers->len > 0 && other < screen->menu->n_cells; other++)
    {
      const SwSlot *slot = sw_menu_screen_get_authored (screen, other);

      /* A pager that is not needed shows the filler under it. */
      if (slot != NULL && slot->fate == SW_SLOT_HIDDEN && !sw_edit_is_button (lead) &&
          sw_edit_is_button (slot))
        slot = screen->cells[other];

      if (slot != NULL && sw_cell_range_contains (range, slot->x, slot->y) &&
          is_list (slot) == is_list (lead) && !sw_menu_layout_is (slot->layout, "storage") &&
          (sw_edit_is_button (lead) || !sw_edit_is_button (slot)))
        add_peer (peers, screen, slot, as_templates);
    }

  return peers;
}

static SwPlace
locate (SwEdit *self, const SwJsonNode *node)
{
  const SwTycoonEntry *config = sw_tycoon_get_first (self->menu->zoo, SW_TYCOON_MENU_CONFIG);

  for (const SwJsonNode *outer = node; config != NULL && outer != NULL; outer = outer->parent)
    if (outer == config->node)
      return (SwPlace){ config->page->document->path,
                        sw_edit_keep (self, sw_json_node_dup_pointer (node)) };

  return sw_edit_locate (self, node);
}

/* @value: (nullable): NULL takes the member out */
static void
spread_member (SwEdit *self, const GPtrArray *peers, const char *key, const SwJsonNode *value)
{
  static const char *const placing[] = { "x", "y", "direction", "count", "gap", "repeatY", NULL };
  const char *json = value != NULL ? sw_edit_keep (self, sw_json_node_dup_strict (value)) : NULL;

  for (guint i = 1; i < peers->len && !g_strv_contains (placing, key); i++)
    {
      SwPlace peer = locate (self, peers->pdata[i]);
      SwPlace member = { peer.path, sw_edit_keep (self, sw_json_pointer_join (peer.pointer, key)) };

      if (json != NULL)
        sw_edit_set (self, peer, key, json);
      else if (sw_edit_look (self, member) != NULL)
        sw_edit_take_out (self, member);
    }
}

gboolean
sw_menu_spread (SwChange *change,
                const SwMenuScreen *screen,
                const GPtrArray *peers,
                GError **error)
{
  g_autoptr (SwSnapshot) edited = NULL;
  const SwJsonNode *before;
  const SwJsonNode *after;
  SwPlace lead;
  SwEdit edit;

  if (peers->len < 2)
    return TRUE;

  edit = sw_edit_begin (change, screen);
  edited = sw_change_dup_result (change);
  lead = locate (&edit, peers->pdata[0]);
  before = sw_document_lookup (sw_snapshot_lookup (sw_change_get_base (change), lead.path),
                               lead.pointer);
  after = sw_document_lookup (sw_snapshot_lookup (edited, lead.path), lead.pointer);

  for (const SwJsonNode *now = after != NULL ? after->first : NULL; now != NULL; now = now->next)
    {
      const SwJsonNode *old = sw_json_node_get_member (before, now->key);

      if (old == NULL || !sw_json_node_equal (old, now))
        spread_member (&edit, peers, now->key, now);
    }
  for (const SwJsonNode *old = before != NULL ? before->first : NULL; old != NULL; old = old->next)
    if (sw_json_node_get_member (after, old->key) == NULL)
      spread_member (&edit, peers, old->key, NULL);

  return sw_edit_finish (&edit, error);
}
