/* What a zoo needs once, and the blanks that the web panel leaves behind. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-tycoon-check.h"
#include "tycoon/pages/sw-tycoon-schema.h"
#include "tycoon/pages/sw-tycoon-setup.h"

static void
report_server (GPtrArray *problems, SwCode code, const char *message)
{
  sw_report_add (&(const SwReport){ problems }, code, NULL, "%s", message);
}

static void
check_singles (const SwTycoon *zoo, GPtrArray *problems)
{
  static const SwTycoonKind singles[] = { SW_TYCOON_ECONOMY, SW_TYCOON_MENU_CONFIG,
                                          SW_TYCOON_DATA_ARTIFACT, SW_TYCOON_MARKET_ARTIFACT };

  for (guint i = 0; i < G_N_ELEMENTS (singles); i++)
    {
      const GPtrArray *entries = sw_tycoon_get_kind (zoo, singles[i]);

      for (guint j = 1; j < entries->len; j++)
        sw_tycoon_report (
            problems, entries->pdata[j], NULL, SW_CODE_AMBIGUOUS_ENTRY,
            _ ("A server needs one entry of this kind, and “%s” is another. Tycoon uses "
               "only one of them."),
            sw_tycoon_get_first (zoo, singles[i])->id);
    }

  if (sw_tycoon_get_first (zoo, SW_TYCOON_DATA_ARTIFACT) == NULL)
    report_server (problems, SW_CODE_NO_ARTIFACT,
                   _ ("The zoo has no “Saved Zoos” entry, so Tycoon stores nothing and players "
                      "lose their zoos at each restart."));
  if (sw_tycoon_get_first (zoo, SW_TYCOON_ECONOMY) == NULL)
    report_server (problems, SW_CODE_NO_ECONOMY,
                   _ ("The zoo has no “Economy” entry, so Tycoon uses its own values, which are "
                      "unpublished."));
}

static void
check_commands (const SwTycoon *zoo, GPtrArray *problems)
{
  static const SwTycoonKind kinds[] = { SW_TYCOON_ADMIN_COMMAND, SW_TYCOON_COLLECT_COMMAND,
                                        SW_TYCOON_VISIT_COMMAND, SW_TYCOON_CUSTOM_COMMAND };
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (guint j = 0; j < sw_tycoon_get_kind (zoo, kinds[i])->len; j++)
      {
        const SwTycoonEntry *entry = sw_tycoon_get_kind (zoo, kinds[i])->pdata[j];
        const char *key = entry->kind == SW_TYCOON_CUSTOM_COMMAND ? "command" : "commandName";
        const char *word = sw_tycoon_entry_get_text (entry, key);

        if (*word != '\0' && !g_hash_table_add (words, g_ascii_strdown (word, -1)))
          sw_tycoon_report (problems, entry, key, SW_CODE_AMBIGUOUS_ENTRY,
                            _ ("Another entry is the command /%s too, and only one of them works."),
                            word);
      }
}

static void
check_blank (const SwTycoonEntry *entry, const char *name, const char *outcome, GPtrArray *problems)
{
  const SwField *field =
      sw_tycoon_schema_find (sw_tycoon_kind_get_documented (entry->kind)->schema, name, NULL);
  g_autofree char *usual = NULL;

  if (field->type == SW_FIELD_STRING ? *sw_tycoon_entry_get_text (entry, name) != '\0'
                                     : sw_tycoon_entry_get_number (entry, name) != 0)
    return;

  usual = field->type == SW_FIELD_STRING ? sw_json_quote (field->text)
                                         : sw_text_from_double (field->number);
  sw_problem_set_fix (
      sw_tycoon_report (
          problems, entry, name, SW_CODE_PANEL_BLANK,
          _ ("“%s” is zero or empty, as the web panel leaves a field that nobody filled in. %s"),
          name, outcome),
      SW_FIX_SET, SW_FIX_GUESS, _ ("Use the Usual Value"), NULL, usual);
}

static void
check_blanks (const SwTycoon *zoo, GPtrArray *problems)
{
  static const struct
  {
    SwTycoonKind kind;
    const char *name;
    const char *outcome;
  } fields[] = {
    { SW_TYCOON_ECONOMY, "maxAnimalLevel", N_ ("Animals cannot gain levels.") },
    { SW_TYCOON_ANIMAL, "spaceCost", N_ ("The animal takes up no space.") },
    { SW_TYCOON_ANIMAL, "baseRevenueRate", N_ ("The animal earns nothing.") },
    { SW_TYCOON_DECORATION, "maxPerPlayer", N_ ("Nobody may own one.") },
    { SW_TYCOON_ADMIN_COMMAND, "commandName", N_ ("The command has no name.") },
    { SW_TYCOON_COLLECT_COMMAND, "commandName", N_ ("The command has no name.") },
    { SW_TYCOON_VISIT_COMMAND, "commandName", N_ ("The command has no name.") },
    { SW_TYCOON_ADMIN_COMMAND, "permission",
      N_ ("Every player may be able to use the admin commands.") },
  };
  const SwTycoonEntry *economy = sw_tycoon_get_first (zoo, SW_TYCOON_ECONOMY);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    for (guint j = 0; j < sw_tycoon_get_kind (zoo, fields[i].kind)->len; j++)
      check_blank (sw_tycoon_get_kind (zoo, fields[i].kind)->pdata[j], fields[i].name,
                   _ (fields[i].outcome), problems);

  if (economy != NULL && sw_tycoon_entry_get_number (economy, "revenueMultiplierAtZero") == 0)
    check_blank (economy, "revenueMultiplierAtMax", _ ("No animal earns anything."), problems);
}

static void
check_panels (const SwTycoon *zoo, GPtrArray *problems)
{
  const GPtrArray *menus = sw_tycoon_get_kind (zoo, SW_TYCOON_MENU);

  for (guint i = 0; i < menus->len; i++)
    if (!sw_tycoon_is_opened (zoo, menus->pdata[i]))
      sw_tycoon_report (
          problems, menus->pdata[i], NULL, SW_CODE_MENU_NEVER_OPENED, "%s",
          _ ("Nothing opens this control panel. Add a command, such as /zoo, that runs it."));
}

static void
check_plugins (const SwTycoon *zoo, GPtrArray *problems)
{
  g_autoptr (GArray) steps = sw_tycoon_list_setup (zoo);

  for (guint i = 0; i < steps->len; i++)
    {
      const SwSetupStep *step = &g_array_index (steps, SwSetupStep, i);
      const SwReport report = step->needed_by != NULL
                                  ? sw_tycoon_get_report (problems, step->needed_by)
                                  : (SwReport){ problems };

      if (step->kind == SW_SETUP_PLUGIN && step->state == SW_SETUP_MISSING)
        sw_report_add (&report, SW_CODE_MISSING_PLUGIN,
                       step->needed_by != NULL ? step->needed_by->node : NULL,
                       _ ("Not on this server: %s. %s"), step->title, step->purpose);
    }

  /* Without a count, so that one more entry is not one more problem. */
  if (sw_tycoon_count_guessed (zoo) > 0)
    report_server (
        problems, SW_CODE_GUESSED_TYPE,
        _ ("Without Tycoon’s JAR the types of most entries are guesses, and a server "
           "skips a type that it does not know. Press “Choose the JAR…” on the Overview, "
           "or put the JAR in plugins/Typewriter/extensions and fix all problems."));
}

void
sw_tycoon_check_setup (const SwTycoon *zoo, GPtrArray *problems)
{
  check_singles (zoo, problems);
  check_commands (zoo, problems);
  check_blanks (zoo, problems);
  check_panels (zoo, problems);
  check_plugins (zoo, problems);
}
