#pragma once

#include "dmz/story/sw-translations.h"
#include "translations/sw-translations-page.h"
#include "widgets/sw-problem-pane.h"
#include "widgets/sw-source-view.h"

G_BEGIN_DECLS

struct _SwTranslationsPage
{
  SwPage parent_instance;

  GtkEditable *search;
  GtkDropDown *filter;
  GMenu *language_menu;
  GtkWidget *plain_bar;
  GtkLabel *plain_label;
  GtkBox *box;
  GtkBox *source_box;
  GtkStack *stack;
  AdwStatusPage *empty;
  GtkColumnView *table;
  GtkSingleSelection *selection;
  GtkStringList *rows; /* the texts' ids, which outlast any one content */
  GtkLabel *heading;
  GtkLabel *key;
  GtkWidget *make_key;
  GtkBox *editor_box;

  SwProblemPane *problems;
  SwSourceView *source; /* where a language file's problems lead */

  SwTranslations *translations;
  GHashTable *texts;  /* an id to its SwText */
  GPtrArray *editors; /* one for each language, as are the columns after the first */
  GHashTable *cells;  /* a bound GtkListItem to its factory */
};

/* Returns: (nullable) */
const SwText *sw_translations_page_get_selected (SwTranslationsPage *self);

void sw_translations_table_update_columns (SwTranslationsPage *self);
void sw_translations_table_update_rows (SwTranslationsPage *self);
void sw_translations_table_update_cells (SwTranslationsPage *self);

/* "Weeds That Bite · Title" */
char *sw_translations_table_describe (SwTranslationsPage *self, const SwText *text);
char *sw_translations_table_dup_id (const SwText *text);

void sw_translations_actions_install (GtkWidgetClass *widget_class);
void sw_translations_actions_update (SwTranslationsPage *self);

G_END_DECLS
