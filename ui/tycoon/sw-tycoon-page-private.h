#pragma once

#include "form/sw-form-view.h"
#include "tycoon/sw-artifact-view.h"
#include "tycoon/sw-entry-list.h"
#include "tycoon/sw-tycoon-page.h"
#include "widgets/sw-problem-pane.h"
#include "widgets/sw-source-view.h"

G_BEGIN_DECLS

struct _SwTycoonPage
{
  SwPage parent_instance;

  GtkStack *states;
  SwEntryList *list;
  GtkBox *editor;
  GtkBox *banners;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *provisional;
  GtkWidget *new_model;
  GtkWidget *design;
  GtkWidget *arrange;
  GtkWidget *data_tab;
  GtkButton *staging_tab;
  GtkStack *views;
  GtkScrolledWindow *form_scroller;
  GtkBox *form_column;
  GtkBox *summary;
  SwArtifactView *artifact;
  GtkTextBuffer *formatted;

  SwFormView *form;
  SwSourceView *source;
  SwProblemPane *problems;
  GSimpleActionGroup *actions;

  SwBlueprints *blueprints; /* those of the form and of the menu of new entries */
  gboolean has_tycoon;
  char *path;
  char *id; /* stays while its page is broken, so that mending it leads back */
  gboolean prefers_source;
  gboolean lacks_jar;
};

/* Returns: (nullable): the current entry in @zoo. */
const SwTycoonEntry *sw_tycoon_page_get_entry (SwTycoonPage *self, const SwTycoon *zoo);

void sw_tycoon_page_show_view (SwTycoonPage *self, const char *name);

void sw_tycoon_page_add_actions (SwTycoonPage *self);
GMenuModel *sw_tycoon_page_make_new_menu (const SwTycoon *zoo);

G_END_DECLS
