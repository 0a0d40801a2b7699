/* Which files the game reads, in what order, and what it makes of their fields. */

#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"
#include "support/sw-test-story.h"

#include <math.h>
#include <string.h>

#define QUEST(id) SW_TEST_QUEST (id, "objectives: [" SW_TEST_TALK "]")
#define SIDE_QUEST(id, title)                                                                      \
  "{id: " id ", title: " title ", type: SIDEQUEST, quest_giver: bulma, objectives: [" SW_TEST_TALK \
  "]}"

static void
assert_loads (const char *folder, const char *game, const char *keys, const char *codes)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);
  g_autofree char *found_keys = sw_test_dup_keys (sw_workspace_get_content (workspace));
  g_autofree char *found_codes = sw_test_dup_codes (sw_workspace_get_content (workspace));

  g_assert_cmpstr (found_keys, ==, keys);
  if (codes != NULL)
    g_assert_cmpstr (found_codes, ==, codes);
}

static void
test_file_order (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/.h.json", QUEST (1), "quests/s/01_a.json",
      QUEST (2), "quests/s/01b_a.json", QUEST (3), "quests/s/02_a.json", QUEST (4),
      "quests/s/100_a.json", QUEST (5), "quests/s/10_a.json", QUEST (6), "quests/s/2_a.json",
      QUEST (7), "quests/s/B.json", QUEST (8), "quests/s/a.json", QUEST (9), NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");

  assert_loads (folder, "2.1", "s:1 s:2 s:3 s:4 s:5 s:6 s:7 s:8 s:9", "");
  assert_loads (folder, "2.2", "s:1 s:2 s:3 s:4 s:5 s:6 s:7 s:8 s:9", NULL);
  assert_loads (folder, "2.2-dev", "s:2 s:3 s:4 s:7 s:6 s:5 s:1 s:9 s:8", NULL);
  g_assert_nonnull (sw_test_find_problem (sw_workspace_get_content (workspace), "unsettled-order"));
}

static void
test_duplicate_saga_quests (void)
{
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, "quests/s/a.json", QUEST (1),
                           "quests/s/b.json", QUEST (2), "quests/s/c.json", QUEST (1), NULL);

  assert_loads (folder, "2.1", "s:1 s:2 s:1", "error:prerequisite-cycle error:duplicate-id");
  assert_loads (folder, "2.2", "s:2 s:1", "error:duplicate-id");
  assert_loads (folder, "2.2-dev", "s:1 s:2", "error:duplicate-id");
}

static void
test_side_quest_ids (void)
{
  g_autofree char *folder =
      sw_test_make_server ("sidequests/a/1.json", SIDE_QUEST ("x", "First"), "sidequests/b/2.json",
                           SIDE_QUEST ("x", "Second"), "sidequests/c.json", SIDE_QUEST ("7", "T"),
                           "sidequests/d.json", SIDE_QUEST ("'s:1'", "T"), NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");

  assert_loads (folder, "2.1", "x 7 s:1", "error:duplicate-id warning:bad-quest-id");
  assert_loads (folder, "2.2", "x 7", "error:duplicate-id error:bad-quest-id");
  g_assert_cmpstr (sw_story_find_quest (sw_workspace_get_content (workspace)->story, "x")->title,
                   ==, "First");
}

static void
test_files_never_read (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", "{id: s, name: S, questFolder: './x/../nested/s/'}", "quests/nested/s/1.json",
      QUEST (1), "quests/nested/s/2.JSON", QUEST (2), "quests/nested/s/3.json.bak", QUEST (3),
      "quests/nested/s/sub/4.json", QUEST (4), "quests/other/5.json", QUEST (5),
      "quests/other/6.json", QUEST (6), "quests/nested/s/.DS_Store", "x", NULL);

  assert_loads (folder, "2.1", "s:1",
                "warning:file-not-loaded note:file-not-loaded warning:file-not-loaded "
                "warning:file-not-loaded");
}

