/* From entries to things. Numbers are held in ranges where no sum of them overflows. */

#include "config.h"

#include "tycoon/game/sw-zoo-rules-private.h"
#include "tycoon/menus/sw-menu-source.h"
#include "tycoon/menus/sw-menu.h"

#include <math.h>

#define MAX_AMOUNT 1e15
#define MAX_WHOLE 1e9
#define MAX_LEVEL 100000
#define MAX_DURATION 1e14

static double
hold (double value, double least, double most)
{
  return fmin (fmax (value, least), most);
}

static double
get_amount (const SwTycoonEntry *entry, const char *name)
{
  return hold (sw_tycoon_entry_get_number (entry, name), -MAX_AMOUNT, MAX_AMOUNT);
}

static int
get_whole (const SwTycoonEntry *entry, const char *name)
{
  return (int) hold (sw_tycoon_entry_get_number (entry, name), 0, MAX_WHOLE);
}

static gint64
get_duration (const SwTycoonEntry *entry, const char *name, gint64 unit)
{
  return llround (hold (sw_tycoon_entry_get_number (entry, name) * (double) unit, 0, MAX_DURATION));
}

static double
get_member (const SwJsonNode *object, const char *key, double usual)
{
  double value;

  return sw_json_node_to_double (sw_json_node_get_member (object, key), &value)
             ? hold (value, -MAX_AMOUNT, MAX_AMOUNT)
             : usual;
}

/* Returns: the index of the field's value among @words, or their number. */
static guint
get_choice (const SwTycoonEntry *entry, const char *name, const char *const *words)
{
  guint index = 0;

  while (words[index] != NULL &&
         !g_str_equal (words[index], sw_tycoon_entry_get_text (entry, name)))
    index++;

  return index;
}

static guint
count_from (const SwJsonNode *node)
{
  guint count = 0;

  for (; node != NULL; node = node->next)
    count++;

  return count;
}

static gconstpointer
get_named (const SwZooRules *self, const SwTycoonEntry *entry, const char *name, SwThingKind kind)
{
  return sw_zoo_rules_find (self, kind, sw_tycoon_entry_get_text (entry, name));
}

static gboolean
names_something (const SwTycoonEntry *entry, const char *name)
{
  return !sw_text_is_blank (sw_tycoon_entry_get_text (entry, name));
}

static SwZooItems
get_stacks (SwZooRules *self, const SwTycoonEntry *entry, const char *name)
{
  const SwJsonNode *first = sw_tycoon_entry_get_first (entry, name);
  SwZooItem *stacks = sw_arena_alloc_n (self->arena, SwZooItem, count_from (first));
  guint len = 0;

  for (const SwJsonNode *node = first; node != NULL; node = node->next)
    stacks[len++] = (SwZooItem){
      .item = sw_zoo_rules_mention (self, SW_THING_ITEM, sw_menu_get_text (node, "itemId")),
      .amount = floor (hold (get_member (node, "amount", 1), 0, MAX_WHOLE)),
      .power = sw_text_is_blank (sw_menu_get_text (node, "itemId"))
                   ? 0
                   : get_member (node, "powerValue", 0),
      .money = get_member (node, "money", get_member (node, "price", 0)),
      .weight = get_member (node, "weight", 1),
    };

  return (SwZooItems){ stacks, len };
}

static double
get_setting (const SwZooRules *self, const char *name, double least, double most)
{
  return hold (sw_tycoon_get_number (self->zoo, SW_TYCOON_ECONOMY, name), least, most);
}

