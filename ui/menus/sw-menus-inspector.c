/* The form beside the chest, and the words above it. */

#include "config.h"

#include "format/sw-minimessage.h"
#include "menus/sw-menus-private.h"
#include "tycoon/menus/sw-menu-edit.h"
#include "tycoon/pages/sw-tycoon-schema.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static void
show_form (SwMenusPage *self,
           const SwTycoonEntry *entry,
           const char *pointer,
           const SwSchema *schema)
{
  gtk_widget_set_visible (GTK_WIDGET (self->form), schema != NULL);
  if (schema == NULL)
    return;

  sw_form_view_show (self->form, entry->page->document->path, pointer, schema);
  g_clear_pointer (&self->blueprints, sw_blueprints_unref);
  self->blueprints = sw_blueprints_ref (sw_tycoon_get_blueprints (self->screen->menu->zoo));
}

static void
show_words (SwMenusPage *self, const char *heading, const char *detail)
{
  g_autofree char *plain = sw_minimessage_dup_plain (heading);

  gtk_label_set_text (self->heading, plain);
  sw_ui_set_optional_text (self->detail, detail);
}

/* @node: (nullable) */
static void
show_node (SwMenusPage *self, const SwJsonNode *node, const char *heading, const char *detail)
{
  const SwMenu *menu = self->screen->menu;
  const SwTycoonEntry *owner = sw_menu_find_owner (menu, node);
  const SwRules *rules = sw_workspace_get_rules (sw_page_get_workspace (SW_PAGE (self)));
  g_autofree char *pointer = node != NULL ? sw_json_node_dup_pointer (node) : NULL;
  g_autofree char *origin =
      owner != menu->entry
          ? g_strdup_printf (_ ("%s · inherited from “%s”, where edits go"), detail, owner->name)
          : NULL;

  show_words (self, heading, origin != NULL ? origin : detail);
  show_form (self, owner, pointer, node != NULL ? sw_menu_find_schema (menu, rules, node) : NULL);
}

static void
show_template (SwMenusPage *self, const SwButton *list)
{
  const SwTycoonEntry *config =
      sw_tycoon_get_first (self->screen->menu->zoo, SW_TYCOON_MENU_CONFIG);
  g_autofree char *entry = config != NULL ? sw_json_node_dup_pointer (config->node) : NULL;
  g_autoptr (GString) pointer = g_string_new (entry);
  const SwField *field = config != NULL ? sw_tycoon_schema_find (config->blueprint->schema,
                                                                 list->template_key, pointer)
                                        : NULL;

  show_form (self, config, pointer->str, field != NULL ? field->schema : NULL);
}

static char *
dup_slot_heading (SwMenusPage *self, const SwSlot *slot, int cell)
{
  const SwSlot *shown = sw_menu_screen_get_shown (self->screen, cell);
  g_autofree char *name = shown != NULL && shown == slot ? sw_slot_dup_name (shown) : NULL;
  g_autofree char *plain = sw_minimessage_dup_plain (name);

  if (!sw_text_is_blank (plain))
    return g_steal_pointer (&name);
  if (slot != NULL && slot->fate != SW_SLOT_PRESENT)
    return g_strdup (_ ("Hidden Item"));

  if (slot != NULL && slot->button != NULL)
    return g_strdup (_ (slot->button->label));

  return g_strdup (shown != NULL ? _ ("Filler") : _ ("Empty Slot"));
}

static gboolean
shows_templates (SwMenusPage *self)
{
  return !sw_menus_page_is_on (self, "edit-marker") &&
         sw_tycoon_get_first (self->screen->menu->zoo, SW_TYCOON_MENU_CONFIG) != NULL;
}

static GPtrArray *
list_peers (SwMenusPage *self)
{
  SwCellRange range = sw_chest_get_selection (self->chest);

  return sw_menu_list_peers (self->screen, &range, sw_chest_get_cursor (self->chest),
                             shows_templates (self));
}

static gboolean
spread_change (SwFormView *form, SwChange *change, GError **error)
{
  SwMenusPage *self =
      SW_MENUS_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (form), SW_TYPE_MENUS_PAGE));
  g_autoptr (GPtrArray) peers =
      self->screen != NULL && self->inspect == SW_INSPECT_SLOT ? list_peers (self) : NULL;

  return peers == NULL || sw_menu_spread (change, self->screen, peers, error);
}

const SwFormStyle sw_menus_form_style = { .complete = spread_change };

/* Whether the filler in @slot also shows outside the selection, where a change reaches too. */
static gboolean
fills_other_slots (SwMenusPage *self, const SwSlot *slot)
{
  SwCellRange range = sw_chest_get_selection (self->chest);

  if (slot == NULL || slot->item == NULL || slot->button != NULL)
    return FALSE;

  for (int cell = 0; cell < self->screen->menu->n_cells; cell++)
    {
      const SwSlot *other = sw_menu_screen_get_shown (self->screen, cell);

      if (other != NULL && other->item == slot->item &&
          !sw_cell_range_contains (&range, other->x, other->y))
        return TRUE;
    }

  return FALSE;
}

