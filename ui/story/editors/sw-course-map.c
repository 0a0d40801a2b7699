#include "story/editors/sw-story-editors.h"

#include "core/sw-text.h"
#include "dmz/story/sw-read.h"
#include "widgets/sw-point-map.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwCourseMap
{
  SwEditor parent_instance;

  SwPointMap *map;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (SwCourseMap, sw_course_map, SW_TYPE_EDITOR)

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
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SwPoint));
  g_autofree char *length = NULL;
  g_autofree char *caption = NULL;
  SwObjective course;
  gboolean is_kept = sw_read_objective (&reader, node, &course) == SW_FATE_KEPT;

  gtk_widget_set_visible (GTK_WIDGET (self), is_kept);
  if (!is_kept)
    return;

  for (const SwPosition *p = course.checkpoints; p < course.checkpoints + course.required; p++)
    g_array_append_vals (points, &(SwPoint){ p->x, p->z }, 1);
  sw_point_map_set_points (self->map, points, MAX (course.radius, 1));

  length = sw_text_from_amount (round (measure_course (&course)));
  caption = g_strdup_printf (_ ("Length in blocks, from first to last: %s"), length);
  sw_ui_set_optional_text (self->caption, caption);
}

static void
sw_course_map_build (SwEditor *editor)
{
  SwCourseMap *self = SW_COURSE_MAP (editor);

  self->map = SW_POINT_MAP (sw_point_map_new (SW_POINTS_JOINED));
  self->caption = GTK_LABEL (sw_ui_label_new (NULL, "caption dim-label"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->map));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
}

static void
sw_course_map_class_init (SwCourseMapClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_course_map_build;
  SW_EDITOR_CLASS (klass)->update = sw_course_map_update;
}

static void
sw_course_map_init (SwCourseMap *self)
{
}
