/* Tycoon's entries, as far as its documentation tells. */

#include "config.h"

#include "tycoon/pages/sw-tycoon-schema.h"

#define SCHEMA(id, title, text, ...)                                                               \
  {                                                                                                \
    .name = (id), .label = (title), .help = (text), .partial = TRUE,                               \
    .fields = ENTRY_FIELDS (__VA_ARGS__)                                                           \
  }

#define ANIMAL(name, title, flags) ENTRY (name, title, flags, "animal_definition")
#define CATEGORY(name, title, flags) ENTRY (name, title, flags, "research_category")
#define LOOKS(guess)                                                                               \
  TEXT ("displayName", N_ ("Name for Players"), COLORED | (guess)),                                \
      MATERIAL ("icon", N_ ("Icon"), (guess),                                                      \
                .help = N_ ("The control panel’s lists show their template’s item instead."))
#define MONEY(name, title, flags) REAL (name, title, flags, 0, NOT_NEGATIVE)
#define COMMANDS(flags)                                                                            \
  LIST ("rewardCommands", N_ ("Reward Commands"), flags,                                           \
        TEXT (NULL, N_ ("Command"), 0, .sample = "\"\""))
#define EACH(title, ...) OBJECT (NULL, title, 0, SHAPE (title, __VA_ARGS__))
#define STACK                                                                                      \
  MATERIAL ("itemId", N_ ("Item"), GUESS, .sample = "\"WHEAT\""),                                  \
      WHOLE ("amount", N_ ("Amount"), GUESS, 1, NOT_NEGATIVE, .sample = "1")

/* Manifests */

#define INCOME .section = N_ ("Income")
#define RESEARCH .section = N_ ("Research")
#define RIDING .section = N_ ("Riding")

static const SwChoice rarities[] = {
  { "COMMON", N_ ("Common") }, { "UNCOMMON", N_ ("Uncommon") },   { "RARE", N_ ("Rare") },
  { "EPIC", N_ ("Epic") },     { "LEGENDARY", N_ ("Legendary") }, { NULL },
};

static const SwSchema animal =
    SCHEMA ("animal_definition",
            N_ ("Animal"),
            N_ ("A species that players research, place and earn from."),
            LOOKS (0),
            TEXT ("description", N_ ("Description"), COLORED | SW_FIELD_MULTILINE),
            ENTRY ("entityDefinition", N_ ("Model"), 0, "entity_definition"),
            CATEGORY ("category", N_ ("Category"), 0),
            ONE_OF ("rarity",
                    N_ ("Rarity"),
                    0,
                    rarities,
                    .sample = "\"COMMON\"",
                    .help = N_ ("Rarer animals earn more, and are much harder to research.")),
            WHOLE ("spaceCost",
                   N_ ("Space"),
                   0,
                   1,
                   NOT_NEGATIVE,
                   INCOME,
                   .sample = "1",
                   .help = N_ ("What each placed individual takes up.")),
            REAL ("baseRevenueRate",
                  N_ ("Revenue"),
                  0,
                  0.5,
                  NOT_NEGATIVE,
                  INCOME,
                  .sample = "0.5",
                  .help = N_ ("Money a second at level 1, before rarity.")),
            REAL ("revenueScaling",
                  N_ ("Gain per Level"),
                  0,
                  0.1,
                  NOT_NEGATIVE,
                  INCOME,
                  .help = N_ ("0.1 adds a tenth for each level.")),
            LIST ("acceptedCatalystItems",
                  N_ ("Catalyst Items"),
                  0,
                  EACH (N_ ("Catalyst Item"),
                        MATERIAL ("itemId", N_ ("Item"), 0, .sample = "\"WHEAT\""),
                        REAL ("powerValue", N_ ("Power"), 0, 0, NOT_NEGATIVE, .sample = "1.0")),
                  .sample = "[{\"itemId\": \"WHEAT\", \"powerValue\": 1.0}]",
                  .help = N_ ("Players feed these until the catalyst is full.")),
            REAL ("catalystPowerRequired",
                  N_ ("Power Needed"),
                  0,
                  15,
                  NOT_NEGATIVE,
                  RESEARCH,
                  .sample = "15.0"),
            MATERIAL ("fuelItem",
                      N_ ("Fuel"),
                      0,
                      RESEARCH,
                      .sample = "\"COAL\"",
                      .help = N_ ("Spent on each try.")),
            REAL ("successChance",
                  N_ ("Base Chance"),
                  0,
                  0.3,
                  CHANCE,
                  RESEARCH,
                  .sample = "0.3",
                  .help = N_ ("Rarity lowers it further.")),
            LIST ("alternativeRewards",
                  N_ ("Rewards If Owned Already"),
                  RARE,
                  EACH (N_ ("Reward"), STACK, MONEY ("money", N_ ("Money"), GUESS))),
            WHOLE ("fusionMinLevel", N_ ("Level for Fusion"), RARE, 20, NOT_NEGATIVE),
            FLAG ("isMountable", N_ ("Can Be Ridden"), RARE, RIDING),
            REAL ("mountSpeed", N_ ("Speed"), RARE, 1, NOT_NEGATIVE, RIDING),
            WHOLE ("fatigueCapacity",
                   N_ ("Stamina"),
                   RARE | SW_FIELD_NO_DEFAULT,
                   0,
                   NOT_NEGATIVE,
                   RIDING,
                   .unit = SW_UNIT_SECONDS,
                   .help = N_ ("Leave it empty, and the rarity decides.")),
            LIST ("modelVariants",
                  N_ ("Skins"),
                  RARE,
                  EACH (N_ ("Skin"),
                        TEXT ("id", N_ ("Id"), 0, .sample = "\"skin\""),
                        ENTRY ("entityDefinition", N_ ("Model"), GUESS, "entity_definition"))));

