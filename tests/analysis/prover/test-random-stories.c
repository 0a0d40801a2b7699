/* Random commands on random stories: the engine repeats itself, pays once, and never gets a
 * player through what the prover called impossible. Random edits of them: a proof that builds on
 * the one before says what a fresh one does. */

#include "analysis/prover/sw-moves.h"
#include "support/sw-test-large.h"
#include "support/sw-test-play.h"
#include "workspace/sw-verifier.h"

#include <string.h>

#define N_STORIES 60
#define N_MOVES 500
#define N_EDITED_STORIES 4
#define N_EDITS 40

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

static void
append_members (GString *text, GRand *rand)
{
  g_string_append_printf (text, "%s, %s, ", PICK (switches), PICK (switches));
  append_block (text, rand, g_rand_boolean (rand) ? "prerequisites" : "_remark");
  append_block (text, rand, "requirements");
  append_some (g_string_append (text, "`objectives`: ["), rand, objectives,
               G_N_ELEMENTS (objectives), 3);
  append_some (g_string_append (text, "], `rewards`: ["), rand, rewards, G_N_ELEMENTS (rewards), 3);
  g_string_append_c (text, ']');
}

static char *
make_story (GRand *rand)
{
  char *folder = sw_test_make_server (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      append_members (text, rand);
      sw_test_write_quest (folder, keys[i], text->str);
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

/* Returns: (transfer full): all that @proof says of its quests. */
static char *
dump_proof (const SwProof *proof)
{
  const GPtrArray *results = sw_proof_get_quests (proof);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < results->len; i++)
    {
      const SwQuestProof *result = results->pdata[i];

      g_string_append_printf (text, "%s: %s for %u at %p by %s: %s\n%s", result->quest->key,
                              sw_verdict_get_name (result->verdict), result->n_completable,
                              (gconstpointer) result->place,
                              result->cause != NULL ? result->cause->key : "",
                              result->reason != NULL ? result->reason : "", result->script);
      for (guint l = 0; l < result->limits->len; l++)
        g_string_append (text, result->limits->pdata[l]);
      for (guint t = 0; t < result->traps->len; t++)
        g_string_append_printf (text, "%s\n%s", g_array_index (result->traps, SwTrap, t).message,
                                g_array_index (result->traps, SwTrap, t).script);
    }

  return g_string_free (text, FALSE);
}

static void
assert_same_proofs (const SwProof *proof, const SwProof *expected)
{
  g_autofree char *text = dump_proof (proof);
  g_autofree char *expected_text = dump_proof (expected);

  g_assert_cmpstr (text, ==, expected_text);
}

static void
assert_shortcuts_change_nothing (const SwStory *story)
{
  g_autoptr (SwProof) proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);
  g_autoptr (SwProof) thorough = sw_proof_new (story, SW_PROVE_EXHAUSTIVELY, NULL);

  assert_same_proofs (proof, thorough);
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
        assert_shortcuts_change_nothing (story);

      n_impossible += sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE);
      n_completions += play_story (rand, proof);
    }

  /* Otherwise the claims above were never put to the test. */
  g_test_message ("%u completions, %u impossible quests", n_completions, n_impossible);
  g_assert_cmpuint (n_completions, >, n_stories);
  g_assert_cmpuint (n_impossible, >, n_stories);
}

/* Edits */

#define STORY "world/dragonminez/"
#define GENERAL "config/dragonminez/general-server.json"
#define TALK(master, conditions, action)                                                           \
  "{npc: " master ", nodes: {start: {line: L, choices: [{text: a, conditions: " ALL_OF (           \
      conditions) ", actions: [" action "]}]}}}"
#define SAGA(id, previous)                                                                         \
  "{id: " id ", name: S, questFolder: " id ", requirements: {previousSaga: `" previous "`}}"
#define EMBER(more)                                                                                \
  "{configVersion: `2.2.1`, groupName: ember, formType: superforms, forms: {spark: {name: spark, " \
  "unlockOnSkillLevel: 5" more "}}}"

/* The last is a default quest, which counts as completable while its file is absent. */
static const char *const edited_keys[] = {
  "tale:1", "tale:2", "tale:3", "next:1", "next:2", "last:1", "a", "b", "c", "monster_hunter"
};

