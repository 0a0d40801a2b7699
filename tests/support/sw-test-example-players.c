/* The dozen made-up players of the example server. */

#include "support/sw-test-player.h"

#include "support/sw-test.h"

#define N_RADISH_QUESTS 7

#define STACK(slot, id, count) "{Slot:" #slot "b,id:\"minecraft:" id "\",Count:" #count "b}"
#define SKILL(id, level, top) "{Name:\"" id "\",Level:" #level ",MaxLevel:" #top ",IsActive:0b}"
#define QUEST(key, status, rest)                                                                   \
  "{questId:\"" key "\",status:\"" status "\",difficulty:\"NORMAL\"," rest "}"

#define FIRST_KIT STACK (0, "wooden_sword", 1) "," STACK (1, "bread", 6) "," STACK (8, "torch", 12)
#define GOOD_KIT                                                                                                     \
  "{Slot:0b,id:\"minecraft:iron_sword\",Count:1b,tag:{Damage:31,display:{Name:'{\"text\":"                           \
  "\"Peeler\"}'},Enchantments:[{id:\"minecraft:sharpness\",lvl:3s}]}}," STACK (1, "baked_potato", 23) "," STACK (    \
      2, "iron_pickaxe",                                                                                             \
      1) "," STACK (8, "torch",                                                                                      \
                    40) "," STACK (9, "paper",                                                                       \
                                   9) "," STACK (10, "glowstone_dust",                                               \
                                                 17) "," STACK (19, "beetroot",                                      \
                                                                64) "," STACK (100, "iron_boots",                    \
                                                                               1) "," STACK (102,                    \
                                                                                             "iro"                   \
                                                                                             "n_"                    \
                                                                                             "che"                   \
                                                                                             "stp"                   \
                                                                                             "lat"                   \
                                                                                             "e",                    \
                                                                                             1) "," STACK (-106,     \
                                                                                                           "shield", \
                                                                                                           1)
#define HOARD                                                                                      \
  STACK (0, "emerald", 37)                                                                         \
  ",{Slot:4b,id:\"minecraft:red_shulker_box\",Count:1b,tag:{BlockEntityTag:{Items:[" STACK (       \
      0, "diamond", 5) "," STACK (1, "golden_apple", 2) "]}}}"
#define GOOD_SKILLS SKILL ("jump", 3, 10) "," SKILL ("fly", 1, 10) "," SKILL ("kicontrol", 1, 1)

