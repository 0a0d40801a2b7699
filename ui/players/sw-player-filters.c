#include "config.h"

#include "players/sw-player-filters.h"

#include "widgets/sw-drop-down.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define SECONDS_PER_DAY 86400

struct _SwPlayerFilters
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  SwIdPicker *race;
  SwIdPicker *class;
  GtkSpinButton *min_level;
  GtkSpinButton *max_level;
  GtkSpinButton *min_tp;
  SwDropDown *recency;
  SwIdPicker *quest;
  SwDropDown *statuses;
  SwIdPicker *item;

  int n_days; /* 0 for any time */
  SwQuestStatus status;
};

G_DEFINE_FINAL_TYPE (SwPlayerFilters, sw_player_filters, ADW_TYPE_BIN)

static guint changed_signal;

SwRosterFilter
sw_player_filters_get (SwPlayerFilters *self)
{
  return (SwRosterFilter){
    .race = sw_id_picker_get_id (self->race),
    .class = sw_id_picker_get_id (self->class),
    .min_level = gtk_spin_button_get_value_as_int (self->min_level),
    .max_level = gtk_spin_button_get_value_as_int (self->max_level),
    .min_tp = gtk_spin_button_get_value (self->min_tp),
    .played_since = self->n_days > 0 ? g_get_real_time () / G_USEC_PER_SEC -
                                           (gint64) self->n_days * SECONDS_PER_DAY
                                     : 0,
    .quest = sw_id_picker_get_id (self->quest),
    .statuses = 1U << self->status,
    .item = sw_id_picker_get_id (self->item),
  };
}

static void
on_changed (SwPlayerFilters *self)
{
  SwRosterFilter filter = sw_player_filters_get (self);
  guint n_set = (filter.race != NULL) + (filter.class != NULL) +
                (filter.min_level > 0 || filter.max_level > 0) + (filter.min_tp > 0) +
                (self->n_days > 0) + (filter.quest != NULL) + (filter.item != NULL);
  g_autofree char *label = g_strdup_printf (ngettext ("%u Filter", "%u Filters", n_set), n_set);

  gtk_menu_button_set_label (self->button, n_set > 0 ? label : _ ("Filters"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->statuses), filter.quest != NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_picked (SwPlayerFilters *self, const char *id, SwIdPicker *picker)
{
  sw_id_picker_set_id (picker, id != NULL && *id != '\0' ? g_intern_string (id) : NULL);
  on_changed (self);
}

static void
on_recency_chosen (SwPlayerFilters *self, gconstpointer n_days)
{
  self->n_days = GPOINTER_TO_INT (n_days);
  on_changed (self);
}

static void
on_status_chosen (SwPlayerFilters *self, gconstpointer status)
{
  self->status = GPOINTER_TO_INT (status);
  on_changed (self);
}

static gboolean
show_zero_as_blank (SwPlayerFilters *self, GtkSpinButton *spin)
{
  if (gtk_spin_button_get_value (spin) != 0)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (spin), "");

  return TRUE;
}

static void
clear (SwPlayerFilters *self)
{
  SwIdPicker *const pickers[] = { self->race, self->class, self->quest, self->item };

  for (guint i = 0; i < G_N_ELEMENTS (pickers); i++)
    sw_id_picker_set_id (pickers[i], NULL);
  gtk_spin_button_set_value (self->min_level, 0);
  gtk_spin_button_set_value (self->max_level, 0);
  gtk_spin_button_set_value (self->min_tp, 0);
  sw_drop_down_show (self->recency, NULL, NULL);
  on_recency_chosen (self, NULL);
}

void
sw_player_filters_set_up (SwPlayerFilters *self, SwWorkspace *workspace)
{
  sw_id_picker_set_up (self->race, workspace, SW_ID_RACE, SW_PICK_IDS);
  sw_id_picker_set_up (self->class, workspace, SW_ID_CLASS, SW_PICK_IDS);
  sw_id_picker_set_up (self->quest, workspace, SW_ID_QUEST, SW_PICK_IDS);
  sw_id_picker_set_up (self->item, workspace, SW_ID_ITEM, SW_PICK_IDS);

  sw_drop_down_add (self->recency, _ ("Any time"), NULL);
  sw_drop_down_add (self->recency, _ ("In the last day"), GINT_TO_POINTER (1));
  sw_drop_down_add (self->recency, _ ("In the last week"), GINT_TO_POINTER (7));
  sw_drop_down_add (self->recency, _ ("In the last month"), GINT_TO_POINTER (30));

  self->status = SW_STATUS_ACCEPTED;
  for (SwQuestStatus status = 0; status < SW_N_STATUSES; status++)
    sw_drop_down_add (self->statuses, sw_quest_status_get_label (status), GINT_TO_POINTER (status));
  sw_drop_down_show (self->statuses, GINT_TO_POINTER (self->status), NULL);
  clear (self);
}

static void
sw_player_filters_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_PLAYER_FILTERS);
  G_OBJECT_CLASS (sw_player_filters_parent_class)->dispose (object);
}

static void
sw_player_filters_class_init (SwPlayerFiltersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_player_filters_dispose;

  changed_signal = g_signal_new ("changed", SW_TYPE_PLAYER_FILTERS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_ID_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("players/sw-player-filters.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, button);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, race);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, class);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, min_level);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, max_level);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, min_tp);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, recency);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, quest);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, statuses);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerFilters, item);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_recency_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_status_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_zero_as_blank);
  gtk_widget_class_bind_template_callback (widget_class, clear);
}

static void
sw_player_filters_init (SwPlayerFilters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
}
