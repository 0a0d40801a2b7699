/* Races and forms: the game's own files, authoring, prices and upkeep. */

#include "analysis/prover/sw-proof.h"
#include "dmz/config/sw-shipped.h"
#include "dmz/races/sw-form-graph.h"
#include "dmz/races/sw-form-measures.h"
#include "dmz/races/sw-form-quest.h"
#include "dmz/races/sw-race-author.h"
#include "dmz/story/sw-translations.h"
#include "format/sw-json-write.h"
#include "support/sw-test.h"
#include "workspace/sw-rename.h"

#include <math.h>

#define CONFIG "config/dragonminez/"
#define SAIYAN CONFIG "races/saiyan/character.json"
#define GRADES CONFIG "races/saiyan/forms/ssgrades.json"
#define SKILLS CONFIG "skills.json"
#define ENGLISH "sagawright/lang/en_us.json"

typedef struct
{
  SwWorkspace *workspace;
  const SwContent *content;
  SwChange *change;
  SwRacePart part;
  SwRacePlace place;
} Fixture;

static void
begin (Fixture *self)
{
  g_clear_pointer (&self->change, sw_change_free);
  sw_race_place_clear (&self->place);
  self->content = sw_workspace_refresh (self->workspace);
  self->change = sw_server_begin (sw_workspace_get_server (self->workspace), "Edit");
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autofree char *folder =
      sw_test_make_server ("/" CONFIG "general-server.json", "{configVersion: `2.1.3`}", NULL);

  self->workspace = sw_test_open (folder, "2.1");
  begin (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  sw_change_free (self->change);
  sw_race_place_clear (&self->place);
  g_object_unref (self->workspace);
}

/* Whatever is made has to check clean. */
static void
commit (Fixture *self, gboolean has_worked)
{
  g_assert_true (has_worked);
  sw_server_commit (sw_workspace_get_server (self->workspace), self->change);
  begin (self);
  for (guint i = 0; i < self->content->problems->len; i++)
    {
      const SwProblem *problem = self->content->problems->pdata[i];

      if (problem->severity != SW_SEVERITY_NOTE)
        g_error ("%s", problem->message);
    }
}

static const SwRacePart *
find (Fixture *self, const char *path, const char *pointer)
{
  g_autoptr (GArray) parts = sw_race_parts_list_all (self->content->settings);

  self->part = *sw_race_parts_find (parts, path, pointer);

  return &self->part;
}

static gboolean
duplicate (Fixture *self, const char *path, const char *pointer, const char *name)
{
  sw_race_place_clear (&self->place);

  return sw_race_author_duplicate (self->change, self->content->story, find (self, path, pointer),
                                   name, &self->place, NULL);
}

static gboolean
add_form (Fixture *self, const char *path, const char *pointer, const char *name)
{
  return sw_race_author_add_form (self->change, self->content->story, find (self, path, pointer),
                                  name, &self->place, NULL);
}

static char *
dup_value (Fixture *self, const char *path, const char *pointer)
{
  const SwJsonNode *node =
      sw_document_lookup (sw_snapshot_lookup (self->content->snapshot, path), pointer);

  return node != NULL ? g_strdelimit (sw_json_node_dup_strict (node), "\"", '`') : NULL;
}

#define assert_value(self, path, pointer, expected)                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *value = dup_value (self, path, pointer);                                      \
    g_assert_cmpstr (value, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

/* Each key that the game writes has the value of ours, or else the default of the schema. */
static void
assert_same_object (const SwSchema *schema, const SwJsonNode *real, const SwJsonNode *ours)
{
  for (const SwJsonNode *member = real->first; member != NULL; member = member->next)
    {
      const SwField *field = sw_schema_find_field (schema, sw_rules_get (SW_GAME_2_1), member->key);
      const SwJsonNode *own = sw_json_node_get_member (ours, member->key);

      g_assert_nonnull (field);
      if (own == NULL)
        own = sw_config_get_shipped (field);

      if (own != NULL)
        g_assert_true (g_str_equal (member->key, "forms") || sw_json_node_equal (member, own));
      else if (member->kind == SW_JSON_OBJECT)
        assert_same_object (field->schema, member, NULL);
      else if (member->kind == SW_JSON_ARRAY)
        g_assert_cmpuint (member->n_children, ==, 0);
      else if (member->kind == SW_JSON_STRING)
        g_assert_cmpstr (member->text, ==, field->text);
      else if (member->kind == SW_JSON_BOOL)
        g_assert_cmpstr (member->text, ==, field->number != 0 ? "true" : "false");
      else
        g_assert_cmpfloat (g_ascii_strtod (member->text, NULL), ==, field->number);
    }
}

static void
test_stand_ins (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwWorkspace) real = folder != NULL ? sw_test_open (folder, "2.1") : NULL;
  g_autoptr (GArray) parts = NULL;

  if (real == NULL)
    return;

  parts = sw_race_parts_list_all (sw_workspace_refresh (real)->settings);
  g_assert_cmpuint (parts->len, ==, 6 + 42 + 17 + 57);
  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      g_autofree char *path = sw_race_part_dup_path (part);
      g_autofree char *pointer = sw_race_part_dup_pointer (part);
      g_autoptr (SwDocument) ours = sw_settings_dup_stand_in (self->content->settings, path);

      assert_same_object (
          sw_race_part_get_schema (part),
          sw_document_lookup (sw_snapshot_lookup (part->settings->snapshot, path), pointer),
          sw_document_lookup (ours, pointer));
    }
}