static const struct
{
  SwTestPlayer player; /* its quests are those besides the completed ones */
  guint n_completed;   /* of the two sagas in a row, and claimed */
  int minutes;
} examples[] = {
  { { "Baby_Corn" }, 0, 2 },
  { { "Snap_Pea",
      "human",
      "martialartist",
      { 2, 10, 1, 10, 0, 0 },
      140,
      100,
      QUEST ("radish_saga:1", "ACCEPTED", "objectives:{0:1}"),
      NULL,
      FIRST_KIT },
    0,
    25 },
  { { "Okra_Kid",
      "saiyan",
      "warrior",
      { 14, 5, 6, 8, 0, 2 },
      380,
      100,
      QUEST ("radish_saga:2", "ACCEPTED", "objectives:{0:2},objectiveRequirements:{0:3}"),
      NULL,
      FIRST_KIT },
    1,
    70 },
  { { "Chard_Hands",
      "namekian",
      "warrior",
      { 18, 6, 12, 12, 2, 4 },
      910,
      90,
      QUEST ("radish_saga:3", "SUCCESS", "objectives:{0:1,1:1},rewards:{}"),
      SKILL ("jump", 1, 10),
      FIRST_KIT },
    2,
    160 },
  { { "Kohlrabi",
      "majin",
      "warrior",
      { 30, 10, 16, 18, 4, 6 },
      60,
      70,
      QUEST ("radish_saga:5", "FAILED", "failureCount:4"),
      SKILL ("jump", 2, 10),
      FIRST_KIT },
    4,
    390 },
  { { "Sir_Salsify",
      "human",
      "warrior",
      { 34, 12, 20, 20, 4, 8 },
      2200,
      100,
      QUEST ("radish_saga:5", "ACCEPTED", "failureCount:2,objectives:{0:1}"),
      SKILL ("jump", 2, 10),
      GOOD_KIT },
    4,
    330 },
  { { "Fennel_Fox",
      "saiyan",
      "martialartist",
      { 24, 22, 14, 20, 6, 8 },
      1500,
      100,
      NULL,
      SKILL ("jump", 2, 10),
      GOOD_KIT },
    5,
    420 },
  { { "Endive",
      "frostdemon",
      "warrior",
      { 52, 18, 26, 30, 14, 16 },
      5100,
      80,
      QUEST ("lantern_saga:1", "ACCEPTED", "objectives:{0:9,1:4},objectiveRequirements:{0:12,1:4}"),
      GOOD_SKILLS,
      GOOD_KIT },
    7,
    700 },

  /* The stuck one: failing cleared the quest's timer, and nothing starts it again. */
  { { "Leek_Lost",
      "saiyan",
      "warrior",
      { 64, 20, 34, 36, 12, 18 },
      12400,
      100,
      QUEST ("lantern_saga:2", "FAILED", "failureCount:1"),
      GOOD_SKILLS,
      GOOD_KIT,
      HOARD },
    8,
    1150 },
  { { "Taro_Root",
      "namekian",
      "martialartist",
      { 50, 58, 40, 44, 18, 22 },
      7300,
      100,
      QUEST ("lantern_saga:3",
             "ACCEPTED",
             "failureCount:1,objectives:{0:3},objectiveRequirements:{0:4,1:1}"),
      GOOD_SKILLS,
      GOOD_KIT },
    9,
    1300 },
  { { "Wicked_Wasabi",
      "bioandroid",
      "warrior",
      { 110, 30, 52, 56, 30, 32 },
      20500,
      15,
      NULL,
      GOOD_SKILLS,
      GOOD_KIT,
      HOARD },
    10,
    1900 },
  { { "Queen_Daikon",
      "saiyan",
      "warrior",
      { 160, 44, 80, 84, 50, 48 },
      48000,
      100,
      NULL,
      GOOD_SKILLS,
      GOOD_KIT,
      HOARD },
    11,
    3100 },
};

/* What each quest of the two sagas pays on Normal. */
static const guint n_rewards[] = { 2, 2, 2, 2, 2, 3, 4, 2, 2, 2, 2 };

static char *
dup_claims (guint count)
{
  GString *claims = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (claims, "%s%u:1b", i > 0 ? "," : "", i);

  return g_string_free (claims, FALSE);
}

static void
write_player (const char *folder, SwTestPlayer player, guint n_completed, const char *suffix)
{
  g_autoptr (GString) quests = g_string_new (player.quests);

  for (guint i = 0; i < n_completed; i++)
    {
      g_autofree char *claims = dup_claims (n_rewards[i]);

      g_string_append_printf (
          quests, "%s" QUEST ("%s:%u", "SUCCESS", "rewards:{%s}"), quests->len > 0 ? "," : "",
          i < N_RADISH_QUESTS ? "radish_saga" : "lantern_saga", i % N_RADISH_QUESTS + 1, claims);
    }

  player.quests = quests->str;
  sw_test_player_write (&player, folder, suffix);
}

void
sw_test_write_example_players (const char *folder)
{
  g_autoptr (GString) names = g_string_new ("[");

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      SwTestPlayer earlier = examples[i].player;
      g_autofree char *uuid = sw_test_player_dup_uuid (earlier.name);
      g_autofree char *path = g_strdup_printf ("world/stats/%s.json", uuid);
      g_autofree char *statistics = g_strdup_printf (
          "{`stats`:{`minecraft:custom`:{`minecraft:play_time`:%d}},`DataVersion`:3465}\n",
          examples[i].minutes * 1200);

      write_player (folder, examples[i].player, examples[i].n_completed, ".dat");
      earlier.tp = earlier.tp / 2;
      earlier.quests = NULL;
      earlier.stats[SW_STAT_STR] -= earlier.stats[SW_STAT_STR] / 10;
      write_player (folder, earlier, examples[i].n_completed, ".dat_old");

      sw_test_write (folder, path, statistics);
      g_string_append_printf (
          names, "%s\n  {`name`: `%s`, `uuid`: `%s`, `expiresOn`: `2026-02-01 12:00:00 +0000`}",
          i > 0 ? "," : "", earlier.name, uuid);
    }

  sw_test_write (folder, "usercache.json", g_string_append (names, "\n]\n")->str);
}
