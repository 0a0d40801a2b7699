/* What a zoo needs once, and the blanks that the web panel leaves behind. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-tycoon-check.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#include <string.h>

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

static gboolean
mentions (const SwJsonNode *node, const char *id)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    if (mentions (child, id))
      return TRUE;

  return node->kind == SW_JSON_STRING && g_strcmp0 (node->key, "baseMenuId") != 0 &&
         g_strcmp0 (node->key, "name") != 0 &&
         g_str_equal (g_str_has_prefix (node->text, "gui:") && strchr (node->text, ' ') != NULL
                          ? strchr (node->text, ' ') + 1
                          : node->text,
                      id);
}

static gboolean
is_opened (const SwTycoon *zoo, const SwTycoonEntry *menu)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      /* A menu that others inherit from need not be opened itself. */
      if (entry != menu && (mentions (entry->node, menu->id) ||
                            g_str_equal (sw_tycoon_entry_get_text (entry, "baseMenuId"), menu->id)))
        return TRUE;
    }

  return FALSE;
}

static void
check_panels (const SwTycoon *zoo, GPtrArray *problems)
{
  const GPtrArray *menus = sw_tycoon_get_kind (zoo, SW_TYCOON_MENU);

  for (guint i = 0; i < menus->len; i++)
    if (!is_opened (zoo, menus->pdata[i]))
      sw_tycoon_report (
          problems, menus->pdata[i], NULL, SW_CODE_MENU_NEVER_OPENED, "%s",
          _ ("Nothing opens this control panel. Add a command, such as /zoo, that runs it."));
}

static gboolean
has_mount (const SwTycoon *zoo)
{
  const GPtrArray *animals = sw_tycoon_get_kind (zoo, SW_TYCOON_ANIMAL);

  for (guint i = 0; i < animals->len; i++)
    if (sw_tycoon_entry_get_number (animals->pdata[i], "isMountable") != 0)
      return TRUE;

  return FALSE;
}

static void
check_plugins (const SwTycoon *zoo, GPtrArray *problems)
{
  const SwBlueprints *known = sw_tycoon_get_blueprints (zoo);

  if (sw_blueprints_lack_plugin (known, "vault"))
    report_server (problems, SW_CODE_MISSING_PLUGIN,
                   _ ("plugins/ has no Vault. Without it and an economy plugin, costs and rewards "
                      "do nothing."));
  if (sw_tycoon_get_first (zoo, SW_TYCOON_ADVENTURE_MAP) != NULL &&
      (sw_blueprints_lack_plugin (known, "temporarydimension") ||
       sw_blueprints_lack_plugin (known, "slime")))
    report_server (problems, SW_CODE_MISSING_PLUGIN,
                   _ ("The adventure map needs TemporaryDimension and SlimeWorldManager, and they "
                      "are not both here."));
  if (has_mount (zoo) && (sw_blueprints_lack_plugin (known, "vehicle") ||
                          sw_blueprints_lack_plugin (known, "packetevents")))
    report_server (
        problems, SW_CODE_MISSING_PLUGIN,
        _ ("Riding animals needs Vehicle and PacketEvents, and they are not both here."));
  if (sw_tycoon_get_first (zoo, SW_TYCOON_MARKET_ARTIFACT) != NULL &&
      sw_blueprints_lack_plugin (known, "redis"))
    report_server (problems, SW_CODE_MISSING_PLUGIN,
                   _ ("Without Redis, the market and the ranking stay on this one server."));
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
