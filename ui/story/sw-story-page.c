#include "story/sw-story-page-private.h"

#include "dmz/story/sw-author.h"
#include "dmz/story/sw-describe.h"
#include "story/editors/sw-story-editors.h"
#include "story/sw-story-views.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SwStoryPage, sw_story_page, SW_TYPE_PAGE)

static const SwStory *
get_story (SwStoryPage *self)
{
  return sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self)))->story;
}

const SwStoryFile *
sw_story_page_get_file (SwStoryPage *self)
{
  return self->path != NULL ? sw_story_find_file (get_story (self), self->path) : NULL;
}

static gboolean
has_form (const SwStoryFile *file)
{
  return file != NULL && sw_json_node_is (sw_document_lookup (file->document, ""), SW_JSON_OBJECT);
}

static gboolean
is_showing (SwStoryPage *self, const char *view)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->views), view) == 0;
}

/* Returns: (nullable): the view of the whole story that is in front. */
static SwPage *
get_whole_view (SwStoryPage *self)
{
  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  return SW_IS_PAGE (view) ? SW_PAGE (view) : NULL;
}

static void
update_header (SwStoryPage *self, const SwStoryFile *file)
{
  const SwStory *story = get_story (self);
  const char *folder = sw_snapshot_get_layout (sw_story_get_sources (story)->snapshot)->story;
  g_autofree char *title = sw_describe_file (story, file);
  g_autofree char *name = g_filename_display_name (file->document->path + strlen (folder));
  g_autofree char *subtitle =
      file->subject != NULL ? g_strdup_printf ("%s · %s", file->subject, name) : g_strdup (name);
  g_autofree char *selected = g_strdup_printf (_ ("Selected: %s"), title);
  gboolean is_whole = get_whole_view (self) != NULL;

  sw_ui_set_optional_text (self->title, is_whole ? _ ("The Whole Story") : title);
  sw_ui_set_optional_text (self->subtitle, is_whole ? selected : subtitle);
  gtk_widget_set_visible (self->default_badge, !is_whole && sw_author_is_default (story, file));
  gtk_widget_set_visible (self->add_quest, file->role == SW_ROLE_MANIFEST);
  gtk_widget_set_visible (self->playtest,
                          file->role != SW_ROLE_MANIFEST && file->role != SW_ROLE_STRAY);
  adw_button_content_set_label (
      ADW_BUTTON_CONTENT (gtk_button_get_child (GTK_BUTTON (self->playtest))),
      file->role == SW_ROLE_DIALOGUE ? _ ("Try This") : _ ("Play This"));
}

static void
raise_view (SwStoryPage *self, const char *name)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "view");

  for (const SwStoryView *view = sw_story_views; view->name != NULL; view++)
    if (g_str_equal (view->name, name) && gtk_stack_get_child_by_name (self->views, name) == NULL)
      gtk_stack_add_named (self->views,
                           g_object_new (view->get_type (), "workspace",
                                         sw_page_get_workspace (SW_PAGE (self)), NULL),
                           name);

  if (self->source == NULL && g_str_equal (name, "source"))
    {
      self->source = SW_SOURCE_VIEW (sw_source_view_new (sw_page_get_workspace (SW_PAGE (self))));
      gtk_stack_add_named (self->views, GTK_WIDGET (self->source), name);
    }

  gtk_stack_set_visible_child_name (self->views, name);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (name));
  if (sw_story_page_get_file (self) != NULL)
    update_header (self, sw_story_page_get_file (self));

  if (self->path != NULL && get_whole_view (self) != NULL)
    sw_page_show_file (get_whole_view (self), self->path, "");
  else if (self->path != NULL && is_showing (self, "source"))
    sw_source_view_show (self->source, self->path);
}

static void
raise_file_view (SwStoryPage *self)
{
  gboolean is_source = self->prefers_source || !has_form (sw_story_page_get_file (self));

  raise_view (self, is_source ? "source" : "form");
}

/* Between the form and the source, the owner stays at the same value. */
void
sw_story_page_show_view (SwStoryPage *self, const char *name)
{
  gboolean is_form = g_str_equal (name, "form");
  g_autofree char *pointer = NULL;

  if (is_form && !has_form (sw_story_page_get_file (self)))
    {
      sw_ui_toast (GTK_WIDGET (self), _ ("This file needs mending before it has a form"));
      raise_view (self, "source");
      return;
    }

  if (is_showing (self, "form"))
    pointer = sw_form_view_dup_focus_pointer (self->form);
  else if (is_showing (self, "source"))
    pointer = sw_source_view_dup_pointer (self->source);

  raise_view (self, name);
  if (get_whole_view (self) != NULL)
    return;

  self->prefers_source = !is_form;
  if (!is_form)
    sw_source_view_reveal (self->source, pointer != NULL ? pointer : "/");
  else if (pointer != NULL)
    sw_form_view_reveal (self->form, pointer);
}

static void
show_current (SwStoryPage *self, const SwStoryFile *file)
{
  g_free (self->subject);
  self->subject = g_strdup (file->subject);
  g_ptr_array_find ((GPtrArray *) sw_story_get_files (get_story (self)), file, &self->position);

  update_header (self, file);
  sw_problem_pane_update (self->problems, self->path);
  sw_story_page_update_actions (self);
  if (has_form (file))
    sw_form_view_show (self->form, self->path, "", file->schema);
}

