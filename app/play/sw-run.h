/* A playtest in progress: its steps, a place among them, and what an edit has changed.
 *
 * A refusal does not stop a run as it stops a script; the step is marked and the rest goes on. */

#pragma once

#include "play/sw-script.h"

G_BEGIN_DECLS

typedef struct _SwRun SwRun;

typedef struct
{
  SwCommand *command;
  gboolean stops_script; /* it is refused, and does not say `try` */
  char *refusal;         /* may be NULL */
  GArray *events;        /* of SwEvent */

  /* What it did when it was played, if the story has changed that since; else NULL. */
  char *before;

  /*< private >*/
  guint digest;
  guint first_digest;
  char *first_outcome;
} SwStep;

/* Something true at the end of a run, as a line of script. */
typedef struct
{
  char *label;
  char *line;
} SwExpectation;

SwRun *sw_run_new (const SwStory *story);
void sw_run_free (SwRun *self);

/* The player after the first sw_run_get_position() steps; valid until the run changes. */
const SwPlay *sw_run_get_play (const SwRun *self);

guint sw_run_get_n_steps (const SwRun *self);
const SwStep *sw_run_get_step (const SwRun *self, guint index);
guint sw_run_get_position (const SwRun *self);

/* Goes back or forward to just after @position steps. The later ones stay until a new one comes. */
void sw_run_seek (SwRun *self, guint position);

/* Plays the lines of @script from the present position, in place of the steps after it.
 * Nothing changes on a syntax error. */
gboolean sw_run_append (SwRun *self, const char *script, GError **error);

/* The same for one line that ends in a value, such as "set level 5". If the last step set the same
 * thing, this one takes its place. */
gboolean sw_run_adjust (SwRun *self, const char *line, GError **error);

/* Plays all the steps again with another race and class. */
void sw_run_recast (SwRun *self, const char *race, const char *class);

/* Plays all the steps again on @story, with the same zoo or with @zoo, which may be NULL. */
void sw_run_set_story (SwRun *self, const SwStory *story);
void sw_run_set_content (SwRun *self, const SwStory *story, const SwZooRules *zoo);

/* Whether the last step that is about a quest or the zoo is about the zoo. */
gboolean sw_run_ends_in_zoo (const SwRun *self);

/* Returns: the first step whose outcome is not what it was, or -1. */
int sw_run_find_difference (const SwRun *self);

/* Takes the present outcomes as the ones to compare with. */
void sw_run_accept_differences (SwRun *self);

/* Returns: (transfer full): the first @n_steps as a script, with `try` before refused commands. */
char *sw_run_dup_script (const SwRun *self, guint n_steps);

/* Returns: (transfer full) (element-type SwExpectation): the outcome at the present position. */
GArray *sw_run_list_expectations (const SwRun *self);

/* Returns: (transfer full): the step's events, one a line. */
char *sw_step_describe_events (const SwStep *self, const SwStory *story);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRun, sw_run_free)

G_END_DECLS
