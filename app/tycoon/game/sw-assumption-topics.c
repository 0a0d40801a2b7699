/* The list of assumptions, as the owner reads it. */

#include "config.h"

#include "tycoon/game/sw-assumptions.h"

#include <glib/gi18n.h>

#define FIELD(kind, name, member, title, usual, ...)                                               \
  (&(const SwField){ .key = (name),                                                                \
                     .type = SW_FIELD_##kind,                                                      \
                     .offset = G_STRUCT_OFFSET (SwAssumptions, member),                            \
                     .label = (title),                                                             \
                     .number = (usual),                                                            \
                     __VA_ARGS__ })
#define SWITCH(name, member, title, usual) FIELD (BOOL, name, member, title, usual, .max = 1)

static const SwChoice periods[] = {
  { "second", N_ ("A second") },
  { "minute", N_ ("A minute") },
  { "hour", N_ ("An hour") },
  { NULL },
};

const SwAssumptionTopic sw_assumption_topics[] = {
  { N_ ("Revenue"),
    N_ ("Placed animals earn over time, scaled by rarity, level, prestige, happiness, staff and "
        "decorations."),
    N_ ("The factors multiply. Revenue waits without a cap until it is collected."),
    SW_FIELDS (
        SWITCH ("spaceMultipliesRevenue",
                space_multiplies_revenue,
                N_ ("Space multiplies revenue"),
                TRUE),
        FIELD (CHOICE,
               "revenuePeriod",
               revenue_period,
               N_ ("The base revenue is paid for"),
               SW_PER_SECOND,
               .choices = periods,
               .flags = SW_FIELD_ANY_CASE | SW_FIELD_MODE,
               .max = SW_PER_HOUR),
        SWITCH ("levelsCompound", levels_compound, N_ ("Each level builds on the last"), FALSE),
        SWITCH ("prestigeCompounds",
                prestige_compounds,
                N_ ("Each prestige builds on the last"),
                FALSE),
        FIELD (DOUBLE,
               "startingMoney",
               starting_money,
               N_ ("Money at the start"),
               0,
               .max = 1e12)) },
  { N_ ("Categories"),
    N_ ("A kill counts for every category that tracks the mob. A category stays locked while its "
        "prerequisite is."),
    N_ ("Once the prerequisite is open, the next tracked kill or the action unlocks it."),
    SW_FIELDS (
        SWITCH ("killsCountWhileLocked",
                kills_count_while_locked,
                N_ ("Kills count before the prerequisite is open"),
                TRUE),
        SWITCH ("killsUnlock", kills_unlock, N_ ("Kills unlock without the action"), TRUE)) },
  { N_ ("Catalysts"),
    N_ ("A started catalyst is fed until it is full. Fuel then rolls at the base chance times the "
        "rarity’s weight, and the catalyst is used up either way."),
    N_ ("Several can be under way. An item goes to the first one that accepts it and is not full. "
        "A roll takes one fuel, and surplus power is lost."),
    SW_FIELDS (SWITCH ("catalystNeedsCategory",
                       catalyst_needs_category,
                       N_ ("A catalyst needs its category unlocked"),
                       TRUE)) },
  { N_ ("Space"),
    N_ ("Capacity is the base space plus some for each zoo level. Placing needs a free position, "
        "free space, the zoo level and room for the species."),
    N_ ("Unless a position is chosen, an animal takes the first that fits."),
    SW_FIELDS (SWITCH ("firstLevelAddsSpace",
                       first_level_adds_space,
                       N_ ("Zoo level 1 adds space too"),
                       TRUE)) },
  { N_ ("Happiness"),
    N_ ("It runs from 0 to 100. Overcrowding lowers it; feeding and decorations raise it."),
    N_ ("The penalty grows evenly from the threshold to a full zoo. What feeding adds never "
        "fades.") },
  { N_ ("Offline"),
    N_ ("On return, a limited number of hours is paid at a part of the usual revenue."),
    N_ ("Eggs and expeditions go on. No wages are due and no XP is gained.") },
  { N_ ("Levels"), N_ ("Levels follow the XP curve up to the top level."),
    N_ ("Past the curve’s end its last step repeats. Surplus XP carries over. Prestige is free."),
    SW_FIELDS (FIELD (INT,
                      "xpPerLevel",
                      xp_per_level,
                      N_ ("XP needed for each level reached, without a curve"),
                      100,
                      .min = 1,
                      .max = 1e6),
               FIELD (INT,
                      "xpPerMinute",
                      xp_per_minute,
                      N_ ("XP a minute for placed animals"),
                      1,
                      .max = 1e6)) },
  { N_ ("Fusion"),
    N_ ("Two equal animals from the reserve become an egg. Rarity and mutation are rolled when it "
        "hatches."),
    N_ ("The child has its parents’ level and prestige, and its species’ rarity or one more.") },
  { N_ ("Breeding"), N_ ("Two species, in either order, match a recipe and give an egg."),
    N_ ("Both parents must be in the reserve. The cost is paid at once. The child starts at level "
        "1, and nothing is rolled for it.") },
  { N_ ("Expeditions"),
    N_ ("An animal leaves for a while, and the result is collected on its return."),
    N_ ("Only animals in the reserve go. They always succeed, with the hours, XP and money of the "
        "Start Expedition action for their species, or else one hour and 100 XP."),
    SW_FIELDS (FIELD (INT,
                      "expeditionSlots",
                      expedition_slots,
                      N_ ("Expeditions at once"),
                      3,
                      .max = 54)) },
  { N_ ("Adventure Map"),
    N_ ("Players explore it on a mount until they tire. They recover outside."),
    N_ ("A mount lasts for its own stamina, or else its rarity’s. Nothing is found there."),
    SW_FIELDS (FIELD (DOUBLE,
                      "fatigueRecovery",
                      fatigue_recovery,
                      N_ ("Seconds of stamina regained a second"),
                      1,
                      .max = 1000)) },
  { N_ ("Staff"), N_ ("Staff cost a fee and an hourly wage, and leave when they cannot be paid."),
    N_ ("Each is hired once and paid after each full hour. An effect of 0.1 is a tenth more "
        "revenue, research chance or expedition speed, or 10 points of happiness.") },
  { N_ ("Challenges"), N_ ("They track a goal for a day or a week, and pay money and commands."),
    N_ ("All are active, and each can be claimed once in its period. The six kinds of goal are "
        "guesses; any other never progresses.") },
  { N_ ("Contracts"),
    N_ ("They pay for a number of animals of a species or category, from a level up."),
    N_ ("They take from the reserve, lowest level first."),
    SW_FIELDS (SWITCH ("contractsRepeat",
                       contracts_repeat,
                       N_ ("A contract can be delivered again"),
                       FALSE)) },
  { N_ ("Delivery Shop"), N_ ("A merchant comes on a schedule, with stock drawn by weight."),
    N_ ("The first visit is at the start. Each item of a visit is sold once.") },
  { N_ ("Market and Ranking"), N_ ("Players list and buy animals, and a ranking compares them."),
    N_ ("There is no fee and no expiry. From the menu, an animal is offered for an hour of its "
        "revenue. The ranking goes by revenue, animals or prestige.") },
  { N_ ("Menus and Placeholders"), N_ ("The kinds of button and the names of the placeholders."),
    N_ ("What each list shows and what a click does. A placeholder tells of the most advanced "
        "animal of a species. Visitors and milestones are 0.") },
  { N_ ("Field Names and Defaults"), N_ ("Most field names, and few types or defaults."),
    N_ ("The rest, which the forms mark as guesses. With Tycoon’s JAR on the server, its own "
        "fields are used.") },
  { NULL },
};

