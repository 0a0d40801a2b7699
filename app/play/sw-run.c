#include "config.h"

#include "play/sw-run.h"

#include <glib/gi18n.h>
#include <string.h>

/* A step's description shows this many of its events. */
#define MAX_DESCRIBED 12

struct _SwRun
{
  SwPlay *start;
  SwPlay *play;
  GArray *steps;
  guint position;
};

static void
clear_step (gpointer data)
{
  SwStep *step = data;

  sw_command_free (step->command);
  g_array_unref (step->events);
  g_free (step->refusal);
  g_free (step->first_outcome);
}

SwRun *
sw_run_new (const SwStory *story)
{
  SwRun *self = g_new0 (SwRun, 1);

  self->start = sw_play_new (story, 0);
  self->play = sw_play_copy (self->start);
  self->steps = g_array_new (FALSE, FALSE, sizeof (SwStep));
  g_array_set_clear_func (self->steps, clear_step);

  return self;
}

void
sw_run_free (SwRun *self)
{
  g_array_unref (self->steps);
  sw_play_free (self->play);
  sw_play_free (self->start);
  g_free (self);
}

const SwPlay *
sw_run_get_play (const SwRun *self)
{
  return self->play;
}

guint
sw_run_get_n_steps (const SwRun *self)
{
  return self->steps->len;
}

static SwStep *
get_step (const SwRun *self, guint index)
{
  return &g_array_index (self->steps, SwStep, index);
}

const SwStep *
sw_run_get_step (const SwRun *self, guint index)
{
  g_return_val_if_fail (index < self->steps->len, NULL);

  return get_step (self, index);
}

guint
sw_run_get_position (const SwRun *self)
{
  return self->position;
}

/* Of an objective's progress within one step, only where it ends is worth a line. */
static gboolean
is_overtaken (const GArray *events, guint index)
{
  const SwEvent *event = &g_array_index (events, SwEvent, index);

  for (guint i = index + 1; event->kind == SW_EVENT_PROGRESSED && i < events->len; i++)
    {
      const SwEvent *later = &g_array_index (events, SwEvent, i);

      if (later->kind == event->kind && later->quest == event->quest &&
          later->index == event->index)
        return TRUE;
    }

  return FALSE;
}

char *
sw_step_describe_events (const SwStep *self, const SwStory *story)
{
  GString *text = g_string_new (NULL);
  guint n_lines = 0;

  for (guint i = 0; i < self->events->len && n_lines <= MAX_DESCRIBED; i++)
    if (!is_overtaken (self->events, i))
      {
        g_autofree char *line =
            n_lines++ < MAX_DESCRIBED
                ? sw_event_describe (&g_array_index (self->events, SwEvent, i), story)
                : g_strdup (_ ("…and more"));

        g_string_append_printf (text, "%s\n", line);
      }

  return g_strchomp (g_string_free (text, FALSE));
}

static guint
mix (guint digest, guint value)
{
  return (digest ^ value) * 16777619U;
}

static guint
mix_text (guint digest, const char *text)
{
  return mix (digest, text != NULL ? g_str_hash (text) : 0);
}

static guint
mix_number (guint digest, double number)
{
  guint32 halves[2];

  memcpy (halves, &number, sizeof halves);

  return mix (mix (digest, halves[0]), halves[1]);
}

/* Of the facts alone, so that a new title is no difference. */
static guint
digest_outcome (const GArray *events, const SwRefusal *why)
{
  guint digest = mix (mix (1, why->kind), why->kind == SW_REFUSAL_ZOO ? why->index : 0);

  for (guint i = 0; i < events->len; i++)
    {
      const SwEvent *event = &g_array_index (events, SwEvent, i);
      const double numbers[] = { event->kind,       event->index,        event->amount,
                                 event->total,      event->stats.health, event->stats.melee,
                                 event->stats.ki,   event->value.number, event->zoo.kind,
                                 event->zoo.amount, event->zoo.total };

      digest = mix_text (digest, event->quest != NULL ? event->quest->key : NULL);
      digest = mix_text (mix_text (digest, event->id), event->value.text);
      digest = mix_text (digest, event->zoo.thing != NULL ? event->zoo.thing->id : NULL);
      for (guint n = 0; n < G_N_ELEMENTS (numbers); n++)
        digest = mix_number (digest, numbers[n]);
    }

  return digest;
}

static void
play_step (SwStep *step, SwPlay *play)
{
  SwRefusal why;

  g_array_set_size (step->events, 0);
  step->stops_script = !sw_command_run (step->command, play, step->events, &why);
  step->digest = digest_outcome (step->events, &why);

  g_free (step->refusal);
  step->refusal = why.kind != SW_REFUSAL_NONE ? sw_refusal_describe (&why, play) : NULL;
}

