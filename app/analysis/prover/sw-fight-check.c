#include "config.h"

#include "analysis/prover/sw-fight-check.h"

#include "dmz/story/sw-describe.h"
#include "format/sw-json-write.h"
#include "play/sw-enemy.h"
#include "play/sw-fight-words.h"
#include "schema/sw-report.h"

#include <glib/gi18n.h>

/* The mod's own story has at most twenty at once. */
#define MAX_SPAWNS 200

SwFoeForm
sw_fight_suggest (const SwStory *story,
                  const SwQuest *quest,
                  guint objective,
                  int level,
                  double toughness)
{
  SwFighter fighter = sw_fighter_make_usual (sw_story_get_sources (story)->settings, level);
  SwFoeForm numbers = sw_combat_suggest (&fighter, toughness);
  SwObjective trial = quest->objectives[objective];
  SwQuest copy = *quest;
  SwEncounter encounter;
  double share;

  /* A crowd, or an enemy with more forms, shares the toughness between health and damage. */
  trial.stats = (SwEnemyStats){ numbers.health, numbers.melee, numbers.ki };
  copy.objectives = &trial;
  if (!sw_encounter_init (&encounter, story, &copy, 0, &fighter) || encounter.fight.toughness <= 0)
    return numbers;

  share = toughness / encounter.fight.toughness;

  return sw_combat_suggest (&fighter, toughness * share);
}

char *
sw_foe_form_dup_json (const SwFoeForm *numbers)
{
  return g_strdup_printf ("{\"health\": %.0f.0, \"meleeDamage\": %.0f.0, \"kiDamage\": %.0f.0}",
                          numbers->health, numbers->melee, numbers->ki);
}

static double
count_template_enemies (const SwJsonNode *root)
{
  static const char *const keys[] = { "count", "waves", "mobs_per_wave" };
  double count = 1;
  double factor;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (sw_json_node_to_double (sw_json_node_get_member (root, keys[i]), &factor))
      count *= MAX (1, factor);

  return count;
}

char *
sw_fight_fit_template (const SwSettings *settings, int level, const char *template)
{
  g_autoptr (SwJson) json = sw_json_parse_text (template, NULL);
  const SwJsonNode *root = json != NULL ? sw_json_get_root (json) : NULL;
  SwFighter fighter = sw_fighter_make_usual (settings, level);
  g_autoptr (SwJson) fitting = NULL;
  g_autofree char *members = NULL;
  SwFoeForm numbers;
  GString *text;

  if (root == NULL || sw_json_node_get_member (root, "meleeDamage") == NULL)
    return g_strdup (template);

  numbers = sw_combat_suggest (&fighter, 1 / count_template_enemies (root));
  members = sw_foe_form_dup_json (&numbers);
  fitting = sw_json_parse_text (members, NULL);
  text = g_string_new ("{");
  for (const SwJsonNode *each = root->first; each != NULL; each = each->next)
    {
      const SwJsonNode *number = sw_json_node_get_member (sw_json_get_root (fitting), each->key);
      g_autofree char *value = sw_json_node_dup_strict (number != NULL ? number : each);

      g_string_append_printf (text, "\"%s\": %s%s", each->key, value, each->next ? ", " : "}");
    }

  return g_string_free (text, FALSE);
}

typedef struct
{
  const SwStory *story;
  const SwQuest *quest;
  int level;
  SwReport report;
} Check;

static void
offer_numbers (const Check *self, guint objective, SwProblem *problem)
{
  SwFoeForm numbers = sw_fight_suggest (self->story, self->quest, objective, self->level, 1);
  g_autofree char *pointer = sw_json_node_dup_pointer (self->quest->objectives[objective].node);
  g_autofree char *json = sw_foe_form_dup_json (&numbers);
  g_autofree char *label = g_strdup_printf (_ ("Use Numbers for Level %d"), self->level);

  sw_problem_set_fix (problem, SW_FIX_SET_MEMBERS, SW_FIX_GUESS, label, pointer, json);
}

static const SwJsonNode *
get_place (const SwObjective *objective, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (objective->node, key);

  return member != NULL ? member : objective->node;
}

static int
count_spawns (const SwObjective *objective)
{
  return objective->type == SW_OBJECTIVE_SURVIVE_WAVES ? objective->mobs_per_wave
                                                       : objective->required;
}

static void
report_crowd (const Check *self, const SwObjective *objective)
{
  g_autofree char *count = sw_text_from_amount (count_spawns (objective));

  sw_report_add (
      &self->report, SW_CODE_TOO_MANY_SPAWNS,
      get_place (objective,
                 objective->type == SW_OBJECTIVE_SURVIVE_WAVES ? "mobs_per_wave" : "count"),
      _ ("The game spawns all %s of these enemies at once, for each player who starts the quest. "
         "That can freeze the server; the mod’s own quests stop at about 20."),
      count);
}

static void
check_toughness (const Check *self, guint index)
{
  const SwObjective *objective = &self->quest->objectives[index];
  SwFighter fighter =
      sw_fighter_make_usual (sw_story_get_sources (self->story)->settings, self->level);
  g_autofree char *name = NULL;
  g_autofree char *level = NULL;
  g_autofree char *toughness = NULL;
  g_autofree char *outlook = NULL;
  SwEncounter encounter;

  sw_encounter_init (&encounter, self->story, self->quest, index, &fighter);
  if (sw_fight_is_fair (encounter.fight.toughness))
    return;

  name = sw_describe_id (self->story, SW_ID_ENTITY, objective->target);
  level = sw_text_from_amount (self->level);
  toughness = sw_fight_describe_toughness (encounter.fight.toughness);
  outlook = sw_fight_describe_outlook (&fighter, &encounter.foe);
  offer_numbers (
      self, index,
      sw_report_add (&self->report, SW_CODE_FIGHT_TOO_HARD, get_place (objective, "health"),
                     /* Translators: the last two %s are sentences on the fight. */
                     _ ("Players meet %s at level %s. %s %s"), name, level, toughness, outlook));
}

static void
check_objective (const Check *self, guint index, gboolean is_suspect)
{
  const SwObjective *objective = &self->quest->objectives[index];

  if (sw_json_node_get_member (objective->node, "health") == NULL)
    offer_numbers (
        self, index,
        sw_report_add (&self->report, SW_CODE_WEAK_ENEMY, objective->node, "%s",
                       _ ("No health is given, so the game spawns this enemy with 20 HP, "
                          "whatever it usually has.")));

  if (count_spawns (objective) > MAX_SPAWNS)
    report_crowd (self, objective);
  else if (is_suspect)
    check_toughness (self, index);
}

void
sw_fight_check (const SwStory *story,
                const SwQuest *quest,
                int level,
                double toughness,
                GPtrArray *problems)
{
  const Check check = {
    story, quest, level, { problems, quest->document->path, quest->document->json, quest->key }
  };

  for (guint i = 0; i < quest->n_objectives; i++)
    if (sw_objective_spawns_enemies (&quest->objectives[i]))
      check_objective (&check, i, !sw_fight_is_fair (toughness));
}
