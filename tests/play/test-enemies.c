/* Enemy stats, transformations and party scaling. */

#include "support/sw-test-play.h"

static const SwPlayCase enemies[] = {
  { "easy", SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (
        KILL ("dragonminez:saga_raditz", ", `health`: 450, `meleeDamage`: 22, `kiDamage`: 39")),
    "set difficulty EASY\n"
    "start q\n"
    "expect enemy q 0 health == 337.5\n"
    "expect enemy q 0 melee == 11\n"
    "expect enemy q 0 ki == 19.5\n"
    "expect enemy q 0 tier == 1\n" },
  { "a-death-removes-them", SW_GAMES_ALL,
    OBJECTIVES (KILL ("dragonminez:saga_cui", ", `health`: 100")),
    "start q\n"
    "damage dragonminez:saga_cui 60\n"
    "die\n"
    "!damage dragonminez:saga_cui 1\n"
    "start q\n"
    "damage dragonminez:saga_cui 60\n"
    "expect status q == ACCEPTED\n" },
  { "duo", SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (
        KILL ("dragonminez:saga_raditz", ", `health`: 450, `meleeDamage`: 22, `kiDamage`: 39")),
    "set party 2\n"
    "start q\n"
    "expect enemy q 0 health == 562.5\n"
    "expect enemy q 0 melee == 24.2\n"
    "expect enemy q 0 ki == 42.9\n"
    "expect enemy q 0 tier == 2\n" },
  { "hard-trio", SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (
        KILL ("dragonminez:saga_raditz", ", `health`: 450, `meleeDamage`: 22, `kiDamage`: 39")),
    "set difficulty HARD\n"
    "set party 3\n"
    "start q\n"
    "expect enemy q 0 health == 1350\n"
    "expect enemy q 0 melee == 39.6\n"
    "expect enemy q 0 ki == 70.2\n"
    "expect enemy q 0 tier == 3\n" },
  { "unscaled-trio", SW_GAMES_ALL,
    OBJECTIVES (
        KILL ("dragonminez:saga_raditz", ", `health`: 450, `meleeDamage`: 22, `kiDamage`: 39")),
    "set difficulty HARD\n"
    "set party 3\n"
    "start q\n"
    "expect enemy q 0 health == 900\n"
    "expect enemy q 0 melee == 33\n"
    "expect enemy q 0 ki == 58.5\n" },
  { "no-stats", SW_GAMES_ALL, OBJECTIVES (KILL ("dragonminez:saga_raditz", "")),
    "!print enemy q 0 health\n"
    "start q\n"
    "expect enemy q 0 health == 20\n"
    "expect enemy q 0 melee == 1\n"
    "expect enemy q 0 ki == 1\n" },
  { "own-settings",
    SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (
        KILL ("dragonminez:saga_raditz", ", `health`: 450, `meleeDamage`: 22, `kiDamage`: 39")),
    "set difficulty HARD\n"
    "!set party 3\n"
    "set party 2\n"
    "start q\n"
    "expect enemy q 0 health == 1350\n",
    { "config/dragonminez/general-server.json",
      "{`gameplay`: {`hardModeHPMultiplier`: 3, `enemyHealthPerPartyPlayer`: 0.2, "
      "`partyMaxMembers`: 2}}" } },
  { "errands", SW_GAMES_2_2_DOCS,
    "`party_scaling`: true, " OBJECTIVES (
        "{`type`: `SURVIVE_WAVES`, `entity`: `minecraft:zombie`, `health`: 450, `meleeDamage`: 22, "
        "`kiDamage`: 39}, " DELIVER ("minecraft:apple", 10, "bulma")),
    "set difficulty HARD\n"
    "set party 3\n"
    "start q\n"
    "wait 11s\n"
    "expect enemy q 0 health == 1350\n"
    "expect enemy q 0 melee == 39.6\n"
    "expect enemy q 0 ki == 70.2\n"
    "expect required q 1 == 22\n" },
  { "errands", SW_GAMES_2_2_DEV,
    "`party_scaling`: true, " OBJECTIVES (
        "{`type`: `SURVIVE_WAVES`, `entity`: `minecraft:zombie`, `health`: 450, `meleeDamage`: 22, "
        "`kiDamage`: 39}, " DELIVER ("minecraft:apple", 10, "bulma")),
    "set difficulty HARD\n"
    "set party 3\n"
    "start q\n"
    "wait 11s\n"
    "expect enemy q 0 health == 450\n"
    "expect enemy q 0 melee == 22\n"
    "expect enemy q 0 ki == 39\n"
    "expect required q 1 == 10\n" },
  { "tiers", SW_GAMES_2_1,
    OBJECTIVES (KILL ("dragonminez:saga_kidbuu", "") ", " KILL (
        "minecraft:zombie",
        ", `AITier`: 1") ", " KILL ("minecraft:spider", ", `AITier`: 4")),
    "set difficulty HARD\n"
    "start q\n"
    "expect enemy q 0 tier == 3\n"
    "expect enemy q 1 tier == 1\n"
    "expect enemy q 2 tier == 3\n" },
  { "tiers", SW_GAMES_2_2,
    OBJECTIVES (KILL ("dragonminez:saga_kidbuu", "") ", " KILL (
        "minecraft:zombie",
        ", `AITier`: 1") ", " KILL ("minecraft:spider", ", `AITier`: 4")),
    "set difficulty HARD\n"
    "start q\n"
    "expect enemy q 0 tier == 4\n"
    "expect enemy q 1 tier == 1\n"
    "expect enemy q 2 tier == 4\n" },
  { "transformation", SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (KILL (
        "dragonminez:saga_zarbon",
        ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60, `TransformHealthMultiplier`: 1.8")),
    "set difficulty HARD\n"
    "set party 2\n"
    "start q\n"
    "expect enemy q 0 health == 2250\n"
    "expect enemy q 0 melee == 66\n"
    "expect enemy q 0 ki == 99\n"
    "damage dragonminez:saga_zarbon 1124\n"
    "expect enemy q 0 health == 2250\n"
    "damage dragonminez:saga_zarbon 1\n"
    "expect enemy q 0 health == 4050\n"
    "expect enemy q 0 melee == 99\n"
    "expect enemy q 0 ki == 148.5\n"
    "expect enemy q 0 left == 2025\n"
    "expect enemy q 0 form == dragonminez:saga_zarbont1\n"
    "expect progress q 0 == 0\n"
    "damage dragonminez:saga_zarbon 2025\n"
    "expect status q == SUCCESS\n" },
  { "absolute-transformation", SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (
        KILL ("dragonminez:saga_zarbon",
              ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60, `TransformHealthMultiplier`: "
              "1.8, `TransformHealth`: 2000")),
    "set difficulty HARD\n"
    "set party 2\n"
    "start q\n"
    "damage dragonminez:saga_zarbon 99999\n"
    "expect enemy q 0 health == 5000\n" },
  { "trigger-is-a-fraction", SW_GAMES_ALL,
    OBJECTIVES (
        KILL ("dragonminez:saga_zarbon",
              ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60, `TransformTriggerPercent`: 50")),
    "start q\n"
    "damage dragonminez:saga_zarbon 1\n"
    "expect enemy q 0 health == 1350\n" },
  { "forbidden-transformation", SW_GAMES_ALL,
    OBJECTIVES (KILL ("dragonminez:saga_zarbon",
                      ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60, `canTransform`: false")),
    "start q\n"
    "damage dragonminez:saga_zarbon 900\n"
    "expect status q == SUCCESS\n" },
  { "chain", SW_GAMES_ALL,
    OBJECTIVES (KILL ("dragonminez:saga_gohan_end_base",
                      ", `health`: 100, `TransformHealthMultiplier`: 2")),
    "start q\n"
    "repeat 2 damage dragonminez:saga_gohan_end_base 9999\n"
    "expect enemy q 0 health == 400\n"
    "expect enemy q 0 left == 400\n"
    "kill dragonminez:saga_gohan_end_base\n"
    "expect status q == SUCCESS\n" },
  { "own-transform-defaults",
    SW_GAMES_ALL,
    OBJECTIVES (
        KILL ("dragonminez:saga_zarbon", ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60")),
    "start q\n"
    "expect enemy q 0 trigger == 225\n"
    "damage dragonminez:saga_zarbon 900\n"
    "expect enemy q 0 health == 2700\n",
    { "config/dragonminez/entities.json",
      "{`transformDefaults`: {`healthMultiplier`: 3, `triggerHealthPercent`: 0.25}}" } },
  { "unlisted-transformation", SW_GAMES_2_2_DOCS,
    OBJECTIVES (
        KILL ("dragonminez:saga_vegeta",
              ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60, `TransformTriggerPercent`: 0.5, "
              "`TransformHealthMultiplier`: 1.8, `TransformMeleeDamageMultiplier`: 1.6")),
    "start q\n"
    "damage dragonminez:saga_vegeta 449\n"
    "expect enemy q 0 health == 900\n"
    "damage dragonminez:saga_vegeta 1\n"
    "expect enemy q 0 health == 1620\n"
    "expect enemy q 0 melee == 64\n"
    "expect enemy q 0 ki == 90\n" },
  { "unlisted-transformation", SW_GAMES_2_1 | SW_GAMES_2_2_DEV,
    OBJECTIVES (
        KILL ("dragonminez:saga_vegeta",
              ", `health`: 900, `meleeDamage`: 40, `kiDamage`: 60, `TransformTriggerPercent`: 0.5, "
              "`TransformHealthMultiplier`: 1.8, `TransformMeleeDamageMultiplier`: 1.6")),
    "start q\n"
    "damage dragonminez:saga_vegeta 900\n"
    "expect status q == SUCCESS\n" },
  { "spar", SW_GAMES_2_2_DOCS,
    OBJECTIVES ("{`type`: `SPAR`, `entity`: `dragonminez:saga_nappa`, `count`: 1, `health`: 200}"),
    "start q\n"
    "damage dragonminez:saga_nappa 170\n"
    "expect status q == ACCEPTED\n"
    "damage dragonminez:saga_nappa 0.5\n"
    "expect status q == SUCCESS\n" },
  { "spar", SW_GAMES_2_2_DEV,
    OBJECTIVES ("{`type`: `SPAR`, `entity`: `dragonminez:saga_nappa`, `count`: 1, `health`: 200}"),
    "start q\n"
    "damage dragonminez:saga_nappa 169.5\n"
    "expect status q == ACCEPTED\n"
    "damage dragonminez:saga_nappa 0.5\n"
    "expect status q == SUCCESS\n" },
  { NULL },
};

/* As the mod's own code gave them, for parties of 2 to 5. */
static const struct
{
  int count;
  int items[4];
  int kills[4];
} scaled_counts[] = {
  { 1, { 2, 3, 4, 5 }, { 1, 1, 1, 1 } },
  { 2, { 3, 5, 7, 9 }, { 3, 4, 5, 7 } },
  { 5, { 8, 11, 16, 23 }, { 7, 9, 12, 16 } },
  { 7, { 11, 15, 22, 31 }, { 10, 13, 17, 22 } },
  { 8, { 12, 18, 26, 36 }, { 11, 14, 19, 25 } },
  { 10, { 16, 22, 32, 46 }, { 14, 18, 24, 31 } },
  { 20, { 30, 44, 62, 90 }, { 27, 35, 47, 61 } },
  { 23, { 34, 50, 72, 102 }, { 31, 41, 54, 71 } },
  { 24, { 35, 55, 75, 110 }, { 32, 42, 56, 74 } },
  { 32, { 50, 70, 100, 145 }, { 43, 56, 74, 98 } },
  { 96, { 140, 210, 300, 430 }, { 127, 168, 222, 293 } },
  { 100, { 150, 220, 310, 450 }, { 133, 175, 231, 305 } },
};

static void
test_scaled_counts (gconstpointer rules)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (GString) script = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (scaled_counts); i++)
    {
      int count = scaled_counts[i].count;
      g_autofree char *key = g_strdup_printf ("q%d", count);
      g_autofree char *members =
          g_strdup_printf ("`party_scaling`: true, " OBJECTIVES (
                               "{`type`: `ITEM`, `item`: `apple`, `count`: %d}, {`type`: `KILL`, "
                               "`entity`: `zombie`, `count`: %d}"),
                           count, count);

      sw_test_write_quest (folder, key, members);
      for (int party = 1; party <= 5; party++)
        g_string_append_printf (
            script,
            "set party %d\nstart %s\nset party 9\n"
            "expect required %s 0 == %d\nexpect required %s 1 == %d\nreset %s\n",
            party, key, key, party > 1 ? scaled_counts[i].items[party - 2] : count, key,
            party > 1 ? scaled_counts[i].kills[party - 2] : count, key);
    }

  sw_test_play_folder (folder, ((const SwRules *) rules)->name, script->str);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  sw_test_add_play_cases ("/enemies", enemies);

  for (guint game = 0; game < SW_N_GAMES; game++)
    {
      g_autofree char *path = g_strconcat ("/scaled-counts/", sw_rules_get (game)->name, NULL);

      g_test_add_data_func (path, sw_rules_get (game), test_scaled_counts);
    }

  return g_test_run ();
}
