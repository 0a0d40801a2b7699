#include "config.h"

#include "tycoon/menus/sw-menu.h"

#include <string.h>

#define MAX_NUMBER 10000
#define CHEST_CELLS 54

static const struct
{
  const char *type;
  int n_cells;
} containers[] = {
  { "CUSTOM", CHEST_CELLS },
  { "CHEST", 27 },
  { "BARREL", 27 },
  { "ENDER_CHEST", 27 },
  { "SHULKER_BOX", 27 },
  { "CRAFTING_TABLE", 10 },
  { "DISPENSER", 9 },
  { "DROPPER", 9 },
  { "HOPPER", 5 },
  { "BREWING_STAND", 5 },
  { "LOOM", 4 },
  { "SMITHING_TABLE", 4 },
  { "ANVIL", 3 },
  { "FURNACE", 3 },
  { "BLAST_FURNACE", 3 },
  { "SMOKER", 3 },
  { "GRINDSTONE", 3 },
  { "CARTOGRAPHY_TABLE", 3 },
  { "MERCHANT", 3 },
  { "VILLAGER_TRADE", 3 },
  { "ENCHANTING_TABLE", 2 },
  { "STONECUTTER", 2 },
  { "BEACON", 1 },
  { "BOOK", 0 },
};

const char *
sw_menu_get_text (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (object, key);

  return member != NULL && member->text != NULL ? member->text : "";
}

int
sw_menu_get_int (const SwJsonNode *object, const char *key, int fallback)
{
  int value;

  return sw_json_node_to_int (sw_json_node_get_member (object, key), &value)
             ? CLAMP (value, -MAX_NUMBER, MAX_NUMBER)
             : fallback;
}

gboolean
sw_menu_get_flag (const SwJsonNode *object, const char *key, gboolean fallback)
{
  gboolean value;

  return sw_json_node_to_bool (sw_json_node_get_member (object, key), &value) ? value : fallback;
}

const SwJsonNode *
sw_menu_get_first (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *list = sw_json_node_get_member (object, key);

  return sw_json_node_is (list, SW_JSON_ARRAY) ? list->first : NULL;
}

gboolean
sw_menu_layout_is (const SwJsonNode *layout, const char *kind)
{
  return layout != NULL && g_str_equal (sw_menu_get_text (layout->parent, "case"), kind);
}

const char *
sw_menu_view_get_label (const SwJsonNode *view)
{
  const char *name = sw_menu_get_text (view, "name");

  return sw_text_is_blank (name) ? sw_menu_get_text (view, "id") : name;
}

SwCellRange
sw_menu_frame_get_range (const SwJsonNode *frame)
{
  return (SwCellRange){ sw_menu_get_int (frame, "x", 0), sw_menu_get_int (frame, "y", 0),
                        sw_menu_get_int (frame, "width", SW_MENU_COLUMNS),
                        sw_menu_get_int (frame, "height", 1) };
}

gboolean
sw_cell_range_contains (const SwCellRange *self, int x, int y)
{
  return x >= self->x && x < self->x + self->width && y >= self->y && y < self->y + self->height;
}

int
sw_menu_count_container_cells (const char *type)
{
  for (guint i = 0; i < G_N_ELEMENTS (containers); i++)
    if (g_str_equal (containers[i].type, type))
      return containers[i].n_cells;

  return -1;
}

void
sw_menu_guess_container (SwGuess *guess)
{
  for (guint i = 0; i < G_N_ELEMENTS (containers); i++)
    sw_guess_offer (guess, containers[i].type);
}

int
sw_menu_count_size_cells (const char *size)
{
  const char *digits = g_str_has_prefix (size, "SIZE_") ? size + strlen ("SIZE_") : size;
  guint64 n_cells;

  return g_ascii_string_to_unsigned (digits, 10, 1, CHEST_CELLS, &n_cells, NULL) &&
                 n_cells % SW_MENU_COLUMNS == 0
             ? (int) n_cells
             : -1;
}

gboolean
sw_zoo_entry_is_menu (const SwTycoonEntry *entry)
{
  return entry != NULL && (entry->kind == SW_TYCOON_MENU || entry->kind == SW_TYCOON_GUI_MENU);
}

