/* The searchable tree of sagas, quests and dialogues.
 *
 * Signals:
 *   chosen (const char *path): the owner has gone to a file
 *   dropped (const char *path, const char *target, gboolean is_after): one saga quest on another */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_STORY_TREE (sw_story_tree_get_type ())
G_DECLARE_FINAL_TYPE (SwStoryTree, sw_story_tree, SW, STORY_TREE, GtkBox)

/* Call it once. @workspace must outlive the tree. */
void sw_story_tree_set_up (SwStoryTree *self,
                           SwWorkspace *workspace,
                           GMenuModel *new_menu,
                           GMenuModel *file_menu);

void sw_story_tree_update (SwStoryTree *self, const SwContent *content);

/* Opens the branches above @path and scrolls to it. */
void sw_story_tree_select (SwStoryTree *self, const char *path);

void sw_story_tree_focus_search (SwStoryTree *self);

G_END_DECLS
