/* Each rule, action, command and placeholder of the zoo, on the small zoo of sw-test-zoo.c. */

#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"

#include <string.h>

typedef struct
{
  const char *name;
  const char *script;
  const char *manifests; /* beyond the small zoo's; may be NULL, as may the rest */
  const char *actions;
  const char *assumptions;
} Case;

static const Case cases[] = {
  { "categories", "kill skeleton 9\n"
                  "expect placeholder tycoon_category_mobs_killed:cats == 0\n"
                  "expect placeholder tycoon_category_mobs_killed:birds == 9\n"
                  "expect placeholder tycoon_category_unlocked:birds == false\n"
                  "kill zombie 2\n"
                  "expect placeholder tycoon_category_progress_percent:cats == 66\n"
                  "expect placeholder tycoon_category_unlocked:cats == false\n"
                  "kill breeze\n"
                  "expect placeholder tycoon_category_unlocked:cats == true\n"
                  "expect placeholder tycoon_category_unlocked:birds == false\n"
                  "kill skeleton\n"
                  "expect placeholder tycoon_categories_unlocked == 2\n" },

  { "categories-many-kills-at-once", "kill zombie 5\n"
                                     "expect placeholder tycoon_categories_unlocked == 2\n"
                                     "expect placeholder tycoon_category_mobs_killed:cats == 5\n" },

  { "categories-misspelled-mob",
    "kill zombie 50\n"
    "expect placeholder tycoon_category_unlocked:x == false\n"
    "expect placeholder tycoon_category_unlocked:free == true\n",
    .manifests =
        "{id: x, type: research_category, trackedMobTypes: [Zombie, 'minecraft:zombie']},"
        "{id: free, type: research_category, requiredMobKills: 0, trackedMobTypes: [bat]}" },

  { "categories-only-by-action",
    "kill zombie 2\n"
    "!zoo trigger open_cats -> *2 of 3*\n"
    "kill zombie 9\n"
    "expect placeholder tycoon_category_mobs_killed:birds == 0\n"
    "expect placeholder tycoon_categories_unlocked == 0\n"
    "!zoo trigger open_birds -> *until Cats is unlocked*\n"
    "zoo trigger open_cats\n"
    "!zoo trigger open_cats -> *already*\n"
    "kill zombie 5\n"
    "zoo trigger open_birds\n"
    "expect placeholder tycoon_categories_locked == 0\n",
    .actions = "{id: open_cats, type: category_unlock_action, categoryId: cats},"
               "{id: open_birds, type: category_unlock_action, categoryId: birds}",
    .assumptions = "killsUnlock: false, killsCountWhileLocked: false" },

  { "catalyst", "give beef 20\n"
                "!zoo feed BEEF -> No started catalyst*\n"
                "!zoo catalyst lion -> *Cats unlocked; kills: 0 of 3. This rule is an assumption.\n"
                "kill zombie 3\n"
                "zoo catalyst lion\n"
                "!zoo catalyst lion -> *started already*\n"
                "!zoo feed bone -> *1 × Bone, and the player has 0.\n"
                "zoo feed BEEF 7\n"
                "expect placeholder tycoon_animal_catalyst_power:lion == 14\n"
                "expect placeholder tycoon_animal_catalyst_progress:lion == 93\n"
                "!zoo research lion -> *14 of 15.\n"
                "give BONE\n"
                "zoo feed bone\n"
                "expect placeholder tycoon_animal_catalyst_items:lion == 2\n"
                "zoo catalyst cub\n"
                "zoo feed minecraft:beef 100\n"
                "expect placeholder tycoon_animal_catalyst_progress:lion == 100\n"
                "expect placeholder tycoon_animal_catalyst_power:cub == 4\n"
                "expect item beef == 8\n"
                "!zoo research lion -> *1 × Coal*\n"
                "give coal 2\n"
                "zoo research lion\n"
                "expect item coal == 1\n"
                "expect placeholder tycoon_animal_catalyst_power:lion == 0\n"
                "!zoo research lion -> *not started*\n" },

  { "roll-owned-already", "kill zombie 3\n"
                          "give beef 8\n"
                          "give coal 2\n"
                          "zoo catalyst cub\n"
                          "zoo feed beef 4\n"
                          "zoo research cub\n"
                          "expect placeholder tycoon_animal_count:cub == 1\n"
                          "expect money == 0\n"
                          "zoo catalyst cub\n"
                          "zoo feed beef 4\n"
                          "zoo research cub\n"
                          "expect placeholder tycoon_animal_count:cub == 1\n"
                          "expect money == 30\n"
                          "expect item diamond == 2\n" },

  { "roll-by-action",
    "kill zombie 5\n"
    "zoo catalyst owl\n"
    "!zoo research owl -> *no fuel item*\n"
    "zoo trigger roll\n"
    "expect placeholder tycoon_animal_owned:owl == true\n",
    .actions = "{id: roll, type: catalyst_activate_action, animalId: owl}" },

  { "roll-without-category",
    "!zoo catalyst stray -> *must name each other*\n"
    "!zoo catalyst lino -> *Did you mean “lion”?\n",
    .manifests = "{id: stray, type: animal_definition, category: cats}" },

  { "capacity", "expect zoo capacity == 12\n"
                "!zoo level 2 -> *no zoo profession*\n" },

  { "capacity-profession",
    "zoo level 3\n"
    "expect zoo capacity == 14\n"
    "repeat 2 /tycoonadmin give Player owl\n"
    "repeat 2 zoo place owl\n"
    "/tycoonadmin give Player lion\n"
    "zoo place lion\n"
    "!zoo level 1 -> *take 12 space, and that level has 10.\n"
    "expect zoo level == 3\n",
    .manifests = "{id: e, type: tycoon_economy_config, zooProfessionId: keeper}",
    .assumptions = "firstLevelAddsSpace: false" },

  { "placement", "!zoo place cub -> *owns no Cub.\n"
                 "repeat 6 /tycoonadmin give Player cub\n"
                 "zoo place cub#3 pen:4\n"
                 "expect zoo animal cub#3 where == pen:4\n"
                 "!zoo place cub#3 -> *from the reserve*\n"
                 "!zoo place cub#9 -> *number 9.\n"
                 "!zoo place cub pen:4 -> Cub stands at*\n"
                 "repeat 4 zoo place cub\n"
                 "expect zoo animal cub#1 where == pen:0\n"
                 "!zoo place cub -> *one species is 5*\n"
                 "repeat 2 /tycoonadmin give Player owl\n"
                 "!zoo place owl pen:6 -> *5 space, and the most that Pen allows is 2.\n"
                 "zoo place owl\n"
                 "expect zoo animal owl#1 where == cage:0\n"
                 "!zoo place owl -> *takes 5 space, and 2 is free.\n"
                 "zoo unplace owl\n"
                 "expect zoo used == 5\n"
                 "!zoo unplace owl -> *placed.\n" },

  { "placement-zoo-level",
    "/tycoonadmin give Player whale\n"
    "/tycoonadmin give Player snob\n"
    "/tycoonadmin give Player ghost\n"
    "!zoo place ghost -> No free position*9 space*\n"
    "!zoo place whale -> Sea needs zoo level 2, and the zoo is level 1.\n"
    "zoo level 2\n"
    "zoo place whale\n"
    "!zoo place snob -> Snob needs zoo level 3*\n",
    .manifests = "{id: e, type: tycoon_economy_config, zooProfessionId: keeper},"
                 "{id: whale, type: animal_definition, spaceCost: 6},"
                 "{id: ghost, type: animal_definition, spaceCost: 9},"
                 "{id: snob, type: animal_definition, requiredZooLevel: 3},"
                 "{id: sea, type: tycoon_placement_group, maxSpaceCost: 6, requiredZooLevel: 2, "
                 "positions: [{}]}" },

  { "worked-numbers", "/tycoonadmin give Player lion\n"
                      "/tycoonadmin setlevel Player lion 100\n"
                      "zoo prestige lion\n"
                      "/tycoonadmin setlevel Player lion 11\n"
                      "zoo place lion\n"
                      "expect zoo rate == 5.5\n"
                      "expect zoo happiness == 50\n"
                      "zoo offline 10h\n"
                      "expect zoo pending == 79200\n"
                      "expect zoo animal lion xp == 0\n"
                      "repeat 2 /tycoonadmin give Player owl\n"
                      "repeat 2 zoo place owl\n"
                      "expect zoo used == 12\n"
                      "expect placeholder tycoon_placed_happiness:lion == 20\n"
                      "expect zoo animal lion rate == 3.85\n" },

  { "revenue-other-assumptions",
    "/tycoonadmin give Player lion\n"
    "/tycoonadmin setlevel Player lion 100\n"
    "zoo prestige lion\n"
    "/tycoonadmin setlevel Player lion 11\n"
    "zoo place lion\n"
    "expect zoo rate == 0.05943993137729172\n"
    "expect money == 7\n",
    .assumptions = "spaceMultipliesRevenue: false, revenuePeriod: minute, levelsCompound: true, "
                   "startingMoney: 7" },

  { "happiness", "repeat 2 /tycoonadmin give Player owl\n"
                 "repeat 2 zoo place owl\n"
                 "expect zoo happiness == 45\n"
                 "zoo treat owl#1 2\n"
                 "expect zoo animal owl#1 happiness == 65\n"
                 "expect zoo animal owl#2 happiness == 45\n"
                 "zoo treat owl#1 20\n"
                 "expect zoo animal owl#1 rate == 3.75\n" },

  { "collection",
    "/tycoonadmin give Player cub\n"
    "wait 1m\n"
    "expect zoo pending == 0\n"
    "zoo place cub\n"
    "wait 61s\n"
    "expect zoo pending == 30.5\n"
    "expect money == 0\n"
    "expect placeholder tycoon_last_revenue_collect == ''\n"
    "zoo collect\n"
    "expect money == 30.5\n"
    "expect zoo pending == 0\n"
    "expect placeholder tycoon_total_revenue == 30.50\n"
    "expect placeholder tycoon_total_revenue_raw == 30\n"
    "expect placeholder tycoon_last_revenue_collect == 12:02:01\n"
    "wait 2s\n"
    "/collecter\n"
    "wait 2s\n"
    "zoo trigger till\n"
    "expect money == 32.5\n"
    "wait 1h stopped\n"
    "expect zoo pending == 900\n",
    .actions = "{id: till, type: revenue_collect_action}" },

  { "levels",
    "/tycoonadmin give Player cub\n"
    "zoo place cub\n"
    "wait 99m\n"
    "expect placeholder tycoon_animal_xp:cub == 99\n"
    "wait 2m\n"
    "expect placeholder tycoon_animal_level:cub == 2\n"
    "expect zoo pending == 3033\n"
    "zoo trigger train\n"
    "expect zoo animal cub level == 4\n"
    "expect zoo animal cub xp == 51\n",
    .actions = "{id: train, type: animal_xp_action, animalId: cub, amount: 550}" },

  { "levels-curve-and-prestige",
    "/tycoonadmin give Player cub\n"
    "zoo trigger train cub\n"
    "expect zoo animal cub level == 3\n"
    "expect zoo animal cub xp == 5\n"
    "!zoo prestige cub -> *must be level 4, and is level 3.\n"
    "zoo select cub\n"
    "zoo trigger train\n"
    "expect zoo animal cub xp == 0\n"
    "zoo trigger retire\n"
    "expect zoo animal cub level == 1\n"
    "/tycoonadmin setlevel Player cub 99\n"
    "expect zoo animal cub level == 4\n"
    "zoo prestige cub\n"
    "expect placeholder tycoon_prestige_bonus:cub == 0.5\n"
    "expect zoo animal cub rate == 0.75\n"
    "/tycoonadmin setlevel Player cub 4\n"
    "!zoo prestige cub -> *prestige 2, which is the most.\n"
    "expect placeholder tycoon_prestige_total == 2\n",
    .manifests = "{id: e, type: tycoon_economy_config, maxAnimalLevel: 4, xpCurve: [10, 20], "
                 "maxPrestige: 2, prestigeRevenueBonus: 0.25}",
    .actions = "{id: train, type: animal_xp_action, amount: 35},"
               "{id: retire, type: prestige_action, animalId: cub}" },

  { "fusion",
    "repeat 2 /tycoonadmin give Player lion\n"
    "!zoo fuse lion -> *at least level 20. The reserve holds 2.\n"
    "/tycoonadmin setlevel Player lion#1 21\n"
    "/tycoonadmin setlevel Player lion#2 20\n"
    "!zoo fuse lion -> *equal level*\n"
    "/tycoonadmin setlevel Player lion 21\n"
    "zoo place lion\n"
    "!zoo fuse lion -> *The reserve holds 1.\n"
    "zoo unplace lion\n"
    "zoo trigger merge\n"
    "expect placeholder tycoon_total_animals == 0\n"
    "zoo offline 90m\n"
    "!zoo hatch -> *30 min more.\n"
    "wait 30m\n"
    "zoo hatch\n"
    "expect zoo animal lion level == 21\n"
    "expect zoo animal lion rarity == EPIC\n"
    "expect zoo animal lion skin == mutation\n"
    "expect zoo animal lion rate == 15\n"
    "!zoo hatch -> *no such egg*\n"
    "!zoo fuse cub -> No Fuse Animals action*\n",
    .actions = "{id: merge, type: fusion_action, animalId: lion, incubationHours: 2, "
               "rarityUpgradeChance: 1, cosmeticMutationChance: 1}" },

  { "breeding",
    "/tycoonadmin give Player lion\n"
    "/tycoonadmin give Player owl\n"
    "!zoo breed lion lion -> No recipe*\n"
    "!zoo breed owl lion -> *must be level 2*\n"
    "/tycoonadmin setlevel Player lion 2\n"
    "/tycoonadmin setlevel Player owl 9\n"
    "!zoo breed owl lion -> *costs 50, and the wallet holds 0.\n"
    "set money 120\n"
    "zoo breed owl lion\n"
    "wait 5m\n"
    "zoo breed lion owl\n"
    "expect money == 20\n"
    "wait 5m\n"
    "!zoo hatch 1 -> *5 min more.\n"
    "zoo hatch 0\n"
    "expect zoo eggs == 1\n"
    "expect zoo animal cub level == 1\n"
    "expect placeholder tycoon_total_animals == 3\n"
    "!zoo breed cub cub -> *from the reserve*\n"
    "wait 5m\n"
    "zoo hatch\n"
    "zoo breed cub cub#1\n"
    "expect placeholder tycoon_animal_count:cub == 0\n",
    .manifests = "{id: r, type: tycoon_breeding_recipe, parentA: cub, parentB: cub, offspring: "
                 "lion, consumesParents: true}" },

  { "expeditions",
    "repeat 4 /tycoonadmin give Player cub\n"
    "/tycoonadmin give Player lion\n"
    "zoo trigger trip\n"
    "expect placeholder tycoon_expedition_animal:0 == lion\n"
    "expect placeholder tycoon_expedition_duration_hours:0 == 2\n"
    "!zoo place lion -> *neither placed nor away*\n"
    "zoo send cub\n"
    "zoo hire scout\n"
    "zoo send cub\n"
    "!zoo send cub -> *3 of 3*\n"
    "wait 30m\n"
    "expect placeholder tycoon_expedition_remaining_minutes:0 == 90\n"
    "expect placeholder tycoon_expedition_remaining_seconds:1 == 1800\n"
    "expect placeholder tycoon_expedition_ready:1 == false\n"
    "expect placeholder tycoon_expedition_ready:2 == true\n"
    "expect placeholder tycoon_expeditions_active == 2\n"
    "expect placeholder tycoon_expedition_count == 3\n"
    "!zoo return 0 -> *1 h 30 min more.\n"
    "zoo offline 2h\n"
    "zoo return\n"
    "expect money == 12\n"
    "expect zoo animal lion level == 3\n"
    "expect zoo animal cub#1 level == 2\n"
    "expect placeholder tycoon_expeditions_completed == 0\n"
    "!zoo return -> No such expedition*\n",
    .actions = "{id: trip, type: expedition_start_action, animalId: lion, durationHours: 2, "
               "xpReward: 300, moneyReward: 12}" },

  { "adventure", "/tycoonadmin give Player cub\n"
                 "/tycoonadmin give Player lion\n"
                 "/tycoonadmin give Player owl\n"
                 "!zoo travel 0 0 -> *needs a mount*\n"
                 "!zoo mount cub -> *cannot be ridden.\n"
                 "zoo mount lion\n"
                 "expect placeholder tycoon_active_mount_id == lion\n"
                 "!zoo travel 9 0 -> *9 by 6 chunks*\n"
                 "zoo travel 8 5\n"
                 "wait 100s\n"
                 "expect zoo fatigue == 100\n"
                 "zoo leave\n"
                 "wait 30s\n"
                 "expect zoo fatigue == 70\n"
                 "zoo mount owl\n"
                 "!zoo travel 0 0 wild -> *lasts for 1 min*\n"
                 "/tycoonadmin resetfatigue\n"
                 "zoo mount lion\n"
                 "zoo travel 0 0\n"
                 "wait 310s\n"
                 "expect zoo fatigue == 290\n"
                 "!zoo leave -> *not on an adventure map.\n"
                 "zoo send lion\n"
                 "expect placeholder tycoon_active_mount_id == none\n" },

  { "staff", "/tycoonadmin give Player cub\n"
             "zoo place cub\n"
             "!zoo hire clerk -> *costs 100*\n"
             "set money 190\n"
             "wait 10m\n"
             "zoo hire clerk\n"
             "!zoo hire clerk -> *hired already*\n"
             "expect zoo rate == 0.55\n"
             "wait 59m\n"
             "expect money == 90\n"
             "zoo offline 1d\n"
             "wait 1m\n"
             "expect money == 50\n"
             "wait 119m\n"
             "expect zoo hired clerk == true\n"
             "wait 1m\n"
             "expect zoo hired clerk == false\n"
             "expect money == 10\n"
             "zoo hire nurse\n"
             "expect zoo happiness == 70\n"
             "zoo dismiss nurse\n"
             "expect zoo happiness == 50\n"
             "!zoo dismiss nurse\n" },

  { "decorations", "/tycoonadmin give Player cub\n"
                   "zoo place cub\n"
                   "set money 100\n"
                   "repeat 2 zoo decorate pond\n"
                   "!zoo decorate pond -> *is 2 a player.\n"
                   "expect money == 80\n"
                   "expect zoo rate == 0.66\n"
                   "repeat 2 zoo undecorate pond\n"
                   "!zoo undecorate pond\n"
                   "expect zoo rate == 0.5\n" },

  { "challenges",
    "kill zombie 3\n"
    "!zoo claim hunt -> *3 of 4.\n"
    "kill cow\n"
    "zoo claim hunt\n"
    "expect money == 25\n"
    "wait 23h\n"
    "!zoo claim hunt -> *again in 1 h*\n"
    "wait 1h\n"
    "expect zoo challenge hunt == 0\n"
    "expect zoo challenge week == 4\n"
    "expect zoo challenge odd == 0\n"
    "wait 6d\n"
    "expect zoo challenge week == 0\n",
    .manifests = "{id: week, type: tycoon_challenge, challengeType: KILL_MOBS, period: WEEKLY},"
                 "{id: odd, type: tycoon_challenge, challengeType: DANCE}" },

  { "challenges-each-goal",
    "kill zombie 5\n"
    "zoo catalyst owl\n"
    "zoo trigger roll\n"
    "/tycoonadmin give Player lion\n"
    "/tycoonadmin setlevel Player owl 2\n"
    "zoo send lion\n"
    "zoo place owl\n"
    "wait 1h\n"
    "zoo return\n"
    "zoo collect\n"
    "zoo unplace owl\n"
    "zoo breed lion owl\n"
    "expect zoo challenge a == 1\n"
    "expect zoo challenge b == 1\n"
    "expect zoo challenge c == 9900\n"
    "expect zoo challenge d == 1\n"
    "expect zoo challenge e == 1\n",
    .manifests = "{id: a, type: tycoon_challenge, challengeType: RESEARCH_ANIMALS},"
                 "{id: b, type: tycoon_challenge, challengeType: PLACE_ANIMALS},"
                 "{id: c, type: tycoon_challenge, challengeType: COLLECT_REVENUE},"
                 "{id: d, type: tycoon_challenge, challengeType: COMPLETE_EXPEDITIONS},"
                 "{id: e, type: tycoon_challenge, challengeType: BREED_ANIMALS}",
    .actions = "{id: roll, type: catalyst_activate_action, animalId: owl}" },

  { "contracts", "repeat 2 /tycoonadmin give Player cub\n"
                 "/tycoonadmin give Player lion\n"
                 "/tycoonadmin give Player owl\n"
                 "/tycoonadmin setlevel Player owl 5\n"
                 "/tycoonadmin setlevel Player lion 9\n"
                 "!zoo deliver order -> *1 of 2*\n"
                 "/tycoonadmin setlevel Player cub 2\n"
                 "zoo deliver order\n"
                 "expect money == 70\n"
                 "expect placeholder tycoon_animal_count:cub == 0\n"
                 "expect placeholder tycoon_total_animals == 2\n"
                 "!zoo deliver order -> *delivered already*\n" },

  { "contracts-say-what-they-take",
    "!zoo deliver order -> *(Cats) of level 2 or higher*0 of 2*\n"
    "!zoo deliver lions -> *(Lion) of level 7 or higher*0 of 1*\n"
    "!zoo deliver any -> *any animals of level 3 or higher*0 of 4*\n"
    "!zoo deliver typo -> *no “loin”*\n"
    "!zoo deliver stray -> *no “dogs”*\n",
    .manifests = "{id: lions, type: tycoon_animal_contract, animalId: lion, minLevel: 7},"
                 "{id: any, type: tycoon_animal_contract, minLevel: 3, quantity: 4},"
                 "{id: typo, type: tycoon_animal_contract, animalId: loin, categoryId: cats},"
                 "{id: stray, type: tycoon_animal_contract, categoryId: dogs}" },

  { "contracts-spare-prestige", "repeat 3 zoo give cub\n"
                                "/tycoonadmin setlevel Player cub 100\n"
                                "zoo prestige cub#1\n"
                                "/tycoonadmin setlevel Player cub 2\n"
                                "zoo deliver order\n"
                                "expect zoo animal cub prestige == 1\n" },

  { "train", "!zoo train lion 5 -> *owns no Lion*\n"
             "repeat 2 zoo give lion\n"
             "zoo place lion#2\n"
             "zoo train lion#2 11\n"
             "expect zoo rate == 5\n"
             "zoo train lion 500\n"
             "expect zoo animal lion#2 level == 100\n"
             "expect zoo animal lion#1 level == 1\n" },

  { "contracts-repeating",
    "repeat 4 /tycoonadmin give Player cub\n"
    "/tycoonadmin setlevel Player cub 2\n"
    "repeat 2 zoo deliver order\n"
    "expect money == 140\n",
    .assumptions = "contractsRepeat: true" },

  { "shop", "expect zoo stock cart == minecraft:beef\n"
            "!zoo buy beef -> *costs 8*\n"
            "set money 30\n"
            "!zoo buy coal -> No merchant*\n"
            "zoo buy beef\n"
            "expect item beef == 4\n"
            "!zoo buy beef -> No merchant*\n"
            "wait 15m\n"
            "!zoo buy beef -> *comes in 45 min.\n"
            "/tycoonadmin spawnshop cart\n"
            "zoo buy beef\n"
            "wait 45m\n"
            "zoo buy beef\n"
            "expect money == 6\n" },

  { "market-and-ranking", "repeat 2 /tycoonadmin give Player lion\n"
                          "/tycoonadmin setlevel Player lion#2 7\n"
                          "zoo sell lion 40\n"
                          "zoo sell lion 90\n"
                          "expect placeholder tycoon_total_animals == 0\n"
                          "!zoo purchase lion -> No other player*\n"
                          "zoo as Ana\n"
                          "!zoo withdraw lion -> *offers no such*\n"
                          "!zoo purchase lion -> *costs 40*\n"
                          "set money 100\n"
                          "zoo purchase lion\n"
                          "expect money == 60\n"
                          "expect zoo animal lion level == 7\n"
                          "expect zoo rank == 2\n"
                          "zoo sort animals\n"
                          "expect zoo rank == 1\n"
                          "zoo place lion\n"
                          "zoo as player\n"
                          "expect money == 40\n"
                          "zoo withdraw lion\n"
                          "zoo offline 10s\n"
                          "zoo as Ana\n"
                          "expect zoo pending == 40\n" },

  { "actions",
    "!zoo trigger dress -> *no animal is selected.\n"
    "/tycoonadmin give Player cub\n"
    "zoo trigger dress cub\n"
    "expect placeholder tycoon_animal_custom_name:cub == Tom\n"
    "expect zoo animal cub skin == snow\n"
    "expect zoo animal cub accessory == hat\n"
    "expect zoo animal cub level == 2\n"
    "!zoo trigger barred -> *criteria*\n"
    "!zoo trigger lost -> *“yeti”*\n"
    "!zoo trigger loop -> *without end.\n"
    "zoo trigger panel\n"
    "/treat\n"
    "expect zoo animal cub xp == 100\n",
    .manifests = "{id: c, type: custom_command, command: treat, triggers: [train]}",
    .actions = "{id: dress, type: customize_animal_action, customName: Tom, skinId: snow, "
               "accessory: hat, triggers: [barred, train, other]},"
               "{id: train, type: animal_xp_action, animalId: cub},"
               "{id: barred, type: animal_xp_action, animalId: cub, criteria: [{fact: f, operator: "
               "'>', value: 0}]},"
               "{id: lost, type: prestige_action, animalId: yeti},"
               "{id: loop, type: revenue_collect_action, triggers: [loop]},"
               "{id: panel, type: tycoon_menu}" },

  { "commands", "repeat 2 /tycoonadmin give Player cub\n"
                "/tycoonadmin setlevel Player cub#1 3\n"
                "zoo place cub#2\n"
                "/tycoonadmin remove Player cub\n"
                "expect zoo animal cub level == 3\n"
                "expect zoo rate == 0\n"
                "/tycoonadmin unlockcategory Player birds\n"
                "expect placeholder tycoon_category_unlocked:birds == true\n"
                "/tycoonadmin info\n"
                "/tycoonadmin save\n"
                "!/tycoonadmin give Ana cub -> No player “Ana”*\n"
                "!/tycoonadmin give Player -> Write: /tycoonadmin give PLAYER ANIMAL\n"
                "!/tycoonadmin setlevel Player cub high -> Write:*\n"
                "!/tycoonadmin -> Write:*\n"
                "!/nothing -> No entry*\n"
                "!/visiter Ana\n"
                "zoo as Ana\n"
                "/visiter Player\n"
                "/tycoonadmin info Player\n"
                "/tycoonadmin give Player owl\n"
                "expect placeholder tycoon_total_animals == 0\n"
                "zoo permissions\n"
                "!/tycoonadmin save -> *permission “tycoon.admin”.\n"
                "/collecter\n"
                "zoo permissions other tycoon.*\n"
                "/tycoonadmin save\n" },

  { "commands-renamed",
    "!/collecter -> *it is /cash.\n"
    "/cash\n"
    "zoo permissions none\n"
    "!/cash -> *“zoo.cash”.\n",
    .manifests =
        "{id: collect, type: tycoon_collect_command, commandName: cash, permission: zoo.cash}" },

  { "placeholders", "repeat 2 /tycoonadmin give Player lion\n"
                    "/tycoonadmin give Player cub\n"
                    "/tycoonadmin setlevel Player lion#2 4\n"
                    "zoo place lion\n"
                    "expect placeholder tycoon_total_animals == 3\n"
                    "expect placeholder tycoon_total_species == 2\n"
                    "expect placeholder tycoon_placed_animals == 1\n"
                    "expect placeholder tycoon_unplaced_animals == 2\n"
                    "expect placeholder tycoon_categories_total == 2\n"
                    "expect placeholder tycoon_milestones_count == 0\n"
                    "expect placeholder tycoon_zoo_visitors == 0\n"
                    "expect placeholder tycoon_category_required_kills:birds == 5\n"
                    "expect placeholder tycoon_category_name:cats == Cats\n"
                    "expect placeholder tycoon_animal_level:lion == 4\n"
                    "expect placeholder tycoon_animal_level:owl == 0\n"
                    "expect placeholder tycoon_animal_prestige:lion == 0\n"
                    "expect placeholder tycoon_animal_owned:owl == false\n"
                    "expect placeholder tycoon_animal_placed:lion == true\n"
                    "expect placeholder tycoon_animal_placed:cub == false\n"
                    "expect placeholder tycoon_animal_count:lion == 2\n"
                    "expect placeholder tycoon_animal_placed_count:lion == 1\n"
                    "expect placeholder tycoon_animal_custom_name:lion == ''\n"
                    "expect placeholder tycoon_animal_rarity:lion == RARE\n"
                    "expect placeholder tycoon_animal_rarity_color:lion == #5555FF\n"
                    "expect placeholder tycoon_animal_display_name:lion == Lion\n"
                    "expect placeholder tycoon_animal_is_mountable:lion == true\n"
                    "expect placeholder tycoon_animal_mount_speed:lion == 1.5\n"
                    "expect placeholder tycoon_animal_fatigue_capacity:lion == 300\n"
                    "expect placeholder tycoon_animal_fatigue_capacity:owl == 60\n"
                    "expect placeholder tycoon_animal_max_level:lion == 100\n"
                    "expect placeholder tycoon_animal_space_cost:lion == 2\n"
                    "expect placeholder tycoon_animal_revenue_rate:lion == 0.5\n"
                    "expect placeholder tycoon_animal_fusion_level:lion == 20\n"
                    "expect placeholder tycoon_placed_biome:lion == unknown\n"
                    "expect placeholder tycoon_placed_world:lion == zoo\n"
                    "expect placeholder tycoon_placed_world:cub == ''\n"
                    "expect placeholder tycoon_expedition_animal:7 == ''\n"
                    "expect placeholder tycoon_placed_coords:lion == '33, 64, -1'\n"
                    "expect placeholder tycoon_placed_chunk:lion == '2, -1'\n"
                    "!print placeholder tycoon_animal_level:cats -> *no placeholder*\n"
                    "!print placeholder tycoon_nonsense\n" },
};

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autofree char *manifests = g_strjoin (",", sw_test_zoo_entries, self->manifests, NULL);
  g_autofree char *folder = sw_test_make_zoo (manifests, self->actions, self->assumptions);

  sw_test_play_folder (folder, NULL, self->script);
}

static void
test_without_zoo (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);

  sw_test_play_folder (folder, NULL,
                       "!zoo collect -> This server has no Tycoon zoo.\n!zoo offline 1h\n"
                       "!print money\n!print placeholder tycoon_total_animals\n!/collecter\n"
                       "wait 1h\nkill zombie");
}

static void
test_trace (void)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, NULL);
  g_autofree char *output = NULL;

  g_assert_cmpint (sw_test_run_cli ("kill zombie 4\nzoo claim hunt\n/tycoonadmin give Player cub\n"
                                    "zoo place cub\nwait 30d\n",
                                    &output, NULL, "play", folder, "-", "--trace", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (output, "#   Unlocked Cats\n"));
  g_assert_nonnull (strstr (output, "#   The server would run: say well done, Player\n"));

  /* 43,200 XP pass the 40,600 of level 29, and a month is told in two lines. */
  g_assert_true (g_pattern_match_simple (
      "*wait 30d\n#   Cub is now level 29\n#   The zoo earned * (an estimate)\n", output));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/zoo/", cases, test_case);
  g_test_add_func ("/zoo/absent", test_without_zoo);
  g_test_add_func ("/zoo/trace", test_trace);

  return g_test_run ();
}
