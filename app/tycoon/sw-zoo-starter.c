/* The entries of a new zoo. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/sw-zoo-author-private.h"

#include <glib/gi18n.h>

#define N_POSITIONS 8

/* After a failure the other steps do nothing, so the recipe reads straight through. */
typedef struct
{
  SwChange *change;
  const SwZoo *zoo;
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
add (Starter *self, SwZooKind kind, const char *name)
{
  const SwBlueprint *blueprint =
      self->error == NULL ? sw_zoo_require_kind (self->zoo, kind, &self->error) : NULL;

  return keep (self, blueprint != NULL
                         ? sw_zoo_add_entry (self->change, self->zoo, blueprint, name, &self->error)
                         : NULL);
}

/* Returns: (nullable): NULL if the server has one already, which is left alone. */
static const char *
add_once (Starter *self, SwZooKind kind, const char *name)
{
  return sw_zoo_get_first (self->zoo, kind) == NULL ? add (self, kind, name) : NULL;
}

static void
set (Starter *self, const char *id, const char *field, const char *value)
{
  if (self->error == NULL && id != NULL)
    sw_zoo_set_field (self->change, self->zoo, id, field, value, &self->error);
}

/* The Entity extension names its types after the mobs, so they are known without its JAR. */
static const char *
add_model (Starter *self, const char *mob)
{
  const char *type = sw_arena_printf (self->arena, "%s_definition", mob);
  const char *name = sw_arena_printf (self->arena, "%s_model", mob);

  return keep (self, self->error == NULL
                         ? sw_zoo_add_bare_entry (self->change, "type", type, "manifest", name,
                                                  "{}", &self->error)
                         : NULL);
}

static void
add_animals (Starter *self)
{
  static const struct
  {
    const char *mob;
    const char *name;
    const char *icon;
    const char *food;
    const char *rarity;
    const char *space;
  } animals[] = {
    { "chicken", N_ ("Chicken"), "FEATHER", "WHEAT_SEEDS", "COMMON", "1" },
    { "pig", N_ ("Pig"), "CARROT", "CARROT", "COMMON", "2" },
    { "cow", N_ ("Cow"), "MILK_BUCKET", "WHEAT", "UNCOMMON", "3" },
  };
  const char *category = add (self, SW_ZOO_CATEGORY, _ ("Farmyard"));

  set (self, category, "icon", "HAY_BLOCK");

  for (guint i = 0; i < G_N_ELEMENTS (animals) && self->error == NULL; i++)
    {
      const char *model = add_model (self, animals[i].mob);
      const char *id =
          keep (self, self->error == NULL
                          ? sw_zoo_add_animal (self->change, self->zoo, _ (animals[i].name),
                                               category, model, &self->error)
                          : NULL);

      set (self, id, "icon", animals[i].icon);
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

  set (self, add (self, SW_ZOO_PLACEMENT_GROUP, _ ("Paddock")), "positions",
       g_string_append_c (positions, ']')->str);
}

/* The control panel */

typedef struct
{
  const char *id;
  const char *name;
  const char *icon;
  const char *heading_list; /* shown in the first row; may be NULL */
  const char *list;
} View;

static const View views[] = {
  { "zoo", N_ ("My Zoo"), "GRASS_BLOCK", NULL, "PLACED" },
  { "tycoon_recherches", N_ ("Research"), "BREWING_STAND", "RESEARCH_CATEGORY", "RESEARCH_ANIMAL" },
  { "tycoon_bestiaire", N_ ("Bestiary"), "BOOK", NULL, "BESTIARY" },
  { "tycoon_expeditions", N_ ("Expeditions"), "COMPASS", "EXPEDITION", "EXPEDITION_START" },
};

static const char *
item (Starter *self, const char *material)
{
  return sw_arena_printf (
      self->arena,
      "{case: custom_item, value: {components: [{case: material, value: {material: %s}}]}}",
      material);
}

static void
append_button (Starter *self,
               GString *items,
               guint x,
               guint y,
               const char *material,
               const char *name,
               const char *prefix,
               const char *type)
{
  g_string_append_printf (
      items, "%s{x: %u, y: %u, item: %s, displayName: %s, buttonPrefix: '%s', buttonType: '%s'}",
      items->str[items->len - 1] == '[' ? "" : ", ", x, y, item (self, material), name, prefix,
      type);
}

static void
append_body (Starter *self, GString *pool, const View *view)
{
  g_autofree char *list_id = g_ascii_strdown (view->list, -1);

  g_string_append_printf (pool, ", {case: simple, value: {id: %s_body, items: [", view->id);

  /* One marker a cell, in reading order, is right however Tycoon numbers them. */
  for (guint cell = 0; cell < 4 * 7; cell++)
    append_button (
        self, pool, 1 + cell % 7, cell / 7, "PAPER", "''", "tycoon_button:",
        sw_arena_printf (self->arena, "%s_ENTRY",
                         cell < 7 && view->heading_list != NULL ? view->heading_list : view->list));
  append_button (self, pool, 8, 4, "ARROW", quote (self, "<yellow>", "{page_indicator}"),
                 "tycoon_button:", sw_arena_printf (self->arena, "LIST_PAGER:%s", list_id));

  g_string_append (pool, "]}}");
}

static const char *
add_panel (Starter *self)
{
  const char *id = add (self, SW_ZOO_MENU, "control_panel");
  g_autoptr (GString) view_list = g_string_new (NULL);
  g_autoptr (GString) pool =
      g_string_new ("[{case: frame, value: {id: root, frames: [{id: back, x: 0, y: 0, width: 9, "
                    "height: 6, layoutId: back},"
                    "{id: tabs, x: 0, y: 0, width: 9, height: 1, layoutId: tabs}, {id: body, x: 0, "
                    "y: 1, width: 9, height: 5, layoutId: '@view'}]}}");

  g_string_append_printf (
      pool,
      ", {case: simple, value: {id: back, items: [{x: 0, y: 0, item: %s, displayName: '<gray>', "
      "direction: right, count: 9, gap: 1, repeatY: 6}]}}",
      item (self, "GRAY_STAINED_GLASS_PANE"));

  g_string_append (pool, ", {case: simple, value: {id: tabs, items: [");
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      append_button (self, pool, i + 1, 0, views[i].icon,
                     quote (self, "<green>", _ (views[i].name)), "view:", views[i].id);
      g_string_append_printf (view_list, "%c{id: %s, name: %s}", i == 0 ? '[' : ',', views[i].id,
                              quote (self, "", _ (views[i].name)));
    }
  append_button (self, pool, 7, 0, "GOLD_INGOT",
                 quote (self, "<gold>", _ ("Space: {space_used} of {space_max}")),
                 "tycoon_button:", "ZOO_INFO");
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
  static const char *const templates[][4] = {
    { "placedEntryTemplate", "LEAD", "{animal_name}", N_ ("Level {level}") },
    { "researchCategoryEntryTemplate", "BOOKSHELF", "{name}",
      N_ ("Kills: {kills} of {required_kills}") },
    { "researchAnimalEntryTemplate", "EGG", "{animal_name}", "{rarity}" },
    { "bestiaryEntryTemplate", "NAME_TAG", "{animal_name}", "{rarity}" },
    { "expeditionEntryTemplate", "MAP", "{animal_name}", "{remaining_time}" },
    { "expeditionStartEntryTemplate", "SADDLE", "{animal_name}", N_ ("Level {level}") },
  };
  const char *id = add_once (self, SW_ZOO_MENU_CONFIG, "menu_settings");

  for (guint i = 0; i < G_N_ELEMENTS (templates); i++)
    set (self, id, templates[i][0],
         sw_arena_printf (self->arena, "{item: %s, name: %s, lore: [%s]}",
                          item (self, templates[i][1]), quote (self, "<yellow>", templates[i][2]),
                          quote (self, "<gray>", _ (templates[i][3]))));
}

char *
sw_zoo_add_starter (SwChange *change, const SwZoo *zoo, GError **error)
{
  g_autoptr (SwArena) arena = sw_arena_new ((gsize) 16 * 1024);
  Starter starter = { change, zoo, arena };
  const char *command;
  const char *panel;

  add_once (&starter, SW_ZOO_ECONOMY, "economy");
  add_animals (&starter);
  add_enclosure (&starter);
  add_once (&starter, SW_ZOO_DATA_ARTIFACT, "saved_zoos");
  add_once (&starter, SW_ZOO_ADMIN_COMMAND, "admin_command");
  set (&starter, add_once (&starter, SW_ZOO_COLLECT_COMMAND, "collect_command"), "commandName",
       "collect");
  add_templates (&starter);
  panel = add_panel (&starter);

  command = add (&starter, SW_ZOO_CUSTOM_COMMAND, "zoo_command");
  set (&starter, command, "command", "zoo");
  set (&starter, command, "triggers", sw_arena_printf (arena, "['%s']", panel));

  if (starter.error == NULL)
    return g_strdup (panel);

  g_propagate_error (error, starter.error);

  return NULL;
}
