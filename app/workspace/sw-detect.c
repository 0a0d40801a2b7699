#include "config.h"

#include "workspace/sw-detect.h"

#include "core/sw-version.h"
#include "dmz/story/sw-defaults.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns: (nullable): the rules for a version that begins with two numbers, as "2.1.3" does. */
static const SwRules *
find_rules_of_version (const char *version)
{
  if (version == NULL || !g_regex_match_simple ("^\\d+\\.\\d", version, 0, 0))
    return NULL;

  /* A dash sorts below the release, so "2.2.1-" takes in the test builds of 2.2.1. */
  if (sw_version_compare (version, "2.2.1-") >= 0)
    return sw_rules_get (SW_GAME_2_2_1);

  return sw_rules_get (sw_version_compare (version, "2.2.0-") >= 0 ? SW_GAME_2_2 : SW_GAME_2_1);
}

static const char *
get_text (const SwDocument *document, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (sw_document_lookup (document, ""), key);

  return sw_json_node_is (member, SW_JSON_STRING) ? member->text : NULL;
}

static const SwRules *
detect_from_stamps (const SwSnapshot *snapshot, char **reason)
{
  const SwLayout *layout = sw_snapshot_get_layout (snapshot);
  const SwRules *oldest = sw_rules_get (SW_GAME_2_1);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, layout->story, "");
  const SwRules *rules = NULL;
  const char *stamp = NULL;
  gboolean has_defaults = FALSE;

  /* A newer game leaves older stamps on the files that it cannot upgrade, never the reverse. */
  for (guint i = 0; i < documents->len && (rules == NULL || rules == oldest); i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);
      const char *version = get_text (document, "defaultsVersion");

      if (find_rules_of_version (version) != NULL)
        rules = find_rules_of_version (stamp = version);
      else if (!has_defaults && document->json != NULL)
        has_defaults =
            sw_defaults_check (oldest, document->path + strlen (layout->story)) == SW_DEFAULT_YES;
    }

  if (rules != NULL)
    *reason = g_strdup_printf (_ ("The default quests are stamped %s."), stamp);
  else if (has_defaults)
    *reason = g_strdup (_ ("The default quests have no version stamp, as before 2.1.2."));

  return rules == NULL && has_defaults ? oldest : rules;
}

const SwRules *
sw_detect_rules (const SwSnapshot *snapshot, const char *jar_version, char **reason)
{
  const SwDocument *config = sw_snapshot_lookup_kind (snapshot, SW_KIND (GENERAL), NULL);
  const char *config_version = get_text (config, "configVersion");
  const SwRules *rules;

  if (find_rules_of_version (jar_version) != NULL)
    {
      *reason = g_strdup_printf (_ ("The mod in mods/ is version %s."), jar_version);
      return find_rules_of_version (jar_version);
    }

  if (find_rules_of_version (config_version) != NULL)
    {
      *reason =
          g_strdup_printf (_ ("general-server.json was written by version %s."), config_version);
      return find_rules_of_version (config_version);
    }

  rules = detect_from_stamps (snapshot, reason);
  if (rules != NULL)
    return rules;

  *reason = g_strdup (_ ("Nothing here tells the mod’s version, so 2.2 is assumed."));

  return sw_rules_get (SW_GAME_2_2);
}
