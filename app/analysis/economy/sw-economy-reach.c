/* Which species a player can ever have. */

#include "config.h"

#include "analysis/economy/sw-economy-private.h"

typedef struct
{
  const SwStrategy *strategy;
  gboolean has_market;
  gboolean *is_granted; /* for each category, by a reward's command */
  gboolean *has_one;    /* for each species, as is the next */
  gboolean *has_two;
} Reach;

static void
reach_init (Reach *self, const SwStrategy *strategy)
{
  guint n_species = sw_zoo_rules_count (strategy->rules, SW_THING_SPECIES);

  *self = (Reach){
    .strategy = strategy,
    .is_granted = g_new0 (gboolean, sw_zoo_rules_count (strategy->rules, SW_THING_CATEGORY)),
    .has_one = g_new0 (gboolean, n_species),
    .has_two = g_new0 (gboolean, n_species),
  };
}

static void
reach_clear (Reach *self)
{
  g_free (self->is_granted);
  g_free (self->has_one);
  g_free (self->has_two);
}

static gboolean
can_unlock (const Reach *self, const SwCategory *category)
{
  const SwZooRules *rules = self->strategy->rules;
  guint n_steps = sw_zoo_rules_count (rules, SW_THING_CATEGORY);

  for (; category != NULL && !self->is_granted[category->thing.index];
       category = category->prerequisite)
    {
      const SwZooAction *action =
          sw_zoo_rules_find_action (rules, SW_TYCOON_UNLOCK_ACTION, &category->thing);

      if (n_steps-- == 0 || category->lacks_prerequisite ||
          (category->kills > 0 && !self->strategy->can_hunt[category->thing.index]) ||
          (!rules->assumptions.kills_unlock && (action == NULL || action->subject == NULL)))
        return FALSE;
    }

  return TRUE;
}

/* Research gives only one of a species, so the second of a pair is bred, given or bought. */
static gboolean
can_breed (const Reach *self, const SwRecipe *recipe)
{
  guint first, second;

  if (recipe->offspring == NULL || recipe->level > self->strategy->rules->max_level)
    return FALSE;

  first = recipe->parents[0]->thing.index;
  second = recipe->parents[1]->thing.index;

  return self->has_one[first] && self->has_one[second] &&
         (first != second || self->has_two[first] || self->has_market);
}

static void
add_pair (Reach *self, const SwThing *species)
{
  self->has_one[species->index] = self->has_two[species->index] = TRUE;
}

static void
research_and_breed (Reach *self)
{
  const SwZooRules *rules = self->strategy->rules;
  gboolean has_grown = TRUE;

  for (guint i = 0; i < self->strategy->research->len; i++)
    {
      const SwSpecies *species = g_ptr_array_index (self->strategy->research, i);

      if (!rules->assumptions.catalyst_needs_category || can_unlock (self, species->category))
        self->has_one[species->thing.index] = TRUE;
    }

  while (has_grown)
    {
      has_grown = FALSE;
      SW_FOREACH_THING (SwRecipe, recipe, rules, SW_THING_RECIPE)
        if (can_breed (self, recipe) && !self->has_two[recipe->offspring->thing.index])
          {
            add_pair (self, &recipe->offspring->thing);
            has_grown = TRUE;
          }
    }
}

/* @line: such as "tycoonadmin give %player% lion" */
static void
take_command (Reach *self, const char *line)
{
  const SwZooRules *rules = self->strategy->rules;
  g_auto (GStrv) words = g_strsplit (line + (line[0] == '/'), " ", -1);
  const SwThing *command =
      g_strv_length (words) == 4 ? sw_zoo_rules_find_command (rules, words[0]) : NULL;
  const SwThing *species, *category;

  if (command == NULL || command->entry->kind != SW_TYCOON_ADMIN_COMMAND)
    return;

  species = sw_zoo_rules_find (rules, SW_THING_SPECIES, words[3]);
  category = sw_zoo_rules_find (rules, SW_THING_CATEGORY, words[3]);
  if (species != NULL && g_str_equal (words[1], "give"))
    add_pair (self, species);
  if (category != NULL && g_str_equal (words[1], "unlockcategory"))
    self->is_granted[category->index] = TRUE;
}

static void
take_rewards (Reach *self, SwThingKind kind)
{
  SW_FOREACH_THING (SwThing, goal, self->strategy->rules, kind)
    for (const SwJsonNode *command = sw_tycoon_entry_get_first (goal->entry, "rewardCommands");
         command != NULL; command = command->next)
      if (command->text != NULL)
        take_command (self, command->text);
}

void
sw_economy_mark_reachable (SwEconomy *self, const SwStrategy *strategy)
{
  Reach reach;

  reach_init (&reach, strategy);
  research_and_breed (&reach);
  for (guint i = 0; i < self->species->len; i++)
    g_array_index (self->species, SwSpeciesOutcome, i).is_reachable = reach.has_one[i];

  /* Real players have ways that the simulated ones lack. */
  reach.has_market = sw_tycoon_get_first (self->rules->zoo, SW_TYCOON_MARKET_ARTIFACT) != NULL;
  take_rewards (&reach, SW_THING_CHALLENGE);
  take_rewards (&reach, SW_THING_CONTRACT);
  research_and_breed (&reach);
  for (guint i = 0; i < self->species->len; i++)
    g_array_index (self->species, SwSpeciesOutcome, i).is_obtainable = reach.has_one[i];

  reach_clear (&reach);
}
