#include "config.h"

#include "races/sw-form-chart.h"

#include "core/sw-text.h"
#include "dmz/races/sw-form-measures.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

#define ENDLESS_SECONDS 3600

/* Blue is for the chosen race, and grey for the forms as they were saved. */
#define N_OTHER_COLORS (SW_COLOR_GREY - SW_COLOR_ORANGE)

typedef struct
{
  double x;
  double y;
  SwRacePart form;
} Dot;

struct _SwFormChart
{
  SwPage parent_instance;

  GtkDropDown *against;
  GtkSpinButton *level;
  GtkCheckButton *mastered;
  SwChart *chart;
  GtkLabel *caption;

  SwContent *content;
  SwContent *saved;   /* NULL while no setting is edited */
  const char *chosen; /* a race's id, interned; NULL for the stack forms */
  char *open;         /* the key of the part that the page has open; may be NULL */
  SwJob *assembling;
  GArray *dots; /* of Dot: those of @content */
};

G_DEFINE_FINAL_TYPE (SwFormChart, sw_form_chart, SW_TYPE_PAGE)

static gboolean
shows_time (SwFormChart *self)
{
  return gtk_drop_down_get_selected (self->against) == 1;
}

static char *
format_time (double seconds)
{
  return seconds >= ENDLESS_SECONDS ? g_strdup (_ ("1 h or more"))
                                    : sw_text_from_duration ((gint64) round (seconds) * 1000);
}

static char *
format_power (double power)
{
  g_autofree char *number = sw_text_from_amount (power);

  return g_strconcat ("×", number, NULL);
}

static int
compare_dots (gconstpointer a, gconstpointer b)
{
  const Dot *one = a;
  const Dot *other = b;

  return (one->x > other->x) - (one->x < other->x);
}

/* @n_left_out: (out) (optional): the forms that cannot be bought
 * Returns: (transfer full) (element-type Dot): from left to right. */
static GArray *
list_dots (SwFormChart *self, const SwContent *content, guint *n_left_out)
{
  const SwFormTrial trial = { gtk_spin_button_get_value_as_int (self->level),
                              gtk_check_button_get_active (self->mastered) };
  g_autoptr (GArray) parts = sw_race_parts_list_all (content->settings);
  GArray *dots = g_array_new (FALSE, FALSE, sizeof (Dot));

  for (guint i = 0; i < parts->len; i++)
    {
      Dot dot = { .form = g_array_index (parts, SwRacePart, i) };
      SwFormRating rating;

      if (dot.form.form == NULL)
        continue;

      rating = sw_form_rate (&dot.form, &trial);
      dot.x = shows_time (self) ? CLAMP (round (rating.upkeep.seconds), 1, ENDLESS_SECONDS)
                                : rating.total_tp;
      dot.y = rating.power;
      if (isfinite (dot.x) && isfinite (dot.y))
        g_array_append_val (dots, dot);
      else if (n_left_out != NULL)
        (*n_left_out)++;
    }
  g_array_sort (dots, compare_dots);

  return dots;
}

static void
add_series (SwFormChart *self, const GArray *dots, const char *label, SwColor color)
{
  g_autofree double *x = g_new (double, dots->len);
  g_autofree double *y = g_new (double, dots->len);
  g_auto (GStrv) names = g_new0 (char *, dots->len + 1);

  for (guint i = 0; i < dots->len; i++)
    {
      const Dot *dot = &g_array_index (dots, Dot, i);

      x[i] = dot->x;
      y[i] = dot->y;
      names[i] =
          sw_race_part_dup_name (&dot->form, self->content->catalog, self->content->language);
    }

  if (dots->len > 0)
    sw_chart_add_series (self->chart, &(SwChartSeries){ .label = label,
                                                        .kind = SW_SERIES_DOTS,
                                                        .color = color,
                                                        .length = dots->len,
                                                        .x = x,
                                                        .y = y,
                                                        .names = (const char *const *) names });
}

