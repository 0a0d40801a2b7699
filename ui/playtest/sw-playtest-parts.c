#include "playtest/sw-playtest-parts.h"

#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-text-column.h"

#include <glib/gi18n.h>

const SwMark sw_mark_met = { "sw-ok-symbolic", "success", N_ ("Met") };
const SwMark sw_mark_unmet = { "sw-error-symbolic", "error", N_ ("Not met") };
const SwMark sw_mark_warning = { "sw-warning-symbolic", "warning", N_ ("Warning") };
const SwMark sw_mark_note = { "sw-note-symbolic", "accent", N_ ("Note") };

const SwMark sw_standing_marks[SW_N_STANDINGS] = {
  [SW_STANDING_ACTIVE] = { "media-playback-start-symbolic", "accent", N_ ("Active") },
  [SW_STANDING_CLAIMABLE] = { "starred-symbolic", "warning", N_ ("Ready to Claim") },
  [SW_STANDING_FAILED] = { "sw-error-symbolic", "error", N_ ("Failed") },
  [SW_STANDING_AVAILABLE] = { "sw-quest-symbolic", NULL, N_ ("Available") },
  [SW_STANDING_COOLING] = { "alarm-symbolic", "dim-label", N_ ("Repeats Later") },
  [SW_STANDING_LOCKED] = { "changes-prevent-symbolic", "dim-label", N_ ("Locked") },
  [SW_STANDING_DONE] = { "sw-ok-symbolic", "success", N_ ("Completed") },
};

const SwMark sw_verdict_marks[SW_VERDICT_COMPLETABLE + 1] = {
  [SW_VERDICT_IMPOSSIBLE] = { "sw-error-symbolic", "error", N_ ("Cannot be finished") },
  [SW_VERDICT_UNKNOWN] = { "dialog-question-symbolic", "warning", N_ ("The files cannot tell") },
  [SW_VERDICT_COMPLETABLE] = { "sw-ok-symbolic", "success", N_ ("Can be finished") },
};

void
sw_mark_show (const SwMark *self, GtkImage *image)
{
  gtk_image_set_from_icon_name (image, self->icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ self->css_class, NULL });
  sw_ui_set_name (GTK_WIDGET (image), _ (self->name));
}

GtkBox *
sw_playtest_add_row (GtkListBox *list, const SwMark *mark, const char *title, const char *detail)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);

  if (mark != NULL)
    {
      GtkWidget *image = gtk_image_new ();

      sw_mark_show (mark, GTK_IMAGE (image));
      gtk_box_append (box, image);
    }

  gtk_box_append (box, sw_text_column_new (title, detail));

  gtk_widget_add_css_class (GTK_WIDGET (box), "playtest-row");
  gtk_list_box_append (
      list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL));

  return box;
}

void
sw_playtest_add_play_button (GtkBox *row, const char *name, const char *key, const char *script)
{
  GtkWidget *button = sw_ui_icon_button_new ("media-playback-start-symbolic", name);
  g_autofree char *subject = g_strconcat (key, "\n", script, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", subject);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.playtest");
  gtk_box_append (row, button);
}

GtkWidget *
sw_playtest_run_button_new (const char *label, const char *script)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", script, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", script);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "playtest.run");

  return button;
}

void
sw_playtest_add_traps (GtkListBox *list, const SwQuestProof *result, const char *title)
{
  for (guint i = 0; i < result->traps->len; i++)
    {
      const SwTrap *trap = &g_array_index (result->traps, SwTrap, i);
      GtkBox *row =
          sw_playtest_add_row (list, &sw_mark_warning,
                               title != NULL ? title : _ ("Players can get stuck"), trap->message);

      sw_playtest_add_play_button (row, _ ("Play into the Trap"), result->quest->key, trap->script);
    }
}

GtkWidget *
sw_playtest_spin_button_new (const char *name)
{
  GtkWidget *button = sw_spin_new (0, G_MAXINT, 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (button), 4);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (button), 4);
  sw_ui_set_name (button, name);
  sw_rows_ignore_wheel (button);

  return button;
}
