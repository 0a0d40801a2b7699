/* Mistakes in general-server.json that no single field shows. */

#include "config.h"

#include "core/sw-version.h"
#include "dmz/config/sw-settings-private.h"
#include "dmz/config/sw-settings-schema.h"

#include <glib/gi18n.h>

static void
check_version (SwConfigFile *file)
{
  const SwJsonNode *node = sw_json_node_get_member (file->root, "configVersion");
  const char *version = sw_json_node_to_string (node);
  g_autofree char *stamp = g_strdup_printf ("\"%s\"", file->settings->stamp);
  const char *outcome = _ ("At its next start the game writes the file anew, which drops comments "
                           "and unknown keys, and can put values back to new defaults.");

  if (!sw_version_is_stamp (version))
    sw_problem_set_fix (sw_report_add (&file->reader.report, SW_CODE_OLD_CONFIG, node, "%s %s",
                                       _ ("“configVersion” is missing, or is not three numbers."),
                                       outcome),
                        SW_FIX_SET, SW_FIX_GUESS, _ ("Set the Version"), "/configVersion", stamp);
  else if (sw_version_compare (version, file->settings->rules->config_stamp) < 0)
    sw_report_add (&file->reader.report, SW_CODE_OLD_CONFIG, node,
                   /* Translators: the last %s is a sentence on what the game does. */
                   _ ("This file is from version %s, which is older than %s. %s"), version,
                   file->settings->rules->config_stamp, outcome);
}

/* The game loads these as null, and only fails later. */
static void
check_not_null (SwConfigFile *file, const SwJsonNode *node)
{
  if (sw_json_node_is (node, SW_JSON_NULL))
    sw_problem_set_fix (sw_report_add (&file->reader.report, SW_CODE_BAD_VALUE, node,
                                       _ ("“%s” is null. The game fails as soon as it needs it."),
                                       node->key),
                        SW_FIX_REMOVE, SW_FIX_CERTAIN, _ ("Remove the Key"), NULL, NULL);
}

static void
check_boost_sources (SwConfigFile *file, const SwJsonNode *boosts)
{
  for (const SwJsonNode *list = boosts != NULL ? boosts->first : NULL; list; list = list->next)
    {
      SwGuess guess = { .word = list->key };
      SwProblem *problem;

      for (const SwChoice *source = sw_tp_source_choices; source->value != NULL; source++)
        if (sw_rules_has (file->settings->rules, source->versions))
          sw_guess_offer (&guess, source->value);
      if (g_strcmp0 (guess.best, list->key) == 0)
        continue;

      problem = sw_report_add (&file->reader.report, SW_CODE_UNKNOWN_KEY, list,
                               _ ("The game has no source of TP called “%s”."), list->key);
      if (guess.best != NULL)
        sw_problem_suggest_key (problem, guess.best, SW_FIX_GUESS);
    }
}

void
sw_config_file_check_general (SwConfigFile *self)
{
  const SwGameplay *gameplay = &self->settings->gameplay;

  check_version (self);
  check_not_null (self, sw_json_node_get_member (gameplay->node, "maxValue"));
  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    if ((*block)->schema != NULL && sw_rules_has (self->settings->rules, (*block)->versions))
      check_not_null (self, sw_field_lookup (*block, self->root));
  check_boost_sources (self, gameplay->boosts_node);
}
