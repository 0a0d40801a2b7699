#include "config.h"

#include "play/sw-talk.h"

#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-offers.h"
#include "play/sw-play-private.h"
#include "play/sw-verb.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

/* All that a talk changes of what its conditions see is the alignment. */
typedef struct
{
  const SwDialogueLine *line;
  int alignment;
  guint before; /* the visit that led here, and the answer picked there */
  guint pick;
} Visit;

const SwCondition *
sw_play_find_hiding (const SwPlay *self, const SwDialogueAnswer *answer)
{
  return sw_play_find_unmet (self, NULL, SW_GATE_PREREQUISITES, answer->conditions);
}

char *
sw_play_dup_speech (const SwPlay *self, const char *written)
{
  const char *translated =
      sw_language_translate (sw_story_get_sources (self->story)->language, written);

  return sw_play_fill_text (self, translated != NULL ? translated : written);
}

static void
trace_picks (const GArray *visits, guint at, guint last, GArray *picks)
{
  g_array_append_val (picks, last);
  for (; at > 0; at = g_array_index (visits, Visit, at).before)
    g_array_prepend_val (picks, g_array_index (visits, Visit, at).pick);
}

static void
add_visit (GArray *visits, GHashTable *seen, const SwDialogue *dialogue, Visit visit)
{
  gsize state = (gsize) (visit.line - dialogue->lines) * (SW_TOP_ALIGNMENT + 1) +
                (gsize) CLAMP (visit.alignment, 0, SW_TOP_ALIGNMENT);

  if (g_hash_table_add (seen, GSIZE_TO_POINTER (state)))
    g_array_append_val (visits, visit);
}

gboolean
sw_play_find_way (const SwPlay *self, const SwDialogue *dialogue, const char *key, GArray *picks)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  SwPlay talker = *self;

  add_visit (visits, seen, dialogue, (Visit){ dialogue->start, self->character.alignment });

  for (guint at = 0; at < visits->len; at++)
    {
      Visit visit = g_array_index (visits, Visit, at);
      guint pick = 0;

      talker.character.alignment = visit.alignment;
      for (guint i = 0; i < visit.line->n_answers; i++)
        {
          const SwDialogueAnswer *answer = &visit.line->answers[i];

          if (sw_play_find_hiding (&talker, answer) != NULL)
            continue;

          pick++;
          if (sw_dialogue_answer_opens (answer, key))
            {
              if (picks != NULL)
                trace_picks (visits, at, pick, picks);
              return TRUE;
            }
          if (answer->next != NULL)
            add_visit (visits, seen, dialogue,
                       (Visit){ answer->next, sw_dialogue_answer_align (answer, visit.alignment),
                                at, pick });
        }
    }

  return FALSE;
}

const SwDialogue *
sw_play_find_offering (const SwPlay *self, const SwQuest *quest, GArray *picks)
{
  const GPtrArray *dialogues = sw_story_get_dialogues (self->story);

  for (guint i = 0; i < dialogues->len; i++)
    {
      const SwDialogue *dialogue = dialogues->pdata[i];

      if (sw_dialogue_opens (dialogue, quest->key) &&
          sw_world_check_npc (self->story, dialogue->master) != SW_ID_MISSING &&
          sw_play_find_way (self, dialogue, quest->key, picks))
        return dialogue;
    }

  return NULL;
}

gboolean
sw_play_reaches_list (const SwPlay *self, const char *npc, SwRefusal *why)
{
  const SwDialogue *dialogue = sw_story_find_dialogue (self->story, npc);

  return dialogue == NULL || sw_play_find_way (self, dialogue, NULL, NULL) ||
         sw_refusal_set (why, &(SwRefusal){ SW_REFUSAL_NO_ANSWER });
}

/* Takes @text. */
static void
emit_speech (SwPlay *self, SwEventKind kind, char *text)
{
  if (self->events != NULL)
    sw_play_emit (self, kind, .id = self->dialogue->master, .value.text = g_intern_string (text));
  g_free (text);
}

static void
turn_to (SwPlay *self, const SwDialogueLine *line)
{
  self->line = line;
  if (line != NULL)
    emit_speech (self, SW_EVENT_SAID, sw_play_dup_speech (self, line->text));
}

void
sw_play_open_talk (SwPlay *self, const char *npc)
{
  self->dialogue = sw_story_find_dialogue (self->story, npc);
  turn_to (self, self->dialogue != NULL ? self->dialogue->start : NULL);
}