static void
set_file (SwStoryPage *self, const SwStoryFile *file)
{
  if (g_strcmp0 (file->document->path, self->path) == 0)
    return;

  g_free (self->path);
  self->path = g_strdup (file->document->path);
  show_current (self, file);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->form_scroller), 0);
  if (get_whole_view (self) == NULL)
    raise_file_view (self);
}

static void
on_chosen (SwStoryPage *self, const char *path)
{
  const SwStoryFile *file = sw_story_find_file (get_story (self), path);

  if (file != NULL)
    set_file (self, file);
  if (file != NULL && get_whole_view (self) != NULL)
    sw_page_show_file (get_whole_view (self), path, "");
}

/* The same quest under another name, else whatever took its place, at first the first quest. */
static const SwStoryFile *
find_successor (SwStoryPage *self, const GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      if (self->path == NULL
              ? file->quest != NULL
              : self->subject != NULL && g_strcmp0 (file->subject, self->subject) == 0)
        return file;
    }

  return files->pdata[MIN (self->position, files->len - 1)];
}

static void
sw_story_page_update (SwPage *page, const SwContent *content)
{
  SwStoryPage *self = SW_STORY_PAGE (page);
  const GPtrArray *files = sw_story_get_files (content->story);
  const SwStoryFile *file = sw_story_page_get_file (self);

  sw_story_tree_update (self->tree, content);
  gtk_stack_set_visible_child_name (self->states, files->len > 0 ? "story" : "empty");

  if (file != NULL)
    {
      show_current (self, file);
      if (is_showing (self, "form"))
        raise_file_view (self);
    }
  else if (files->len > 0)
    {
      set_file (self, find_successor (self, files));
      sw_story_tree_select (self->tree, self->path);
    }
  else
    {
      g_clear_pointer (&self->path, g_free);
      sw_story_page_update_actions (self);
    }
}

static void
sw_story_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  SwStoryPage *self = SW_STORY_PAGE (page);
  const SwStoryFile *file = sw_story_find_file (get_story (self), path);

  if (file == NULL)
    return;

  set_file (self, file);
  sw_story_tree_select (self->tree, self->path);
  raise_file_view (self);

  if (is_showing (self, "source"))
    sw_source_view_reveal (self->source, pointer);
  else if (!sw_form_view_reveal (self->form, pointer))
    {
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->form_scroller), 0);
      sw_form_view_enter (self->form, "");
    }
}

static void
sw_story_page_show_subject (SwPage *page, const char *subject)
{
  const SwStory *story = get_story (SW_STORY_PAGE (page));
  const SwQuest *quest = sw_story_find_quest (story, subject);
  const SwSaga *saga = sw_story_find_saga (story, subject);

  if (quest != NULL || saga != NULL)
    sw_story_page_show_file (page, (quest != NULL ? quest->document : saga->document)->path, "");
}

static void
sw_story_page_find (SwPage *page)
{
  sw_story_tree_focus_search (SW_STORY_PAGE (page)->tree);
}

static void
add_tab (SwStoryPage *self, const char *name, const char *title)
{
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "has-frame", FALSE,
                                 "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "story.view");
  gtk_box_append (self->tabs, tab);
}

static void
sw_story_page_constructed (GObject *object)
{
  SwStoryPage *self = SW_STORY_PAGE (object);
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));

  G_OBJECT_CLASS (sw_story_page_parent_class)->constructed (object);

  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, &sw_story_form_style));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "story"));
  adw_clamp_set_child (self->form_clamp, GTK_WIDGET (self->form));
  gtk_box_append (self->editor, GTK_WIDGET (self->problems));

  sw_story_tree_set_up (self->tree, workspace, self->new_menu, self->file_menu);
  sw_story_page_add_actions (self);

  add_tab (self, "form", C_ ("view of a file", "Form"));
  add_tab (self, "source", _ ("Source"));
  if (sw_story_views[0].name != NULL)
    gtk_box_append (self->tabs, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  for (const SwStoryView *view = sw_story_views; view->name != NULL; view++)
    add_tab (self, view->name, _ (view->title));
}

static void
sw_story_page_finalize (GObject *object)
{
  SwStoryPage *self = SW_STORY_PAGE (object);

  g_object_unref (self->actions);
  g_free (self->path);
  g_free (self->subject);

  G_OBJECT_CLASS (sw_story_page_parent_class)->finalize (object);
}

static void
sw_story_page_class_init (SwStoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_story_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_story_page_finalize;
  page_class->update = sw_story_page_update;
  page_class->show_file = sw_story_page_show_file;
  page_class->show_subject = sw_story_page_show_subject;
  page_class->find = sw_story_page_find;

  g_type_ensure (SW_TYPE_STORY_TREE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("story/sw-story-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, states);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, tree);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, title);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, default_badge);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, playtest);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, add_quest);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, form_scroller);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, form_clamp);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, file_button);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, new_menu);
  gtk_widget_class_bind_template_child (widget_class, SwStoryPage, file_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, sw_story_page_move_quest);
}

static void
sw_story_page_init (SwStoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_ui_set_menu (self->file_button, self->file_menu);
}