static void
compile_economy (SwZooRules *self)
{
  const SwJsonNode *first =
      sw_tycoon_entry_get_first (sw_tycoon_get_first (self->zoo, SW_TYCOON_ECONOMY), "xpCurve");
  double *curve = sw_arena_alloc_n (self->arena, double, count_from (first));

  self->base_space = (int) get_setting (self, "baseSpaceCapacity", 0, MAX_WHOLE);
  self->space_per_level = (int) get_setting (self, "spacePerZooLevel", 0, MAX_WHOLE);
  self->has_profession =
      !sw_text_is_blank (sw_tycoon_get_text (self->zoo, SW_TYCOON_ECONOMY, "zooProfessionId"));
  self->max_per_species = (int) get_setting (self, "maxPlacedPerSpecies", 0, MAX_WHOLE);
  self->crowding_threshold = get_setting (self, "thresholdPercent", 0, 100);
  self->crowding_penalty = get_setting (self, "maxPenalty", -MAX_AMOUNT, MAX_AMOUNT);
  self->base_happiness = get_setting (self, "baseHappiness", -MAX_AMOUNT, MAX_AMOUNT);
  self->feed_happiness = get_setting (self, "feedHappiness", -MAX_AMOUNT, MAX_AMOUNT);
  self->multiplier_at_zero = get_setting (self, "revenueMultiplierAtZero", 0, MAX_AMOUNT);
  self->multiplier_at_max = get_setting (self, "revenueMultiplierAtMax", 0, MAX_AMOUNT);
  self->offline_limit = llround (get_setting (self, "maxHours", 0, 1e6) * (double) SW_MS_PER_HOUR);
  self->offline_rate = get_setting (self, "rate", 0, MAX_AMOUNT);
  self->max_level = (int) get_setting (self, "maxAnimalLevel", 1, MAX_LEVEL);
  self->prestige_bonus = get_setting (self, "prestigeRevenueBonus", 0, MAX_AMOUNT);
  self->max_prestige = (int) get_setting (self, "maxPrestige", 0, MAX_LEVEL);

  self->xp_curve = curve;
  for (const SwJsonNode *node = first; node != NULL; node = node->next, curve++)
    {
      sw_json_node_to_double (node, curve);
      *curve = floor (hold (*curve, 1, MAX_WHOLE));
      self->xp_curve_length++;
    }
}

/* A species is in a category only if each names the other. */
static void
claim_species (SwZooRules *self, const SwCategory *category)
{
  for (const SwJsonNode *id = sw_tycoon_entry_get_first (category->thing.entry, "animals");
       id != NULL; id = id->next)
    {
      SwSpecies *species = id->text != NULL
                               ? (SwSpecies *) sw_zoo_rules_find (self, SW_THING_SPECIES, id->text)
                               : NULL;

      if (species != NULL &&
          get_named (self, species->thing.entry, "category", SW_THING_CATEGORY) == category)
        species->category = category;
    }
}

static void
compile_category (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  const SwJsonNode *first = sw_tycoon_entry_get_first (entry, "trackedMobTypes");
  SwCategory *category = thing;

  claim_species (self, category);
  category->kills = get_whole (entry, "requiredMobKills");
  category->prerequisite = get_named (self, entry, "requiredCategory", SW_THING_CATEGORY);
  category->lacks_prerequisite =
      category->prerequisite == NULL && names_something (entry, "requiredCategory");

  /* A blank stays in the list, as a mob that nobody can kill. */
  category->mobs = sw_arena_alloc_n (self->arena, const SwThing *, count_from (first));
  for (const SwJsonNode *node = first; node != NULL; node = node->next)
    category->mobs[category->n_mobs++] = sw_zoo_rules_mention (self, SW_THING_MOB, node->text);
}

static void
compile_species (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  SwAnimalFigures figures = sw_tycoon_figure_animal (self->zoo, entry);
  SwSpecies *species = thing;

  species->rarity = (guint) (figures.rarity - sw_rarities);
  species->space = get_whole (entry, "spaceCost");
  species->zoo_level = get_whole (entry, "requiredZooLevel");
  species->revenue = fmax (0, get_amount (entry, "baseRevenueRate"));
  species->scaling = fmax (0, get_amount (entry, "revenueScaling"));
  species->catalysts = get_stacks (self, entry, "acceptedCatalystItems");
  species->power = get_amount (entry, "catalystPowerRequired");
  species->fuel =
      sw_zoo_rules_mention (self, SW_THING_ITEM, sw_tycoon_entry_get_text (entry, "fuelItem"));
  species->chance = figures.chance;
  species->rewards = get_stacks (self, entry, "alternativeRewards");
  species->fusion_level = get_whole (entry, "fusionMinLevel");
  species->is_mountable = get_whole (entry, "isMountable") > 0;
  species->mount_speed = get_amount (entry, "mountSpeed");
  if (sw_tycoon_entry_find (entry, "fatigueCapacity") != NULL)
    species->stamina = get_whole (entry, "fatigueCapacity");
}