#define HABIT(kind, name, usual_hours, usual_kills, usual_items)                                   \
  FIELD (DOUBLE, name "Hours", habits[kind].hours, N_ ("Hours a day"), usual_hours, .max = 24),    \
      FIELD (DOUBLE, name "Kills", habits[kind].kills, N_ ("Kills an hour"), usual_kills,          \
             .max = 1e4),                                                                          \
      FIELD (DOUBLE, name "Items", habits[kind].items, N_ ("Items gathered an hour"), usual_items, \
             .max = 1e4)

const SwField *const sw_habit_fields[] = {
  HABIT (SW_HABIT_CASUAL, "casual", 0.75, 20, 30),
  HABIT (SW_HABIT_REGULAR, "regular", 2, 40, 45),
  HABIT (SW_HABIT_GRINDER, "grinder", 5, 80, 60),
  FIELD (DOUBLE,
         "hoursPerZooLevel",
         hours_per_zoo_level,
         N_ ("Hours of play for a zoo level"),
         8,
         .min = 0.1,
         .max = 1e4),
  FIELD (INT, "feedings", feedings, N_ ("Times that each placed animal is fed"), 0, .max = 100),
  NULL,
};

const char *
sw_habit_get_name (SwHabitKind kind)
{
  static const char *const names[SW_N_HABITS] = { "casual", "regular", "grinder" };

  return names[kind];
}

const char *
sw_habit_get_label (SwHabitKind kind)
{
  static const char *const labels[SW_N_HABITS] = { N_ ("Casual players"), N_ ("Regular players"),
                                                   N_ ("Grinders") };

  return _ (labels[kind]);
}
