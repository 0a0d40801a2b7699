/* The checks of general-server.json, against the mod's own files and the mistakes owners make. */

#include "core/sw-version.h"
#include "dmz/config/sw-config.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-shipped.h"
#include "support/sw-test.h"
#include "workspace/sw-search.h"

#include <string.h>

#define GENERAL "config/dragonminez/general-server.json"
#define SECRET "hunter2"

typedef struct
{
  const char *name;
  const char *game;
  const char *members;
  const char *code;
  const char *message;
} Mistake;

static const Mistake mistakes[] = {
  { "word-for-a-number", "2.2", "gravity: {npcGravityRange: `far`}", "bad-value",
    "*ignores this whole file*" },
  { "number-for-a-bool", "2.2", "crafting: {copyWeaponLevelFromTemplate: 1}", "bad-value",
    "*ignores this whole file*" },
  { "deep-in-a-map", "2.1", "gameplay: {capsules: {values: {STR: {points: `x`}}}}", "bad-value",
    "*ignores this whole file*" },
  { "list-for-a-block", "2.1", "mutant: []", "bad-value", "*ignores this whole file*" },
  { "trailing-comma", "2.2", "mutant: {chance: 0.5,}", NULL, "*ignores this whole file*" },
  { "yes", "2.2", "dynamicGrowth: {enabled: `yes`}", "misread-value", "*reads as false*" },
  { "fraction", "2.2", "dynamicGrowth: {repeatTargetSoftCap: 3.7}", "misread-value",
    "*reads as 3*" },
  { "clamped", "2.1", "worldGen: {dbSpawnRange: 9000}", "out-of-range", "*above 6000*" },
  { "newer-key", "2.1", "dynamicGrowth: {linkedStatXpShare: 1}", "wrong-version", "*needs 2.2*" },
  { "key-of-2.2.1", "2.2", "gameplay: {partyQuestShareRange: 9}", "wrong-version",
    "*needs 2.2.1*" },
  { "misspelled-block", "2.2", "dynamicgrowth: {}", "unknown-key", "*dynamicGrowth*" },
  { "null-block", "2.2", "gameplay: null", "bad-value", "*fails*" },
  { "storage-type", "2.2", "storage: {storageType: `json`}", "unknown-choice",
    "*no storage type*" },
  { "boost-source", "2.2", "gameplay: {tpGainBoosts: {KILLS: []}}", "unknown-key", "*KILL*" },
  { "two-numbers", "2.2", "configVersion: `2.2`", "old-config", "*anew*" },
  { "password-in-a-list", "2.2", "storage: {password: [`" SECRET "`]}", "bad-value", "*" },
  { "password-with-a-quote", "2.2", "storage: {password: `a`" SECRET "`}", NULL, "*" },
  { "password-unquoted", "2.2", "storage: {password: my " SECRET "}", NULL, "*" },
};

static SwWorkspace *
open_config (const char *game, const char *members)
{
  g_autofree char *text = g_strdup_printf (
      "{%s%s}", g_str_has_prefix (members, "configVersion") ? "" : "configVersion: `2.2.0`, ",
      members);
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, text, NULL);

  return sw_test_open (folder, game);
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autoptr (SwWorkspace) workspace = open_config (mistake->game, mistake->members);
  guint n_problems;
  SwProblem *const *problems =
      sw_content_get_problems (sw_workspace_refresh (workspace), GENERAL, &n_problems);

  g_assert_cmpuint (n_problems, ==, 1);
  if (mistake->code != NULL)
    g_assert_cmpstr (sw_code_get_name (problems[0]->code), ==, mistake->code);
  g_assert_true (g_pattern_match_simple (mistake->message, problems[0]->message));
  g_assert_null (strstr (problems[0]->message, SECRET));
}

/* The game wrote these files, so each of their values is a default. */
static guint
compare_defaults (const SwSchema *schema, const SwJsonNode *object, const SwRules *rules)
{
  guint n_compared = 0;

  for (const SwField *const *each = schema->fields; each != NULL && *each != NULL; each++)
    {
      const SwJsonNode *node = sw_field_lookup (*each, object);
      double number;

      /* The manual of 2.2, which that sample follows, leaves debugChat out. */
      if (!sw_rules_has (rules, (*each)->versions) || g_str_equal ((*each)->key, "debugChat"))
        continue;

      if (node == NULL)
        {
          g_test_fail_printf ("The game writes no key %s", (*each)->key);
          continue;
        }

      if ((*each)->type == SW_FIELD_OBJECT)
        n_compared += compare_defaults ((*each)->schema, node, rules);
      else if ((*each)->type == SW_FIELD_BOOL)
        g_assert_cmpstr (node->text, ==, (*each)->number != 0 ? "true" : "false");
      else if (node->kind == SW_JSON_NUMBER && sw_json_node_to_double (node, &number))
        g_assert_cmpfloat (number, ==, (*each)->number);
      n_compared++;
    }

  return n_compared;
}