static void
compile_recipe (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  SwRecipe *recipe = thing;

  recipe->parents[0] = get_named (self, entry, "parentA", SW_THING_SPECIES);
  recipe->parents[1] = get_named (self, entry, "parentB", SW_THING_SPECIES);
  if (recipe->parents[0] != NULL && recipe->parents[1] != NULL)
    recipe->offspring = get_named (self, entry, "offspring", SW_THING_SPECIES);
  recipe->level = get_whole (entry, "requiredParentLevel");
  recipe->incubation = get_duration (entry, "incubationSeconds", 1000);
  recipe->cost = get_amount (entry, "cost");
  recipe->consumes = get_whole (entry, "consumesParents") > 0;
}

static void
compile_staff (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  double effect = fmax (0, get_amount (entry, "effectValue"));
  SwStaff *staff = thing;

  staff->role =
      get_choice (entry, "role",
                  SW_ALIASES ("REVENUE_COLLECTOR", "CARETAKER", "EXPEDITION_GUIDE", "RESEARCHER"));
  staff->cost = get_amount (entry, "hireCost");
  staff->wage = fmax (0, get_amount (entry, "upkeepPerHour"));
  staff->boosts = (SwBoosts){
    .collectors = staff->role == SW_STAFF_COLLECTOR ? effect : 0,
    .happiness = staff->role == SW_STAFF_CARETAKER ? 100 * effect : 0,
    .guides = staff->role == SW_STAFF_GUIDE ? effect : 0,
    .researchers = staff->role == SW_STAFF_RESEARCHER ? effect : 0,
  };
}

static void
compile_decoration (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  SwDecoration *decoration = thing;

  decoration->cost = get_amount (entry, "cost");
  decoration->most = get_whole (entry, "maxPerPlayer");
  decoration->boosts.happiness = get_amount (entry, "happinessBonus");
  decoration->boosts.decorations = get_amount (entry, "revenueBonus");
}

static void
compile_challenge (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  gboolean is_weekly = g_str_equal (sw_tycoon_entry_get_text (entry, "period"), "WEEKLY");
  SwChallenge *challenge = thing;

  challenge->goal =
      get_choice (entry, "challengeType",
                  SW_ALIASES ("KILL_MOBS", "RESEARCH_ANIMALS", "PLACE_ANIMALS", "COLLECT_REVENUE",
                              "COMPLETE_EXPEDITIONS", "BREED_ANIMALS"));
  challenge->period = (is_weekly ? 7 : 1) * SW_MS_PER_DAY;
  challenge->target = get_amount (entry, "target");
  challenge->reward = get_amount (entry, "rewardMoney");
}

static void
compile_contract (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  SwContract *contract = thing;

  if (names_something (entry, "animalId"))
    contract->species = get_named (self, entry, "animalId", SW_THING_SPECIES);
  else if (names_something (entry, "categoryId"))
    contract->category = get_named (self, entry, "categoryId", SW_THING_CATEGORY);
  else
    contract->takes_any = TRUE;

  if (!contract->takes_any && contract->species == NULL && contract->category == NULL)
    contract->unknown = sw_tycoon_entry_get_text (
        entry, names_something (entry, "animalId") ? "animalId" : "categoryId");

  contract->level = get_whole (entry, "minLevel");
  contract->quantity = get_whole (entry, "quantity");
  contract->reward = get_amount (entry, "rewardMoney");
}

static void
compile_shop (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  SwShop *shop = thing;

  shop->interval = get_duration (entry, "intervalMinutes", SW_MS_PER_MINUTE);
  shop->stay = get_duration (entry, "stayMinutes", SW_MS_PER_MINUTE);
  shop->n_offered = (guint) MIN (get_whole (entry, "itemsPerRotation"), SW_MAX_STOCK);
  shop->pool = get_stacks (self, entry, "itemPool");
}

static void
compile_map (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  SwAdventureMap *map = thing;

  map->width = get_whole (entry, "gridWidth");
  map->height = get_whole (entry, "gridHeight");
}

