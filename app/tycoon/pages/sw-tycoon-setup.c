#include "config.h"

#include "tycoon/pages/sw-tycoon-setup.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  FOUND_AS_EXTENSION,
  FOUND_AS_PLUGIN,
  FOUND_IF_WELL_KNOWN, /* any of many plugins will do, and only the usual ones are recognised */
} Search;

typedef struct
{
  const char *title;
  const char *purpose;
  Search search;
  const char *const *words; /* its name holds one of these */
  SwTycoonKind kind;        /* of the entry that needs it */
  gboolean is_optional;     /* so it is needed only if there is such an entry */
  const char *flag;         /* a field that this entry has switched on; may be NULL */
} Dependency;

static const Dependency dependencies[] = {
  { N_ ("Entity extension"), N_ ("It shows the animals in the world."), FOUND_AS_EXTENSION,
    SW_ALIASES ("entity"), SW_TYCOON_ANIMAL },
  { N_ ("GUI extension"), N_ ("It draws the control panel."), FOUND_AS_EXTENSION,
    SW_ALIASES ("gui"), SW_TYCOON_MENU },
  { N_ ("Vault"), N_ ("Without it, costs and rewards do nothing."), FOUND_AS_PLUGIN,
    SW_ALIASES ("vault"), SW_TYCOON_ECONOMY },
  { N_ ("An economy plugin"), N_ ("One such as EssentialsX keeps the players’ money."),
    FOUND_IF_WELL_KNOWN, SW_ALIASES ("essentials", "conomy", "cmi", "coinsengine"),
    SW_TYCOON_ECONOMY },
  { N_ ("RPG Core extension"), N_ ("It gives the zoo level."), FOUND_AS_EXTENSION,
    SW_ALIASES ("rpg"), SW_TYCOON_ECONOMY, TRUE, "zooProfessionId" },
  { N_ ("Vehicle and PacketEvents"), N_ ("Players need both to ride animals."), FOUND_AS_PLUGIN,
    SW_ALIASES ("vehicle+packetevents"), SW_TYCOON_ANIMAL, TRUE, "isMountable" },
  { N_ ("TemporaryDimension and SlimeWorldManager"), N_ ("The adventure map needs both."),
    FOUND_AS_PLUGIN, SW_ALIASES ("temporarydimension+slime"), SW_TYCOON_ADVENTURE_MAP, TRUE },
  { N_ ("Redis"), N_ ("Without it, the market and the ranking stay on this one server."),
    FOUND_AS_PLUGIN, SW_ALIASES ("redis"), SW_TYCOON_MARKET_ARTIFACT, TRUE },
};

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

gboolean
sw_tycoon_is_opened (const SwTycoon *zoo, const SwTycoonEntry *menu)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      const SwJsonNode *base = sw_tycoon_entry_find (entry, "baseMenuId");

      /* A menu that others inherit from need not be opened itself. */
      if (entry != menu && (mentions (entry->node, menu->id) ||
                            (base != NULL && g_strcmp0 (base->text, menu->id) == 0)))
        return TRUE;
    }

  return FALSE;
}

guint
sw_tycoon_count_guessed (const SwTycoon *zoo)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      count += entry->blueprint != NULL && entry->blueprint->is_provisional;
    }

  return count;
}

/* @word: or several, joined by '+', which are all needed */
static SwSetupState
look_for (const SwBlueprints *known, Search search, const char *word)
{
  g_auto (GStrv) parts = g_strsplit (word, "+", -1);
  SwSetupState worst = SW_SETUP_DONE;

  for (char **part = parts; *part != NULL; part++)
    {
      gboolean is_extension = search == FOUND_AS_EXTENSION;
      gboolean is_sure =
          is_extension ? sw_blueprints_have_extensions (known)
                       : search == FOUND_AS_PLUGIN && sw_blueprints_lack_plugin (known, *part);

      if (!(is_extension ? sw_blueprints_have_extension : sw_blueprints_have_plugin) (known, *part))
        worst = MAX (worst, is_sure ? SW_SETUP_MISSING : SW_SETUP_UNKNOWN);
    }

  return worst;
}

static const SwTycoonEntry *
find_user (const SwTycoon *zoo, const Dependency *dependency)
{
  const GPtrArray *entries = sw_tycoon_get_kind (zoo, dependency->kind);

  for (guint i = 0; i < entries->len; i++)
    {
      const char *value = dependency->flag != NULL
                              ? sw_tycoon_entry_get_text (entries->pdata[i], dependency->flag)
                              : "true";

      if (*value != '\0' && !g_str_equal (value, "false"))
        return entries->pdata[i];
    }

  return NULL;
}

static void
add_dependency (GArray *steps, const SwTycoon *zoo, const Dependency *dependency)
{
  SwSetupStep step = { SW_SETUP_PLUGIN, SW_SETUP_MISSING, _ (dependency->title),
                       _ (dependency->purpose), find_user (zoo, dependency) };

  for (const char *const *word = dependency->words; *word != NULL; word++)
    {
      SwSetupState state = look_for (sw_tycoon_get_blueprints (zoo), dependency->search, *word);

      step.state = MIN (step.state, state);
    }

  if (step.needed_by != NULL || !dependency->is_optional)
    g_array_append_val (steps, step);
}

static void
add_command (GArray *steps, const SwTycoon *zoo)
{
  const GPtrArray *menus = sw_tycoon_get_kind (zoo, SW_TYCOON_MENU);
  SwSetupStep step = { SW_SETUP_COMMAND, SW_SETUP_MISSING,
                       _ ("A command that opens the control panel"),
                       _ ("Tycoon has none of its own."),
                       sw_tycoon_get_first (zoo, SW_TYCOON_MENU) };

  for (guint i = 0; i < menus->len; i++)
    if (sw_tycoon_is_opened (zoo, menus->pdata[i]))
      step.state = SW_SETUP_DONE;

  g_array_append_val (steps, step);
}

GArray *
sw_tycoon_list_setup (const SwTycoon *zoo)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (SwSetupStep));
  const SwSetupStep tycoon = { SW_SETUP_TYCOON,
                               sw_blueprints_have_tycoon (sw_tycoon_get_blueprints (zoo))
                                   ? SW_SETUP_DONE
                                   : SW_SETUP_MISSING,
                               _ ("Tycoon’s JAR"),
                               _ ("Without it the zoo’s entries have guessed names, and the server "
                                  "may skip them. You can drop the JAR on this window.") };

  g_array_append_val (steps, tycoon);
  for (guint i = 0; i < G_N_ELEMENTS (dependencies); i++)
    add_dependency (steps, zoo, &dependencies[i]);
  add_command (steps, zoo);

  return steps;
}
