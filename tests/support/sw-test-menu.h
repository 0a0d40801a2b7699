/* Small menus, and what they show as lines of letters. JSON may be as lenient as the game's. */

#pragma once

#include "support/sw-test.h"
#include "tycoon/menus/sw-menu-screen.h"

G_BEGIN_DECLS

#define STACK(material)                                                                            \
  "{case: custom_item, value: {components: [{case: material, value: {material: " material "}}]}}"
#define LAYOUT(kind, id, fields) "{case: " kind ", value: {id: " id ", " fields "}}"
#define SIMPLE(id, items) LAYOUT ("simple", id, "items: [" items "]")
#define BUTTON(type) "buttonPrefix: 'tycoon_button:', buttonType: '" type "'"
#define TAB(id) "buttonPrefix: 'view:', buttonType: " id

/* The entry "menu", whose root is the layout "m". */
#define MENU(fields, pool)                                                                         \
  "{id: menu, name: menu, type: open_gui, mainLayoutId: m, " fields ", layoutPool: [" pool "]}"

typedef struct
{
  SwWorkspace *workspace;
  SwMenuSource *source;
  SwMenuVisit *visit;
  SwMenuScreen *screen;
} SwTestMenu;

/* Each text lists the entries of one page.
 * Returns: (transfer full): the server's folder. */
char *sw_test_make_menu_server (const char *actions, const char *manifests);

/* Visits the entry "menu" with a typical zoo. */
SwTestMenu *sw_test_menu_new (const char *actions, const char *manifests);
void sw_test_menu_free (SwTestMenu *self);

/* Follows the server and the visit. */
void sw_test_menu_refresh (SwTestMenu *self);
void sw_test_menu_open (SwTestMenu *self, const char *target);
void sw_test_menu_click (SwTestMenu *self, int cell, SwClick click);

/* Returns: (transfer full): the first letter of each slot's name, '-' for an empty slot and '.' for
 *   a blank name, with blanks between the rows. */
char *sw_test_menu_dup_grid (const SwTestMenu *self);

#define sw_assert_grid(menu, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *grid_now = sw_test_menu_dup_grid (menu);                                      \
    g_assert_cmpstr (grid_now, ==, (expected));                                                    \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestMenu, sw_test_menu_free)

G_END_DECLS