static const SwSchema category =
    SCHEMA ("research_category",
            N_ ("Research Category"),
            N_ ("Kills unlock it, and with it its animals."),
            TEXT ("displayName", N_ ("Name for Players"), COLORED),
            MATERIAL ("icon", N_ ("Icon"), GUESS),
            WHOLE ("requiredMobKills", N_ ("Kills to Unlock"), 0, 10, NOT_NEGATIVE, .sample = "10"),
            CATEGORY ("requiredCategory", N_ ("Unlocks After"), 0),
            LIST ("trackedMobTypes",
                  N_ ("Mobs That Count"),
                  0,
                  NAMING (NULL, N_ ("Mob"), 0, SW_ID_MOB, .sample = "\"zombie\""),
                  .sample = "[]",
                  .help = N_ ("When empty, any mob counts.")),
            LIST ("animals",
                  N_ ("Animals"),
                  0,
                  ENTRY (NULL, N_ ("Animal"), 0, "animal_definition", .sample = "\"\""),
                  .sample = "[]"));

#define HAPPINESS .section = N_ ("Happiness")
#define LEVELS .section = N_ ("Levels")

static const SwSchema economy = SCHEMA (
    "tycoon_economy_config",
    N_ ("Economy"),
    N_ ("Space, happiness and levels, for the whole server."),
    WHOLE ("baseSpaceCapacity", N_ ("Base Space"), 0, 10, NOT_NEGATIVE, .sample = "10"),
    WHOLE ("spacePerZooLevel", N_ ("Space per Zoo Level"), 0, 2, NOT_NEGATIVE, .sample = "2"),
    TEXT ("zooProfessionId",
          N_ ("Zoo Profession"),
          0,
          .help =
              N_ ("The RPG Core profession that gives the zoo level. Without one, it stays 1.")),
    WHOLE ("maxPlacedPerSpecies", N_ ("Most of One Species"), 0, 5, NOT_NEGATIVE, .sample = "5"),
    OBJECT ("overcrowding",
            N_ ("Overcrowding"),
            0,
            SHAPE (N_ ("Overcrowding"),
                   REAL ("thresholdPercent",
                         N_ ("Begins At"),
                         0,
                         80,
                         .max = 100,
                         .help = N_ ("Percent of the space in use.")),
                   REAL ("maxPenalty", N_ ("Happiness Lost When Full"), GUESS, 30, .max = 100))),
    REAL ("baseHappiness", N_ ("Base Happiness"), GUESS, 50, .max = 100, HAPPINESS),
    REAL ("feedHappiness", N_ ("Gain from Feeding"), GUESS, 10, .max = 100, HAPPINESS),
    REAL ("revenueMultiplierAtZero",
          N_ ("Revenue When Miserable"),
          0,
          0.5,
          NOT_NEGATIVE,
          HAPPINESS,
          .sample = "0.5"),
    REAL ("revenueMultiplierAtMax",
          N_ ("Revenue When Delighted"),
          0,
          1.5,
          NOT_NEGATIVE,
          HAPPINESS,
          .sample = "1.5"),
    OBJECT ("offlineCatchup",
            N_ ("While Offline"),
            0,
            SHAPE (N_ ("While Offline"),
                   REAL ("maxHours", N_ ("Hours Paid at Most"), 0, 8, NOT_NEGATIVE),
                   REAL ("rate", N_ ("Part of the Usual Revenue"), 0, 0.5, NOT_NEGATIVE))),
    WHOLE ("maxAnimalLevel", N_ ("Top Level"), 0, 100, NOT_NEGATIVE, LEVELS, .sample = "100"),
    REAL ("prestigeRevenueBonus", N_ ("Bonus per Prestige"), 0, 0.1, NOT_NEGATIVE, LEVELS),
    WHOLE ("maxPrestige", N_ ("Most Prestiges"), 0, 5, NOT_NEGATIVE, LEVELS),
    LIST ("xpCurve",
          N_ ("XP for Each Level"),
          RARE,
          WHOLE (NULL, N_ ("XP"), 0, 100, NOT_NEGATIVE, .sample = "100")));

