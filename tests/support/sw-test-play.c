#include "support/sw-test-play.h"

#include <string.h>

static void
write_saga_quest (const char *folder, const char *saga, const char *number, const char *members)
{
  g_autofree char *manifest_path = g_strdup_printf ("world/dragonminez/sagas/%s.json", saga);
  g_autofree char *manifest_file = g_build_filename (folder, manifest_path, NULL);
  g_autofree char *manifest =
      g_strdup_printf ("{`id`: `%s`, `name`: `Tale`, `questFolder`: `%s`}", saga, saga);
  g_autofree char *path = g_strdup_printf ("world/dragonminez/quests/%s/%s%s.json", saga,
                                           number[1] == '\0' ? "0" : "", number);
  g_autofree char *text = g_strdup_printf ("{`id`: %s, `title`: `Part %s`, `type`: `SAGA`%s%s}",
                                           number, number, *members != '\0' ? ", " : "", members);

  if (!g_file_test (manifest_file, G_FILE_TEST_EXISTS))
    sw_test_write (folder, manifest_path, manifest);
  sw_test_write (folder, path, text);
}

void
sw_test_write_quest (const char *folder, const char *key, const char *members)
{
  g_auto (GStrv) parts = g_strsplit (key, ":", 2);
  g_autofree char *path = g_strdup_printf ("world/dragonminez/sidequests/%s.json", key);
  g_autofree char *text =
      g_strdup_printf ("{`id`: `%s`, `title`: `Quest %s`%s%s%s%s}", key, key,
                       g_str_has_prefix (members, "`type`") ? "" : ", `type`: `SIDEQUEST`",
                       strstr (members, "`quest_giver`") != NULL ? "" : ", `quest_giver`: `popo`",
                       *members != '\0' ? ", " : "", members);

  if (parts[1] != NULL)
    write_saga_quest (folder, parts[0], parts[1], members);
  else
    sw_test_write (folder, path, text);
}

static void
play_line (SwPlay *play, const char *line)
{
  gboolean is_refused = line[0] == '!';
  g_auto (GStrv) parts = g_strsplit (line + is_refused, " -> ", 2);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (SwEvent));
  g_autoptr (GError) error = NULL;
  g_autoptr (SwCommand) command = sw_command_parse (parts[0], &error);
  g_autofree char *reason = NULL;
  SwRefusal why;

  g_assert_no_error (error);
  if (!sw_command_run (command, play, events, &why))
    reason = sw_refusal_describe (&why, play);

  if (is_refused != (reason != NULL) ||
      (parts[1] != NULL && !g_pattern_match_simple (parts[1], reason)))
    g_error ("Under %s: %s: %s", play->rules->name, line, reason != NULL ? reason : "not refused");

  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *text = sw_event_describe (&g_array_index (events, SwEvent, i), play->story);

      g_assert_null (strstr (text, "(null)"));
    }
}

void
sw_test_play_on (SwPlay *play, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (lines[i][0] != '\0' && lines[i][0] != '#')
      play_line (play, lines[i]);
}

void
sw_test_play (const SwStory *story, const char *script)
{
  g_autoptr (SwPlay) play = sw_play_new (story, 0);

  sw_test_play_on (play, script);
}

void
sw_test_play_folder (const char *folder, const char *game, const char *script)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (SwPlay) play = sw_play_new_with_zoo (content->story, content->zoo_rules, 0);

  sw_test_play_on (play, script);
}

char *
sw_play_case_make_server (const SwPlayCase *self)
{
  char *folder = sw_test_make_server (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (self->more) && self->more[i] != NULL; i += 2)
    if (strchr (self->more[i], '/') != NULL)
      sw_test_write (folder, self->more[i], self->more[i + 1]);
    else
      sw_test_write_quest (folder, self->more[i], self->more[i + 1]);

  if (self->quest != NULL)
    sw_test_write_quest (folder, "q", self->quest);

  return folder;
}

/* The rule set is the last part of the test's path. */
static void
run_case (gconstpointer data)
{
  const SwPlayCase *self = data;
  g_autofree char *folder = sw_play_case_make_server (self);

  sw_test_play_folder (folder, strrchr (g_test_get_path (), '/') + 1, self->script);
}

void
sw_test_add_cases (const char *prefix, const SwPlayCase *cases, GTestDataFunc test)
{
  for (const SwPlayCase *each = cases; each->name != NULL; each++)
    for (guint game = 0; game < SW_N_GAMES; game++)
      {
        g_autofree char *path =
            g_strjoin ("/", prefix, each->name, sw_rules_get (game)->name, NULL);

        if (each->games & (1U << game))
          g_test_add_data_func (path, each, test);
      }
}

void
sw_test_add_play_cases (const char *prefix, const SwPlayCase *cases)
{
  sw_test_add_cases (prefix, cases, run_case);
}