static void
test_keys_of_add_ons (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" GRADES,
      "{configVersion: `2.1.3`, groupName: ssgrades, forms: {a: {name: a, strMultiplier: 2, "
      "strMultipler: 3, TransformDefenseMulti: 2, `dmzrevamp$scale`: 1}}}",
      NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  guint n_problems;
  SwProblem *const *problems =
      sw_content_get_problems (sw_workspace_refresh (workspace), GRADES, &n_problems);

  g_assert_cmpuint (n_problems, ==, 2);
  g_assert_cmpint (problems[1]->code, ==, SW_CODE_ADD_ON_CONTENT);
  g_assert_cmpint (problems[0]->code, ==, SW_CODE_UNKNOWN_KEY);
  g_assert_nonnull (strstr (problems[0]->message, "“strMultiplier”"));
}

static void
test_upkeep (Fixture *self, gconstpointer data)
{
  const SwRacePart *part = find (self, GRADES, "/forms/supersaiyan");
  SwCharacter character;
  SwUpkeep upkeep;

  sw_character_init (&character, part->settings, part->race,
                     sw_race_find_class (part->race, "warrior"));
  memcpy (character.stats, (int[]){ 1000, 400, 600, 800, 300, 500 }, sizeof character.stats);
  upkeep = sw_upkeep_compute (&character, part->form, 50, 100);
  g_assert_cmpfloat (upkeep.costs[SW_POOL_KI], ==, 10);
  g_assert_cmpfloat (upkeep.costs[SW_POOL_HEALTH], ==, 0);
  g_assert_cmpfloat_with_epsilon (upkeep.regeneration[SW_POOL_KI], 7.04, 1e-9);
  g_assert_cmpfloat_with_epsilon (upkeep.seconds, 260, 0.5);

  part = find (self, CONFIG "forms/kaioken.json", "/forms/x20");
  g_assert_cmpint (sw_upkeep_compute (&character, part->form, 0, 100).limit, ==, SW_POOL_HEALTH);
}

