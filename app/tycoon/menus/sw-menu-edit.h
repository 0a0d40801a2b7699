/* Drawing on a menu. Each adds to @change, which began at the snapshot that @screen shows, and
 * works on what that screen shows: the open view's layouts, at the present page.
 *
 * A layout, frame or template that the edit needs and the menu lacks is made. What a menu inherits
 * is edited where it stands, in its base. */

#pragma once

#include "files/sw-change.h"
#include "tycoon/menus/sw-menu-screen.h"

G_BEGIN_DECLS

/* One of the three; the others are NULL. */
typedef struct
{
  const char *material; /* a filler without a name */
  const SwButton *button;
  const char *view_id; /* a tab */
} SwBrush;

/* A button replaces the buttons and single items in @range; a filler goes around buttons. A list's
 * slots are kept in reading order. */
gboolean sw_menu_paint (SwChange *change,
                        const SwMenuScreen *screen,
                        const SwCellRange *range,
                        const SwBrush *brush,
                        GError **error);

/* The slots of @range that are edited together with the one at @cell. Lists go only with lists, and
 * a filler does not take buttons along.
 * @as_templates: whether a list stands for its template, and not for its slots
 * Returns: (transfer container) (element-type SwJsonNode): their objects, that of @cell first. */
GPtrArray *sw_menu_list_peers (const SwMenuScreen *screen,
                               const SwCellRange *range,
                               int cell,
                               gboolean as_templates);

/* Does to the other @peers what @change has done to the first, but leaves each where it is. */
gboolean sw_menu_spread (SwChange *change,
                         const SwMenuScreen *screen,
                         const GPtrArray *peers,
                         GError **error);

/* Takes away what is on top in @range. A repeated item keeps its other cells. */
gboolean sw_menu_erase (SwChange *change,
                        const SwMenuScreen *screen,
                        const SwCellRange *range,
                        GError **error);

/* Two single items change places; a repeated item moves as a whole. */
gboolean
sw_menu_move (SwChange *change, const SwMenuScreen *screen, int from, int to, GError **error);

/* @is_per_view: whether each view fills it with its own layout */
gboolean sw_menu_add_frame (SwChange *change,
                            const SwMenuScreen *screen,
                            const SwCellRange *range,
                            gboolean is_per_view,
                            GError **error);
gboolean sw_menu_place_frame (SwChange *change,
                              const SwMenuScreen *screen,
                              const SwMenuArea *frame,
                              const SwCellRange *range,
                              GError **error);

/* With a tab, in the first free slot that all views share, or else of the open view.
 * Returns: (transfer full) (nullable): its id. */
char *
sw_menu_add_view (SwChange *change, const SwMenuScreen *screen, const char *name, GError **error);

/* Takes out a frame, or a view with its tabs. Their layouts stay in the pool. */
gboolean sw_menu_remove_frame (SwChange *change,
                               const SwMenuScreen *screen,
                               const SwJsonNode *frame,
                               GError **error);
gboolean sw_menu_remove_view (SwChange *change, const SwMenuScreen *screen, GError **error);

/* Gives the list @button a plain template, unless it has one with an item. */
gboolean sw_menu_ensure_template (SwChange *change,
                                  const SwTycoon *zoo,
                                  const SwButton *button,
                                  GError **error);

/* Returns: (transfer full): that plain template, as JSON. */
char *sw_menu_dup_template (const SwButton *button);

G_END_DECLS