static const SwSchema placement_group =
    SCHEMA ("tycoon_placement_group",
            N_ ("Enclosure"),
            N_ ("Positions at which animals up to a size can stand."),
            LOOKS (GUESS | RARE),
            WHOLE ("maxSpaceCost",
                   N_ ("Largest Animal"),
                   0,
                   4,
                   NOT_NEGATIVE,
                   .sample = "4",
                   .help = N_ ("The most space that an animal here may take up.")),
            WHOLE ("requiredZooLevel", N_ ("Zoo Level Needed"), 0, 1, NOT_NEGATIVE),
            LIST ("positions",
                  N_ ("Positions"),
                  0,
                  POSITION (NULL, N_ ("Position"), 0),
                  .sample = "[]",
                  .help = N_ ("Placed animals go by this order, so add new ones at the end.")));

static const SwSchema breeding_recipe =
    SCHEMA ("tycoon_breeding_recipe",
            N_ ("Breeding Recipe"),
            N_ ("Two species that give a third."),
            ANIMAL ("parentA", N_ ("One Parent"), GUESS),
            ANIMAL ("parentB", N_ ("Other Parent"), GUESS),
            ANIMAL ("offspring", N_ ("Offspring"), GUESS),
            WHOLE ("requiredParentLevel", N_ ("Parents’ Level"), 0, 1, NOT_NEGATIVE),
            WHOLE ("incubationSeconds",
                   N_ ("Incubation"),
                   0,
                   3600,
                   NOT_NEGATIVE,
                   .unit = SW_UNIT_SECONDS,
                   .sample = "3600"),
            MONEY ("cost", N_ ("Cost"), 0),
            FLAG ("consumesParents", N_ ("Uses Up the Parents"), 0),
            LOOKS (GUESS | RARE));

static const SwChoice staff_roles[] = {
  { "REVENUE_COLLECTOR", N_ ("Revenue collector") },
  { "CARETAKER", N_ ("Caretaker") },
  { "EXPEDITION_GUIDE", N_ ("Expedition guide") },
  { "RESEARCHER", N_ ("Researcher") },
  { NULL },
};