static void
test_prices (Fixture *self, gconstpointer data)
{
  const SwFormTrial trial = { SW_USUAL_TRIAL_LEVEL };
  SwFormRating rating = sw_form_rate (find (self, GRADES, "/forms/supersaiyangrade2"), &trial);

  g_assert_cmpfloat (rating.total_tp, ==, 13000 + 21000);
  g_assert_cmpfloat_with_epsilon (rating.power, 1.75, 0.01);
  rating = sw_form_rate (
      find (self, CONFIG "races/saiyan/forms/legendaryforms.json", "/forms/ikari"), &trial);
  g_assert_true (isnan (rating.total_tp));

  commit (self,
          sw_form_set_price (self->change, find (self, GRADES, "/forms/supersaiyan"), 9, NULL));
  assert_value (self, SAIYAN, "/formSkillsCosts/superforms/prices",
                "[9, 21000, 31000, 42000, 52000, 65000, 78000, 104000]");
  assert_value (self, GRADES, "", NULL);

  commit (self, sw_form_set_price (self->change,
                                   find (self, CONFIG "forms/kaioken.json", "/forms/x3"), 7, NULL));
  assert_value (self, SKILLS, "/skills/kaioken/costs", "[1000, 7, 2500, 4000, 7500]");
  assert_value (self, SKILLS, "/skills/kaioken_attack/costs", "[5000]");
}

static void
test_change_all (Fixture *self, gconstpointer data)
{
  g_autoptr (GArray) parts =
      sw_race_parts_list (self->content->settings, self->content->settings->races->pdata[0]);
  g_autoptr (GArray) cells = sw_bulk_new ();

  for (guint i = 0; i < parts->len; i++)
    if (g_array_index (parts, SwRacePart, i).form != NULL)
      {
        sw_form_measure_collect (SW_FORM_PRICE, self->content->story,
                                 &g_array_index (parts, SwRacePart, i), cells);
        sw_form_measure_collect (SW_FORM_MELEE, self->content->story,
                                 &g_array_index (parts, SwRacePart, i), cells);
      }
  commit (self, sw_bulk_apply (self->change, cells, &(SwBulkSum){ SW_BULK_SCALE, 2 }, NULL));

  assert_value (self, SAIYAN, "/formSkillsCosts/superforms/prices/7", "208000");
  assert_value (self, SAIYAN, "/formSkillsCosts/legendaryforms/prices", "[-1, -1, -1]");
  assert_value (self, GRADES, "/forms/supersaiyan/strMultiplier", "3.0");
  assert_value (self, GRADES, "/forms/supersaiyan/skpMultiplier", "1.5");
}

static void
test_add_form (Fixture *self, gconstpointer data)
{
  const char *path = CONFIG "races/saiyan/forms/supersaiyan.json";
  g_autoptr (SwTranslations) translations = NULL;
  g_autofree char *gates = NULL;

  commit (self, add_form (self, GRADES, "/forms/supersaiyan", "Ember Saiyan"));
  g_assert_cmpuint (find (self, GRADES, "/forms/ember_saiyan")->form->position, ==, 1);
  g_assert_cmpuint (self->part.group->n_forms, ==, 4);
  gates = sw_form_describe_gates (self->content->story, &self->part, TRUE);
  g_assert_cmpstr (gates, ==,
                   "Unlocked by Super Forms at level 2. Needs mastery 25 of Super Saiyan.");
  assert_value (self, SAIYAN, "", NULL);
  assert_value (self, ENGLISH, "",
                "{`race.dragonminez.saiyan.form.ssgrades.ember_saiyan`: `Ember Saiyan`}");
  translations = sw_translations_new (self->content->story);
  g_assert_cmpuint (translations->texts->len, ==, 1);

  g_assert_false (add_form (self, GRADES, "", "Ember saiyan"));
  g_assert_false (add_form (self, GRADES, "", "…"));

  commit (self, add_form (self, path, "", "Five"));
  assert_value (self, path, "/forms/five/unlockOnSkillLevel", "9");
  assert_value (self, SAIYAN, "/formSkillsCosts/superforms/prices/8", "130000");
}