static const char *
inherit_text (const SwMenu *self, const char *key)
{
  for (guint i = 0; i < self->lineage->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (self->lineage, i);

      if (!sw_text_is_blank (sw_menu_get_text (entry->node, key)))
        return sw_menu_get_text (entry->node, key);
    }

  return "";
}

static void
merge (SwMenu *self, const SwTycoonEntry *entry)
{
  SW_MENU_FOREACH (element, entry->node, "layoutPool")
    {
      const SwJsonNode *layout = sw_json_node_get_member (element, "value");
      const char *id = sw_menu_get_text (layout, "id");

      if (!sw_text_is_blank (id))
        g_hash_table_insert (self->layouts, (gpointer) id, (gpointer) layout);
    }

  SW_MENU_FOREACH (view, entry->node, "views")
    {
      const char *id = sw_menu_get_text (view, "id");
      guint index;

      if (g_ptr_array_find (self->views, sw_menu_find_view (self, id), &index))
        self->views->pdata[index] = (gpointer) view;
      else if (!sw_text_is_blank (id))
        g_ptr_array_add (self->views, (gpointer) view);
    }
}

static const char *
find_first_frames (const SwMenu *self)
{
  for (guint i = self->lineage->len; i > 0; i--)
    SW_MENU_FOREACH (element, ((const SwTycoonEntry *) self->lineage->pdata[i - 1])->node,
                     "layoutPool")
      if (sw_menu_layout_is (sw_json_node_get_member (element, "value"), "frame"))
        return sw_menu_get_text (sw_json_node_get_member (element, "value"), "id");

  return "";
}

static int
count_cells (const SwMenu *self)
{
  int n_cells = sw_menu_count_container_cells (sw_menu_get_text (self->entry->node, "guiType"));

  if (n_cells >= 0 && n_cells != CHEST_CELLS)
    return n_cells;

  n_cells = sw_menu_count_size_cells (inherit_text (self, "size"));
  if (n_cells > 0 && n_cells != CHEST_CELLS)
    return n_cells;

  return sw_menu_get_flag (self->entry->node, "extendToPlayerInventory", FALSE) ||
                 g_str_has_suffix (self->root_id, "_extended")
             ? SW_MENU_MAX_CELLS
             : CHEST_CELLS;
}

SwMenu *
sw_menu_new (const SwTycoon *zoo, const SwTycoonEntry *entry)
{
  SwMenu *self;

  g_return_val_if_fail (sw_zoo_entry_is_menu (entry), NULL);

  self = g_new0 (SwMenu, 1);
  self->zoo = zoo;
  self->entry = entry;
  self->lineage = g_ptr_array_new ();
  self->layouts = g_hash_table_new (g_str_hash, g_str_equal);
  self->views = g_ptr_array_new ();

  for (const SwTycoonEntry *base = entry;
       sw_zoo_entry_is_menu (base) && !g_ptr_array_find (self->lineage, base, NULL);
       base = sw_tycoon_find_entry (zoo, sw_menu_get_text (base->node, "baseMenuId")))
    g_ptr_array_add (self->lineage, (gpointer) base);
  for (guint i = self->lineage->len; i > 0; i--)
    merge (self, g_ptr_array_index (self->lineage, i - 1));

  self->default_view_id = inherit_text (self, "defaultViewId");
  self->root_id = inherit_text (self, "mainLayoutId");
  if (*self->root_id == '\0' && entry->kind == SW_TYCOON_MENU)
    self->root_id = find_first_frames (self);

  self->n_cells = count_cells (self);
  self->n_rows = (self->n_cells + SW_MENU_COLUMNS - 1) / SW_MENU_COLUMNS;

  return self;
}

void
sw_menu_free (SwMenu *self)
{
  g_ptr_array_unref (self->lineage);
  g_hash_table_unref (self->layouts);
  g_ptr_array_unref (self->views);
  g_free (self);
}

const SwJsonNode *
sw_menu_find_layout (const SwMenu *self, const char *id)
{
  return id != NULL ? g_hash_table_lookup (self->layouts, id) : NULL;
}

