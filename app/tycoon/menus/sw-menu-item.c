/* An item of a layout: the cells that it takes, and how it looks there. */

#include "config.h"

#include "tycoon/menus/sw-menu-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define PLACEHOLDER_OPENER "<tycoon_"

SwRepetition
sw_menu_item_get_repetition (const SwJsonNode *item, const SwJsonNode *layout)
{
  g_autofree char *tag = sw_menu_item_dup_tag (item);
  const char *direction = sw_menu_get_text (item, "direction");
  int gap = MAX (sw_menu_get_int (item, "gap", 1), 1);
  SwRepetition repetition = {
    sw_menu_get_int (item, "x", 0),
    sw_menu_get_int (item, "y", 0),
    MAX (sw_menu_get_int (item, "count", 1), 1),
    MAX (sw_menu_get_int (item, "repeatY", 1), 1),
    gap * (g_str_equal (direction, "right") - g_str_equal (direction, "left")),
    gap * (g_str_equal (direction, "down") - g_str_equal (direction, "up")),
  };

  /* Of tagged items, only those repeat that Tycoon expands. */
  if ((repetition.step_x == 0 && repetition.step_y == 0) ||
      (tag != NULL &&
       (sw_button_from_tag (tag, NULL) == NULL || !sw_menu_layout_is (layout, "simple"))))
    repetition.count = repetition.n_lines = 1;

  return repetition;
}

void
sw_repetition_locate (const SwRepetition *self, int index, int *x, int *y)
{
  int along = index % self->count;
  int line = index / self->count;

  *x = self->x + along * self->step_x + line * ABS (self->step_y);
  *y = self->y + along * self->step_y + line * ABS (self->step_x);
}

gboolean
sw_menu_item_is_bearing (const SwJsonNode *item)
{
  return *sw_menu_get_text (item, "buttonType") != '\0' ||
         sw_menu_get_first (item, "triggers") != NULL ||
         sw_menu_get_first (item, "modifiers") != NULL ||
         sw_menu_get_first (item, "interactionList") != NULL ||
         sw_json_node_is (sw_json_node_get_member (item, "input"), SW_JSON_OBJECT) ||
         !sw_text_is_blank (sw_menu_get_text (item, "storageId")) ||
         sw_menu_get_flag (item, "allowPickup", FALSE) || sw_menu_get_flag (item, "isGhost", FALSE);
}

/* Typewriter's items */

static gboolean
is_variable (const SwJsonNode *node)
{
  return sw_json_node_get_member (node, "_kind") != NULL;
}

/* Returns: (nullable): the field @key of the last component @kind, or of a captured item. */
static const SwJsonNode *
find_part (const SwJsonNode *stack, const char *kind, const char *key)
{
  const SwJsonNode *value = sw_json_node_get_member (stack, "value");
  const SwJsonNode *found = NULL;

  if (g_str_equal (sw_menu_get_text (stack, "case"), "serialized_item"))
    return *sw_menu_get_text (value, "bytes") != '\0' ? sw_json_node_get_member (value, key) : NULL;

  SW_MENU_FOREACH (component, value, "components")
    if (g_str_equal (sw_menu_get_text (component, "case"), kind))
      found = sw_json_node_get_member (sw_json_node_get_member (component, "value"), key);

  return found;
}

const char *
sw_menu_stack_get_material (const SwJsonNode *stack)
{
  const SwJsonNode *material = find_part (stack, "material", "material");

  if (is_variable (stack) || is_variable (material))
    return SW_MATERIAL_UNKNOWN;

  return material != NULL && !sw_text_is_blank (material->text) ? material->text : SW_MATERIAL_AIR;
}

/* Texts */

static void
replace_number (GString *text, const char *token, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  g_string_replace (text, token, digits, 0);
}

static void
fill_page_tokens (GString *text, const SwMenuOffset *pages)
{
  g_string_replace (text, "{page_indicator}", "{page}/{total_pages}", 0);
  replace_number (text, "{page}", pages->position + 1);
  replace_number (text, "{total_pages}", pages->last + 1);
  replace_number (text, "{next_page}", MIN (pages->position + 1, pages->last) + 1);
  replace_number (text, "{prev_page}", MAX (pages->position, 1));
}

static void
fill_tags (GString *text, const SwMenuElement *element)
{
  for (gsize at = 0; at < text->len; at++)
    {
      g_autofree char *tag = text->str[at] == '{'
                                 ? g_strndup (text->str + at + 1, strcspn (text->str + at + 1, "}"))
                                 : NULL;
      const char *value = tag != NULL ? g_hash_table_lookup (element->tags, tag) : NULL;

      if (value == NULL || text->str[at + 1 + strlen (tag)] != '}')
        continue;

      g_string_insert (g_string_erase (text, (gssize) at, (gssize) strlen (tag) + 2), (gssize) at,
                       value);
      at += strlen (value) - 1;
    }
}

