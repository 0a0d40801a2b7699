#include "story/editors/sw-story-editors.h"

#include "widgets/sw-graph-view.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-dialogue-graph.h"

#include <glib/gi18n.h>

#define MAX_HEIGHT 300

struct _SwDialogueMap
{
  SwEditor parent_instance;

  SwGraphView *view;
  GtkWidget *scroller;
  SwDocument *shown;
};

G_DEFINE_FINAL_TYPE (SwDialogueMap, sw_dialogue_map, SW_TYPE_EDITOR)

static void
sw_dialogue_map_update (SwEditor *editor, const SwJsonNode *node)
{
  SwDialogueMap *self = SW_DIALOGUE_MAP (editor);
  const SwStory *story = sw_editor_get_content (editor)->story;
  const SwStoryFile *file =
      sw_story_find_file (story, sw_form_view_get_path (sw_editor_get_form (editor)));
  gboolean has_lines = file != NULL && file->dialogue != NULL && file->dialogue->n_lines > 0;
  SwGraph *graph;

  gtk_widget_set_visible (GTK_WIDGET (self), has_lines);
  if (!has_lines || file->document == self->shown)
    return;

  g_clear_pointer (&self->shown, sw_document_unref);
  self->shown = sw_document_ref (file->document);
  graph = sw_dialogue_graph_new (story, file->dialogue);
  gtk_widget_set_size_request (self->scroller, -1, (int) MIN (graph->height, MAX_HEIGHT));
  sw_graph_view_set_graph (self->view, graph);
}

static void
reveal (SwEditor *self, const char *pointer)
{
  sw_form_view_reveal (sw_editor_get_form (self), pointer);
}

static void
sw_dialogue_map_build (SwEditor *editor)
{
  SwDialogueMap *self = SW_DIALOGUE_MAP (editor);

  self->view = g_object_new (SW_TYPE_GRAPH_VIEW, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL);
  sw_ui_set_name (GTK_WIDGET (self->view), _ ("Lines"));
  g_signal_connect_object (self->view, "activated", G_CALLBACK (reveal), self, G_CONNECT_SWAPPED);

  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_box_append (GTK_BOX (self), self->scroller);
  gtk_box_append (GTK_BOX (self),
                  sw_ui_label_new (_ ("Click a line to edit it. A dashed arrow is an answer that "
                                      "only some players see."),
                                   "caption dim-label"));
}

static void
sw_dialogue_map_finalize (GObject *object)
{
  g_clear_pointer (&SW_DIALOGUE_MAP (object)->shown, sw_document_unref);

  G_OBJECT_CLASS (sw_dialogue_map_parent_class)->finalize (object);
}

static void
sw_dialogue_map_class_init (SwDialogueMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_dialogue_map_finalize;
  SW_EDITOR_CLASS (klass)->build = sw_dialogue_map_build;
  SW_EDITOR_CLASS (klass)->update = sw_dialogue_map_update;
}

static void
sw_dialogue_map_init (SwDialogueMap *self)
{
}
