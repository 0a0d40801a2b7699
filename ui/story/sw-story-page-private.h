#pragma once

#include "form/sw-form-view.h"
#include "story/sw-story-page.h"
#include "story/sw-story-tree.h"
#include "widgets/sw-problem-pane.h"
#include "widgets/sw-source-view.h"

G_BEGIN_DECLS

struct _SwStoryPage
{
  SwPage parent_instance;

  GtkStack *states;
  SwStoryTree *tree;
  GtkBox *editor;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *default_badge;
  GtkWidget *playtest;
  GtkWidget *add_quest;
  GtkBox *tabs;
  GtkStack *views;
  GtkScrolledWindow *form_scroller;
  AdwClamp *form_clamp;
  GtkMenuButton *file_button;
  GMenuModel *new_menu;
  GMenuModel *file_menu;

  SwFormView *form;
  SwSourceView *source;
  SwProblemPane *problems;
  GSimpleActionGroup *actions;
  gboolean prefers_source;

  /* The current file, and how to find its successor when it is renamed or deleted */
  char *path;
  char *subject;
  guint position;
};

/* Returns: (nullable): the current file in the newest content. */
const SwStoryFile *sw_story_page_get_file (SwStoryPage *self);

void sw_story_page_show_view (SwStoryPage *self, const char *name);

void sw_story_page_add_actions (SwStoryPage *self);
void sw_story_page_update_actions (SwStoryPage *self);

/* Moves the saga quest @path next to @target. */
void sw_story_page_move_quest (SwStoryPage *self,
                               const char *path,
                               const char *target,
                               gboolean is_after);

/* Each asks for a file first. */
void sw_story_page_export_saga (SwStoryPage *self);
void sw_story_page_import_saga (SwStoryPage *self);

G_END_DECLS