static const SwSchema staff =
    SCHEMA ("tycoon_staff",
            N_ ("Staff Member"),
            N_ ("Hired for a lasting bonus, and dismissed when unpaid."),
            LOOKS (GUESS),
            ONE_OF ("role", N_ ("Role"), 0, staff_roles, .sample = "\"CARETAKER\""),
            MONEY ("hireCost", N_ ("Cost to Hire"), 0),
            MONEY ("upkeepPerHour", N_ ("Wage per Hour"), 0),
            REAL ("effectValue", N_ ("Effect"), GUESS, 0.1, NOT_NEGATIVE));

static const SwSchema decoration =
    SCHEMA ("tycoon_decoration",
            N_ ("Decoration"),
            N_ ("Bought for happiness and revenue."),
            LOOKS (GUESS),
            REAL ("happinessBonus", N_ ("Happiness Bonus"), 0, 0),
            REAL ("revenueBonus", N_ ("Revenue Bonus"), 0, 0),
            WHOLE ("maxPerPlayer", N_ ("Most per Player"), 0, 1, NOT_NEGATIVE, .sample = "1"),
            MONEY ("cost", N_ ("Cost"), GUESS));

static const SwChoice challenge_types[] = {
  { "KILL_MOBS", N_ ("Defeat mobs") },
  { "RESEARCH_ANIMALS", N_ ("Research animals") },
  { "PLACE_ANIMALS", N_ ("Place animals") },
  { "COLLECT_REVENUE", N_ ("Collect revenue") },
  { "COMPLETE_EXPEDITIONS", N_ ("Finish expeditions") },
  { "BREED_ANIMALS", N_ ("Breed animals") },
  { NULL },
};

/* The real challenge types are unpublished, so no other is reported. */
static const SwSchema challenge =
    SCHEMA ("tycoon_challenge",
            N_ ("Challenge"),
            N_ ("A daily or weekly goal with a reward."),
            LOOKS (GUESS),
            ONE_OF ("challengeType",
                    N_ ("Goal"),
                    GUESS | SW_FIELD_CUSTOM,
                    challenge_types,
                    .sample = "\"KILL_MOBS\""),
            ONE_OF ("period",
                    N_ ("Period"),
                    GUESS,
                    CHOICES ({ "DAILY", N_ ("Daily") }, { "WEEKLY", N_ ("Weekly") })),
            WHOLE ("target", N_ ("How Many"), GUESS, 1, NOT_NEGATIVE),
            MONEY ("rewardMoney", N_ ("Reward"), 0),
            COMMANDS (0));

static const SwSchema contract =
    SCHEMA ("tycoon_animal_contract",
            N_ ("Contract"),
            N_ ("A reward for handing over animals."),
            LOOKS (GUESS),
            ANIMAL ("animalId", N_ ("Species"), GUESS),
            CATEGORY ("categoryId", N_ ("Or Any of a Category"), GUESS),
            WHOLE ("minLevel", N_ ("Lowest Level"), GUESS, 1, NOT_NEGATIVE),
            WHOLE ("quantity", N_ ("How Many"), GUESS, 1, NOT_NEGATIVE),
            MONEY ("rewardMoney", N_ ("Reward"), GUESS),
            COMMANDS (GUESS));

static const SwSchema shop =
    SCHEMA ("delivery_shop",
            N_ ("Delivery Shop"),
            N_ ("A merchant who comes by with changing stock."),
            LOOKS (GUESS),
            WHOLE ("intervalMinutes", N_ ("Minutes Between Visits"), GUESS, 60, NOT_NEGATIVE),
            WHOLE ("stayMinutes", N_ ("Minutes of Each Visit"), GUESS, 15, NOT_NEGATIVE),
            WHOLE ("itemsPerRotation", N_ ("Items Each Time"), GUESS, 3, NOT_NEGATIVE),
            LIST ("itemPool",
                  N_ ("Stock"),
                  GUESS,
                  EACH (N_ ("Item"),
                        STACK,
                        MONEY ("price", N_ ("Price"), GUESS),
                        REAL ("weight", N_ ("Weight"), GUESS, 1, NOT_NEGATIVE))),
            POSITION ("spawnPosition", N_ ("Appears At"), GUESS));

