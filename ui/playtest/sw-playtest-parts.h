/* What the parts of the Playtest page share. All text here is plain, never markup. */

#pragma once

#include "play/sw-offers.h"
#include "play/sw-run.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-verifier.h"

G_BEGIN_DECLS

/* The page owns it, and shows it to its parts again after every change. */
typedef struct
{
  SwWorkspace *workspace;
  SwRun *run;
  const SwPlay *play;
  const SwQuest *quest; /* the selected one; NULL only on a server without quests */
} SwPlaytestState;

extern const SwMark sw_mark_met;
extern const SwMark sw_mark_unmet;
extern const SwMark sw_mark_warning;
extern const SwMark sw_mark_note;
extern const SwMark sw_standing_marks[SW_N_STANDINGS];
extern const SwMark sw_verdict_marks[SW_VERDICT_COMPLETABLE + 1];

/* Plays @script on the Playtest page, with the quest @key selected. */
SwRowButton sw_playtest_play_button (const char *name, const char *key, const char *script);

/* Plays @script from where the run is, and shows it in its tooltip. */
SwRowButton sw_playtest_run_button (const char *label, const char *script);

/* Adds rows for the traps of @result.
 * @title: (nullable): names the quest, where the list is not about it alone */
void sw_playtest_add_traps (GtkListBox *list, const SwQuestProof *result, const char *title);

/* For a whole number from 0 up. @name is for screen readers. */
GtkWidget *sw_playtest_spin_button_new (const char *name);

G_END_DECLS