static const struct
{
  const char *name;
  const char *path;
  const char *game;
} samples[] = {
  { "2.1.3", "dmz-config/" GENERAL, "2.1" },
  { "2.2.0", "dmz-config/other-versions/general-server-2.2.0-constructed.json", "2.2" },
  { "2.1.2", "dmz-config/other-versions/general-server-2.1.2.json", "2.1" },
  { "an owner's", "dmz-config/other-versions/general-server-2.2.1.json", "2.2.1" },
};

static void
test_samples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *filename = sw_test_dup_corpus_path (samples[i].path);
      g_autoptr (SwWorkspace) workspace = NULL;
      g_autofree char *folder = NULL;
      g_autofree char *text = NULL;
      const SwContent *content;

      if (filename == NULL)
        return;

      g_assert_true (g_file_get_contents (filename, &text, NULL, NULL));
      folder = sw_test_make_server ("/" GENERAL, text, NULL);
      workspace = sw_test_open (folder, NULL);
      content = sw_workspace_refresh (workspace);

      g_assert_cmpstr (content->rules->name, ==, samples[i].game);
      g_assert_cmpuint (content->n_problems[SW_SEVERITY_ERROR], ==, 0);
      g_assert_cmpuint (content->n_problems[SW_SEVERITY_WARNING], ==, 0);
      g_assert_nonnull (content->settings->growth.node);
      if (g_str_equal (samples[i].name, content->rules->config_stamp))
        g_assert_cmpuint (compare_defaults (&sw_general_schema,
                                            content->settings->growth.node->parent, content->rules),
                          >, 200);
    }
}

#define COMBAT "config/dragonminez/combat.json"

static void
test_combat_samples (void)
{
  static const char *const paths[] = { "dmz-config/" COMBAT,
                                       "dmz-config/other-versions/combat-2.2.1-abridged.json" };
  static const char *const games[] = { "2.1", "2.2.1" };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *filename = sw_test_dup_corpus_path (paths[i]);
      g_autoptr (SwWorkspace) workspace = NULL;
      g_autofree char *folder = NULL;
      g_autofree char *text = NULL;
      const SwContent *content;

      if (filename == NULL)
        return;

      g_assert_true (g_file_get_contents (filename, &text, NULL, NULL));
      folder = sw_test_make_server ("/" COMBAT, text, NULL);
      workspace = sw_test_open (folder, games[i]);
      content = sw_workspace_refresh (workspace);

      g_assert_cmpuint (content->n_problems[SW_SEVERITY_ERROR], ==, 0);
      g_assert_cmpuint (content->n_problems[SW_SEVERITY_WARNING], ==, 0);
      if (i == 0)
        g_assert_cmpuint (
            compare_defaults (&sw_combat_schema, content->settings->combat.node, content->rules), >,
            40);
    }
}

/* An entry may leave out what the game fills in with the field's default. */
static void
assert_same_entry (const SwField *field, const SwJsonNode *shipped, const SwJsonNode *written)
{
  if (field->type != SW_FIELD_OBJECT)
    {
      g_assert_true (sw_json_node_equal (shipped, written));
      return;
    }

  for (const SwJsonNode *member = written->first; member != NULL; member = member->next)
    {
      const SwJsonNode *own = sw_json_node_get_member (shipped, member->key);
      const SwField *described =
          sw_schema_find_field (field->schema, sw_rules_get (SW_GAME_2_1), member->key);

      if (own != NULL)
        g_assert_true (sw_json_node_equal (own, member));
      else if (member->kind == SW_JSON_ARRAY)
        g_assert_cmpuint (member->n_children, ==, 0);
      else
        g_assert_cmpfloat (g_ascii_strtod (member->text, NULL), ==, described->number);
    }
}

