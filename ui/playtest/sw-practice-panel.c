#include "playtest/sw-practice-panel.h"

#include "core/sw-text.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

struct _SwPracticePanel
{
  GtkBox parent_instance;

  GtkGrid *grid;
  SwDropDown *attacks;
  SwDropDown *targets;
  GtkSpinButton *amount;
  GtkSpinButton *health;
  GtkSpinButton *times;
  GtkCheckButton *same_target;

  GtkCheckButton *switches[SW_N_STATS];
  GtkProgressBar *bars[SW_N_STATS];
  const char *attack;
  const char *target;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SwPracticePanel, sw_practice_panel, GTK_TYPE_BOX)

static void
run (SwPracticePanel *self, const char *command)
{
  int times = gtk_spin_button_get_value_as_int (self->times);
  g_autofree char *line =
      times > 1 ? g_strdup_printf ("repeat %d %s", times, command) : g_strdup (command);

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line);
}

/* A button's id in the template is the start of its line. */
static void
practise (SwPracticePanel *self, GtkBuildable *button)
{
  const char *word = gtk_buildable_get_buildable_id (button);
  gboolean is_hit = g_str_equal (word, "hit");
  gboolean has_target = is_hit || g_str_equal (word, "hurt");
  g_autoptr (GString) line = g_string_new (has_target ? word : "spend");

  if (is_hit || !has_target)
    g_string_append_printf (line, " %s", is_hit ? self->attack : word);
  g_string_append_printf (line, " %d", gtk_spin_button_get_value_as_int (self->amount));
  if (has_target)
    g_string_append_printf (line, " kind=%s health=%d", self->target,
                            gtk_spin_button_get_value_as_int (self->health));
  if (has_target && gtk_check_button_get_active (self->same_target))
    g_string_append_printf (line, " target=%s", self->target);

  run (self, line->str);
}

static void
buy (SwPracticePanel *self, GObject *button)
{
  g_autofree char *line =
      g_strdup_printf ("buy %s %d", (const char *) g_object_get_data (button, "stat"),
                       gtk_spin_button_get_value_as_int (self->times));

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line);
}

static void
on_switched (SwPracticePanel *self, GtkCheckButton *button)
{
  g_autofree char *line = g_strdup_printf ("set growth %s %s", gtk_check_button_get_label (button),
                                           gtk_check_button_get_active (button) ? "on" : "off");

  if (!self->is_showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "playtest.adjust", "s", line);
}

static void
on_chosen (SwPracticePanel *self, const char *name, SwDropDown *drop_down)
{
  *(drop_down == self->attacks ? &self->attack : &self->target) = name;
}

void
sw_practice_panel_show (SwPracticePanel *self, const SwPlay *play)
{
  self->is_showing = TRUE;
  for (guint i = 0; i < SW_N_STATS; i++)
    {
      double required =
          sw_practice_get_required (&play->settings->growth, play->character.stats[i]);
      g_autofree char *xp = sw_text_from_amount (play->practice.xp[i]);
      g_autofree char *full = sw_text_from_amount (required);
      g_autofree char *text = g_strdup_printf (_ ("%s of %s XP"), xp, full);

      gtk_progress_bar_set_fraction (self->bars[i], MIN (1, play->practice.xp[i] / required));
      gtk_progress_bar_set_text (self->bars[i], text);
      gtk_check_button_set_active (self->switches[i], !play->practice.off[i]);
    }
  self->is_showing = FALSE;
}

static void
add_stat (SwPracticePanel *self, int stat)
{
  g_autofree char *switch_name = g_strdup_printf (_ ("Practice for %s"), sw_stat_get_label (stat));
  g_autofree char *buy_name = g_strdup_printf (_ ("Buy %s"), sw_stat_get_label (stat));
  GtkWidget *button = sw_ui_icon_button_new ("list-add-symbolic", buy_name);

  self->switches[stat] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", sw_stat_get_name (stat),
                                       "tooltip-text", switch_name, NULL);
  self->bars[stat] = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set_data (G_OBJECT (button), "stat", (gpointer) sw_stat_get_name (stat));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (buy), self);
  g_signal_connect_swapped (self->switches[stat], "toggled", G_CALLBACK (on_switched), self);

  gtk_grid_attach (self->grid, GTK_WIDGET (self->switches[stat]), 0, stat, 1, 1);
  gtk_grid_attach (self->grid, GTK_WIDGET (self->bars[stat]), 1, stat, 1, 1);
  gtk_grid_attach (self->grid, button, 2, stat, 1, 1);
}

static void
sw_practice_panel_class_init (SwPracticePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_DROP_DOWN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-practice-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, grid);
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, attacks);
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, targets);
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, same_target);
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, health);
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, amount);
  gtk_widget_class_bind_template_child (widget_class, SwPracticePanel, times);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, practise);
}

static void
sw_practice_panel_init (SwPracticePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  sw_rows_ignore_wheel (GTK_WIDGET (self->amount));
  sw_rows_ignore_wheel (GTK_WIDGET (self->health));
  sw_rows_ignore_wheel (GTK_WIDGET (self->times));

  self->attack = sw_attack_names[0];
  self->target = sw_target_kind_names[0];
  for (guint i = 0; i < SW_N_ATTACKS; i++)
    sw_drop_down_add (self->attacks, sw_attack_get_label (i), sw_attack_names[i]);
  for (guint i = 0; i < SW_N_TARGET_KINDS; i++)
    sw_drop_down_add (self->targets, sw_target_kind_get_label (i), sw_target_kind_names[i]);
  for (int i = 0; i < SW_N_STATS; i++)
    add_stat (self, i);
}
