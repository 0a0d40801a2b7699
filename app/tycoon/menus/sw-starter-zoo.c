#include "config.h"

#include "tycoon/menus/sw-starter-zoo.h"

#include "format/sw-json-write.h"
#include "tycoon/menus/sw-menu-edit.h"
#include "tycoon/pages/sw-tycoon-author-private.h"
#include "tycoon/pages/sw-tycoon-models.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <glib/gi18n.h>

#define N_POSITIONS 8

/* After a failure the other steps do nothing, so the recipe reads straight through. */
typedef struct
{
  SwChange *change;
  const SwTycoon *zoo;
  SwArena *arena;
  GError *error;
} Starter;

static const char *
keep (Starter *self, char *text)
{
  const char *kept = sw_arena_printf (self->arena, "%s", text != NULL ? text : "");

  g_free (text);

  return kept;
}

static const char *
quote (Starter *self, const char *style, const char *text)
{
  return keep (self, sw_json_quote (sw_arena_printf (self->arena, "%s%s", style, text)));
}

static const char *
add (Starter *self, SwTycoonKind kind, const char *name)
{
  const SwBlueprint *blueprint =
      self->error == NULL ? sw_tycoon_require_kind (self->zoo, kind, &self->error) : NULL;

  return keep (self, blueprint != NULL ? sw_tycoon_add_entry (self->change, self->zoo, blueprint,
                                                              name, &self->error)
                                       : NULL);
}

/* Returns: (nullable): NULL if the server has one already, which is left alone. */
static const char *
add_once (Starter *self, SwTycoonKind kind)
{
  const char *name = _ (sw_tycoon_kind_get_documented (kind)->schema->label);

  return sw_tycoon_get_first (self->zoo, kind) == NULL ? add (self, kind, name) : NULL;
}

static void
set (Starter *self, const char *id, const char *field, const char *value)
{
  if (self->error == NULL && id != NULL)
    sw_tycoon_set_field (self->change, self->zoo, id, field, value, &self->error);
}

/* The Entity extension names its types after the mobs, so they are known without its JAR. */
static const char *
add_model (Starter *self, const char *mob, const char *name)
{
  const char *type = sw_arena_printf (self->arena, "%s_definition", mob);

  return keep (self, self->error == NULL
                         ? sw_tycoon_add_model (self->change, self->zoo, type, name, &self->error)
                         : NULL);
}

static void
add_animals (Starter *self)
{
  static const struct
  {
    const char *mob;
    const char *name;
    const char *food;
    const char *rarity;
    const char *space;
  } animals[] = {
    { "chicken", N_ ("Chicken"), "WHEAT_SEEDS", "COMMON", "1" },
    { "pig", N_ ("Pig"), "CARROT", "COMMON", "2" },
    { "cow", N_ ("Cow"), "WHEAT", "UNCOMMON", "3" },
  };
  const char *category = add (self, SW_TYCOON_CATEGORY, _ ("Farmyard"));

  set (self, category, "icon", "HAY_BLOCK");

  for (guint i = 0; i < G_N_ELEMENTS (animals) && self->error == NULL; i++)
    {
      const char *model = add_model (self, animals[i].mob, _ (animals[i].name));
      const char *id =
          keep (self, self->error == NULL
                          ? sw_tycoon_add_animal (self->change, self->zoo, _ (animals[i].name),
                                                  category, model, &self->error)
                          : NULL);

      set (self, id, "rarity", animals[i].rarity);
      set (self, id, "spaceCost", animals[i].space);
      set (self, id, "fuelItem", "COAL");
      set (self, id, "acceptedCatalystItems",
           sw_arena_printf (self->arena, "[{itemId: %s, powerValue: 1.0}]", animals[i].food));
    }
}

