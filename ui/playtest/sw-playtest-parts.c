#include "playtest/sw-playtest-parts.h"

#include "widgets/sw-spin.h"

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

SwRowButton
sw_playtest_play_button (const char *name, const char *key, const char *script)
{
  return (SwRowButton){ name, "media-playback-start-symbolic", "win.playtest",
                        g_variant_new_take_string (g_strconcat (key, "\n", script, NULL)) };
}

SwRowButton
sw_playtest_run_button (const char *label, const char *script)
{
  return (SwRowButton){ label, NULL, "playtest.run", g_variant_new_string (script), script };
}

void
sw_playtest_add_traps (GtkListBox *list, const SwQuestProof *result, const char *title)
{
  for (guint i = 0; i < result->traps->len; i++)
    {
      const SwTrap *trap = &g_array_index (result->traps, SwTrap, i);

      sw_rows_put_compact (
          list, &(SwRow){ title != NULL ? title : _ ("Players can get stuck"), trap->message,
                          &sw_mark_warning, .key = trap->message,
                          .buttons = { sw_playtest_play_button (
                              _ ("Play into the Trap"), result->quest->key, trap->script) } });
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