static void
test_manifests (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/a.json", "{id: a, name: A, questFolder: '../sidequests'}", "sagas/b.json",
      "{id: b, name: B}", "sagas/c.json", "{id: c, questFolder: s}", "sagas/d.json",
      "{id: d, name: D, questFolder: d, requirements: {previousSaga: null}}", "sagas/e.json",
      "{id: e, name: E, questFolder: absent}", "sidequests/x.json", SIDE_QUEST ("x", "T"), NULL);

  assert_loads (
      folder, "2.1", "x",
      "error:empty-saga error:empty-saga error:missing-field error:bad-value warning:empty-saga");
}

static void
test_switched_off (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", QUEST (1), "sidequests/x.json",
      SIDE_QUEST ("x", "T"), "/config/dragonminez/general-server.json",
      "{configVersion: '2.2.0', gameplay: {storyModeEnabled: false}}", NULL);

  assert_loads (folder, NULL, "x", "warning:story-switched-off");
}

static void
test_fields (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json",
      SW_TEST_QUEST (
          1, "_note: 1, $schema: 1, '//': 1, '': 1, quest_giver: ' ', turn_in: null, "
             "time_limit_seconds: -5, objectives: ["
             "{type: KILL, entity: '#skeletons', count: '2', count_mode: ' any-matching ', "
             "CanTransform: false},"
             "{type: SURVIVE_WAVES, entity: zombie, waves: 0, mobsPerWave: 5, canTransform: false},"
             "{type: DRAGON_SUMMON, dragon: '', dragon_id: null, dragonId: ' Porunga '},"
             "{type: ESCORT, entity: cat, x: 1, y: 2, z: 3}, {type: CHECKPOINT_RACE, checkpoints: "
             "[7, {x: 4, y: 5, z: 6}]}],"
             "requirements: {conditions: [{type: SAGA_QUEST, sagaId: t, questId: '3'}, {type: "
             "TIME, ticks: 40, milliseconds: 9}]}"),
      NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  const SwContent *content = sw_workspace_get_content (workspace);
  const SwQuest *quest = sw_story_find_quest (content->story, "s:1");
  const SwObjective *objectives = quest->objectives;

  g_assert_cmpstr (quest->category, ==, "general");
  g_assert_true (quest->giver == NULL && quest->turn_in == NULL && quest->time_limit_seconds == 0);
  g_assert_cmpstr (objectives[0].target, ==, "#minecraft:skeletons");
  g_assert_true (objectives[0].required == 2 && objectives[0].count_mode == SW_COUNT_ANY_MATCHING &&
                 !objectives[0].can_transform);
  g_assert_true (objectives[0].stats.health == 20 && objectives[0].stats.ki == 1 &&
                 isnan (objectives[0].transform.trigger));
  g_assert_true (objectives[1].required == 1 && objectives[1].mobs_per_wave == 5 &&
                 objectives[1].wave_delay_seconds == 10 && objectives[1].can_transform);
  g_assert_cmpstr (objectives[2].target, ==, "porunga");
  g_assert_true (objectives[3].radius == 6 && objectives[3].position.z == 3 &&
                 objectives[3].stats.health == 0);
  g_assert_true (objectives[4].required == 1 && objectives[4].radius == 8 &&
                 objectives[4].checkpoints[0].y == 5);
  g_assert_cmpstr (quest->requirements->children[0].target, ==, "t:3");
  g_assert_cmpint (quest->requirements->children[1].duration, ==, 40);
  g_assert_cmpstr (sw_test_find_problem (content, "unknown-key")->pointer, ==,
                   "/objectives/1/canTransform");
}

