/* The commands that players type, under the names and permissions that their entries give. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#include <string.h>

/* One branch of the admin command. It runs as the player whom it names. */
typedef struct
{
  const char *usage; /* its name, and then a word for each argument */
  SwThingKind kind;  /* of what it is about */
  gboolean (*run) (SwZooGame *self, SwZooRef ref, int level);
} Branch;

static gboolean
give (SwZooGame *self, SwZooRef ref, int level)
{
  return sw_zoo_give (self, &(const SwZooMove){ SW_MOVE_GIVE, ref });
}

static gboolean
remove_least (SwZooGame *self, SwZooRef ref, int level)
{
  const SwAnimal *least = sw_zoo_game_require_animal (self, ref, SW_ANYWHERE);

  if (least == NULL)
    return FALSE;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (ref.number == 0 && animal->species == least->species &&
        sw_zoo_game_compare_animals (self, animal, least) <= 0)
      least = animal;

  sw_zoo_tell (self, SW_ZOO_DID_LOSE_ANIMAL, ref.thing, .amount = least->level);
  sw_zoo_game_release (self, sw_animal_get_ref (least));

  return TRUE;
}

static gboolean
set_level (SwZooGame *self, SwZooRef ref, int level)
{
  if (sw_zoo_game_require_animal (self, ref, SW_ANYWHERE) == NULL)
    return FALSE;

  level = MIN (level, self->rules->max_level);
  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (&animal->species->thing == ref.thing && (ref.number == 0 || animal->number == ref.number))
      sw_zoo_game_set_level (self, animal, level);
  sw_zoo_game_reckon (self);
  sw_zoo_tell (self, SW_ZOO_DID_LEVEL, ref.thing, .amount = level);

  return TRUE;
}

static gboolean
unlock_category (SwZooGame *self, SwZooRef ref, int level)
{
  sw_zoo_game_unlock (self, (const SwCategory *) ref.thing);

  return TRUE;
}

static gboolean
show_profile (SwZooGame *self, SwZooRef ref, int level)
{
  const SwKeeper *keeper = self->keeper;

  sw_zoo_tell (self, SW_ZOO_DID_SHOW_PROFILE, .amount = keeper->animals->len,
               .total = keeper->collected, .text = keeper->name);

  return TRUE;
}

static gboolean
reset_fatigue (SwZooGame *self, SwZooRef ref, int level)
{
  self->keeper->fatigue = 0;
  self->keeper->fatigue_since = self->now;
  sw_zoo_tell (self, SW_ZOO_DID_REST);

  return TRUE;
}

static gboolean
spawn_shop (SwZooGame *self, SwZooRef ref, int level)
{
  self->shops[ref.thing->index] = (SwShopState){ .summoned = self->now };
  sw_zoo_tell (self, SW_ZOO_DID_ARRIVE, ref.thing,
               .total = (double) ((const SwShop *) ref.thing)->stay);

  return TRUE;
}

static gboolean
save (SwZooGame *self, SwZooRef ref, int level)
{
  sw_zoo_tell (self, SW_ZOO_DID_SAVE);

  return TRUE;
}

static const Branch branches[] = {
  { "give PLAYER ANIMAL", SW_THING_SPECIES, give },
  { "remove PLAYER ANIMAL", SW_THING_SPECIES, remove_least },
  { "setlevel PLAYER ANIMAL LEVEL", SW_THING_SPECIES, set_level },
  { "unlockcategory PLAYER CATEGORY", SW_THING_CATEGORY, unlock_category },
  { "info [PLAYER]", SW_THING_NONE, show_profile },
  { "resetfatigue [PLAYER]", SW_THING_NONE, reset_fatigue },
  { "spawnshop SHOP", SW_THING_SHOP, spawn_shop },
  { "save", SW_THING_NONE, save },
};

#define ALL_BRANCHES "give|remove|setlevel|unlockcategory|info|resetfatigue|spawnshop|save"

const char *
sw_zoo_admin_get_usage (guint index)
{
  return index < G_N_ELEMENTS (branches) ? branches[index].usage : NULL;
}

SwThingKind
sw_zoo_admin_get_subject (guint index)
{
  return branches[index].kind;
}

static gboolean
refuse_usage (SwZooGame *self, const SwThing *command, const char *usage)
{
  return sw_zoo_refuse (self, SW_ZOO_NO_USAGE, .text = sw_zoo_command_get_name (command),
                        .hint = usage);
}

static SwKeeper *
require_keeper (SwZooGame *self, const char *name)
{
  SwKeeper *keeper = sw_zoo_game_find_keeper (self, name);

  if (keeper == NULL)
    sw_zoo_refuse (self, SW_ZOO_NO_SUCH_PLAYER, .text = g_intern_string (name));

  return keeper;
}