static void
compile_action (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry)
{
  gboolean unlocks = entry->kind == SW_TYCOON_UNLOCK_ACTION;
  gboolean fuses = entry->kind == SW_TYCOON_FUSION_ACTION;
  const char *key = unlocks ? "categoryId" : "animalId";
  SwZooAction *action = thing;

  action->subject = get_named (self, entry, key, unlocks ? SW_THING_CATEGORY : SW_THING_SPECIES);
  if (action->subject == NULL && names_something (entry, key))
    action->unknown = sw_tycoon_entry_get_text (entry, key);

  action->is_barred = !sw_menu_source_may_see (&(const SwMenuSource){ NULL }, entry->node);
  action->duration =
      get_duration (entry, fuses ? "incubationHours" : "durationHours", SW_MS_PER_HOUR);
  action->xp = get_whole (entry, entry->kind == SW_TYCOON_XP_ACTION ? "amount" : "xpReward");
  action->money = get_amount (entry, "moneyReward");
  action->upgrade_chance = get_amount (entry, "rarityUpgradeChance");
  action->mutation_chance = get_amount (entry, "cosmeticMutationChance");
}

static void
add_positions (SwZooRules *self, const SwTycoonEntry *group)
{
  guint index = 0;

  for (const SwJsonNode *node = sw_tycoon_entry_get_first (group, "positions"); node != NULL;
       node = node->next)
    {
      g_autofree char *id = g_strdup_printf ("%s:%u", group->id, index++);
      SwZooPosition *position =
          sw_zoo_rules_add (self, SW_THING_POSITION, sizeof *position, id, group);

      position->max_space = get_whole (group, "maxSpaceCost");
      position->zoo_level = get_whole (group, "requiredZooLevel");
      position->place = node;
    }
}

static const struct
{
  gsize size;
  void (*compile) (SwZooRules *self, gpointer thing, const SwTycoonEntry *entry);
  SwTycoonKind first;
  SwTycoonKind last;
} types[SW_N_THING_KINDS] = {
  [SW_THING_SPECIES] = { sizeof (SwSpecies), compile_species, SW_TYCOON_ANIMAL },
  [SW_THING_CATEGORY] = { sizeof (SwCategory), compile_category, SW_TYCOON_CATEGORY },
  [SW_THING_RECIPE] = { sizeof (SwRecipe), compile_recipe, SW_TYCOON_BREEDING_RECIPE },
  [SW_THING_STAFF] = { sizeof (SwStaff), compile_staff, SW_TYCOON_STAFF },
  [SW_THING_DECORATION] = { sizeof (SwDecoration), compile_decoration, SW_TYCOON_DECORATION },
  [SW_THING_CHALLENGE] = { sizeof (SwChallenge), compile_challenge, SW_TYCOON_CHALLENGE },
  [SW_THING_CONTRACT] = { sizeof (SwContract), compile_contract, SW_TYCOON_CONTRACT },
  [SW_THING_SHOP] = { sizeof (SwShop), compile_shop, SW_TYCOON_SHOP },
  [SW_THING_MAP] = { sizeof (SwAdventureMap), compile_map, SW_TYCOON_ADVENTURE_MAP },
  [SW_THING_ACTION] = { sizeof (SwZooAction), compile_action, SW_TYCOON_MENU,
                        SW_TYCOON_COLLECT_ACTION },
  [SW_THING_COMMAND] = { sizeof (SwThing), NULL, SW_TYCOON_ADMIN_COMMAND, SW_TYCOON_VISIT_COMMAND },
};

static void
add_entry (SwZooRules *self, const SwTycoonEntry *entry)
{
  if (entry->kind == SW_TYCOON_PLACEMENT_GROUP)
    add_positions (self, entry);
  if (entry->kind == SW_TYCOON_CUSTOM_COMMAND)
    sw_zoo_rules_add (self, SW_THING_COMMAND, sizeof (SwThing), entry->id, entry);

  for (SwThingKind kind = 0; kind < SW_N_THING_KINDS; kind++)
    if (types[kind].size > 0 && entry->kind >= types[kind].first &&
        entry->kind <= MAX (types[kind].first, types[kind].last))
      sw_zoo_rules_add (self, kind, types[kind].size, entry->id, entry);
}

void
sw_zoo_rules_compile (SwZooRules *self)
{
  const GPtrArray *entries = sw_tycoon_get_entries (self->zoo);

  compile_economy (self);

  /* All are added before any is filled in, since they name each other. */
  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      if (sw_tycoon_find_entry (self->zoo, entry->id) == entry)
        add_entry (self, entry);
    }

  for (SwThingKind kind = 0; kind < SW_N_THING_KINDS; kind++)
    for (guint i = 0; types[kind].compile != NULL && i < self->things[kind]->len; i++)
      {
        SwThing *thing = g_ptr_array_index (self->things[kind], i);

        types[kind].compile (self, thing, thing->entry);
      }
}