/* Most quests are simple, or little would be completable. */
static const char *const simple_members[] = {
  OBJECTIVES (KILL ("minecraft:zombie", "")),
  OBJECTIVES (KILL ("othermod:beast", "")),
  "`repeatable`: true",
  "`quest_giver`: `goku`",
  "`quest_giver`: `popo`, `turn_in`: `goku`",
  "`quest_giver`: null, " PREREQUISITES (AFTER ("a")),
  PREREQUISITES ("{`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}"),
  PREREQUISITES (AFTER ("monster_hunter")),
  PREREQUISITES (ANY_OF (AFTER ("c") ", " AFTER ("next:2"))),
  PREREQUISITES ("{`type`: `RACE`, `race`: `human`}"),
  PREREQUISITES ("{`type`: `LEVEL`, `minLevel`: 20000}"),
  PREREQUISITES ("{`type`: `SKILL`, `skill`: `superforms`, `minLevel`: 5}"),
  PREREQUISITES ("{`type`: `SKILL`, `skill`: `legendaryforms`, `minLevel`: 1}"),
  REQUIREMENTS ("{`type`: `ALIGNMENT`, `min`: 70}"),
  REQUIREMENTS ("{`type`: `TIME`, `ticks`: 100}") ", " OBJECTIVES (KILL ("minecraft:zombie", "")),
  REWARDS (AMOUNT ("ALIGNMENT", -45)),
  REWARDS ("{`type`: `SKILL`, `skill`: `legendaryforms`, `level`: 1}"),
  "`type`: `NO_SUCH_TYPE`",
};

/* A path, and what it may become. NULL deletes it. */
static const char *const other_edits[][2] = {
  { STORY "sagas/tale.json", SAGA ("tale", "") },
  { STORY "sagas/next.json", SAGA ("next", "tale") },
  { STORY "sagas/last.json", SAGA ("last", "next") },
  { STORY "sagas/tale.json", SAGA ("tale", "last") },
  { STORY "sagas/next.json", SAGA ("next", "") },
  { STORY "sagas/next.json", SAGA ("next", "next") },
  { STORY "sagas/last.json", SAGA ("last", "tale") },
  { STORY "sagas/next.json", NULL },
  { STORY "quests/tale/9.json", "{id: 2, title: Twin, type: SAGA}" },
  { STORY "quests/tale/9.json", NULL },
  { STORY "dialogues/goku.json", TALK ("goku", AFTER ("b"), "{type: OPEN_QUESTS}") },
  { STORY "dialogues/goku.json", TALK ("goku", "", "") },
  { STORY "dialogues/goku.json", NULL },
  { STORY "dialogues/roshi.json", TALK ("roshi", "", "{type: START_QUEST, quest: b}") },
  { STORY "dialogues/roshi.json",
    TALK ("roshi", "", "{type: COMMAND, command: `dmzform set legendaryforms 1`}") },
  { STORY "dialogues/roshi.json", NULL },
  { "config/dragonminez/races/human/forms/ember.json", EMBER (", sagaRequisite: `tale:2`") },
  { "config/dragonminez/races/human/forms/ember.json", NULL },
  { GENERAL, "{configVersion: `2.2.1`, gameplay: {maxValue: 30000}}" },
  { GENERAL, "{configVersion: `2.2.1`, gameplay: {partyMaxMembers: 1}}" },
  { GENERAL, NULL },
  { "sagawright/lang/en_us.json", "{`quest.title.name`: `Translated`}" },
  { "sagawright/lang/en_us.json", NULL },
};

/* @text: (nullable) */
static void
put_file (SwChange *change, const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    {
      sw_change_delete_file (change, path);
      return;
    }

  bytes = g_bytes_new_take (g_strdelimit (g_strdup (text), "`", '"'), strlen (text));
  sw_change_write_file (change, path, bytes, &error);
  g_assert_no_error (error);
}

static void
edit_quest (SwChange *change, GRand *rand, const char *key, gboolean deletes)
{
  g_auto (GStrv) parts = g_strsplit (key, ":", 2);
  g_autofree char *path = parts[1] != NULL
                              ? g_strdup_printf (STORY "quests/%s/%s.json", parts[0], parts[1])
                              : g_strdup_printf (STORY "sidequests/%s.json", key);
  g_autoptr (GString) text = g_string_new (NULL);

  if (parts[1] != NULL)
    g_string_printf (text, "{id: %s, type: SAGA, ", parts[1]);
  else
    g_string_printf (text, "{id: %s, type: SIDEQUEST, quest_giver: popo, ", key);

  if (g_rand_boolean (rand))
    g_string_append (text, "title: `quest.title.name`, ");
  else
    g_string_append_printf (text, "title: `Title %u`, ", g_rand_int (rand));

  if (g_rand_int_range (rand, 0, 5) == 0)
    append_members (text, rand);
  else
    g_string_append (text, PICK (simple_members));
  put_file (change, path, deletes ? NULL : g_string_append_c (text, '}')->str);
}

