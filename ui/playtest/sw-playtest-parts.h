/* What the parts of the Playtest page share. All text here is plain, never markup. */

#pragma once

#include "play/sw-offers.h"
#include "play/sw-run.h"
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

typedef struct
{
  const char *icon_name; /* NULL leaves the icon out */
  const char *css_class; /* its colour; may be NULL */
  const char *name;      /* untranslated, for those who do not see it */
} SwMark;

extern const SwMark sw_mark_met;
extern const SwMark sw_mark_unmet;
extern const SwMark sw_mark_warning;
extern const SwMark sw_mark_note;
extern const SwMark sw_standing_marks[SW_N_STANDINGS];
extern const SwMark sw_verdict_marks[SW_VERDICT_COMPLETABLE + 1];

void sw_mark_show (const SwMark *self, GtkImage *image);

/* Adds a row to a boxed list.
 * @mark: (nullable)
 * @detail: (nullable): shown dimmed under @title
 * Returns: (transfer none): the row's box, for more children. */
GtkBox *
sw_playtest_add_row (GtkListBox *list, const SwMark *mark, const char *title, const char *detail);

/* Adds a button to @row that plays @script on the Playtest page, with the quest @key selected. */
void
sw_playtest_add_play_button (GtkBox *row, const char *name, const char *key, const char *script);

/* A button that plays @script from where the run is, and shows it in its tooltip. */
GtkWidget *sw_playtest_run_button_new (const char *label, const char *script);

/* Adds rows for the traps of @result.
 * @title: (nullable): names the quest, where the list is not about it alone */
void sw_playtest_add_traps (GtkListBox *list, const SwQuestProof *result, const char *title);

/* For a whole number from 0 up. @name is for screen readers. */
GtkWidget *sw_playtest_spin_button_new (const char *name);

G_END_DECLS