static void
inspect_slot (SwMenusPage *self)
{
  int cell = sw_chest_get_cursor (self->chest);
  const SwSlot *slot = sw_menu_screen_get_authored (self->screen, cell);
  const SwButton *button = slot != NULL ? slot->button : NULL;
  gboolean is_list = button != NULL && button->template_key != NULL;
  gboolean wants_template = is_list && shows_templates (self);
  g_autoptr (GPtrArray) peers = list_peers (self);
  g_autofree char *heading = dup_slot_heading (self, slot, cell);
  g_autofree char *reason = self->screen->menu->n_cells > 0
                                ? sw_menu_screen_dup_explanation (self->screen, cell)
                                : g_strdup (self->screen->note);
  g_autoptr (GString) detail = g_string_new (NULL);

  if (peers->len > 1)
    g_string_printf (detail,
                     ngettext ("A change applies to %u selected item",
                               "A change applies to all %u selected items", peers->len),
                     peers->len);
  else
    g_string_printf (detail, _ ("Slot %d"), cell);
  if (button != NULL)
    g_string_append_printf (detail, " · %s", _ (button->label));
  if (wants_template)
    g_string_append_printf (detail, " · %s", _ ("one template for the whole list"));
  else if (fills_other_slots (self, slot))
    g_string_append_printf (detail, " · %s",
                            _ ("other slots share this item; Paint changes only those selected"));
  else if (slot == NULL && self->screen->menu->n_cells > 0)
    g_string_append_printf (detail, " · %s", _ ("Paint puts something here"));

  if (wants_template)
    {
      show_words (self, heading, detail->str);
      show_template (self, button);
    }
  else
    show_node (self, slot != NULL ? slot->item : NULL, heading, detail->str);

  sw_ui_set_optional_text (self->reason, reason);
  gtk_widget_set_visible (self->marker_toggle, is_list);
}

const SwMenuArea *
sw_menus_page_get_frame (SwMenusPage *self)
{
  const GArray *frames = self->screen != NULL ? self->screen->frames : NULL;

  return frames != NULL && frames->len > 0
             ? &g_array_index (frames, SwMenuArea, MIN (self->frame, frames->len - 1))
             : NULL;
}

void
sw_menus_page_follow_cursor (SwMenusPage *self)
{
  const SwMenuArea *surface =
      self->screen != NULL
          ? sw_menu_screen_find_surface (self->screen, sw_chest_get_cursor (self->chest))
          : NULL;

  for (guint i = 0; surface != NULL && i < self->screen->frames->len; i++)
    if (g_array_index (self->screen->frames, SwMenuArea, i).frame == surface->frame)
      self->frame = i;
}

/* Only when they differ, since the drop-down may be telling of a choice. */
static void
list_frames (SwMenusPage *self)
{
  const GArray *frames = self->screen->frames;
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < frames->len; i++)
    g_string_append_printf (ids, "%s\n",
                            sw_menu_get_text (g_array_index (frames, SwMenuArea, i).frame, "id"));
  if (g_strcmp0 (ids->str, self->frame_ids) == 0)
    return;

  g_free (self->frame_ids);
  self->frame_ids = g_strdup (ids->str);
  sw_drop_down_clear (self->frames);
  for (guint i = 0; i < frames->len; i++)
    sw_drop_down_add (self->frames,
                      sw_menu_get_text (g_array_index (frames, SwMenuArea, i).frame, "id"),
                      GUINT_TO_POINTER (i));
}

static void
inspect_frame (SwMenusPage *self)
{
  const SwMenuArea *frame = sw_menus_page_get_frame (self);

  if (frame == NULL)
    {
      show_node (
          self, NULL, _ ("No Frames"),
          _ ("A frame gives a part of the menu its own layout. Select some slots and add one."));
      return;
    }

  show_node (self, frame->frame, _ ("Frame"),
             frame->is_per_view ? _ ("Each view has its own items here")
                                : _ ("The same in every view"));
  list_frames (self);
  sw_drop_down_show (self->frames,
                     GUINT_TO_POINTER (MIN (self->frame, self->screen->frames->len - 1)), "");
}

static void
inspect_view (SwMenusPage *self)
{
  const SwJsonNode *view = self->screen->view;

  if (view != NULL)
    show_node (self, view, sw_menu_view_get_label (view), _ ("The open view"));
  else
    show_node (self, NULL, _ ("No View"),
               _ ("Views are the screens of a menu, and tabs switch between them."));
}

static void
inspect_menu (SwMenusPage *self)
{
  g_autofree char *title = sw_tycoon_entry_dup_title (self->screen->menu->entry);

  show_node (self, self->screen->menu->entry->node, title, self->screen->menu->entry->id);
}

void
sw_menus_page_update_inspector (SwMenusPage *self)
{
  static void (*const inspectors[SW_N_INSPECTS]) (SwMenusPage *) = { inspect_slot, inspect_frame,
                                                                     inspect_view, inspect_menu };

  sw_menus_page_update_tools (self);
  if (self->screen == NULL)
    return;

  gtk_widget_set_visible (self->frame_tools, self->inspect == SW_INSPECT_FRAME &&
                                                 sw_menus_page_get_frame (self) != NULL);
  gtk_widget_set_visible (self->view_tools,
                          self->inspect == SW_INSPECT_VIEW && self->screen->view != NULL);
  if (self->inspect != SW_INSPECT_SLOT)
    {
      gtk_widget_set_visible (self->marker_toggle, FALSE);
      gtk_widget_set_visible (GTK_WIDGET (self->reason), FALSE);
    }

  gtk_label_set_text (self->hint,
                      sw_menus_page_is_on (self, "mode")
                          ? _ ("Drag an item or press Ctrl and an arrow to move it. Shift selects "
                               "a range. A double click or Enter tries a slot.")
                          : _ ("Click as a player would, or use the arrows and Enter. Tabs, pages "
                               "and categories all work."));
  if (sw_menus_page_is_on (self, "mode"))
    inspectors[self->inspect](self);
}
