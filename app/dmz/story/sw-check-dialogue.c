/* Rewards that a dialogue hands out without end. Nothing of a talk is saved, so only a condition
 * that the answer itself makes false can stop a player from picking it again. */

#include "config.h"

#include "dmz/character/sw-character.h"
#include "dmz/story/sw-check-private.h"

#include <glib/gi18n.h>

typedef enum
{
  DRIFT_NONE,
  DRIFT_UP,
  DRIFT_DOWN,
  N_DRIFTS,
} Drift;

static Drift
get_drift (const SwDialogueAnswer *answer)
{
  int middle = SW_TOP_ALIGNMENT / 2;
  int after = sw_dialogue_answer_align (answer, middle);

  return after > middle ? DRIFT_UP : after < middle ? DRIFT_DOWN : DRIFT_NONE;
}

/* Whether @condition fails once the alignment has drifted as far as it goes. */
static gboolean
stops (const SwCondition *condition, Drift drift)
{
  guint n_stopping = 0;

  if (condition == NULL || drift == DRIFT_NONE)
    return FALSE;
  if (condition->type == SW_CONDITION_ALIGNMENT)
    return drift == DRIFT_UP ? condition->max < SW_TOP_ALIGNMENT : condition->min > 0;

  for (guint i = 0; i < condition->n_children; i++)
    n_stopping += stops (&condition->children[i], drift);

  return n_stopping > 0 &&
         (condition->op == SW_OPERATOR_AND || n_stopping == condition->n_children);
}

/* Returns: (transfer container): the lines that stay within reach however far that is. */
static GHashTable *
find_open_lines (const SwDialogue *dialogue, Drift drift)
{
  GHashTable *open = g_hash_table_new (NULL, NULL);
  g_auto (GQueue) waiting = G_QUEUE_INIT;

  g_hash_table_add (open, (gpointer) dialogue->start);
  for (const SwDialogueLine *line = dialogue->start; line != NULL;
       line = g_queue_pop_head (&waiting))
    for (guint i = 0; i < line->n_answers; i++)
      {
        gpointer next = (gpointer) line->answers[i].next;

        if (next != NULL && !stops (line->answers[i].conditions, drift) &&
            g_hash_table_add (open, next))
          g_queue_push_tail (&waiting, next);
      }

  return open;
}

/* Some commands only show or move something, and an “execute” with a test has its own limit. */
static gboolean
may_give (const char *command)
{
  return !g_regex_match_simple (
      "^\\s*/?(minecraft:)?((say|me|tell|tellraw|msg|w|title|playsound|"
      "stopsound|particle|tp|teleport)\\s|execute\\b.*\\s(if|unless)\\s|$)",
      command, 0, 0);
}

static void
check_action (const SwCheck *self, const SwDialogueAction *action, Drift drift)
{
  const char *message = NULL;

  if (action->type == SW_ACTION_TPS && action->amount > 0)
    message = _ ("Players get these training points each time they pick the answer, without "
                 "limit.");
  else if (action->type == SW_ACTION_ALIGNMENT && action->amount > 0 && drift == DRIFT_UP)
    message = _ ("Players can pick the answer again and again, until their alignment is 100. Show "
                 "it only up to some alignment to set a limit.");
  else if (action->type == SW_ACTION_COMMAND && may_give (action->text))
    message = _ ("The server runs this command each time a player picks the answer, without "
                 "limit.");

  if (message != NULL)
    sw_report_add (&self->report, SW_CODE_ENDLESS_REWARD, action->node, "%s", message);
}

void
sw_check_dialogue_rewards (const SwCheck *self)
{
  const SwDialogue *dialogue = self->file->dialogue;

  for (Drift drift = 0; drift < N_DRIFTS; drift++)
    {
      g_autoptr (GHashTable) open = find_open_lines (dialogue, drift);

      for (const SwDialogueLine *line = dialogue->lines; line < dialogue->lines + dialogue->n_lines;
           line++)
        for (guint i = 0; i < line->n_answers && g_hash_table_contains (open, line); i++)
          {
            const SwDialogueAnswer *answer = &line->answers[i];

            if (get_drift (answer) == drift && !stops (answer->conditions, drift))
              for (guint a = 0; a < answer->n_actions; a++)
                check_action (self, &answer->actions[a], drift);
          }
    }
}
