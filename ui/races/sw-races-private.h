/* What the parts of the Races page share. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "form/sw-form-view.h"
#include "races/sw-form-card.h"
#include "races/sw-races-page.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-graph-view.h"
#include "widgets/sw-problem-pane.h"
#include "widgets/sw-source-view.h"
#include "widgets/sw-zoom-tools.h"

G_BEGIN_DECLS

struct _SwRacesPage
{
  SwPage parent_instance;

  GtkBox *content;
  SwDropDown *races;
  GtkStack *tabs;
  GtkListBox *list;
  GtkLabel *title;
  GtkLabel *file;
  GtkLabel *notice;
  GtkToggleButton *as_source;
  GtkStack *views;
  GtkScrolledWindow *form_scroller;
  GtkBox *form_holder;
  AdwBin *source_holder;
  SwGraphView *graph;
  SwZoomTools *zoom;
  AdwBin *chart_holder;
  AdwBin *table_holder;

  SwFormCard *card;
  SwFormView *form;
  SwFormView *class_form;
  SwFormStyle class_style;
  SwSourceView *source;
  SwProblemPane *problems;

  SwContent *shown;       /* what the next three borrow from */
  const SwRace *race;     /* NULL for the stack forms */
  GArray *parts;          /* of SwRacePart: those of @race */
  const SwRacePart *part; /* NULL in a file that the game does not load */
  char *path;
  char *pointer;
  gboolean is_listing;
};

/* Catches up with every edit, so that @self's parts can be edited. */
void sw_races_page_refresh (SwRacesPage *self);

char *sw_races_page_dup_name (SwRacesPage *self, const SwRacePart *part);

void sw_races_list_update (SwRacesPage *self);

/* Scrolls to the chosen row, once it has its place. */
void sw_races_list_reveal (SwRacesPage *self);

/* Returns: (nullable): the part that @row stands for now. */
const SwRacePart *sw_races_list_get_part (SwRacesPage *self, GtkWidget *row);

void sw_races_actions_install (GtkWidgetClass *widget_class);
void sw_races_actions_update (SwRacesPage *self);
void sw_races_actions_move (SwRacesPage *self, const SwRacePart *form, guint position);

G_END_DECLS