static void
add_enclosure (Starter *self)
{
  g_autoptr (GString) positions = g_string_new (NULL);

  for (guint i = 0; i < N_POSITIONS; i++)
    g_string_append_printf (positions,
                            "%c{world: world, x: %u.5, y: 64.0, z: %u.5, yaw: 0.0, pitch: 0.0}",
                            i == 0 ? '[' : ',', i % 4 * 4, i / 4 * 4);

  set (self, add (self, SW_TYCOON_PLACEMENT_GROUP, _ ("Paddock")), "positions",
       g_string_append_c (positions, ']')->str);
}

/* Tycoon's own default is the French word. */
static void
add_collect_command (Starter *self)
{
  /* Translators: players type this after a slash. One word of plain lower-case letters. */
  const char *word = C_ ("command", "collect");

  set (self, add_once (self, SW_TYCOON_COLLECT_COMMAND), "commandName", quote (self, "", word));
}

/* The control panel */

#define LIST_WIDTH 7
#define LIST_HEIGHT 4

typedef struct
{
  const char *id;
  const char *name;
  const char *icon;
  const char *color;
  SwButtonKind heading; /* has the first row, unless it is @list */
  SwButtonKind list;
} View;

/* The last three have the ids that Tycoon opens unless it is told others. */
static const View views[] = {
  { "zoo", N_ ("My Zoo"), "GRASS_BLOCK", "LIME", SW_BUTTON_PLACED, SW_BUTTON_PLACED },
  { "enclosures", N_ ("Enclosures"), "OAK_FENCE", "YELLOW", SW_BUTTON_BESTIARY_SPECIES,
    SW_BUTTON_PLACEMENT_SLOT },
  { "tycoon_bestiaire", N_ ("Bestiary"), "BOOK", "ORANGE", SW_BUTTON_SPECIES_LEVEL,
    SW_BUTTON_BESTIARY },
  { "tycoon_recherches", N_ ("Research"), "BREWING_STAND", "PURPLE", SW_BUTTON_RESEARCH_CATEGORY,
    SW_BUTTON_RESEARCH_ANIMAL },
  { "tycoon_expeditions", N_ ("Expeditions"), "COMPASS", "CYAN", SW_BUTTON_EXPEDITION,
    SW_BUTTON_EXPEDITION_START },
};

static void G_GNUC_PRINTF (2, 3) append_element (GString *list, const char *format, ...)
{
  va_list args;

  if (list->len > 0 && list->str[list->len - 1] != '[')
    g_string_append_c (list, ',');

  va_start (args, format);
  g_string_append_vprintf (list, format, args);
  va_end (args);
}

static void
append_panes (Starter *self, GString *items, const char *color, SwCellRange range)
{
  append_element (items,
                  "{x: %d, y: %d, item: %s, displayName: '<gray>', direction: right, count: %d, "
                  "gap: 1, repeatY: %d}",
                  range.x, range.y,
                  keep (self, sw_tycoon_item_dup_json (
                                  sw_arena_printf (self->arena, "%s_STAINED_GLASS_PANE", color))),
                  range.width, range.height);
}

static void
append_button (Starter *self,
               GString *items,
               int x,
               int y,
               const char *material,
               const char *name,
               const char *prefix,
               const char *type)
{
  append_element (items,
                  "{x: %d, y: %d, item: %s, displayName: %s, buttonPrefix: '%s', buttonType: '%s'}",
                  x, y, keep (self, sw_tycoon_item_dup_json (material)), name, prefix, type);
}

static void
append_list (Starter *self, GString *items, SwButtonKind kind, int top, int bottom)
{
  const SwButton *pager = &sw_buttons[SW_BUTTON_PAGER];

  /* One marker a cell, in reading order, is right however Tycoon numbers them. */
  for (int cell = top * LIST_WIDTH; cell < (bottom + 1) * LIST_WIDTH; cell++)
    append_element (items, "{x: %d, y: %d, buttonPrefix: '%s', buttonType: %s}",
                    1 + cell % LIST_WIDTH, cell / LIST_WIDTH, SW_BUTTON_PREFIX,
                    sw_buttons[kind].name);

  append_button (self, items, 1 + LIST_WIDTH, bottom, pager->material,
                 quote (self, "<yellow>", _ (pager->caption)), SW_BUTTON_PREFIX,
                 sw_arena_printf (self->arena, "%s:%s", pager->name,
                                  keep (self, sw_button_dup_list_id (&sw_buttons[kind]))));
}

