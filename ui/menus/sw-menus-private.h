#pragma once

#include "form/sw-form-view.h"
#include "menus/sw-chest.h"
#include "menus/sw-menus-page.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-problem-pane.h"

G_BEGIN_DECLS

/* What the form beside the chest is about. */
typedef enum
{
  SW_INSPECT_SLOT,
  SW_INSPECT_FRAME,
  SW_INSPECT_VIEW,
  SW_INSPECT_MENU,
} SwInspect;

#define SW_N_INSPECTS (SW_INSPECT_MENU + 1)

struct _SwMenusPage
{
  SwPage parent_instance;

  SwMenuVisit *visit;
  SwMenuSource *source;
  SwMenuScreen *screen; /* NULL without a menu */
  SwSampleSize sample;
  SwInspect inspect;
  guint frame;              /* the index of the one that the form is about */
  char *frame_ids;          /* as their drop-down lists them */
  SwBlueprints *blueprints; /* which keep the form's schema alive */
  GSimpleActionGroup *actions;

  GtkStack *states;
  GtkBox *editor;
  SwDropDown *menus;
  SwDropDown *views;
  SwDropDown *samples;
  SwChest *chest;
  GtkLabel *hint;
  GtkMenuButton *paint;
  GtkWidget *edit_tools;
  GtkWidget *inspector;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkLabel *reason;
  SwDropDown *frames;
  GtkWidget *frame_tools;
  GtkWidget *view_tools;
  GtkWidget *marker_toggle;
  GtkBox *form_column;
  SwFormView *form;
  SwProblemPane *problems;
};

/* Makes the screen anew from the newest content, and shows it. */
void sw_menus_page_refresh (SwMenusPage *self);

/* The same after waiting for content that has every edit, as the next edit needs.
 * Returns: whether there is a screen. */
gboolean sw_menus_page_catch_up (SwMenusPage *self);

/* Opens a view even if the player may not see it. */
void sw_menus_page_open_view (SwMenusPage *self, const char *id);

/* Returns: (nullable) */
const SwMenuArea *sw_menus_page_get_frame (SwMenusPage *self);
void sw_menus_page_follow_cursor (SwMenusPage *self);
extern const SwFormStyle sw_menus_form_style;
void sw_menus_page_update_inspector (SwMenusPage *self);

void sw_menus_page_add_actions (SwMenusPage *self);
void sw_menus_page_update_tools (SwMenusPage *self);

/* Whether a switch is on; for "mode", whether the owner is editing. */
gboolean sw_menus_page_is_on (SwMenusPage *self, const char *action);

void sw_menus_page_move (SwMenusPage *self, int from, int to);
void sw_menus_page_erase (SwMenusPage *self);
void sw_menus_page_fit_frame (SwMenusPage *self, int frame);

G_END_DECLS