/* However it is shuffled, a ladder can be climbed. */
static void
test_move (Fixture *self, gconstpointer data)
{
  const char *path = CONFIG "races/frostdemon/forms/evolutionforms.json";

  for (guint round = 0; round < 20; round++)
    {
      guint to = g_test_rand_int_range (0, 5);
      const SwRacePart *part = find (self, path, "");
      const SwForm *forms = &g_array_index (part->race->forms, SwForm, part->group->first);
      g_autofree char *pointer =
          sw_json_pointer_join ("/forms", forms[g_test_rand_int_range (0, 5)].name);

      commit (self, sw_race_author_move_form (self->change, find (self, path, pointer), to, NULL));
      part = find (self, path, pointer);
      forms = &g_array_index (part->race->forms, SwForm, part->group->first);
      g_assert_cmpuint (part->form->position, ==, to);
      for (int i = 0; i < 5; i++)
        {
          g_autofree char *before =
              i > 0 ? g_strconcat ("evolutionforms.", forms[i - 1].name, NULL) : g_strdup ("");

          g_assert_cmpint (forms[i].skill_level, ==, i + 1);
          g_assert_cmpstr (forms[i].requisites, ==, before);
        }
    }
}

static void
test_groups (Fixture *self, gconstpointer data)
{
  commit (self, sw_race_author_add_group (self->change, self->content->story,
                                          self->content->settings->races->pdata[0], NULL, "Ember",
                                          &self->place, NULL));
  assert_value (self, SKILLS, "/formSkills",
                "[`superforms`, `legendaryforms`, `godforms`, `androidforms`, `ember`]");
  assert_value (self, SAIYAN, "/formSkillsCosts/ember/prices", "[10000]");
  assert_value (self, ENGLISH, "/skill.dragonminez.ember", "`Ember`");
  g_assert_false (sw_race_author_add_group (self->change, self->content->story, NULL, NULL, "Ember",
                                            &self->place, NULL));

  commit (self, duplicate (self, CONFIG "forms/kaioken.json", "", "Surge"));
  assert_value (self, SKILLS, "/stackSkills/2", "`surge`");
  assert_value (self, SKILLS, "/skills/surge/costs", "[1000, 1500, 2500, 4000, 7500]");
  assert_value (self, SKILLS, "/skillOfferings/kingkai/5", "`surge`");
  assert_value (self, CONFIG "forms/surge.json", "/forms/x2/shareMasteryWith", "[`surge.x3`]");

  commit (self, duplicate (self, GRADES, "", "Twins"));
  assert_value (self, CONFIG "races/saiyan/forms/twins.json",
                "/forms/supersaiyangrade2/formRequisite", "`twins.supersaiyan`");
}

static void
test_race (Fixture *self, gconstpointer data)
{
  const char *path = CONFIG "races/yardrat/character.json";
  const char *stats = CONFIG "races/yardrat/stats.json";
  g_autoptr (SwTranslations) translations = NULL;

  commit (self, duplicate (self, CONFIG "races/namekian/character.json", "", "Yardrat"));
  g_assert_cmpuint (find (self, path, "")->race->forms->len, ==, 6);
  assert_value (self, path, "/customModel", "`namekian`");
  assert_value (self, path, "/raceName", "`yardrat`");
  g_assert_false (duplicate (self, path, "", "Human"));

  commit (self, duplicate (self, stats, "/classes/tank", "Wall"));
  assert_value (self, stats, "/classes/wall/tpGainMultiplier", "1.25");
  translations = sw_translations_new (self->content->story);
  g_assert_cmpuint (translations->texts->len, ==, 2 + 2 + 6 + 1);
  g_assert_cmpuint (((SwTranslation *) translations->languages->pdata[0])->n_missing, ==, 0);

  commit (self, sw_race_author_remove (self->change, find (self, path, ""), NULL));
  g_assert_null (sw_settings_find_race (self->content->settings, "yardrat"));
  g_assert_false (sw_race_author_remove (self->change, find (self, SAIYAN, ""), NULL));
}

