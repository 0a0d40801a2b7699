/* Prices and offerings, in skills.json and in each race's character.json, that the game does not
 * use as they read. */

#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "dmz/config/sw-skill.h"

#include <glib/gi18n.h>

static void
check_prices (const SwReport *report, const SwJsonNode *prices)
{
  for (const SwJsonNode *node = prices != NULL ? prices->first : NULL; node != NULL;
       node = node->next)
    if (node->end > node->start && !sw_json_node_to_int (node, &(int){ 0 }))
      sw_problem_suggest_literal (
          sw_report_add (report, SW_CODE_MISREAD_VALUE, node,
                         _ ("The game drops a price that is no number, so the later ones move up "
                            "and the skill has one level less.")),
          "-1", SW_FIX_GUESS);
}

static void
check_form_skill (const SwSettings *self, const SwReport *report, const SwSkill *skill)
{
  g_autofree char *lower = g_ascii_strdown (skill->id, -1);
  g_autofree char *plural = g_strconcat (lower, "s", NULL);
  const char *meant =
      !sw_settings_is_form_skill (self, lower) && sw_settings_is_form_skill (self, plural) ? plural
                                                                                           : lower;

  if (!g_str_equal (meant, skill->id))
    {
      SwProblem *problem =
          sw_report_add (report, SW_CODE_CONFIG_REWRITTEN, skill->node,
                         _ ("The game renames “%s” and writes this file anew, without comments or "
                            "unknown keys, and with no backup."),
                         skill->id);

      if (sw_json_node_get_member (skill->node->parent, meant) == NULL)
        sw_problem_suggest_key (problem, meant, SW_FIX_CERTAIN);
    }

  check_prices (report, skill->costs);

  /* Which form skills 2.2 ships is not known. */
  if (skill->max_level > 0 && !sw_settings_is_form_skill (self, meant) &&
      (self->skills_document != NULL || sw_rules_has (self->rules, SW_VERSIONS_2_1)))
    sw_report_add (report, SW_CODE_NO_EFFECT, skill->node,
                   _ ("“%s” is not among the form skills of skills.json, so the game does not use "
                      "these prices."),
                   skill->id);
}

static void
check_letter_case (const SwReport *report, const SwJsonNode *map)
{
  for (const SwJsonNode *node = sw_json_node_is (map, SW_JSON_OBJECT) ? map->first : NULL;
       node != NULL; node = node->next)
    {
      g_autofree char *lower = g_ascii_strdown (node->key, -1);
      SwProblem *problem;

      if (g_str_equal (lower, node->key) || sw_schema_is_comment_key (node->key))
        continue;

      problem = sw_report_add (
          report, SW_CODE_NO_EFFECT, node,
          _ ("The game looks for this key in lower case, so it never finds “%s”."), node->key);
      if (sw_json_node_get_member (map, lower) == NULL)
        sw_problem_suggest_key (problem, lower, SW_FIX_GUESS);
    }
}

static gboolean
lacks_prices (const SwSettings *self, const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const SwJsonNode *prices = sw_settings_get_skill_prices (self, id);

  return !sw_settings_is_form_skill (self, id) &&
         (prices != NULL ? prices->n_children == 0 : sw_rules_has (self->rules, SW_VERSIONS_2_1));
}

/* One finding for all, since a short "skills" map leaves dozens without prices. */
static void
check_offerings (const SwSettings *self, const SwReport *report)
{
  const SwJsonNode *own = sw_document_lookup (self->skills_document, "/skillOfferings");
  const SwJsonNode *map = own != NULL ? own : sw_skills_get_shipped (self->rules, "skillOfferings");
  const SwJsonNode *place =
      own != NULL ? NULL : sw_document_lookup (self->skills_document, "/skills");
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) names = g_string_new (NULL);

  for (const SwJsonNode *list = map->first; list != NULL; list = list->next)
    for (const SwJsonNode *item = list->first; item != NULL; item = item->next)
      if (item->kind == SW_JSON_STRING && g_hash_table_add (seen, (gpointer) item->text) &&
          lacks_prices (self, item->text))
        {
          place = place != NULL ? place : item;
          g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", item->text);
        }

  if (names->len > 0)
    sw_report_add (
        report, SW_CODE_SKILL_WITHOUT_PRICES, place,
        _ ("Masters offer what has no prices under “skills”, so nobody can learn it: %s."),
        names->str);
}

void
sw_settings_check_skills (const SwSettings *self, GPtrArray *problems)
{
  const SwDocument *document = self->skills_document;

  for (guint r = 0; r < self->races->len; r++)
    {
      const SwRace *race = self->races->pdata[r];

      if (race->document == NULL ||
          sw_snapshot_lookup (self->snapshot, race->document->path) != race->document)
        continue;

      for (guint i = 0; i < race->form_skills->len; i++)
        check_form_skill (self, &(SwReport){ problems, race->document->path, race->document->json },
                          &g_array_index (race->form_skills, SwSkill, i));
    }

  if (document != NULL)
    {
      const SwReport report = { problems, document->path, document->json };

      check_letter_case (&report, sw_document_lookup (document, "/skills"));
      check_letter_case (&report, sw_document_lookup (document, "/skillOfferings"));
      check_offerings (self, &report);
    }

  document = sw_snapshot_lookup_kind (self->snapshot, SW_KIND (TECHNIQUES), NULL);
  for (const SwJsonNode *map = document != NULL && document->json != NULL
                                   ? sw_json_get_root (document->json)->first
                                   : NULL;
       map != NULL; map = map->next)
    if (map->key != NULL && g_str_has_suffix (map->key, "Attacks"))
      check_letter_case (&(SwReport){ problems, document->path, document->json }, map);
}
