#include "config.h"

#include "dmz/story/sw-dialogue.h"

#include "dmz/character/sw-character.h"

/* Each fork can double the ways through a dialogue. */
#define MAX_STEPS 2000
#define MAX_ROUTES 32

typedef struct
{
  const SwDialogueLine *line;
  const SwDialogueAnswer *answer; /* that led here; NULL at the start */
  guint before;                   /* the step on which it was picked */
} Step;

gboolean
sw_dialogue_answer_opens (const SwDialogueAnswer *self, const char *key)
{
  for (const SwDialogueAction *each = self->actions; each < self->actions + self->n_actions; each++)
    if (key == NULL ? each->type == SW_ACTION_OPEN_QUESTS
                    : each->type == SW_ACTION_START_QUEST && g_str_equal (each->text, key))
      return TRUE;

  return FALSE;
}

gboolean
sw_dialogue_opens (const SwDialogue *self, const char *key)
{
  for (const SwDialogueLine *line = self->lines; line < self->lines + self->n_lines; line++)
    for (guint i = 0; line->is_reachable && i < line->n_answers; i++)
      if (sw_dialogue_answer_opens (&line->answers[i], key))
        return TRUE;

  return FALSE;
}

static gboolean
has_passed (const Step *steps, guint at, const SwDialogueLine *line)
{
  while (steps[at].line != line && at > 0)
    at = steps[at].before;

  return steps[at].line == line;
}

static GPtrArray *
trace_route (const Step *steps, guint at, const SwDialogueAnswer *last)
{
  GPtrArray *route = g_ptr_array_new ();

  g_ptr_array_add (route, (gpointer) last);
  for (; at > 0; at = steps[at].before)
    g_ptr_array_insert (route, 0, (gpointer) steps[at].answer);

  return route;
}

gboolean
sw_dialogue_list_routes (const SwDialogue *self, const char *key, GPtrArray *routes)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));

  g_array_append_vals (steps, &(Step){ self->start }, 1);
  for (guint at = 0; at < steps->len; at++)
    {
      const SwDialogueLine *line = g_array_index (steps, Step, at).line;

      if (at == MAX_STEPS || routes->len >= MAX_ROUTES)
        return FALSE;

      for (const SwDialogueAnswer *each = line->answers; each < line->answers + line->n_answers;
           each++)
        if (sw_dialogue_answer_opens (each, key))
          g_ptr_array_add (routes, trace_route ((Step *) steps->data, at, each));
        else if (each->next != NULL && !has_passed ((Step *) steps->data, at, each->next))
          g_array_append_vals (steps, &(Step){ each->next, each, at }, 1);
    }

  return TRUE;
}

int
sw_dialogue_answer_align (const SwDialogueAnswer *self, int alignment)
{
  for (const SwDialogueAction *each = self->actions; each < self->actions + self->n_actions; each++)
    if (each->type == SW_ACTION_ALIGNMENT)
      alignment = (int) CLAMP ((gint64) alignment + each->amount, 0, SW_TOP_ALIGNMENT);

  return alignment;
}

gboolean
sw_dialogue_moves_alignment (const SwDialogue *self)
{
  for (const SwDialogueLine *line = self->lines; line < self->lines + self->n_lines; line++)
    for (guint i = 0; i < line->n_answers; i++)
      if (sw_dialogue_answer_align (&line->answers[i], 0) > 0 ||
          sw_dialogue_answer_align (&line->answers[i], SW_TOP_ALIGNMENT) < SW_TOP_ALIGNMENT)
        return TRUE;

  return FALSE;
}