static const SwSchema adventure_map =
    SCHEMA ("adventure_map",
            N_ ("Adventure Map"),
            N_ ("A world that players explore on their animals."),
            LOOKS (GUESS),
            TEXT ("templateWorld", N_ ("Template World"), GUESS),
            WHOLE ("gridWidth", N_ ("Chunks Across"), GUESS, 9, NOT_NEGATIVE),
            WHOLE ("gridHeight", N_ ("Chunks Down"), GUESS, 6, NOT_NEGATIVE),
            POSITION ("spawnPosition", N_ ("Starts At"), GUESS));

static const SwSchema research_recipe =
    SCHEMA ("tycoon_research_recipe",
            N_ ("Research Recipe"),
            N_ ("Tycoon’s documentation gives only its name. Its JAR has its fields."),
            LOOKS (GUESS));

/* Actions */

#define ON_ANIMAL ANIMAL ("animalId", N_ ("Animal"), GUESS)

static const SwSchema xp_action = SCHEMA ("animal_xp_action",
                                          N_ ("Give Animal XP"),
                                          N_ ("Gives experience to an owned animal."),
                                          ON_ANIMAL,
                                          WHOLE ("amount", N_ ("XP"), GUESS, 100, NOT_NEGATIVE),
                                          ACTION_TAIL);
static const SwSchema catalyst_action = SCHEMA ("catalyst_activate_action",
                                                N_ ("Activate Catalyst"),
                                                N_ ("Tries a full catalyst, without its fuel."),
                                                ON_ANIMAL,
                                                ACTION_TAIL);
static const SwSchema unlock_action = SCHEMA ("category_unlock_action",
                                              N_ ("Unlock Category"),
                                              N_ ("Opens a category whose kills are met."),
                                              CATEGORY ("categoryId", N_ ("Category"), GUESS),
                                              ACTION_TAIL);
static const SwSchema customize_action =
    SCHEMA ("customize_animal_action",
            N_ ("Customize Animal"),
            N_ ("Gives an animal a name, a skin or an accessory."),
            ON_ANIMAL,
            TEXT ("customName", N_ ("New Name"), GUESS | COLORED),
            TEXT ("skinId", N_ ("Skin"), GUESS),
            TEXT ("accessory", N_ ("Accessory"), GUESS),
            ACTION_TAIL);
static const SwSchema expedition_action =
    SCHEMA ("expedition_start_action",
            N_ ("Start Expedition"),
            N_ ("Sends an animal away for a while."),
            ON_ANIMAL,
            REAL ("durationHours", N_ ("Hours"), GUESS, 1, NOT_NEGATIVE),
            WHOLE ("xpReward", N_ ("XP"), GUESS, 100, NOT_NEGATIVE),
            MONEY ("moneyReward", N_ ("Money"), GUESS),
            ACTION_TAIL);
static const SwSchema fusion_action =
    SCHEMA ("fusion_action",
            N_ ("Fuse Animals"),
            N_ ("Turns two equal animals into an egg."),
            ON_ANIMAL,
            REAL ("incubationHours", N_ ("Hours of Incubation"), 0, 1, NOT_NEGATIVE),
            REAL ("rarityUpgradeChance", N_ ("Chance of a Higher Rarity"), 0, 0.1, CHANCE),
            REAL ("cosmeticMutationChance", N_ ("Chance of a Mutation"), 0, 0.05, CHANCE),
            ACTION_TAIL);
static const SwSchema prestige_action =
    SCHEMA ("prestige_action",
            N_ ("Prestige Animal"),
            N_ ("Takes an animal from the top level back to 1, for a lasting bonus."),
            ON_ANIMAL,
            ACTION_TAIL);