static void
fill_placeholders (GString *text, const SwMenuSource *source)
{
  gsize at = 0;

  for (const char *start;
       (start = strstr (text->str + at, PLACEHOLDER_OPENER)) && strchr (start, '>');)
    {
      gsize length = strcspn (start, ">") + 1;
      g_autofree char *name =
          g_strndup (start + strlen (PLACEHOLDER_OPENER), length - strlen (PLACEHOLDER_OPENER) - 1);
      char *colon = strchr (name, ':');
      g_autofree char *value = NULL;

      at = start - text->str;
      if (colon != NULL)
        *colon = '\0';
      if (at == 0 || start[-1] != '\\')
        value = source->dup_placeholder (
            source, name, colon != NULL ? g_strstrip (g_strdelimit (colon + 1, "'\"", ' ')) : "");

      if (value != NULL)
        g_string_insert (g_string_erase (text, (gssize) at, (gssize) length), (gssize) at, value);
      at += value != NULL ? strlen (value) : 1;
    }
}

/* @slot: (nullable) */
static const char *
fill (SwMenuBuild *self, const SwSlot *slot, const char *written)
{
  g_autoptr (GString) text = g_string_new (written);

  if (slot != NULL && slot->offset != NULL)
    fill_page_tokens (text, slot->offset);
  if (slot != NULL && slot->element != NULL)
    fill_tags (text, slot->element);
  fill_placeholders (text, self->source);

  return sw_arena_strndup (self->screen->arena, text->str, text->len);
}

/* Returns: a text, or for a variable its entry's name in brackets; else empty. */
static const char *
read_text (SwMenuBuild *self, const SwJsonNode *node)
{
  const SwTycoonEntry *variable;

  if (!is_variable (node))
    return node != NULL && node->text != NULL ? node->text : "";

  variable = sw_tycoon_find_entry (self->screen->zoo, sw_menu_get_text (node, "ref"));

  return sw_arena_printf (self->screen->arena, "‹%s›",
                          variable != NULL ? variable->name : _ ("variable"));
}

static const char *
read_member (SwMenuBuild *self, const SwJsonNode *object, const char *key)
{
  return read_text (self, sw_json_node_get_member (object, key));
}

static void
add_lore (SwMenuBuild *self, SwSlot *slot, const char *line)
{
  guint n_lines = g_strv_length ((char **) slot->lore);
  const char **lore = sw_arena_alloc_n (self->screen->arena, const char *, n_lines + 2);

  memcpy (lore, slot->lore, n_lines * sizeof *lore);
  lore[n_lines] = fill (self, slot, line);
  slot->lore = lore;
}

/* @look: an item of a layout, or a list's template */
static void
wear (SwMenuBuild *self, SwSlot *slot, const SwJsonNode *look, const SwJsonNode *stack)
{
  const SwJsonNode *amount = find_part (stack, "amount", "amount");
  const char *name = read_member (self, look, "displayName");
  g_auto (GStrv) own_lore =
      g_strsplit (read_text (self, find_part (stack, "lore", "lore")), "\n", -1);

  if (sw_text_is_blank (name))
    name = read_member (self, look, "name");
  if (sw_text_is_blank (name))
    name = read_text (self, find_part (stack, "item_name", "name"));

  slot->name = sw_text_is_blank (name) ? NULL : fill (self, slot, name);
  slot->material = sw_menu_stack_get_material (stack);
  slot->amount = amount != NULL ? sw_menu_get_int (amount->parent, "amount", 1) : 1;

  SW_MENU_FOREACH (line, look, "lore")
    add_lore (self, slot, read_text (self, line));
  if (slot->lore[0] == NULL)
    for (guint i = 0; own_lore[i] != NULL; i++)
      add_lore (self, slot, own_lore[i]);
}

static void
wear_active_style (SwMenuBuild *self, SwSlot *slot, const SwJsonNode *style)
{
  g_autoptr (GString) name = g_string_new (read_member (self, style, "nameFormat"));
  g_autofree char *old_name = sw_slot_dup_name (slot);

  slot->has_glint = sw_menu_get_flag (style, "glint", TRUE);
  if (!sw_text_is_blank (sw_menu_get_text (style, "material")))
    slot->material = sw_menu_get_text (style, "material");

  if (!sw_text_is_blank (name->str))
    {
      g_string_replace (name, "{name}", old_name, 0);
      slot->name = fill (self, slot, name->str);
    }
  SW_MENU_FOREACH (line, style, "loreSuffix")
    add_lore (self, slot, read_text (self, line));
}

