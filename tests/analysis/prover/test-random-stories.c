/* Random commands on random stories: the engine repeats itself, pays once, and never gets a
 * player through what the prover called impossible. */

#include "analysis/prover/sw-moves.h"
#include "analysis/prover/sw-proof.h"
#include "support/sw-test-play.h"

#include <string.h>

#define N_STORIES 60
#define N_MOVES 500

#define PICK(list) ((list)[g_rand_int_range (rand, 0, G_N_ELEMENTS (list))])

static const char *const keys[] = { "tale:1", "tale:2", "tale:3", "a", "b", "c", "d" };

static const char *const conditions[] = {
  AFTER ("tale:1"),
  AFTER ("tale:3"),
  AFTER ("a"),
  AFTER ("b"),
  AFTER ("gone"),
  IN_BIOME ("minecraft:desert"),
  IN_BIOME ("#minecraft:is_beach"),
  IN_BIOME ("plains"),
  IN_DIMENSION ("minecraft:the_end"),
  IN_DIMENSION ("minecraft:overworld"),
  "{`type`: `LEVEL`, `minLevel`: 30}",
  "{`type`: `LEVEL`, `minLevel`: 20000}",
  "{`type`: `STAT`, `stat`: `ENE`, `minValue`: 50}",
  "{`type`: `SKILL`, `skill`: `superforms`, `minLevel`: 5}",
  "{`type`: `RACE`, `race`: `human`}",
  "{`type`: `CLASS`, `class`: `tank`}",
  "{`type`: `ALIGNMENT`, `max`: 30}",
  "{`type`: `ALIGNMENT`, `min`: 70}",
  "{`type`: `TIME`, `ticks`: 100}",
};