/* Without a field of its own, a value would show as JSON text. */
static void
assert_has_editor (const SwField *field, const SwJsonNode *node, const SwRules *rules)
{
  /* The Races page shows each class by itself. */
  static const SwField class_field = { .type = SW_FIELD_OBJECT, .schema = &sw_class_schema };

  if (field == NULL || field->shape == SW_SHAPE_ANY)
    {
      g_test_message ("No editor for %s", node->key);
      g_test_fail ();
      return;
    }

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    assert_has_editor (field->type == SW_FIELD_OBJECT
                           ? sw_schema_find_field (field->schema, rules, child->key)
                       : field->id_kind == SW_ID_CLASS ? &class_field
                                                       : field->element,
                       child, rules);
}

static void
test_every_value_has_an_editor (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, "2.1") : NULL;
  const SwContent *content = workspace != NULL ? sw_workspace_refresh (workspace) : NULL;
  g_autoptr (GPtrArray) files = NULL;

  if (content == NULL)
    return;

  files = sw_snapshot_list (content->snapshot, "config/dragonminez/", "");
  g_assert_cmpuint (files->len, ==, 36);
  g_assert_cmpuint (content->problems->len, ==, 0);
  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      const SwKind *kind = sw_snapshot_find_kind (content->snapshot, document->path);

      assert_has_editor (&(SwField){ .type = SW_FIELD_OBJECT, .schema = kind->schema },
                         sw_document_lookup (document, ""), content->rules);
    }
}

static void
test_files_match_the_game (void)
{
  const SwKind *kinds[] = { SW_KIND (COMBAT),   SW_KIND (ENTITIES), SW_KIND (SKILLS),
                            SW_KIND (TRAINING), SW_KIND (USER),     SW_KIND (TECHNIQUES) };
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, "2.1") : NULL;
  const SwContent *content = workspace != NULL ? sw_workspace_refresh (workspace) : NULL;

  for (guint i = 0; content != NULL && i < G_N_ELEMENTS (kinds); i++)
    {
      const SwDocument *document = sw_snapshot_lookup_kind (content->snapshot, kinds[i], NULL);
      const SwJsonNode *root = sw_document_lookup (document, "");
      guint n_problems;

      sw_content_get_problems (content, document->path, &n_problems);
      g_assert_cmpuint (n_problems, ==, 0);
      g_assert_cmpuint (compare_defaults (kinds[i]->schema, root, content->rules), >=,
                        root->n_children);

      for (const SwJsonNode *list = root->first; list != NULL; list = list->next)
        {
          const SwField *field = sw_schema_find_field (kinds[i]->schema, content->rules, list->key);
          const SwJsonNode *shipped = sw_config_get_shipped (field);
          guint place = 0;

          if (field->element == NULL)
            continue;

          g_assert_cmpuint (shipped->n_children, ==, list->n_children);
          for (const SwJsonNode *entry = list->first; entry != NULL; entry = entry->next, place++)
            assert_same_entry (field->element,
                               entry->key != NULL ? sw_json_node_get_member (shipped, entry->key)
                                                  : sw_json_node_get_child (shipped, place),
                               entry);
        }
    }
}

static void
test_skill_for_all_races (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/config/dragonminez/skills.json",
      "{configVersion: `2.1.3`, skills: {fly: {costs: [1], allowedRaces: [ALL]},"
      " jump: {costs: [1], allowedRaces: [human]}}, skillOfferings: {goku: [fly, jump]}}",
      NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_refresh (workspace);
  const SwRace *saiyan = sw_settings_find_race (content->settings, "saiyan");

  g_assert_cmpuint (content->problems->len, ==, 0);
  g_assert_true (sw_settings_allows_skill (content->settings, saiyan, "fly"));
  g_assert_false (sw_settings_allows_skill (content->settings, saiyan, "jump"));
}

static void
test_found_by_label (void)
{
  g_autoptr (SwWorkspace) workspace = open_config ("2.2", "");
  g_autoptr (GPtrArray) hits =
      sw_search (sw_workspace_refresh (workspace), "skill prices", 1, NULL);
  g_autoptr (GPtrArray) of_fly =
      sw_search (sw_workspace_get_content (workspace), "fly price", 1, NULL);
  const SwHit *hit = hits->pdata[0];

  g_assert_cmpstr (((const SwHit *) of_fly->pdata[0])->pointer, ==, "/skills/fly");
  g_assert_cmpstr (hit->path, ==, "config/dragonminez/skills.json");
  g_assert_cmpstr (hit->pointer, ==, "/skills");
}