/* The game hides a refusal from the player, but an owner wants to know. */
static void
try_starting (SwPlay *self, const char *key)
{
  const SwQuest *quest = sw_play_require_quest (self, key);
  g_autofree char *reason = NULL;
  gboolean started;

  self->is_answering = TRUE;
  started = quest != NULL && sw_play_start (self, quest);
  self->is_answering = FALSE;
  if (started)
    return;

  reason = sw_refusal_describe (&self->refusal, self);
  self->refusal = (SwRefusal){ 0 };
  emit_speech (self, SW_EVENT_TALK_NOTE,
               g_strdup_printf (_ ("No quest starts, and the player is not told why. %s"), reason));
}

static void
act (SwPlay *self, const SwDialogueAction *action)
{
  SwCharacter *character = &self->character;
  g_autofree char *name = NULL;

  switch (action->type)
    {
    case SW_ACTION_ALIGNMENT:
      character->alignment =
          (int) CLAMP ((gint64) character->alignment + action->amount, 0, SW_TOP_ALIGNMENT);
      sw_play_emit (self, SW_EVENT_SWAYED, .amount = action->amount, .total = character->alignment);
      break;
    case SW_ACTION_TPS:
      sw_play_add_tp (self, MAX (0, action->amount));
      sw_play_emit (self, SW_EVENT_EARNED_TP, .amount = MAX (0, action->amount));
      break;
    case SW_ACTION_COMMAND:
      sw_play_emit (self, SW_EVENT_COMMANDED, .id = action->text);
      break;
    case SW_ACTION_START_QUEST:
      try_starting (self, action->text);
      break;
    default:
      name = sw_describe_id (self->story, SW_ID_NPC, self->dialogue->master);
      emit_speech (self, SW_EVENT_TALK_NOTE,
                   g_strdup_printf (_ ("The quest list of %s opens"), name));
      break;
    }
}

/* @nth: from 1; 0 only counts
 * Returns: (nullable) */
static const SwDialogueAnswer *
find_shown (const SwPlay *self, guint nth, guint *n_shown)
{
  *n_shown = 0;
  for (guint i = 0; self->line != NULL && i < self->line->n_answers; i++)
    if (sw_play_find_hiding (self, &self->line->answers[i]) == NULL && ++*n_shown == nth)
      return &self->line->answers[i];

  return NULL;
}

static gboolean
require_talk (SwPlay *play)
{
  return play->line != NULL ||
         sw_play_refuse (play, SW_REFUSAL_OTHER,
                         .message = _ ("No dialogue is open. Talk to a master who has one first."));
}

static gboolean
choose (SwPlay *play, const SwArg *args)
{
  guint n_shown;
  const SwDialogueAnswer *answer = find_shown (play, (guint) args[0].number, &n_shown);

  if (!require_talk (play))
    return FALSE;
  if (n_shown == 0)
    return sw_play_refuse (play, SW_REFUSAL_OTHER,
                           .message = _ ("No answer is shown, so the player can only leave."));
  if (answer == NULL)
    return sw_play_refuse (play, SW_REFUSAL_OVER_LIMIT, .amount = n_shown);

  emit_speech (play, SW_EVENT_ANSWERED, sw_play_dup_speech (play, answer->text));
  for (guint i = 0; i < answer->n_actions; i++)
    act (play, &answer->actions[i]);
  turn_to (play, answer->next);

  return TRUE;
}

static gboolean
leave (SwPlay *play, const SwArg *args)
{
  if (!require_talk (play))
    return FALSE;

  play->line = NULL;

  return TRUE;
}

const SwVerb sw_talk_verbs[] = {
  { "choose",
    N_ ("Pick one of the answers that a dialogue shows"),
    { SW_PARAM_FROM ("N", 1) },
    choose },
  { "leave", N_ ("Close the dialogue without an answer"), .run = leave },
  { NULL },
};

static gboolean
ask_node (SwPlay *play, const SwArg *args, SwValue *value)
{
  value->text = g_intern_string (play->line != NULL ? play->line->node->key : "none");

  return TRUE;
}

static gboolean
ask_choices (SwPlay *play, const SwArg *args, SwValue *value)
{
  guint n_shown;

  find_shown (play, 0, &n_shown);
  value->number = n_shown;

  return TRUE;
}

const SwVerb sw_talk_queries[] = {
  { "node", N_ ("The name of the dialogue’s open line, or “none”"), .ask = ask_node },
  { "choices", N_ ("How many answers the dialogue shows"), .ask = ask_choices },
  { NULL },
};