static void
append_body (Starter *self, GString *pool, const View *view)
{
  gboolean has_heading = view->heading != view->list;

  append_element (pool, "{case: simple, value: {id: %s_body, items: [", view->id);
  append_panes (self, pool, view->color, (SwCellRange){ 0, 0, SW_MENU_COLUMNS, LIST_HEIGHT + 1 });
  if (has_heading)
    append_list (self, pool, view->heading, 0, 0);
  append_list (self, pool, view->list, has_heading ? 2 : 0, LIST_HEIGHT - 1);
  g_string_append (pool, "]}}");
}

static const char *
add_panel (Starter *self)
{
  const SwButton *summary = &sw_buttons[SW_BUTTON_ZOO_INFO];
  const char *id = add (self, SW_TYCOON_MENU, _ ("Control Panel"));
  g_autoptr (GString) view_list = g_string_new ("[");
  g_autoptr (GString) pool =
      g_string_new ("[{case: frame, value: {id: root, frames: [{id: tabs, x: 0, y: 0, width: 9, "
                    "height: 1, layoutId: tabs},"
                    "{id: body, x: 0, y: 1, width: 9, height: 5, layoutId: '@view'}]}}, {case: "
                    "simple, value: {id: tabs, items: [");

  append_panes (self, pool, "BLACK", (SwCellRange){ 0, 0, SW_MENU_COLUMNS, 1 });
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      append_button (self, pool, (int) i, 0, views[i].icon,
                     quote (self, "<green>", _ (views[i].name)), SW_TAB_PREFIX, views[i].id);
      append_element (view_list, "{id: %s, name: %s}", views[i].id,
                      quote (self, "", _ (views[i].name)));
    }
  append_button (self, pool, SW_MENU_COLUMNS - 1, 0, summary->material,
                 quote (self, "<gold>", _ (summary->caption)), SW_BUTTON_PREFIX, summary->name);
  g_string_append (pool, "]}}");

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    append_body (self, pool, &views[i]);

  set (self, id, "title", "'{view}'");
  set (self, id, "size", "'54'");
  set (self, id, "guiType", "CUSTOM");
  set (self, id, "mainLayoutId", "root");
  set (self, id, "defaultViewId", views[0].id);
  set (self, id, "views", g_string_append_c (view_list, ']')->str);
  set (self, id, "layoutPool", g_string_append_c (pool, ']')->str);

  return id;
}

static void
add_templates (Starter *self)
{
  const char *id = add_once (self, SW_TYCOON_MENU_CONFIG);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (views); i++)
    {
      const SwButton *list = &sw_buttons[i % 2 == 0 ? views[i / 2].heading : views[i / 2].list];

      set (self, id, list->template_key, keep (self, sw_menu_dup_template (list)));
    }
}

char *
sw_tycoon_add_starter (SwChange *change, const SwTycoon *zoo, GError **error)
{
  g_autoptr (SwArena) arena = sw_arena_new ((gsize) 16 * 1024);
  Starter starter = { change, zoo, arena };
  const char *panel;

  add_once (&starter, SW_TYCOON_ECONOMY);
  add_animals (&starter);
  add_enclosure (&starter);
  add_once (&starter, SW_TYCOON_DATA_ARTIFACT);
  add_once (&starter, SW_TYCOON_ADMIN_COMMAND);
  add_collect_command (&starter);
  add_templates (&starter);
  panel = add_panel (&starter);

  if (starter.error == NULL)
    g_free (sw_tycoon_add_panel_command (change, zoo, panel, &starter.error));

  if (starter.error == NULL)
    return g_strdup (panel);

  g_propagate_error (error, starter.error);

  return NULL;
}
