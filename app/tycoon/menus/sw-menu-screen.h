/* One player's visit to a menu, and what they see at one moment of it.
 *
 *   g_autoptr (SwMenuVisit) visit = sw_menu_visit_new ("control_panel", "research:savanna");
 *   g_autoptr (SwMenuScreen) screen = sw_menu_screen_new (zoo, source, visit);
 *
 * A visit holds only ids, so it outlasts edits. After a click, make a new screen. */

#pragma once

#include "tycoon/menus/sw-menu-source.h"
#include "tycoon/menus/sw-menu.h"

G_BEGIN_DECLS

#define SW_MATERIAL_AIR "AIR"
#define SW_MATERIAL_UNKNOWN "" /* only the running game knows it */

typedef struct
{
  char *menu_id;
  char *view_id;       /* as asked for; may be empty, as may @argument */
  char *argument;      /* what the view is about, such as a category's id */
  GHashTable *offsets; /* pages and scrolling, by the key of an SwMenuOffset */
  GPtrArray *history;  /* a menu id and a target for each step back */
  gboolean sees_all;   /* whatever permissions and criteria say */
  gboolean is_closed;
} SwMenuVisit;

/* The page or the scrolled distance of one layout or list. */
typedef struct
{
  const char *key; /* "page ID", "x ID", "y ID" or "list ID" */
  int position;
  int last;
} SwMenuOffset;

typedef enum
{
  SW_SLOT_PRESENT, /* though it may be air, or lie under another */
  SW_SLOT_HIDDEN,  /* what lies under it shows */
  SW_SLOT_CROPPED, /* by its layout's width, or for want of a place on its page */
  SW_SLOT_OUTSIDE, /* of the inventory */
} SwSlotFate;

/* One cell that an item takes. Texts are MiniMessage. */
typedef struct
{
  int x;
  int y;
  SwSlotFate fate;
  const char *note; /* a sentence on why it is empty, hidden or a stand-in; may be NULL */

  const SwJsonNode *item; /* NULL for what the plugin adds by itself */
  const SwJsonNode *layout;
  int repetition;       /* which of the item's cells it is */
  gboolean is_arranged; /* its layout, not the item, says where it goes */
  gboolean is_scrolled;
  gboolean is_bearing;  /* it does something, so it beats a slot that does not */
  gboolean is_fallback; /* it appears only where there is nothing else */
  gboolean is_list_empty;

  const char *tag;              /* may be NULL, as may all down to @command */
  const SwButton *button;       /* Tycoon's */
  int marker;                   /* its number among the slots of its list */
  const SwMenuElement *element; /* what it shows */
  const SwMenuOffset *offset;   /* the pages that it tells of */
  const char *command;          /* what a plain click does */

  const char *material;
  const char *name; /* NULL for the material's own */
  const char *const *lore;
  int amount;
  gboolean has_glint;
} SwSlot;

/* A frame, or the place where a layout's items go. */
typedef struct
{
  SwCellRange range;
  int origin_x; /* the cell that is (0, 0) to what is inside */
  int origin_y;
  const SwJsonNode *frame;  /* the innermost; may be NULL */
  const SwJsonNode *layout; /* NULL when it has none yet */
  const char *layout_id;    /* then the id that one would need; may be empty */
  gboolean is_per_view;
  gboolean is_scrolled;
} SwMenuArea;

typedef struct
{
  SwMenu *menu;
  const SwJsonNode *view; /* may be NULL */
  const char *title;
  const char *note; /* a sentence on why there is nothing to see; may be NULL */

  SwSlot *cells[SW_MENU_MAX_CELLS]; /* the slot that won each, or NULL */
  GPtrArray *slots;                 /* all but those on other pages or scrolled away */
  GArray *frames;                   /* of SwMenuArea */
  GArray *surfaces;                 /* of SwMenuArea: the layouts that hold items */
  GPtrArray *offsets;

  /*< private >*/
  SwTycoon *zoo;
  SwArena *arena;
  GPtrArray *lists;
} SwMenuScreen;

typedef enum
{
  SW_CLICK_LEFT,
  SW_CLICK_RIGHT,
  SW_CLICK_SHIFT_LEFT,
  SW_CLICK_SHIFT_RIGHT,
  SW_CLICK_MIDDLE,
} SwClick;

#define SW_N_CLICKS (SW_CLICK_MIDDLE + 1)

/* As interactions name them: "LEFT_CLICK". */
extern const char *const sw_click_names[SW_N_CLICKS];

typedef enum
{
  SW_MENU_PART_ITEM,
  SW_MENU_PART_TEMPLATE, /* of a list, in the Menu Config */
  SW_MENU_PART_FRAME,
  SW_MENU_PART_VIEW,
  SW_MENU_PART_UNSEEN, /* an item that has no cell */
} SwMenuPart;

typedef struct
{
  SwMenuPart part;
  int index; /* the cell of an item or a list, or the number of a frame */
} SwMenuPlace;

/* @target: (nullable): "VIEW" or "VIEW:ARGUMENT" */
SwMenuVisit *sw_menu_visit_new (const char *menu_id, const char *target);

/* Returns: (nullable): a visit, which sees all, to the first view that uses what is at @pointer of
 *   the page @path; NULL if no view of a menu does. */
SwMenuVisit *sw_menu_visit_new_at (const SwTycoon *zoo,
                                   const char *path,
                                   const char *pointer,
                                   SwMenuPlace *place);
void sw_menu_visit_free (SwMenuVisit *self);

/* Goes to another view of the same menu, at its first page. */
void sw_menu_visit_open (SwMenuVisit *self, const char *target);

/* Returns: (transfer full): a sentence for each effect that neither the visit nor @source has. */
GStrv sw_menu_visit_click (SwMenuVisit *self,
                           const SwMenuScreen *screen,
                           SwMenuSource *source,
                           int cell,
                           SwClick click);

/* Returns: (nullable): NULL when @zoo has no such menu. It keeps @zoo alive. */
SwMenuScreen *
sw_menu_screen_new (const SwTycoon *zoo, const SwMenuSource *source, const SwMenuVisit *visit);
void sw_menu_screen_free (SwMenuScreen *self);

/* Returns: (nullable): the slot at @cell, unless it is air. */
const SwSlot *sw_menu_screen_get_shown (const SwMenuScreen *self, int cell);

/* Returns: (nullable): what the owner put at @cell: a hidden button rather than the background. */
const SwSlot *sw_menu_screen_get_authored (const SwMenuScreen *self, int cell);

/* Returns: (nullable): the layout that a new item at @cell belongs in. */
const SwMenuArea *sw_menu_screen_find_surface (const SwMenuScreen *self, int cell);

/* Returns: (transfer full) (nullable): why @cell is empty, or what is hidden there. */
char *sw_menu_screen_dup_explanation (const SwMenuScreen *self, int cell);

/* Returns: (transfer full): its name as MiniMessage, or else its material's. */
char *sw_slot_dup_name (const SwSlot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMenuVisit, sw_menu_visit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMenuScreen, sw_menu_screen_free)

G_END_DECLS