static void
test_rename (Fixture *self, gconstpointer data)
{
  commit (self, sw_race_author_add_group (self->change, self->content->story,
                                          self->content->settings->races->pdata[0], "superforms",
                                          "Ember", &self->place, NULL));
  commit (self, sw_rename (self->change, sw_content_get_index (self->content), SW_ID_FORM_GROUP,
                           "ember", "blaze", NULL, NULL));
  assert_value (self, ENGLISH, "",
                "{`race.dragonminez.saiyan.group.blaze`: `Ember`, "
                "`race.dragonminez.saiyan.form.blaze.ember`: `Ember`}");
}

static void
test_remove (Fixture *self, gconstpointer data)
{
  commit (self, sw_race_author_remove (self->change,
                                       find (self, GRADES, "/forms/supersaiyangrade2"), NULL));
  assert_value (self, GRADES, "/forms/supersaiyangrade3/formRequisite", "`ssgrades.supersaiyan`");

  commit (self, sw_race_author_remove (self->change, find (self, GRADES, ""), NULL));
  g_assert_null (sw_settings_find_form (self->content->settings, find (self, GRADES, "")->race,
                                        "ssgrades", "supersaiyan"));

  commit (self, add_form (self, GRADES, "", "Spark"));
  assert_value (self, GRADES, "/forms", "{`spark`: {`name`: `spark`, `unlockOnSkillLevel`: 1}}");
}

static void
test_broken_file (Fixture *self, gconstpointer data)
{
  g_assert_true (sw_change_create_file (
      self->change, GRADES,
      "{\"groupName\": \"ssgrades\", \"forms\": {\"supersaiyan\": {\"maxMastery\": \"x\"}}}",
      NULL));
  sw_server_commit (sw_workspace_get_server (self->workspace), self->change);
  begin (self);

  g_assert_true (find (self, GRADES, "/forms/supersaiyan")->form->is_default);
  g_assert_false (add_form (self, GRADES, "/forms/supersaiyan", "Spark"));
}

static gboolean
unlock (Fixture *self, const char *pointer, const char *quest)
{
  return sw_form_unlock_by_quest (self->change, self->content->story, find (self, GRADES, pointer),
                                  quest, NULL);
}

static void
assert_proved (Fixture *self, const char *form, SwVerdict verdict, const char *reason)
{
  g_autoptr (SwProof) proof = sw_proof_new (self->content->story, SW_PROVE_SHARING, NULL);
  const SwFormProof *found = sw_proof_lookup_form (proof, "saiyan", "ssgrades", form);

  if (found->verdict != verdict || !g_pattern_match_simple (reason, found->reason))
    g_error ("%s: %s", form, found->reason);
}