static const SwSchema collect_action = SCHEMA ("revenue_collect_action",
                                               N_ ("Collect Revenue"),
                                               N_ ("Pays out what the zoo has earned."),
                                               ACTION_TAIL);

/* Commands and saved data */

#define COMMAND(word, needed)                                                                      \
  TEXT ("commandName", N_ ("Command"), 0, .text = (word), .sample = "\"" word "\"",                \
        .help = N_ ("Without the slash.")),                                                        \
      TEXT ("permission", N_ ("Permission"), 0, .text = (needed), .sample = "\"" needed "\"",      \
            .help = N_ ("When empty, everyone may use it."))

#define ARTIFACT_ID                                                                                \
  TEXT ("artifactId", N_ ("Artifact Id"), SW_FIELD_GENERATED,                                      \
        .help =                                                                                    \
            N_ ("Names the file of saved data. With another id, that data is lost to the zoo."))

static const SwSchema admin_command =
    SCHEMA ("tycoon_admin_command",
            N_ ("Admin Command"),
            N_ ("Gives and removes animals, sets levels and more."),
            COMMAND ("tycoonadmin", "tycoon.admin"));
static const SwSchema collect_command = SCHEMA ("tycoon_collect_command",
                                                N_ ("Collect Command"),
                                                N_ ("Pays out what the zoo has earned."),
                                                COMMAND ("collecter", ""));
static const SwSchema visit_command = SCHEMA ("tycoon_visit_command",
                                              N_ ("Visit Command"),
                                              N_ ("Takes a player to another’s zoo."),
                                              COMMAND ("visiter", ""));
static const SwSchema data_artifact = SCHEMA ("tycoon_data_artifact",
                                              N_ ("Saved Zoos"),
                                              N_ ("Where the plugin keeps every player’s zoo."),
                                              ARTIFACT_ID);
static const SwSchema market_artifact =
    SCHEMA ("tycoon_market_artifact",
            N_ ("Saved Market"),
            N_ ("Where the plugin keeps the market’s listings."),
            ARTIFACT_ID);

static const SwSchema custom_command = SCHEMA (
    "custom_command",
    N_ ("Command"),
    N_ ("A command of your own, such as one that opens the control panel."),
    TEXT ("command", N_ ("Command"), 0, .sample = "\"zoo\"", .help = N_ ("Without the slash.")),
    &sw_tycoon_triggers_field,
    LIST ("aliases", N_ ("Other Names"), RARE, TEXT (NULL, N_ ("Command"), 0, .sample = "\"\"")),
    LIST ("arguments",
          N_ ("Arguments"),
          RARE,
          ENTRY (NULL, N_ ("Argument"), 0, NULL, .sample = "\"\"")));

static const char *const manifest_tags[] = { "manifest", "entry", NULL };
static const char *const action_tags[] = { "action", "triggerable", "trigger", "entry", NULL };
static const char *const artifact_tags[] = { "artifact", "asset", "static", "entry", NULL };

