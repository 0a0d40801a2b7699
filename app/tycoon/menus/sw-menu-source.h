/* What a menu asks about the player who looks at it. */

#pragma once

#include "tycoon/menus/sw-menu-button.h"

G_BEGIN_DECLS

/* One element of a list, or what a single button is about. */
typedef struct
{
  char *target;     /* the argument with which a click opens the button's view; may be NULL */
  char *action;     /* what else a click does, in the words of its source; may be NULL */
  GHashTable *tags; /* "animal_name" → MiniMessage */
} SwMenuElement;

/* What a click asks for beyond the menu itself. */
typedef enum
{
  SW_MENU_ACT_ELEMENT, /* an element's action */
  SW_MENU_ACT_TRIGGER, /* an entry's id */
  SW_MENU_ACT_COMMAND, /* a server command */
} SwMenuAct;

typedef struct _SwMenuSource SwMenuSource;

/* The first member of whatever implements it. */
struct _SwMenuSource
{
  /* Adds the elements of a list, or one for any other button, with sw_menu_element_add().
   * @argument: the button's own, else that of the open view; may be empty */
  void (*list) (const SwMenuSource *self,
                SwButtonKind kind,
                const char *argument,
                GPtrArray *elements);

  /* Returns: (transfer full) (nullable): the value of <tycoon_@name:@argument>. */
  char *(*dup_placeholder) (const SwMenuSource *self, const char *name, const char *argument);

  /* May be NULL, for a player without permissions whose facts are all 0. */
  gboolean (*has_permission) (const SwMenuSource *self, const char *permission);
  int (*get_fact) (const SwMenuSource *self, const char *id);

  /* May be NULL, for a player to whom nothing happens.
   * Returns: whether the source takes care of it. */
  gboolean (*act) (SwMenuSource *self, SwMenuAct kind, const char *text);

  void (*free) (SwMenuSource *self);
};

void sw_menu_source_free (SwMenuSource *self);

/* Returns: (transfer full) (element-type SwMenuElement) */
GPtrArray *sw_menu_source_list (const SwMenuSource *self, SwButtonKind kind, const char *argument);

/* Whether the player meets the "criteria" and the "viewPermission" of an item or a view. */
gboolean sw_menu_source_may_see (const SwMenuSource *self, const SwJsonNode *object);

/* A blank @permission is no gate. */
gboolean sw_menu_source_permits (const SwMenuSource *self, const char *permission);

/* @target: (nullable)
 * Returns: (transfer none) */
SwMenuElement *sw_menu_element_add (GPtrArray *elements, const char *target);

/* @tag: a static string */
void sw_menu_element_set (SwMenuElement *self, const char *tag, const char *text);
void sw_menu_element_set_number (SwMenuElement *self, const char *tag, double number);
void sw_menu_element_set_time (SwMenuElement *self, const char *tag, int seconds);

/* Players made up from the zoo's own entries, the same each time. */

typedef enum
{
  SW_SAMPLE_EMPTY,
  SW_SAMPLE_TYPICAL,
  SW_SAMPLE_OVERFLOWING,
} SwSampleSize;

#define SW_N_SAMPLE_SIZES (SW_SAMPLE_OVERFLOWING + 1)

/* @zoo: must outlive it */
SwMenuSource *sw_menu_sample_new (const SwTycoon *zoo, SwSampleSize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMenuSource, sw_menu_source_free)

G_END_DECLS