static void
test_quest_unlock (gconstpointer rules)
{
  g_autofree char *folder = sw_test_make_server (
      "/" CONFIG "general-server.json", "{configVersion: `2.1.3`}", "sidequests/trial.json",
      "{`quest_giver`: `popo`, "
      "`id`: `trial`, `title`: `Trial`, `type`: `SIDEQUEST`, `objectives`: [{`type`: `ITEM`, "
      "`item`: `minecraft:stone`, `count`: 1}]}",
      NULL);
  Fixture fixture = { .workspace = sw_test_open (folder, rules) };
  Fixture *self = &fixture;
  SwServer *server = sw_workspace_get_server (self->workspace);
  g_autofree char *warning = NULL;
  g_autofree char *path = NULL;

  begin (self);
  g_assert_true (add_form (self, GRADES, "/forms/supersaiyan", "Ember"));
  g_assert_true (
      sw_change_set (self->change, GRADES, "/forms/ember/allowFreeTransformOnMastery", "50", NULL));
  sw_server_commit (server, self->change);
  begin (self);
  warning =
      sw_form_describe_quest_unlock (self->content->story, find (self, GRADES, "/forms/ember"));
  g_assert_true (g_pattern_match_simple (
      "*25 mastery of Ember.*Ember moves below Super Saiyan Grade 2, *3 in the list*forms.",
      warning));
  g_assert_false (unlock (self, "/forms/ember", "no_such_quest"));

  g_assert_true (unlock (self, "/forms/ember", "trial"));
  sw_server_commit (server, self->change);
  begin (self);
  path = g_strdup (sw_story_find_quest (self->content->story, "trial")->document->path);
  assert_value (self, path, "/rewards/0/command", "`dmzmastery add %player% ssgrades ember 25.0`");
  assert_value (self, GRADES, "/forms/ember/unlockOnSkillLevel", "2");
  g_assert_cmpuint (find (self, GRADES, "/forms/ember")->form->position, ==, 3);
  g_assert_cmpfloat (self->part.form->free_mastery, <=, 25);
  g_assert_false (sw_problem_list_has (self->content->problems, SW_CODE_FORM_OUT_OF_ORDER));
  assert_value (self, GRADES, "/forms/supersaiyangrade2/formRequisite", "`ssgrades.supersaiyan`");
  assert_proved (self, "ember", SW_VERDICT_COMPLETABLE,
                 "*25 mastery of Super Saiyan. It comes from the quest “Trial”*");
  g_assert_false (
      sw_race_author_move_form (self->change, find (self, GRADES, "/forms/ember"), 0, NULL));

  /* Nothing but the reward leads to it. */
  g_assert_true (sw_change_remove (self->change, path, "/rewards/0", NULL));
  sw_server_commit (server, self->change);
  begin (self);
  assert_proved (self, "ember", SW_VERDICT_IMPOSSIBLE, "It waits for itself*");
  assert_proved (self, "supersaiyangrade3", SW_VERDICT_COMPLETABLE, "*");

  /* Grade 3 needs the mastery of Grade 2, which therefore keeps its place. */
  g_free (warning);
  warning = sw_form_describe_quest_unlock (self->content->story,
                                           find (self, GRADES, "/forms/supersaiyangrade2"));
  g_assert_true (g_pattern_match_simple (
      "*quest too.\n\nThe forms that come after*: Super Saiyan Grade 3*", warning));
  g_assert_true (unlock (self, "/forms/supersaiyangrade2", "trial"));
  sw_server_commit (server, self->change);
  begin (self);
  g_assert_cmpuint (find (self, GRADES, "/forms/supersaiyangrade2")->form->position, ==, 1);
  tear_down (self, NULL);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/races/keys-of-add-ons", test_keys_of_add_ons);
  g_test_add ("/races/stand-ins", Fixture, NULL, set_up, test_stand_ins, tear_down);
  g_test_add ("/races/upkeep", Fixture, NULL, set_up, test_upkeep, tear_down);
  g_test_add ("/races/prices", Fixture, NULL, set_up, test_prices, tear_down);
  g_test_add ("/races/change-all", Fixture, NULL, set_up, test_change_all, tear_down);
  g_test_add ("/races/add-form", Fixture, NULL, set_up, test_add_form, tear_down);
  g_test_add_data_func ("/races/quest-unlock/2.1", "2.1", test_quest_unlock);
  g_test_add_data_func ("/races/quest-unlock/2.2", "2.2", test_quest_unlock);
  g_test_add ("/races/move", Fixture, NULL, set_up, test_move, tear_down);
  g_test_add ("/races/groups", Fixture, NULL, set_up, test_groups, tear_down);
  g_test_add ("/races/race", Fixture, NULL, set_up, test_race, tear_down);
  g_test_add ("/races/rename", Fixture, NULL, set_up, test_rename, tear_down);
  g_test_add ("/races/remove", Fixture, NULL, set_up, test_remove, tear_down);
  g_test_add ("/races/broken-file", Fixture, NULL, set_up, test_broken_file, tear_down);

  return g_test_run ();
}