static void
test_new_file_copies_the_stamp (void)
{
  static const struct
  {
    const char *path;
    const char *text;
    const char *game;
    const char *stamp;
  } servers[] = {
    { "/" GENERAL, "{configVersion: `2.2.3`}", NULL, "*\"2.2.3\"*" },
    { "/" GENERAL, "{configVersion: `2.2.1`}", "2.2", "*\"2.2.1\"*" },
    { "/" COMBAT, "{configVersion: `2.1.4b`}", "2.1", "*\"2.1.4b\"*" },
    { "/" GENERAL, "{configVersion: `soon`}", "2.2.1", "*\"2.2.1\"*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (servers); i++)
    {
      g_autofree char *folder = sw_test_make_server (servers[i].path, servers[i].text, NULL);
      g_autoptr (SwWorkspace) workspace = sw_test_open (folder, servers[i].game);
      g_autofree char *text = sw_config_dup_blank_file (sw_workspace_refresh (workspace)->settings);

      g_assert_true (g_pattern_match_simple (servers[i].stamp, text));
    }
}

static void
test_classes_match_the_game (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config/config/dragonminez/races/saiyan");
  g_autoptr (SwWorkspace) workspace = open_config ("2.1", "mutant: {}");
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autofree char *ours =
      sw_race_dup_stats_file (content->settings->races->pdata[0], content->settings);
  g_autofree char *theirs = folder != NULL ? sw_test_read (folder, "stats.json") : NULL;
  g_autoptr (SwJson) made = sw_json_parse_text (ours, NULL);
  g_autoptr (SwJson) real = theirs != NULL ? sw_json_parse_text (theirs, NULL) : NULL;

  if (real == NULL)
    return;

  g_assert_cmpuint (sw_json_lookup (made, "/classes")->n_children, ==, 7);
  for (const SwJsonNode *class = sw_json_lookup (made, "/classes")->first; class;
       class = class->next)
    for (const SwJsonNode *member = class->first; member != NULL; member = member->next)
      {
        g_autofree char *pointer = sw_json_node_dup_pointer (member);

        g_assert_true (sw_json_node_equal (member, sw_json_lookup (real, pointer)));
      }
}

static void
test_commands (void)
{
  g_autoptr (SwWorkspace) before = open_config (
      "2.2", "gameplay: {sideQuestsEnabled: true}, dynamicGrowth: {repeatTargetSoftCap: 3}");
  g_autoptr (SwWorkspace) after =
      open_config ("2.2", "gameplay: {sideQuestsEnabled: false}, dynamicGrowth: "
                          "{practiceXpMultiplier: 3.5}, storage: {password: `" SECRET "`}");
  guint n_left_out;
  g_auto (GStrv) lines = sw_config_dup_commands (sw_workspace_refresh (before)->snapshot,
                                                 sw_workspace_refresh (after)->snapshot,
                                                 sw_workspace_get_rules (after), &n_left_out);

  g_assert_cmpstrv (lines,
                    SW_ALIASES ("/dmzconfig general-server dynamicGrowth repeatTargetSoftCap 8",
                                "/dmzconfig general-server gameplay sideQuestsEnabled false",
                                "/dmzreload story"));
  g_assert_cmpuint (n_left_out, ==, 2);
}

static void
test_versions_are_numbers (void)
{
  g_autoptr (SwWorkspace) newer = open_config ("2.1", "configVersion: `2.1.10`");
  g_autoptr (SwWorkspace) older = open_config ("2.1", "configVersion: `2.1.2`");

  g_assert_cmpuint (sw_workspace_refresh (newer)->problems->len, ==, 0);
  g_assert_cmpuint (sw_workspace_refresh (older)->problems->len, ==, 1);
  g_assert_true (sw_version_belongs_to ("2.1.10", sw_rules_get (SW_GAME_2_1)));
  g_assert_false (sw_version_belongs_to ("2.10.1", sw_rules_get (SW_GAME_2_1)));
}

static void
assert_same_forms (const GArray *real, const SwSettings *blank, const SwRace *race)
{
  g_assert_cmpuint ((race != NULL ? race->forms : blank->stack_forms)->len, ==, real->len);
  for (guint i = 0; i < real->len; i++)
    {
      const SwForm *wanted = &g_array_index (real, SwForm, i);
      const SwForm *form = sw_settings_find_form (blank, race, wanted->group, wanted->name);

      g_assert_true (form != NULL && form->is_default && !wanted->is_default);
      g_assert_cmpmem (form->multipliers, sizeof form->multipliers, wanted->multipliers,
                       sizeof wanted->multipliers);
      g_assert_cmpstr (form->skill, ==, wanted->skill);
      g_assert_cmpint (form->skill_level, ==, wanted->skill_level);
      g_assert_cmpstr (form->requisites, ==, wanted->requisites);
      g_assert_cmpfloat (form->requisite_mastery, ==, wanted->requisite_mastery);
      g_assert_cmpfloat (form->max_mastery, ==, wanted->max_mastery);
      g_assert_cmpfloat (form->mastery_multiplier, ==, wanted->mastery_multiplier);
      g_assert_cmpfloat (form->stamina_drain, ==, wanted->stamina_drain);
    }
}

static void
test_forms_match_the_game (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwWorkspace) generated = folder != NULL ? sw_test_open (folder, "2.1") : NULL;
  g_autoptr (SwWorkspace) empty = open_config ("2.1", "");
  const SwSettings *blank = sw_workspace_refresh (empty)->settings;
  const SwSettings *real;

  if (generated == NULL)
    return;

  real = sw_workspace_refresh (generated)->settings;
  assert_same_forms (real->stack_forms, blank, NULL);
  for (guint i = 0; i < real->races->len; i++)
    assert_same_forms (((SwRace *) real->races->pdata[i])->forms, blank, blank->races->pdata[i]);
}

static void
test_own_group_replaces_default (void)
{
  g_autofree char *folder =
      sw_test_make_server ("/config/dragonminez/races/saiyan/forms/mine.json",
                           "{groupName: SSGrades, forms: {spark: {strMultiplier: 9}}}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwSettings *settings = sw_workspace_refresh (workspace)->settings;
  const SwRace *race = sw_settings_find_race (settings, "saiyan");

  g_assert_nonnull (sw_settings_find_form (settings, race, "ssgrades", "spark"));
  g_assert_null (sw_settings_find_form (settings, race, "ssgrades", "supersaiyan"));
  g_assert_nonnull (sw_settings_find_form (settings, race, "oozaru", "oozaru"));
}

static void
test_found_in_owners_words (void)
{
  static const char *const cases[][2] = {
    { "add a new wish", "Shenron · *" },
    { "put an npc", "* · NPCs · *" },
    { "dialogue", "Roshi · Dialogue*" },
    { "hours", "Length of the Story · *" },
    { "turnip", "Turnip_Trainee · A player*" },
    { "super saiyan 4", "Super Saiyan 4 · Form · Saiyan · ?*" },
  };
  g_autofree char *folder = sw_test_make_server (
      "/" GENERAL, "{configVersion: `2.2.0`}", "dialogues/roshi.json", "{`npc`: `roshi`}",
      "/usercache.json",
      "[{`name`: `Turnip_Trainee`, `uuid`: `00000000-0000-4000-8000-000000000001`}]", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) hits =
          sw_search (sw_workspace_refresh (workspace), cases[i][0], 9, NULL);
      const SwHit *hit = hits->len > 0 ? hits->pdata[0] : NULL;
      g_autofree char *found =
          hit != NULL ? g_strjoin (" · ", hit->title, hit->detail, NULL) : NULL;

      if (found == NULL || !g_pattern_match_simple (cases[i][1], found))
        g_error ("“%s” finds %s", cases[i][0], found != NULL ? found : "nothing");
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/config/mistakes", mistakes, test_mistake);
  g_test_add_func ("/config/samples", test_samples);
  g_test_add_func ("/config/files-match-the-game", test_files_match_the_game);
  g_test_add_func ("/config/every-value-has-an-editor", test_every_value_has_an_editor);
  g_test_add_func ("/config/skill-for-all-races", test_skill_for_all_races);
  g_test_add_func ("/config/found-by-label", test_found_by_label);
  g_test_add_func ("/config/found-in-owners-words", test_found_in_owners_words);
  g_test_add_func ("/config/combat-samples", test_combat_samples);
  g_test_add_func ("/config/new-file-copies-the-stamp", test_new_file_copies_the_stamp);
  g_test_add_func ("/config/classes-match-the-game", test_classes_match_the_game);
  g_test_add_func ("/config/commands", test_commands);
  g_test_add_func ("/config/versions-are-numbers", test_versions_are_numbers);
  g_test_add_func ("/config/forms-match-the-game", test_forms_match_the_game);
  g_test_add_func ("/config/own-group-replaces-default", test_own_group_replaces_default);

  return g_test_run ();
}