static void
add_race (SwFormChart *self, const SwRace *race, SwColor color)
{
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (Dot));
  g_autofree char *name = NULL;

  for (guint i = 0; i < self->dots->len; i++)
    if (g_array_index (self->dots, Dot, i).form.race == race)
      g_array_append_val (own, g_array_index (self->dots, Dot, i));
  if (own->len == 0)
    return;

  name = sw_race_part_dup_owner_name (&g_array_index (own, Dot, 0).form, self->content->catalog,
                                      self->content->language);
  add_series (self, own, name, color);
}

/* Only the forms that an edit has moved or removed. */
static void
add_saved (SwFormChart *self)
{
  g_autoptr (GArray) dots = list_dots (self, self->saved, NULL);
  g_autoptr (GHashTable) edited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->dots->len; i++)
    g_hash_table_insert (edited, sw_race_part_dup_key (&g_array_index (self->dots, Dot, i).form),
                         &g_array_index (self->dots, Dot, i));

  for (guint i = dots->len; i-- > 0;)
    {
      const Dot *old = &g_array_index (dots, Dot, i);
      g_autofree char *key = sw_race_part_dup_key (&old->form);
      const Dot *now = g_hash_table_lookup (edited, key);

      if (now != NULL && now->x == old->x && now->y == old->y)
        g_array_remove_index (dots, i);
    }

  add_series (self, dots, _ ("As saved"), SW_COLOR_GREY);
}

static void
ring_open_form (SwFormChart *self)
{
  for (guint i = 0; i < self->dots->len; i++)
    {
      const Dot *dot = &g_array_index (self->dots, Dot, i);
      g_autofree char *key = sw_race_part_dup_key (&dot->form);
      g_autofree char *name = NULL;

      if (g_strcmp0 (key, self->open) != 0)
        continue;

      name = sw_race_part_dup_name (&dot->form, self->content->catalog, self->content->language);
      sw_chart_add_series (self->chart,
                           &(SwChartSeries){ .kind = SW_SERIES_RINGS,
                                             .length = 1,
                                             .x = &dot->x,
                                             .y = &dot->y,
                                             .names = (const char *[]){ name, NULL } });
    }
}

static void
redraw (SwFormChart *self)
{
  const GPtrArray *races = self->content != NULL ? self->content->settings->races : NULL;
  g_autoptr (GString) caption = NULL;
  guint n_left_out = 0;
  guint n_others = 0;
  const SwRace *chosen;

  if (races == NULL)
    return;

  g_clear_pointer (&self->dots, g_array_unref);
  self->dots = list_dots (self, self->content, &n_left_out);
  sw_chart_clear (self->chart);
  sw_chart_set_axis (self->chart, SW_AXIS_Y,
                     &(SwChartAxis){ _ ("Damage"), .format = format_power });
  sw_chart_set_axis (self->chart, SW_AXIS_X,
                     shows_time (self) ? &(SwChartAxis){ _ ("Time held"), .logarithmic = TRUE,
                                                         .format = format_time }
                                       : &(SwChartAxis){ _ ("Total TP") });
  if (self->saved != NULL)
    add_saved (self);
  chosen = sw_settings_find_race (self->content->settings, self->chosen);
  for (guint i = 0; i <= races->len; i++)
    {
      const SwRace *race = i < races->len ? races->pdata[i] : NULL;

      if (race != chosen)
        add_race (self, race, SW_COLOR_ORANGE + n_others++ % N_OTHER_COLORS);
    }
  add_race (self, chosen, SW_COLOR_BLUE);
  ring_open_form (self);

  caption = g_string_new (_ ("For each race’s first class, with even stats at full release. Click "
                             "a dot to open its form."));
  if (n_left_out > 0)
    g_string_append_printf (g_string_append_c (caption, ' '),
                            ngettext ("%u form is not for sale, and is left out.",
                                      "%u forms are not for sale, and are left out.", n_left_out),
                            n_left_out);
  gtk_label_set_text (self->caption, caption->str);
}