static void
accept_step (SwStep *step, const SwStory *story)
{
  g_autofree char *events = sw_step_describe_events (step, story);

  g_free (step->first_outcome);
  step->first_outcome = g_strstrip (g_strjoin ("\n", events, step->refusal, NULL));
  step->first_digest = step->digest;
  step->before = NULL;
}

/* Takes @command. */
static SwStep
make_step (SwCommand *command, SwPlay *play)
{
  SwStep step = { .command = command, .events = g_array_new (FALSE, FALSE, sizeof (SwEvent)) };

  play_step (&step, play);
  accept_step (&step, play->story);

  return step;
}

void
sw_run_seek (SwRun *self, guint position)
{
  sw_play_free (self->play);
  self->play = sw_play_copy (self->start);
  self->position = MIN (position, self->steps->len);

  for (guint i = 0; i < self->position; i++)
    sw_command_run (get_step (self, i)->command, self->play, NULL, NULL);
}

gboolean
sw_run_append (SwRun *self, const char *script, GError **error)
{
  guint error_line;
  g_autoptr (GArray) lines = sw_script_parse (script, strlen (script), &error_line, error);

  if (lines == NULL)
    {
      if (strchr (script, '\n') != NULL)
        g_prefix_error (error, _ ("Line %u: "), error_line);
      return FALSE;
    }

  if (lines->len > 0)
    g_array_set_size (self->steps, self->position);

  g_array_set_clear_func (lines, NULL);
  for (guint i = 0; i < lines->len; i++)
    {
      SwStep step = make_step (g_array_index (lines, SwScriptLine, i).command, self->play);

      g_array_append_val (self->steps, step);
      self->position++;
    }

  return TRUE;
}

static gboolean
step_begins_with (const SwRun *self, guint index, const char *text, gsize length)
{
  return index < self->steps->len &&
         strncmp (sw_command_get_text (get_step (self, index)->command), text, length) == 0;
}

gboolean
sw_run_adjust (SwRun *self, const char *line, GError **error)
{
  const char *value = strrchr (line, ' ');

  if (value != NULL && self->position > 0 &&
      step_begins_with (self, self->position - 1, line, (gsize) (value + 1 - line)))
    sw_run_seek (self, self->position - 1);

  return sw_run_append (self, line, error);
}

void
sw_run_recast (SwRun *self, const char *race, const char *class)
{
  g_autoptr (GString) line = g_string_new ("new ");
  gboolean replaces = step_begins_with (self, 0, line->str, line->len);
  SwStep step;

  sw_words_append (line, race);
  sw_words_append (g_string_append_c (line, ' '), class);
  step = make_step (sw_command_parse (line->str, NULL), self->play);

  if (replaces)
    g_array_remove_index (self->steps, 0);
  g_array_prepend_val (self->steps, step);
  self->position = MAX (1, self->position + !replaces);
  sw_run_set_story (self, self->start->story);
}

void
sw_run_set_story (SwRun *self, const SwStory *story)
{
  sw_run_set_content (self, story, self->start->zoo != NULL ? self->start->zoo->rules : NULL);
}

void
sw_run_set_content (SwRun *self, const SwStory *story, const SwZooRules *zoo)
{
  g_autoptr (SwPlay) earlier = g_steal_pointer (&self->start);
  g_autoptr (SwPlay) play = NULL;

  self->start = sw_play_new_with_zoo (story, zoo, 0);
  play = sw_play_copy (self->start);

  for (guint i = 0; i < self->steps->len; i++)
    {
      SwStep *step = get_step (self, i);

      play_step (step, play);
      step->before = step->digest != step->first_digest ? step->first_outcome : NULL;
    }

  sw_run_seek (self, self->position);
}

gboolean
sw_run_ends_in_zoo (const SwRun *self)
{
  for (guint i = self->steps->len; i-- > 0;)
    {
      const SwStep *step = get_step (self, i);

      if (step_begins_with (self, i, "zoo ", strlen ("zoo ")) || step_begins_with (self, i, "/", 1))
        return self->play->zoo != NULL;
      for (guint j = 0; j < step->events->len; j++)
        if (g_array_index (step->events, SwEvent, j).quest != NULL)
          return FALSE;
    }

  return FALSE;
}

int
sw_run_find_difference (const SwRun *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (get_step (self, i)->before != NULL)
      return (int) i;

  return -1;
}

void
sw_run_accept_differences (SwRun *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    accept_step (get_step (self, i), self->play->story);
}

char *
sw_run_dup_script (const SwRun *self, guint n_steps)
{
  GString *script = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_steps, self->steps->len); i++)
    {
      const SwStep *step = get_step (self, i);
      gboolean is_tried = step->stops_script && !sw_command_is_expectation (step->command);

      g_string_append_printf (script, "%s%s\n", is_tried ? "try " : "",
                              sw_command_get_text (step->command));
    }

  return g_string_free (script, FALSE);
}
