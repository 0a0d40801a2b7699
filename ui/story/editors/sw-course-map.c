#include "story/editors/sw-story-editors.h"

#include "core/sw-text.h"
#include "story/sw-read.h"
#include "widgets/sw-paint.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define HEIGHT 180
#define MARGIN 12.0
#define DOT_RADIUS 9

struct _SwCourseMap
{
  SwEditor parent_instance;

  GtkWidget *area;
  GtkLabel *caption;

  GArray *points; /* of SwPosition */
  int radius;
};

G_DEFINE_FINAL_TYPE (SwCourseMap, sw_course_map, SW_TYPE_EDITOR)

typedef struct
{
  double scale;
  double x;
  double y;
} Projection;

static Projection
fit (SwCourseMap *self)
{
  const SwPosition *points = (const SwPosition *) self->points->data;
  double width = gtk_widget_get_width (self->area);
  double left = INFINITY;
  double right = -INFINITY;
  double top = INFINITY;
  double bottom = -INFINITY;
  double scale;

  for (guint i = 0; i < self->points->len; i++)
    {
      left = MIN (left, (double) points[i].x - self->radius);
      right = MAX (right, (double) points[i].x + self->radius);
      top = MIN (top, (double) points[i].z - self->radius);
      bottom = MAX (bottom, (double) points[i].z + self->radius);
    }

  scale =
      MIN (MAX (width - 2 * MARGIN, 1) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top));

  return (Projection){ scale, (width - scale * (left + right)) / 2,
                       (HEIGHT - scale * (top + bottom)) / 2 };
}

static void
draw_checkpoint (SwPaint *paint, guint index, double x, double y, double reach)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  sw_paint_use_rgba (paint, &paint->accent, 0.15);
  cairo_arc (paint->cr, x, y, reach, 0, 2 * G_PI);
  cairo_fill (paint->cr);

  sw_paint_use_rgba (paint, &paint->accent, 1);
  cairo_arc (paint->cr, x, y, DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill (paint->cr);

  sw_paint_use_rgba (paint, &paint->background, 1);
  sw_paint_set_text (paint, number, 0);
  sw_paint_show_text (paint, x, y, 0.5, 0.5);
  cairo_new_path (paint->cr);
}

static void
sw_course_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwCourseMap *self = SW_COURSE_MAP (widget);
  const SwPosition *points = (const SwPosition *) self->points->data;
  Projection view = fit (self);
  g_auto (SwPaint) paint = { 0 };

  GTK_WIDGET_CLASS (sw_course_map_parent_class)->snapshot (widget, snapshot);

  sw_paint_init (&paint, widget, snapshot, 0.8);
  sw_paint_use_ink (&paint, 0.55);
  sw_paint_set_text (&paint, _ ("↑ North"), 0);
  sw_paint_show_text (&paint, 0, 0, 0, 0);
  cairo_new_path (paint.cr);

  for (guint i = 0; i < self->points->len; i++)
    cairo_line_to (paint.cr, view.x + view.scale * points[i].x, view.y + view.scale * points[i].z);
  sw_paint_use_rgba (&paint, &paint.accent, 0.7);
  cairo_set_line_width (paint.cr, 2);
  cairo_set_dash (paint.cr, (double[]){ 5, 4 }, 2, 0);
  cairo_stroke (paint.cr);

  for (guint i = self->points->len; i-- > 0;)
    draw_checkpoint (&paint, i, view.x + view.scale * points[i].x,
                     view.y + view.scale * points[i].z, view.scale * self->radius);
}

static double
measure_course (const SwObjective *course)
{
  double length = 0;

  for (const SwPosition *p = course->checkpoints; p + 1 < course->checkpoints + course->required;
       p++)
    length +=
        hypot (hypot ((double) p[1].x - p->x, (double) p[1].z - p->z), (double) p[1].y - p->y);

  return length;
}

static void
sw_course_map_update (SwEditor *editor, const SwJsonNode *node)
{
  SwCourseMap *self = SW_COURSE_MAP (editor);
  g_autoptr (GPtrArray) ignored = sw_problem_list_new ();
  g_autoptr (SwArena) arena = sw_arena_new (1024);
  SwReader reader = sw_story_editor_make_reader (editor, arena, ignored);
  g_autofree char *length = NULL;
  g_autofree char *caption = NULL;
  SwObjective course;
  gboolean is_kept = sw_read_objective (&reader, node, &course) == SW_FATE_KEPT;

  gtk_widget_set_visible (GTK_WIDGET (self), is_kept);
  if (!is_kept)
    return;

  g_array_set_size (self->points, 0);
  g_array_append_vals (self->points, course.checkpoints, course.required);
  self->radius = MAX (course.radius, 1);

  length = sw_text_from_amount (round (measure_course (&course)));
  caption = g_strdup_printf (_ ("Length in blocks, from first to last: %s"), length);
  sw_ui_set_optional_text (self->caption, caption);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sw_course_map_build (SwEditor *editor)
{
  SwCourseMap *self = SW_COURSE_MAP (editor);

  self->points = g_array_new (FALSE, FALSE, sizeof (SwPosition));
  self->area = g_object_new (ADW_TYPE_BIN, "height-request", HEIGHT, NULL);
  self->caption = GTK_LABEL (sw_ui_label_new (NULL, "caption dim-label"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_box_append (GTK_BOX (self), self->area);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
  sw_paint_follow_style (GTK_WIDGET (self));
}

static void
sw_course_map_finalize (GObject *object)
{
  g_array_unref (SW_COURSE_MAP (object)->points);

  G_OBJECT_CLASS (sw_course_map_parent_class)->finalize (object);
}

static void
sw_course_map_class_init (SwCourseMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_course_map_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_course_map_snapshot;
  SW_EDITOR_CLASS (klass)->build = sw_course_map_build;
  SW_EDITOR_CLASS (klass)->update = sw_course_map_update;
}

static void
sw_course_map_init (SwCourseMap *self)
{
}