/* What a form adds is valid from the start, but for a technique, whose code the owner pastes. */
static void
assert_templates_load (const SwRules *rules,
                       const SwSchema *family,
                       const char *before,
                       const char *after,
                       guint expected)
{
  guint count = 0;

  for (const SwSchema *const *variant = family->variants; *variant != NULL; variant++)
    {
      g_autofree char *entry = sw_schema_dup_template (family, *variant, rules);
      g_autofree char *text =
          g_strconcat ("{id: 1, title: T, type: SAGA, ", before, entry, after, "}", NULL);
      g_autofree char *folder =
          sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", text, NULL);
      g_autoptr (SwWorkspace) workspace = sw_test_open (folder, rules->name);
      g_autofree char *codes = sw_test_dup_codes (sw_workspace_get_content (workspace));

      if (!sw_rules_has (rules, (*variant)->versions))
        continue;

      g_assert_cmpint (strstr (codes, "error") != NULL, ==,
                       g_str_equal ((*variant)->name, "KI_TECHNIQUE"));
      count += (*variant)->marker == NULL;
    }

  g_assert_cmpuint (count, ==, expected);
}

static void
test_templates (gconstpointer data)
{
  const SwRules *rules = data;
  gboolean is_new = rules->game != SW_GAME_2_1;

  assert_templates_load (rules, &sw_objective_schema, "objectives: [", "]", is_new ? 15 : 10);
  assert_templates_load (rules, &sw_reward_schema, "rewards: [", "]", is_new ? 10 : 8);
  assert_templates_load (rules, &sw_item_schema,
                         "rewards: [{type: GENERIC_ITEM, itemReward: ", "}]", is_new ? 8 : 7);
  assert_templates_load (rules, &sw_condition_schema, "requirements: {conditions: [", "]}", 12);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_default_world (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  const SwContent *content;
  const SwProblem *problem;
  const SwQuest *raditz;
  SwStoryCounts counts;

  if (workspace == NULL)
    return;

  content = sw_workspace_get_content (workspace);
  counts = sw_story_count (content->story);
  g_assert_cmpstr (content->rules->name, ==, "2.1");
  g_assert_true (counts.sagas == 6 && counts.saga_quests == 121 && counts.side_quests == 88);
  g_assert_cmpstr (((const SwSaga *) sw_story_get_sagas (content->story)->pdata[0])->id, ==,
                   "saiyan_saga");

  raditz = sw_story_find_quest (content->story, "saiyan_saga:1");
  g_assert_cmpuint (raditz->n_rewards, ==, 1);
  problem = sw_test_find_problem (content, "missing-id");
  g_assert_cmpstr (problem->subject, ==, "saiyan_saga:1");
  g_assert_cmpstr (problem->pointer, ==, "/rewards/1/item");
  g_assert_nonnull (strstr (problem->message, "drops this reward without a word"));

  assert_text (sw_describe_quest (content->story, raditz), "Defeat Raditz");
  assert_text (sw_describe_objective (content->story, &raditz->objectives[0]),
               "Defeat Raditz (450 HP)");
  assert_text (sw_describe_reward (content->story, &raditz->rewards[0]), "2,400 TP");
  assert_text (sw_describe_condition (content->story, raditz->requirements),
               "Level 1+ and in Overworld and in Plains");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/loading/file-order", test_file_order);
  g_test_add_func ("/loading/duplicate-saga-quests", test_duplicate_saga_quests);
  g_test_add_func ("/loading/side-quest-ids", test_side_quest_ids);
  g_test_add_func ("/loading/files-never-read", test_files_never_read);
  g_test_add_func ("/loading/manifests", test_manifests);
  g_test_add_func ("/loading/switched-off", test_switched_off);
  g_test_add_func ("/loading/fields", test_fields);
  g_test_add_data_func ("/loading/templates/2.1", sw_rules_get (SW_GAME_2_1), test_templates);
  g_test_add_data_func ("/loading/templates/2.2", sw_rules_get (SW_GAME_2_2), test_templates);
  g_test_add_func ("/loading/default-world", test_default_world);

  return g_test_run ();
}