static gboolean
run_branch (SwZooGame *self, const SwThing *command, const Branch *branch, GStrv words)
{
  g_auto (GStrv) wanted = g_strsplit (branch->usage, " ", -1);
  guint n_words = g_strv_length (words);
  SwKeeper *admin = self->keeper;
  SwKeeper *target = admin;
  SwZooRef ref = { NULL };
  gint64 level = 0;
  gboolean done = TRUE;

  if (n_words > g_strv_length (wanted) || (wanted[n_words] != NULL && wanted[n_words][0] != '['))
    return refuse_usage (self, command, branch->usage);

  for (guint i = 1; i < n_words && done; i++)
    if (strstr (wanted[i], "PLAYER") != NULL)
      done = (target = require_keeper (self, words[i])) != NULL;
    else if (g_str_equal (wanted[i], "LEVEL"))
      done = g_ascii_string_to_signed (words[i], 10, 1, G_MAXINT, &level, NULL) ||
             refuse_usage (self, command, branch->usage);
    else
      done = sw_zoo_game_resolve (self, branch->kind, words[i], &ref);

  self->keeper = target;
  done = done && branch->run (self, ref, (int) level);
  self->keeper = admin;

  return done;
}

static gboolean
run_admin (SwZooGame *self, const SwThing *command, GStrv words)
{
  for (guint i = 0; words[0] != NULL && i < G_N_ELEMENTS (branches); i++)
    if (strcspn (branches[i].usage, " ") == strlen (words[0]) &&
        g_str_has_prefix (branches[i].usage, words[0]))
      return run_branch (self, command, &branches[i], words);

  return refuse_usage (self, command, ALL_BRANCHES);
}

static gboolean
run_visit (SwZooGame *self, const SwThing *command, GStrv words)
{
  const SwKeeper *host;

  if (g_strv_length (words) != 1)
    return refuse_usage (self, command, "PLAYER");

  host = require_keeper (self, words[0]);
  if (host == NULL)
    return FALSE;

  sw_zoo_game_leave_map (self, SW_ZOO_DID_LEAVE);
  sw_zoo_tell (self, SW_ZOO_DID_VISIT, .text = host->name);

  return TRUE;
}

const char *
sw_zoo_command_get_name (const SwThing *command)
{
  return sw_tycoon_entry_get_text (
      command->entry, command->entry->kind == SW_TYCOON_CUSTOM_COMMAND ? "command" : "commandName");
}

const SwThing *
sw_zoo_rules_find_command (const SwZooRules *self, const char *line)
{
  g_autofree char *name = g_strndup (line, strcspn (line, " "));

  SW_FOREACH_THING (SwThing, command, self, SW_THING_COMMAND)
    {
      if (*name != '\0' && sw_text_equal_nocase (sw_zoo_command_get_name (command), name))
        return command;
      for (const SwJsonNode *alias = sw_tycoon_entry_get_first (command->entry, "aliases");
           alias != NULL; alias = alias->next)
        if (sw_text_equal_nocase (alias->text, name))
          return command;
    }

  return NULL;
}

/* Someone who writes a command's usual name is told what this server calls it. */
static gboolean
refuse_unknown (SwZooGame *self, const char *name)
{
  SW_FOREACH_THING (SwThing, command, self->rules, SW_THING_COMMAND)
    {
      const SwField *field = sw_tycoon_schema_find (
          sw_tycoon_kind_get_documented (command->entry->kind)->schema, "commandName", NULL);

      if (field != NULL && g_str_equal (field->text, name))
        return sw_zoo_refuse (self, SW_ZOO_NO_SUCH_COMMAND_BUT, .text = field->text,
                              .hint = sw_zoo_command_get_name (command));
    }

  return sw_zoo_refuse (self, SW_ZOO_NO_SUCH_COMMAND, .text = g_intern_string (name));
}

gboolean
sw_zoo_command (SwZooGame *self, const SwZooMove *move)
{
  const SwThing *command = sw_zoo_rules_find_command (self->rules, move->text);
  g_auto (GStrv) words = g_strsplit (move->text, " ", -1);
  const char *permission;

  if (command == NULL)
    return refuse_unknown (self, words[0] != NULL ? words[0] : "");

  /* Until a script says what the player may do, it types as an operator. */
  permission = sw_tycoon_entry_get_text (command->entry, "permission");
  if (self->keeper->permissions != NULL && !sw_keeper_has_permission (self->keeper, permission))
    return sw_zoo_refuse (self, SW_ZOO_NO_PERMISSION, .text = sw_zoo_command_get_name (command),
                          .hint = permission);

  switch (command->entry->kind)
    {
    case SW_TYCOON_ADMIN_COMMAND:
      return run_admin (self, command, words + 1);
    case SW_TYCOON_VISIT_COMMAND:
      return run_visit (self, command, words + 1);
    case SW_TYCOON_COLLECT_COMMAND:
      return words[1] == NULL ? sw_zoo_collect (self, move) : refuse_usage (self, command, "");
    default:
      return sw_zoo_game_run_triggers (self, command);
    }
}