void
sw_form_chart_highlight (SwFormChart *self, const SwRace *race, const SwRacePart *part)
{
  g_free (self->open);
  self->open = part != NULL ? sw_race_part_dup_key (part) : NULL;
  self->chosen = race != NULL ? g_intern_string (race->id) : NULL;
  redraw (self);
}

/* Of several at @x, the strongest stands out most. */
static void
open_form (SwFormChart *self, double x)
{
  const Dot *best = NULL;
  g_autofree char *path = NULL;
  g_autofree char *pointer = NULL;

  for (guint i = 0; i < self->dots->len; i++)
    {
      const Dot *dot = &g_array_index (self->dots, Dot, i);

      if (dot->x == x && (best == NULL || dot->y > best->y))
        best = dot;
    }
  if (best == NULL)
    return;

  path = sw_race_part_dup_path (&best->form);
  pointer = sw_race_part_dup_pointer (&best->form);
  sw_ui_show_file (GTK_WIDGET (self), path, pointer);
}

static gpointer
assemble_saved (gpointer input, GCancellable *cancellable, GError **error)
{
  const SwAssembler *files = input;

  return sw_snapshot_diff_feeds (files->saved, files->edited) & SW_FEEDS_SETTINGS
             ? sw_assembler_run (files, files->saved)
             : NULL;
}

static void
on_assembled (gpointer owner, gpointer saved, const GError *error)
{
  SwFormChart *self = owner;

  g_clear_pointer (&self->saved, sw_content_unref);
  self->saved = saved;
  redraw (self);
}

static void
sw_form_chart_update (SwPage *page, const SwContent *content)
{
  static const SwJobType type = { assemble_saved, (GDestroyNotify) sw_assembler_free,
                                  (GDestroyNotify) sw_content_unref };
  SwFormChart *self = SW_FORM_CHART (page);
  g_autoptr (SwContent) old = self->content;

  self->content = sw_content_ref (content);
  redraw (self);
  sw_job_start (&self->assembling, &type, sw_assembler_new (sw_page_get_workspace (page)),
                on_assembled, self);
}

/* A save leaves the content as it is, but nothing to compare with. */
static void
forget_saved (SwFormChart *self)
{
  sw_job_cancel (&self->assembling);
  on_assembled (self, NULL, NULL);
}

static void
sw_form_chart_constructed (GObject *object)
{
  G_OBJECT_CLASS (sw_form_chart_parent_class)->constructed (object);

  g_signal_connect_object (sw_workspace_get_server (sw_page_get_workspace (SW_PAGE (object))),
                           "saved", G_CALLBACK (forget_saved), object, G_CONNECT_SWAPPED);
}

static void
sw_form_chart_dispose (GObject *object)
{
  SwFormChart *self = SW_FORM_CHART (object);

  sw_job_cancel (&self->assembling);
  g_clear_pointer (&self->open, g_free);
  g_clear_pointer (&self->dots, g_array_unref);
  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_pointer (&self->saved, sw_content_unref);

  G_OBJECT_CLASS (sw_form_chart_parent_class)->dispose (object);
}

static void
sw_form_chart_class_init (SwFormChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_form_chart_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_form_chart_dispose;
  SW_PAGE_CLASS (klass)->update = sw_form_chart_update;

  g_type_ensure (SW_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("races/sw-form-chart.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwFormChart, against);
  gtk_widget_class_bind_template_child (widget_class, SwFormChart, level);
  gtk_widget_class_bind_template_child (widget_class, SwFormChart, mastered);
  gtk_widget_class_bind_template_child (widget_class, SwFormChart, chart);
  gtk_widget_class_bind_template_child (widget_class, SwFormChart, caption);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
  gtk_widget_class_bind_template_callback (widget_class, open_form);
}

static void
sw_form_chart_init (SwFormChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_value (self->level, SW_USUAL_TRIAL_LEVEL);
}