const SwJsonNode *
sw_menu_find_view (const SwMenu *self, const char *id)
{
  for (guint i = 0; i < self->views->len; i++)
    if (g_strcmp0 (sw_menu_get_text (self->views->pdata[i], "id"), id) == 0)
      return self->views->pdata[i];

  return NULL;
}

GPtrArray *
sw_menu_list_ancestry (const SwMenu *self, const SwJsonNode *view)
{
  GPtrArray *ancestry = g_ptr_array_new ();

  for (; view != NULL && !g_ptr_array_find (ancestry, view, NULL);
       view = sw_menu_find_view (self, sw_menu_get_text (view, "parentId")))
    g_ptr_array_add (ancestry, (gpointer) view);

  return ancestry;
}

const SwJsonNode *
sw_menu_find_view_layout (const SwMenu *self, const SwJsonNode *view, const char *frame_id)
{
  g_autoptr (GPtrArray) ancestry = sw_menu_list_ancestry (self, view);
  const SwJsonNode *layout = NULL;

  for (guint i = 0; i < ancestry->len && layout == NULL; i++)
    {
      const SwJsonNode *frames = sw_json_node_get_member (ancestry->pdata[i], "frames");
      g_autofree char *usual_id =
          g_strconcat (sw_menu_get_text (ancestry->pdata[i], "id"), "_", frame_id, NULL);

      layout = sw_menu_find_layout (self, sw_menu_get_text (frames, frame_id));
      if (layout == NULL)
        layout = sw_menu_find_layout (self, usual_id);
    }

  return layout;
}

const SwTycoonEntry *
sw_menu_find_owner (const SwMenu *self, const SwJsonNode *node)
{
  for (; node != NULL; node = node->parent)
    for (guint i = 0; i < self->lineage->len; i++)
      if (((const SwTycoonEntry *) self->lineage->pdata[i])->node == node)
        return self->lineage->pdata[i];

  return self->entry;
}

static const SwField *
find_field (const SwMenu *self, const SwRules *rules, const SwJsonNode *node)
{
  const SwSchema *schema;
  const SwField *list;

  if (node->key == NULL)
    {
      list = find_field (self, rules, node->parent);
      return list != NULL ? list->element : NULL;
    }

  schema = sw_menu_find_schema (self, rules, node->parent);

  return schema != NULL ? sw_schema_find_field (schema, rules, node->key) : NULL;
}

const SwSchema *
sw_menu_find_schema (const SwMenu *self, const SwRules *rules, const SwJsonNode *node)
{
  const SwTycoonEntry *owner = sw_menu_find_owner (self, node);
  const SwField *field;

  if (node == owner->node)
    return owner->blueprint->schema;

  field = find_field (self, rules, node);

  return field != NULL && field->schema != NULL ? sw_schema_resolve (field->schema, rules, node)
                                                : NULL;
}

gboolean
sw_menu_view_fills (const SwMenu *self, const SwJsonNode *view, const char *frame_id)
{
  g_autofree char *id = g_strconcat (sw_menu_get_text (view, "id"), "_", frame_id, NULL);

  return !sw_text_is_blank (
             sw_menu_get_text (sw_json_node_get_member (view, "frames"), frame_id)) ||
         sw_menu_find_layout (self, id) != NULL;
}

const char *
sw_menu_find_main_frame (const SwMenu *self, guint *n_views)
{
  const char *best = NULL;
  guint most = 0;

  SW_MENU_FOREACH (frame, sw_menu_find_layout (self, self->root_id), "frames")
    {
      const char *id = sw_menu_get_text (frame, "id");
      guint count = 0;

      if (sw_text_is_blank (id) ||
          !g_str_equal (sw_menu_get_text (frame, "layoutId"), SW_VIEW_LAYOUT))
        continue;

      for (guint i = 0; i < self->views->len; i++)
        count += sw_menu_view_fills (self, self->views->pdata[i], id);
      if (count >= most)
        {
          best = id;
          most = count;
        }
    }
  if (n_views != NULL)
    *n_views = most;

  return best;
}
