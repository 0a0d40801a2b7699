/* Play scripts, which are parsed and then played on the example server. */

#include "fuzz/sw-fuzz.h"
#include "play/sw-event.h"
#include "play/sw-script.h"

#include <string.h>

/* A line may rightly take seconds when it repeats a command millions of times. */
static gboolean
is_slow (const SwCommand *command)
{
  g_auto (GStrv) words = NULL;
  double rounds = 1;

  g_shell_parse_argv (sw_command_get_text (command), NULL, &words, NULL);
  for (guint i = 0; words != NULL && words[i] != NULL && words[i + 1] != NULL; i++)
    if (g_str_equal (words[i], "repeat"))
      rounds *= MAX (g_ascii_strtod (words[i + 1], NULL), 1);

  return rounds > 50;
}

static char *
dup_outcome (const SwCommand *command, SwPlay *play)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (SwEvent));
  GString *outcome = g_string_new (NULL);
  SwRefusal why;

  sw_command_run (command, play, events, &why);
  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *text = sw_event_describe (&g_array_index (events, SwEvent, i), play->story);

      g_string_append (outcome, text);
    }

  if (why.kind != SW_REFUSAL_NONE)
    {
      g_autofree char *reason = sw_refusal_describe (&why, play);

      g_string_append (outcome, reason);
    }

  return g_string_free (outcome, FALSE);
}

/* The line as it is recorded does to a copy of the state just what the line does. */
static void
check_line (const SwCommand *command, SwPlay *play)
{
  g_autoptr (SwCommand) recorded = sw_command_parse (sw_command_get_text (command), NULL);
  g_autoptr (SwPlay) copy = sw_play_copy (play);
  g_autofree char *outcome = dup_outcome (command, play);
  g_autofree char *replayed = NULL;

  g_assert_nonnull (recorded);
  replayed = dup_outcome (recorded, copy);
  g_assert_cmpstr (replayed, ==, outcome);
  sw_fuzz_assert_utf8 (outcome);
  g_assert_true (copy->game_time == play->game_time && copy->random == play->random);
}

gboolean
sw_fuzz_script (GBytes *input)
{
  gsize size;
  const char *text = g_bytes_get_data (input, &size);
  g_autoptr (GError) error = NULL;
  guint error_line;
  g_autoptr (GArray) script = sw_script_parse (size > 0 ? text : "", size, &error_line, &error);
  g_autoptr (SwPlay) play = NULL;

  g_assert_true ((script == NULL) == (error != NULL));
  if (script == NULL)
    {
      sw_fuzz_assert_utf8 (error->message);
      return FALSE;
    }

  play = sw_play_new_with_zoo (sw_fuzz_get_example ()->story, sw_fuzz_get_example ()->zoo_rules, 0);
  for (guint i = 0; i < script->len; i++)
    if (!is_slow (g_array_index (script, SwScriptLine, i).command))
      check_line (g_array_index (script, SwScriptLine, i).command, play);

  return TRUE;
}