static const char *const objectives[] = {
  KILL ("minecraft:zombie", ""),
  KILL ("dragonminez:saga_zarbon", ""),
  KILL ("#dragonminez:saibamen", ""),
  KILL ("minecraft:zombie", ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`"),
  KILL ("dragonminez:saga_zarbon", ", `spawn`: `NATURAL`, `count_mode`: `ANY_MATCHING`"),
  KILL ("minecraft:zombie", ", `spawn`: `NATURAL`"),
  ITEM ("minecraft:apple", 3),
  ITEM ("minecraft:apple", 0),
  TALK_TO ("bulma"),
  TALK_TO ("goku"),
  TALK_TO ("shin"),
  DELIVER ("minecraft:apple", 2, "bulma"),
  DELIVER ("minecraft:apple", 2, "goku"),
  IN_BIOME ("minecraft:desert"),
  IN_DIMENSION ("minecraft:the_end"),
  "{`type`: `COORDS`, `x`: 300, `y`: 64, `z`: 0}",
  "{`type`: `INTERACT`}",
  "{`type`: `DRAGON_SUMMON`, `dragon`: `porunga`}",
  "{`type`: `SKILL`, `skill`: `fly`, `level`: 2}",
  "{`type`: `SPAR`, `entity`: `minecraft:zombie`, `count`: 2}",
  "{`type`: `SURVIVE_WAVES`, `entity`: `minecraft:zombie`, `waves`: 2}",
  "{`type`: `ESCORT`, `entity`: `minecraft:zombie`, `x`: 300, `y`: 64, `z`: 0}",
  "{`type`: `CHECKPOINT_RACE`, `checkpoints`: [{`x`: 300, `y`: 64, `z`: 0}, {`x`: 0, `y`: 64, `z`: "
  "0}]}",
};

static const char *const rewards[] = {
  AMOUNT ("TPS", 100),
  AMOUNT ("ATTRIBUTES", 9),
  AMOUNT ("ALIGNMENT", -45),
  ITEM ("minecraft:apple", 2),
  "{`type`: `TPS`, `amount`: 5, `difficulty`: `HARD`}",
  "{`type`: `SKILL`, `skill`: `superforms`, `level`: 9}",
};

static const char *const switches[] = {
  "`turn_in`: `bulma`",       "`turn_in`: `goku`",           "`quest_giver`: `frieza`",
  "`quest_giver`: null",      "`parallel_objectives`: true", "`party_scaling`: true",
  "`secret`: true",           "`repeatable`: true",          "`time_limit_seconds`: 15",
  "`claim_mode`: `NPC_ONLY`",
};

static const char *const quest_verbs[] = { "start", "start",    "turn-in",
                                           "claim", "resummon", "lose-escort" };

static const char *const commands[] = {
  "kill zombie",
  "kill zombie 4",
  "kill dragonminez:saga_zarbon",
  "kill #dragonminez:saibamen",
  "damage zombie 18",
  "talk bulma",
  "talk goku",
  "talk shin",
  "interact cow",
  "summon porunga",
  "give apple 3",
  "drop apple 2",
  "wait 1s",
  "wait 2500ms",
  "wait 11s",
  "die",
  "go biome=desert",
  "go biome=beach",
  "go biome=plains",
  "go dimension=the_end",
  "go dimension=overworld",
  "go pos=300,64,0",
  "go pos=0,64,0",
  "set level 30",
  "set level 20000",
  "set stat ENE 50",
  "set skill fly 2",
  "set skill superforms 5",
  "set alignment 0",
  "set alignment 100",
  "set difficulty HARD",
  "set difficulty EASY",
  "set party 3",
};

static void
append_some (GString *text, GRand *rand, const char *const *choices, guint n_choices, int most)
{
  for (int i = 0, count = g_rand_int_range (rand, 0, most + 1); i < count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            choices[g_rand_int_range (rand, 0, (int) n_choices)]);
}

static void
append_block (GString *text, GRand *rand, const char *key)
{
  g_string_append_printf (text, "`%s`: {`operator`: `%s`, `conditions`: [", key,
                          g_rand_boolean (rand) ? "AND" : "OR");
  append_some (text, rand, conditions, G_N_ELEMENTS (conditions), 2);
  g_string_append (text, "]}, ");
}

static char *
make_story (GRand *rand)
{
  char *folder = sw_test_make_server (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      g_string_append_printf (text, "%s, %s, ", PICK (switches), PICK (switches));
      append_block (text, rand, g_rand_boolean (rand) ? "prerequisites" : "_remark");
      append_block (text, rand, "requirements");
      append_some (g_string_append (text, "`objectives`: ["), rand, objectives,
                   G_N_ELEMENTS (objectives), 3);
      append_some (g_string_append (text, "], `rewards`: ["), rand, rewards, G_N_ELEMENTS (rewards),
                   3);
      sw_test_write_quest (folder, keys[i], g_string_append (text, "]")->str);
    }

  return folder;
}

/* Blind commands alone seldom finish a quest, so half of them follow the page's buttons. */
static char *
choose_lines (GRand *rand, const SwPlay *play)
{
  const SwQuest *quest = sw_story_find_quest (play->story, PICK (keys));
  g_autoptr (GArray) moves = g_rand_boolean (rand) ? sw_moves_list (play, quest) : NULL;
  const char *script =
      moves != NULL && moves->len > 0 ? g_array_index (moves, SwMove, 0).script : "";

  if (script[0] != '\0' && strstr (script, "finish") == NULL)
    return g_strdup (script);
  if (g_rand_int_range (rand, 0, 3) == 0)
    return g_strdup_printf ("%s %s", PICK (quest_verbs), quest->key);
  if (g_rand_int_range (rand, 0, 80) == 0)
    return g_strdup (g_rand_boolean (rand) ? "new human tank" : "reset-story");

  return g_strdup (PICK (commands));
}

typedef struct
{
  const SwProof *proof;
  GString *log;
  guint paid[G_N_ELEMENTS (keys)]; /* a bit for each reward since the quest's last completion */
  guint n_completions;
} Referee;

static void
watch (Referee *self, const SwEvent *event)
{
  g_autofree char *text = sw_event_describe (event, sw_proof_get_story (self->proof));

  g_string_append_printf (self->log, "  %s\n", text);

  if (event->kind == SW_EVENT_COMPLETED)
    {
      const SwQuestProof *result = sw_proof_lookup (self->proof, event->quest->key);

      if (result->verdict == SW_VERDICT_IMPOSSIBLE)
        g_error ("%s%s was called impossible: %s", self->log->str, event->quest->key,
                 result->reason);
      self->paid[event->quest->index] = 0;
      self->n_completions++;
    }
  else if (sw_event_is_payment (event))
    {
      g_assert_false (self->paid[event->quest->index] & (1U << event->index));
      self->paid[event->quest->index] |= 1U << event->index;
    }
}

static void
play_lines (Referee *self, SwPlay *play, const char *text)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (SwEvent));
  guint error_line;
  g_autoptr (GArray) lines = sw_script_parse (text, strlen (text), &error_line, NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const SwCommand *command = g_array_index (lines, SwScriptLine, i).command;
      gboolean done = sw_command_run (command, play, g_array_set_size (events, 0), NULL);

      g_string_append_printf (self->log, "%s: %d\n", sw_command_get_text (command), done);
      for (guint e = 0; e < events->len; e++)
        watch (self, &g_array_index (events, SwEvent, e));
    }
}

static void
assert_sharing_changes_nothing (const SwProof *proof)
{
  g_autoptr (SwProof) thorough =
      sw_proof_new (sw_proof_get_story (proof), SW_PROVE_EXHAUSTIVELY, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_assert_cmpint (sw_proof_lookup (proof, keys[i])->verdict, ==,
                       sw_proof_lookup (thorough, keys[i])->verdict);
      g_assert_cmpuint (sw_proof_lookup (proof, keys[i])->n_completable, ==,
                        sw_proof_lookup (thorough, keys[i])->n_completable);
    }
}

/* Returns: how many quests were completed. */
static guint
play_story (GRand *rand, const SwProof *proof)
{
  g_autoptr (GString) script = g_string_new (NULL);
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GString) replay_log = g_string_new (NULL);
  g_autoptr (SwPlay) play = sw_play_new (sw_proof_get_story (proof), 7);
  g_autoptr (SwPlay) replay = sw_play_copy (play);
  Referee referee = { proof, log, .paid = { 0 } };

  for (guint i = 0; i < N_MOVES; i++)
    {
      g_autofree char *lines = choose_lines (rand, play);
      g_autoptr (SwPlay) original = g_steal_pointer (&play);

      /* Going on from a copy must change nothing either. */
      play = sw_play_copy (original);
      play_lines (&referee, play, lines);
      g_string_append_printf (script, "%s\n", lines);
    }

  play_lines (&(Referee){ proof, replay_log }, replay, script->str);
  g_assert_true (g_string_equal (log, replay_log));

  return referee.n_completions;
}

static void
test_random_stories (void)
{
  guint n_stories = g_test_slow () ? 100 * N_STORIES : N_STORIES;
  guint n_completions = 0;
  guint n_impossible = 0;

  for (guint seed = 0; seed < n_stories; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *folder = make_story (rand);
      g_autoptr (SwWorkspace) workspace =
          sw_test_open (folder, sw_rules_get (seed % SW_N_GAMES)->name);
      const SwStory *story = sw_workspace_refresh (workspace)->story;
      g_autoptr (SwProof) proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);

      for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
        sw_test_play (story, sw_proof_lookup (proof, keys[i])->script);
      if (seed % 5 == 0)
        assert_sharing_changes_nothing (proof);

      n_impossible += sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE);
      n_completions += play_story (rand, proof);
    }

  /* Otherwise the claims above were never put to the test. */
  g_test_message ("%u completions, %u impossible quests", n_completions, n_impossible);
  g_assert_cmpuint (n_completions, >, n_stories);
  g_assert_cmpuint (n_impossible, >, n_stories);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/random-stories", test_random_stories);

  return g_test_run ();
}