static void
wear_template (SwMenuBuild *self, SwSlot *slot)
{
  const SwJsonNode *template = sw_button_find_template (slot->button, self->screen->zoo);
  const SwJsonNode *stack = sw_json_node_get_member (template, "item");

  slot->material = SW_MATERIAL_AIR;

  if (g_str_equal (sw_menu_stack_get_material (stack), SW_MATERIAL_AIR))
    slot->note = _ ("Its list’s template has no item, so the slot stays empty.");
  else if (slot->element == NULL && slot->is_list_empty)
    slot->note = sw_arena_printf (self->screen->arena, _ ("This list is empty for now. %s"),
                                  sw_button_get_filling (slot->button));
  else if (slot->element == NULL)
    slot->note = _ ("Its list ends before this slot, so it stays empty.");
  else
    wear (self, slot, template, stack);
}

static void
wear_item (SwMenuBuild *self, SwSlot *slot)
{
  gboolean is_storage = sw_menu_layout_is (slot->layout, "storage");
  const SwJsonNode *stack =
      sw_json_node_get_member (slot->item, is_storage ? "placeholder" : "item");
  gboolean has_stack = sw_json_node_is (stack, SW_JSON_OBJECT);

  wear (self, slot, slot->item, stack);

  if (is_storage)
    slot->note = _ ("Players keep their own items here.");
  else if (!has_stack && slot->tag != NULL)
    slot->material = "STRUCTURE_VOID";
  else if (!has_stack)
    {
      slot->material = SW_MATERIAL_UNKNOWN;
      slot->note = _ ("It has no item, so it shows whatever the player holds.");
    }
  else if (g_str_equal (slot->material, SW_MATERIAL_UNKNOWN))
    slot->note = _ ("A variable chooses its item while the game runs.");
  else if (g_str_equal (slot->material, SW_MATERIAL_AIR))
    slot->note = _ ("Its item has no material, so the slot stays empty.");
}

void
sw_menu_build_dress (SwMenuBuild *self, SwSlot *slot)
{
  const SwMenu *menu = self->screen->menu;
  g_autoptr (GPtrArray) active = NULL;
  const SwJsonNode *view;

  if (slot->material != NULL)
    return;

  if (slot->button != NULL && slot->button->template_key != NULL)
    wear_template (self, slot);
  else
    wear_item (self, slot);

  if (slot->tag == NULL || !g_str_has_prefix (slot->tag, SW_TAB_PREFIX))
    return;

  view = sw_menu_find_view (menu, slot->tag + strlen (SW_TAB_PREFIX));
  active = sw_menu_list_ancestry (menu, self->screen->view);
  if (!g_ptr_array_find (active, view, NULL))
    return;

  wear_active_style (self, slot, sw_json_node_get_member (view, "activeStyle"));
  if (slot->note == NULL && g_str_equal (slot->material, SW_MATERIAL_AIR))
    slot->note = _ ("Its view turns the active tab into air.");
}

const char *
sw_menu_build_make_title (SwMenuBuild *self)
{
  const SwJsonNode *entry = self->screen->menu->entry->node;
  const SwJsonNode *separator = sw_json_node_get_member (entry, "breadcrumbSeparator");
  g_autoptr (GPtrArray) ancestry = sw_menu_list_ancestry (self->screen->menu, self->screen->view);
  g_autoptr (GString) title = g_string_new (read_member (self, self->screen->view, "title"));
  g_autoptr (GString) trail = g_string_new (NULL);

  if (sw_text_is_blank (title->str))
    g_string_assign (title, read_member (self, entry, "title"));

  for (guint i = ancestry->len; i > 0; i--)
    {
      g_string_append (trail, sw_menu_view_get_label (ancestry->pdata[i - 1]));
      if (i > 1)
        g_string_append (trail, separator != NULL && separator->text != NULL
                                    ? separator->text
                                    : " <#B76BFF>▸</#B76BFF> ");
    }

  if (ancestry->len > 0)
    {
      g_string_replace (title, "{view}", sw_menu_view_get_label (ancestry->pdata[0]), 0);
      g_string_replace (title, "{root}",
                        sw_menu_view_get_label (ancestry->pdata[ancestry->len - 1]), 0);
      g_string_replace (title, "{breadcrumb}", trail->str, 0);
    }

  return fill (self, NULL, title->str);
}

char *
sw_slot_dup_name (const SwSlot *self)
{
  g_autofree char *id = NULL;

  if (self->name != NULL)
    return g_strdup (self->name);

  id = g_ascii_strdown (self->material != NULL ? self->material : "", -1);

  return sw_text_from_id (id);
}
