#include "playtest/sw-timeline.h"

#include "widgets/sw-string-list.h"

#include <glib/gi18n.h>
#include <string.h>

/* A row is a string of fields, so that a row which stays the same is left alone. */
#define SEPARATOR "\x1f"

enum
{
  FIELD_CLASSES,
  FIELD_HEADING,
  FIELD_OUTCOME,
  FIELD_REFUSAL,
  FIELD_BEFORE,
  FIELD_COMMAND,
  N_FIELDS
};

struct _SwTimeline
{
  GtkBox parent_instance;

  GtkWidget *banner;
  GtkLabel *banner_text;
  GtkWidget *list;
  GtkStringList *rows;

  guint position; /* the row to bring into view */
  int difference;
  guint n_frames; /* since that was asked for */
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (SwTimeline, sw_timeline, GTK_TYPE_BOX)

static void
set_up_row (SwTimeline *self, GtkListItem *item)
{
  static const char *const classes[N_FIELDS] = {
    [FIELD_HEADING] = "step-heading",           [FIELD_OUTCOME] = "caption step-outcome",
    [FIELD_REFUSAL] = "caption error",          [FIELD_BEFORE] = "caption warning",
    [FIELD_COMMAND] = "monospace step-command",
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (guint field = FIELD_HEADING; field < N_FIELDS; field++)
    gtk_box_append (GTK_BOX (box), sw_ui_label_new (NULL, classes[field]));
  gtk_widget_set_tooltip_text (box, _ ("Go to just after this step"));
  gtk_list_item_set_child (item, box);
}

static void
bind_row (SwTimeline *self, GtkListItem *item)
{
  g_auto (GStrv) fields = g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)),
                                      SEPARATOR, N_FIELDS);
  g_auto (GStrv) classes = g_strsplit (fields[FIELD_CLASSES], " ", -1);
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *label = gtk_widget_get_first_child (box);

  gtk_widget_set_css_classes (box, (const char **) classes);
  for (guint field = FIELD_HEADING; field < N_FIELDS;
       field++, label = gtk_widget_get_next_sibling (label))
    sw_ui_set_optional_text (GTK_LABEL (label), fields[field]);
}

static void
on_activated (SwTimeline *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.seek", "u", position);
}

static const char *
get_time_class (guint row, guint position)
{
  if (row == position)
    return " present";

  return row > position ? " future" : "";
}

static char *
make_row (const SwPlaytestState *state, guint index)
{
  const SwStep *step = sw_run_get_step (state->run, index);
  g_autofree char *events = sw_step_describe_events (step, state->play->story);
  g_autofree char *heading = *events != '\0'
                                 ? g_strndup (events, strcspn (events, "\n"))
                                 : sw_command_describe (step->command, state->play->story);
  const char *rest = strchr (events, '\n');
  const char *outcome = rest != NULL ? rest + 1 : "";
  g_autofree char *before = NULL;
  g_autofree char *classes =
      g_strconcat ("step", get_time_class (index + 1, sw_run_get_position (state->run)),
                   step->before != NULL ? " changed" : "", NULL);

  if (step->before != NULL)
    before = g_strdup_printf (_ ("Before: %s"),
                              step->before[0] != '\0' ? step->before : _ ("it went through"));
  if (step->refusal == NULL && sw_command_is_expectation (step->command))
    outcome = _ ("As expected");

  return g_strjoin (SEPARATOR, classes, heading, outcome,
                    step->refusal != NULL ? step->refusal : "", before != NULL ? before : "",
                    sw_command_get_text (step->command), NULL);
}

/* The list learns the heights of its rows only as it shows them, so it takes a few frames. */
static gboolean
scroll_on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SwTimeline *self = SW_TIMELINE (widget);

  if (gtk_widget_get_height (self->list) > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", self->position);
  if (++self->n_frames < 3)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;

  return G_SOURCE_REMOVE;
}

static void
show_difference (SwTimeline *self, int difference)
{
  g_autofree char *text =
      g_strdup_printf (_ ("The run now differs from step %d on."), difference + 1);

  gtk_label_set_text (self->banner_text, text);
  gtk_widget_set_visible (self->banner, difference >= 0);
  if (difference >= 0 && difference != self->difference)
    self->position = (guint) difference + 1;
  self->difference = difference;
}

void
sw_timeline_show (SwTimeline *self, const SwPlaytestState *state)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *classes = NULL;

  self->position = sw_run_get_position (state->run);
  classes = g_strconcat ("step", get_time_class (0, self->position), NULL);
  g_ptr_array_add (rows, g_strjoin (SEPARATOR, classes, _ ("A new player joins the server"), "", "",
                                    "", "", NULL));
  for (guint i = 0; i < sw_run_get_n_steps (state->run); i++)
    g_ptr_array_add (rows, make_row (state, i));

  sw_string_list_update (self->rows, rows, rows->pdata[rows->len - 1]);
  show_difference (self, sw_run_find_difference (state->run));

  self->n_frames = 0;
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_on_frame, NULL, NULL);
}

static void
sw_timeline_class_init (SwTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-timeline.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTimeline, banner);
  gtk_widget_class_bind_template_child (widget_class, SwTimeline, banner_text);
  gtk_widget_class_bind_template_child (widget_class, SwTimeline, list);
  gtk_widget_class_bind_template_child (widget_class, SwTimeline, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
sw_timeline_init (SwTimeline *self)
{
  self->difference = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