#define DOCUMENTED(kind, schema, tags, group)                                                      \
  [SW_TYCOON_##kind] = { { &(schema), SW_TYCOON_##kind, (tags) }, SW_TYCOON_GROUP_##group }
#define GUESSED(kind, schema, tags, group)                                                         \
  [SW_TYCOON_##kind] = { { &(schema), SW_TYCOON_##kind, (tags), .is_provisional = TRUE },          \
                         SW_TYCOON_GROUP_##group }

static const struct
{
  SwBlueprint blueprint;
  SwTycoonGroup group;
} kinds[SW_N_TYCOON_KINDS] = {
  DOCUMENTED (OTHER, sw_tycoon_any_schema, manifest_tags, OTHER),
  DOCUMENTED (ANIMAL, animal, manifest_tags, ANIMALS),
  DOCUMENTED (CATEGORY, category, manifest_tags, RESEARCH),
  GUESSED (ECONOMY, economy, manifest_tags, ZOO),
  GUESSED (PLACEMENT_GROUP, placement_group, manifest_tags, ZOO),
  GUESSED (MENU_CONFIG, sw_tycoon_menu_config_schema, manifest_tags, MENUS),
  GUESSED (BREEDING_RECIPE, breeding_recipe, manifest_tags, BREEDING),
  GUESSED (STAFF, staff, manifest_tags, STAFF),
  GUESSED (DECORATION, decoration, manifest_tags, ZOO),
  GUESSED (CHALLENGE, challenge, manifest_tags, CONTRACTS),
  GUESSED (CONTRACT, contract, manifest_tags, CONTRACTS),
  GUESSED (SHOP, shop, manifest_tags, SHOPS),
  GUESSED (ADVENTURE_MAP, adventure_map, manifest_tags, ZOO),
  GUESSED (RESEARCH_RECIPE, research_recipe, manifest_tags, RESEARCH),
  GUESSED (MENU, sw_tycoon_menu_schema, action_tags, MENUS),
  GUESSED (XP_ACTION, xp_action, action_tags, COMMANDS),
  GUESSED (CATALYST_ACTION, catalyst_action, action_tags, RESEARCH),
  GUESSED (UNLOCK_ACTION, unlock_action, action_tags, RESEARCH),
  GUESSED (CUSTOMIZE_ACTION, customize_action, action_tags, COMMANDS),
  GUESSED (EXPEDITION_ACTION, expedition_action, action_tags, COMMANDS),
  GUESSED (FUSION_ACTION, fusion_action, action_tags, BREEDING),
  GUESSED (PRESTIGE_ACTION, prestige_action, action_tags, COMMANDS),
  GUESSED (COLLECT_ACTION, collect_action, action_tags, COMMANDS),
  GUESSED (ADMIN_COMMAND, admin_command, manifest_tags, COMMANDS),
  GUESSED (COLLECT_COMMAND, collect_command, manifest_tags, COMMANDS),
  GUESSED (VISIT_COMMAND, visit_command, manifest_tags, COMMANDS),
  GUESSED (DATA_ARTIFACT, data_artifact, artifact_tags, DATA),
  GUESSED (MARKET_ARTIFACT, market_artifact, artifact_tags, DATA),
  DOCUMENTED (CUSTOM_COMMAND, custom_command, manifest_tags, COMMANDS),
  DOCUMENTED (GUI_MENU, sw_tycoon_gui_menu_schema, action_tags, MENUS),
};

const SwBlueprint *
sw_tycoon_kind_get_documented (SwTycoonKind kind)
{
  return &kinds[kind].blueprint;
}

SwTycoonGroup
sw_tycoon_kind_get_group (SwTycoonKind kind)
{
  return kinds[kind].group;
}

const char *
sw_tycoon_group_get_label (SwTycoonGroup group)
{
  static const char *const labels[SW_N_ZOO_GROUPS] = {
    [SW_TYCOON_GROUP_ANIMALS] = N_ ("Animals"),   [SW_TYCOON_GROUP_MODELS] = N_ ("Models"),
    [SW_TYCOON_GROUP_RESEARCH] = N_ ("Research"), [SW_TYCOON_GROUP_ZOO] = N_ ("Zoo"),
    [SW_TYCOON_GROUP_BREEDING] = N_ ("Breeding"), [SW_TYCOON_GROUP_STAFF] = N_ ("Staff"),
    [SW_TYCOON_GROUP_SHOPS] = N_ ("Shops"),       [SW_TYCOON_GROUP_CONTRACTS] = N_ ("Contracts"),
    [SW_TYCOON_GROUP_MENUS] = N_ ("Menus"),       [SW_TYCOON_GROUP_COMMANDS] = N_ ("Commands"),
    [SW_TYCOON_GROUP_DATA] = N_ ("Saved Data"),   [SW_TYCOON_GROUP_OTHER] = N_ ("Other Extensions"),
  };

  return _ (labels[group]);
}