static void
edit_at_random (SwServer *server, GRand *rand)
{
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  const char *const *other = PICK (other_edits);

  if (g_rand_int_range (rand, 0, 3) == 0)
    put_file (change, other[0], other[1]);
  else
    edit_quest (change, rand, PICK (edited_keys), g_rand_int_range (rand, 0, 8) == 0);
  sw_server_commit (server, change);
}

static SwWorkspace *
open_story_to_edit (GRand *rand, const char *game)
{
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, "{configVersion: `2.2.1`}", NULL);
  SwWorkspace *workspace = sw_test_open (folder, game);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Write");

  for (guint i = 0; i < 3; i++)
    put_file (change, other_edits[i][0], other_edits[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (edited_keys) - 1; i++)
    edit_quest (change, rand, edited_keys[i], FALSE);
  sw_server_commit (sw_workspace_get_server (workspace), change);

  return workspace;
}

static void
test_random_edits (void)
{
  guint n_stories = g_test_slow () ? 50 * N_EDITED_STORIES : N_EDITED_STORIES;
  guint n_played = 0;
  guint n_played_afresh = 0;

  for (guint seed = 0; seed < n_stories; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SwWorkspace) workspace =
          open_story_to_edit (rand, sw_rules_get (seed % SW_N_GAMES)->name);
      g_autoptr (SwProof) proof = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);

      for (guint i = 0; i < N_EDITS; i++)
        {
          g_autoptr (SwProof) previous = g_steal_pointer (&proof);
          g_autoptr (SwProof) fresh = NULL;

          edit_at_random (sw_workspace_get_server (workspace), rand);
          proof = sw_content_prove (sw_workspace_refresh (workspace), previous, NULL);
          fresh = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);
          assert_same_proofs (proof, fresh);
          assert_same_proofs (sw_proof_get_other_version (proof),
                              sw_proof_get_other_version (fresh));
          n_played += sw_proof_get_n_played (proof);
          n_played_afresh += sw_proof_get_n_played (fresh);
        }

      assert_shortcuts_change_nothing (sw_proof_get_story (proof));
    }

  g_test_message ("%u plays in place of %u", n_played, n_played_afresh);
  g_assert_cmpuint (n_played, <, n_played_afresh / 2);
}

static const struct
{
  const char *pointer;
  const char *value;
  guint n_completable;
  guint most_played;
} long_story_edits[] = {
  /* The quest itself, the next one and a side quest, each for its verdict and its traps */
  { "/title", "`Other`", 300, 6 },
  /* The 60 quests before it are left, and the 15 side quests that hang on those. */
  { "/prerequisites", ALL_OF (AFTER ("errand_59")), 75, 225 },
  /* A side quest comes after all sagas, so the later ones have to wait for it. */
  { "/prerequisites", ALL_OF (AFTER ("errand_0")), 300, 3 * 225 },
};

/* This story is long enough to be played ahead. */
static void
test_edits_of_long_story (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *path = sw_test_dup_large_path (60);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwProof) proof = NULL;

  sw_test_write_large_story (folder, 300);
  workspace = sw_test_open (folder, NULL);
  proof = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (long_story_edits); i++)
    {
      SwServer *server = sw_workspace_get_server (workspace);
      g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
      g_autofree char *value = g_strdelimit (g_strdup (long_story_edits[i].value), "`", '"');
      g_autoptr (SwProof) previous = g_steal_pointer (&proof);
      g_autoptr (SwProof) fresh = NULL;

      g_assert_true (sw_change_set (change, path, long_story_edits[i].pointer, value, NULL));
      sw_server_commit (server, change);
      proof = sw_content_prove (sw_workspace_refresh (workspace), previous, NULL);
      fresh = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);

      assert_same_proofs (proof, fresh);
      g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), ==,
                        long_story_edits[i].n_completable);
      g_assert_cmpuint (sw_proof_get_n_played (proof), <=, long_story_edits[i].most_played);
      g_assert_cmpuint (sw_proof_get_n_played (sw_proof_get_other_version (proof)), <=,
                        long_story_edits[i].most_played);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/random-stories", test_random_stories);
  g_test_add_func ("/random-edits", test_random_edits);
  g_test_add_func ("/edits-of-long-story", test_edits_of_long_story);

  return g_test_run ();
}
