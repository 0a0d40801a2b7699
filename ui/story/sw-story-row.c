#include "story/sw-story-row.h"

#include "dmz/story/sw-author.h"
#include "widgets/sw-ui.h"

#define INDENT 12

struct _SwStoryRow
{
  GtkBox parent_instance;

  GtkImage *arrow;
  GtkImage *icon;
  GtkLabel *number;
  GtkLabel *title;
  GtkWidget *unsaved;
  GtkImage *mark;
  GtkWidget *is_default;
  GtkLabel *count;

  char *key;
  char *shown; /* all that it shows, to tell when nothing has changed */
};

G_DEFINE_FINAL_TYPE (SwStoryRow, sw_story_row, GTK_TYPE_BOX)

static void
sw_story_row_finalize (GObject *object)
{
  g_free (SW_STORY_ROW (object)->key);
  g_free (SW_STORY_ROW (object)->shown);

  G_OBJECT_CLASS (sw_story_row_parent_class)->finalize (object);
}

static void
sw_story_row_class_init (SwStoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_story_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("story/sw-story-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, number);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, title);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, unsaved);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, mark);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, is_default);
  gtk_widget_class_bind_template_child (widget_class, SwStoryRow, count);
}

static void
sw_story_row_init (SwStoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_story_row_show (SwStoryRow *self,
                   const SwStoryOutline *outline,
                   const SwOutlineRow *row,
                   SwStoryRowState state)
{
  const SwStory *story = sw_story_outline_get_content (outline)->story;
  gboolean is_expanded = (state & SW_STORY_ROW_EXPANDED) != 0;
  gboolean is_branch = row->children != NULL || row->depth == 0;
  g_autofree char *title = sw_story_outline_dup_title (outline, row);
  g_autofree char *number = g_strdup_printf ("%u", row->number);
  g_autofree char *count = g_strdup_printf ("%u", row->n_files);
  gboolean is_default = row->file != NULL && !is_branch && sw_author_is_default (story, row->file);
  g_autofree char *shown =
      g_strdup_printf ("%s\n%s\n%s %s %u %u %d %d %d %d %d", row->key, title, number, count,
                       row->depth, row->n_problems, row->worst, state, is_default,
                       row->children != NULL, row->file != NULL ? (int) row->file->role : -1);

  if (g_strcmp0 (shown, self->shown) == 0)
    return;

  g_free (self->shown);
  self->shown = g_steal_pointer (&shown);
  g_free (self->key);
  self->key = g_strdup (row->key);

  gtk_widget_set_margin_start (GTK_WIDGET (self->arrow), (int) (row->depth - !is_branch) * INDENT);
  gtk_widget_set_opacity (GTK_WIDGET (self->arrow), row->children != NULL ? 1 : 0);
  gtk_image_set_from_icon_name (self->arrow,
                                is_expanded ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_image_set_from_icon_name (self->icon, row->icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), row->icon_name != NULL && !is_branch);
  sw_ui_set_optional_text (self->number, row->icon_name == NULL ? number : NULL);
  sw_ui_set_optional_text (self->title, title);
  sw_ui_set_css_class (GTK_WIDGET (self->title), "heading", row->depth == 0);
  sw_ui_set_optional_text (self->count, is_branch ? count : NULL);

  gtk_widget_set_visible (self->unsaved, (state & SW_STORY_ROW_UNSAVED) != 0);
  gtk_widget_set_visible (self->is_default, is_default);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), row->n_problems > 0);
  if (row->n_problems > 0)
    sw_ui_show_severity (self->mark, row->worst);
}

const char *
sw_story_row_get_key (SwStoryRow *self)
{
  return self->key;
}

gboolean
sw_story_row_is_on_arrow (SwStoryRow *self, double x)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (GTK_WIDGET (self->arrow), GTK_WIDGET (self), &bounds) &&
         fabs (x - bounds.origin.x - bounds.size.width / 2) <= bounds.size.width;
}
