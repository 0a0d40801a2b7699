/* Attributes, and designs as commands and as rewards. */

#include "dmz/story/sw-reward-items.h"
#include "format/sw-snbt.h"
#include "support/sw-test-play.h"
#include "support/sw-test-text.h"

#include <math.h>
#include <string.h>

/* clang-format off */
#define MODIFIER(n, amount, operation) { { 1, (n) }, (SwOperation) (operation), (amount) }
/* clang-format on */

static void
test_operations (void)
{
  static const struct
  {
    const char *attribute;
    double base;
    guint n_modifiers;
    SwModifier modifiers[3];
    double vanilla;
    double modded;
  } rows[] = {
    { "attack_damage", 3, 2, { MODIFIER (1, 2, 0), MODIFIER (2, 4, 0) }, 9, 9 },
    { "attack_damage", 3, 2, { MODIFIER (1, 2, 1), MODIFIER (2, 4, 1) }, 21, 21 },
    { "attack_damage", 3, 2, { MODIFIER (1, 2, 2), MODIFIER (2, 4, 2) }, 45, 45 },
    { "attack_damage",
      10,
      3,
      { MODIFIER (1, 1, 2), MODIFIER (2, 0.5, 1), MODIFIER (3, 2, 0) },
      36,
      36 },
    { "generic.armor", 0, 1, { MODIFIER (1, 50, 0) }, 30, 50 },
    { "generic.maxHealth", 20, 1, { MODIFIER (1, -1, 2) }, 1, 1 },
    { "attack_damage", 1, 2, { MODIFIER (1, 5, 0), MODIFIER (1, 2, 0) }, 3, 3 },
    { "minecraft:generic.luck", NAN, 0, { MODIFIER (1, 0, 0) }, -1024, -1024 },
    { "other:mana", 0, 1, { MODIFIER (1, -1e30, 0) }, -1e30, -1e30 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (SwRanges ranges = SW_RANGES_VANILLA; ranges <= SW_RANGES_DRAGONMINEZ; ranges++)
      g_assert_cmpfloat (sw_attribute_compute (sw_attribute_find (rows[i].attribute), ranges,
                                               rows[i].base, rows[i].modifiers, rows[i].n_modifiers)
                             .value,
                         ==, ranges == SW_RANGES_VANILLA ? rows[i].vanilla : rows[i].modded);
}

static void
test_uuids (void)
{
  g_autofree char *numbers = NULL;
  SwUuid uuid;

  g_assert_true (sw_uuid_parse ("CB3F55D3-645C-4F38-A497-9C13A33DB5CF", &uuid));
  numbers = sw_uuid_dup_snbt (uuid);
  g_assert_cmpstr (numbers, ==, "[I;-885041709,1683771192,-1533567981,-1556236849]");
  g_assert_cmpstr (sw_known_modifier_find (uuid)->attribute, ==, "generic.attack_damage");
  g_assert_cmpfloat (sw_known_modifier_find_effect ("minecraft:speed")->amount, ==,
                     0.20000000298023224);
  g_assert_true (sw_uuid_parse ("0-1-438d-0-28d34", &uuid));
  g_assert_false (sw_uuid_parse ("1-2-3-4", &uuid));
}

static char *
dup_command (const SwItemDesign *design)
{
  g_auto (GStrv) commands = sw_item_design_dup_commands (design, NULL, NULL);

  return g_strjoinv ("\n/", commands);
}

static void
test_pasting (void)
{
  static const struct
  {
    const char *text;
    double value; /* of its first attribute; 0 for a text that is refused */
  } cases[] = {
    { "/give @s "
      "netherite_sword{AttributeModifiers:[{AttributeName:\"generic.attack_damage\",Name:\"bonus\","
      "Amount:20.0d,Operation:0,Slot:\"mainhand\",UUID:[I;71001,-52002,93003,-14004]}]} 1",
      21 },
    { "give @a[name=\"a b\",nbt={x:1}] "
      "stick{AttributeModifiers:[{AttributeName:generic.attack_damage,Amount:20,UUID:[I;0,0,1,1]}]"
      "}",
      1 },
    { "/summon zombie ~ ~ ~ {Attributes:[{Name:\"generic.follow_range\",Base:100.0d}]}", 100 },
    { "/summon zombie 1 2 3 "
      "{Attributes:[{Name:generic.attack_damage,Base:2}],ActiveEffects:[{Id:5,Amplifier:1b}]}",
      8 },
    { "/attribute @p minecraft:generic.luck base set 1024", 1024 },
    { "/attribute @p generic.armor modifier add 1-2-3-4-5 x 3 add\n/attribute @p generic.armor "
      "modifier add 1-2-3-4-6 'y z' 1 multiply",
      6 },
    { "/give @s stick[attribute_modifiers]" },
    { "/give @s stick{a:}" },
    { "/give @s stick 0" },
    { "/give" },
    { "/summon zombie ~ ~" },
    { "/attribute @p generic.luck get" },
    { "/say hello" },
    { "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SwItemDesign) design =
          sw_item_design_parse (cases[i].text, SW_ITEM_GAME_DRAGONMINEZ, &error);
      g_autoptr (GArray) sums = design != NULL ? sw_item_design_work_out (design) : NULL;

      g_assert_cmpint (error != NULL, ==, cases[i].value == 0);
      g_assert_cmpfloat (sums != NULL ? g_array_index (sums, SwItemDesignSum, 0).value : 0, ==,
                         cases[i].value);
    }
}

static void
test_unknown_tags_stay (void)
{
  g_autoptr (SwItemDesign) design =
      sw_item_design_parse ("/give Ana "
                            "bow{Mod:{a:[L;1L]},display:{Lore:['\"x\"'],Name:'{\"text\":\"Old\","
                            "\"color\":\"gold\"}'},Enchantments:[{id:power,lvl:1s,Odd:1b}]} 2",
                            SW_ITEM_GAME_DRAGONMINEZ, NULL);
  g_autoptr (SwItemDesign) mob = sw_item_design_new (SW_ITEM_DESIGN_MOB, NULL);
  g_autofree char *command = NULL;

  sw_item_design_set_name (design, "New");
  sw_item_design_set_number (design, "Enchantments/0/lvl", SW_NBT_SHORT, 1e9);
  sw_item_design_set_string (design, "Trim/pattern", "coast");
  sw_item_design_set_string (design, "Trim/pattern", "");
  command = dup_command (design);
  g_assert_cmpstr (command, ==,
                   "give Ana "
                   "minecraft:bow{Mod:{a:[L;1L]},display:{Lore:['\"x\"'],Name:'{\"text\":\"New\","
                   "\"color\":\"gold\"}'},"
                   "Enchantments:[{id:\"power\",lvl:32767s,Odd:1b}]} 2");

  g_free (sw_item_design_add (mob, SW_PART_BASE, "generic.max_health"));
  sw_item_design_set_number (mob, "Attributes/0/Base", SW_NBT_DOUBLE, 5000);
  g_assert_cmpfloat (sw_nbt_tag_get_double (sw_item_design_get (mob, "Health")), ==, 5000);
  sw_item_design_remove (mob, SW_PART_BASE, "Attributes/0");
  g_assert_cmpuint (sw_nbt_tag_get_length (sw_nbt_get_root (mob->tags)), ==, 0);
}

static void
test_commands_read_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (SwItemDesign) design = sw_item_design_new (i % 3, NULL);
      g_autofree char *name = sw_test_dup_awkward_text (rand);
      g_autofree char *label = g_strconcat (name, "!", NULL);
      g_autofree char *entry = sw_item_design_add (
          design, SW_PART_MODIFIER, sw_attributes[g_rand_int_range (rand, 0, 30)].id);
      g_autofree char *amount_path = g_strconcat (entry, "/Amount", NULL);
      g_autofree char *label_path = g_strconcat (entry, "/Name", NULL);
      double amount = ldexp (g_rand_double_range (rand, -1, 1), g_rand_int_range (rand, -60, 60));
      g_autoptr (SwItemDesign) again = NULL;
      g_autofree char *command = NULL;
      g_autofree char *name_again = NULL;
      g_autofree char *label_again = NULL;

      sw_item_design_set_number (design, amount_path, SW_NBT_DOUBLE, amount);
      sw_item_design_set_string (design, label_path, label);
      if (design->kind != SW_ITEM_DESIGN_ATTRIBUTES)
        sw_item_design_set_name (design, name);

      command = dup_command (design);
      again = sw_item_design_parse (command, SW_ITEM_GAME_DRAGONMINEZ, NULL);
      g_assert_nonnull (again);
      name_again = sw_item_design_dup_name (again);
      label_again = sw_nbt_tag_dup_string (sw_item_design_get (again, label_path));
      g_assert_cmpstr (name_again, ==, design->kind != SW_ITEM_DESIGN_ATTRIBUTES ? name : "");
      g_assert_cmpstr (label_again, ==, label);
      g_assert_cmpfloat (sw_nbt_tag_get_double (sw_item_design_get (again, amount_path)), ==,
                         amount);
      g_assert_true (
          g_bytes_equal (sw_nbt_get_bytes (design->tags), sw_nbt_get_bytes (again->tags)));
    }
}

typedef struct
{
  const char *name;
  const char *item;
  SwRewardType types[2]; /* under 2.1 and 2.2 */
} RewardCase;

static const RewardCase reward_cases[] = {
  { "plain", "minecraft:apple 3", { SW_REWARD_ITEM, SW_REWARD_ITEM } },
  { "enchanted",
    "minecraft:bow{Enchantments:[{id:\"minecraft:power\",lvl:4s}]} 1",
    { SW_REWARD_COMMAND, SW_REWARD_GENERIC_ITEM } },
  { "book",
    "minecraft:enchanted_book{StoredEnchantments:[{id:\"minecraft:mending\",lvl:1s}]} 1",
    { SW_REWARD_COMMAND, SW_REWARD_GENERIC_ITEM } },
  { "potion",
    "minecraft:potion{CustomPotionEffects:[{Id:3,Amplifier:1b,Duration:60,Ambient:1b}],Potion:"
    "\"minecraft:healing\"} 2",
    { SW_REWARD_COMMAND, SW_REWARD_GENERIC_ITEM } },
  { "trim",
    "minecraft:iron_boots{Trim:{material:\"minecraft:gold\",pattern:\"minecraft:coast\"}} 1",
    { SW_REWARD_COMMAND, SW_REWARD_GENERIC_ITEM } },
  { "named",
    "minecraft:stick{display:{Name:'{\"text\":\"A \\\\\"B\\\\\"\"}'}} 1",
    { SW_REWARD_COMMAND, SW_REWARD_COMMAND } },
};

static void
test_reward (gconstpointer data)
{
  const RewardCase *want = data;
  g_autofree char *command = g_strconcat ("give @p ", want->item, NULL);
  g_autoptr (SwItemDesign) design = sw_item_design_parse (command, SW_ITEM_GAME_DRAGONMINEZ, NULL);

  for (guint game = 0; game < 2; game++)
    {
      g_autofree char *folder = sw_test_make_server (NULL, NULL);
      g_autoptr (SwWorkspace) workspace = NULL;
      g_autoptr (SwChange) change = NULL;
      g_autoptr (SwItemDesign) again = NULL;
      g_autoptr (GArray) uses = NULL;
      g_auto (GStrv) commands = NULL;
      const SwContent *content;
      const SwReward *reward;

      sw_test_write_quest (folder, "q",
                           REWARDS ("{`type`: `TPS`, `amount`: 1, `difficulty`: `HARD`}"));
      workspace = sw_test_open (folder, game == 0 ? "2.1" : "2.2");
      content = sw_workspace_refresh (workspace);
      change = sw_server_begin (sw_workspace_get_server (workspace), "Use");
      g_assert_true (sw_item_design_write_rewards (
          design, content->story, change, sw_story_find_quest (content->story, "q")->document->path,
          "/rewards/0", NULL));
      sw_server_commit (sw_workspace_get_server (workspace), change);

      uses = sw_story_list_item_rewards (sw_workspace_refresh (workspace)->story);
      g_assert_cmpuint (uses->len, ==, 1);
      reward = g_array_index (uses, SwRewardUse, 0).reward;
      g_assert_cmpint (reward->type, ==, want->types[game]);
      g_assert_cmpuint (reward->difficulties, ==, 1 << SW_DIFFICULTY_HARD);
      g_assert_cmpint (g_str_has_prefix (reward->target, "give %player% "), ==,
                       reward->type == SW_REWARD_COMMAND);

      again = sw_reward_dup_design (reward);
      commands = sw_item_design_dup_commands (again, "@p", NULL);
      g_assert_cmpstr (commands[0], ==, command);
    }
}

static void
test_summon_keeps_stats (void)
{
  static const char *const cases[][2] = {
    { "summon dragonminez:dino1 ~ ~ ~ {Health:90f}", "*ForgeData:{dmz_stats_configured:1b}*" },
    { "summon zombie ~ ~ ~ {ForgeData:{a:1},Attributes:[{Name:generic.attack_damage,Base:9}]}",
      "*ForgeData:{a:1,dmz_stats_configured:1b}*" },
    { "summon dragonminez:dino1 ~ ~ ~ {NoAI:1b}", "*~ {NoAI:1b}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwItemDesign) design =
          sw_item_design_parse (cases[i][0], SW_ITEM_GAME_DRAGONMINEZ, NULL);
      g_autofree char *command = dup_command (design);

      if (!g_pattern_match_simple (cases[i][1], command))
        g_assert_cmpstr (command, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/attributes/operations", test_operations);
  g_test_add_func ("/attributes/uuids", test_uuids);
  g_test_add_func ("/designs/pasting", test_pasting);
  g_test_add_func ("/designs/unknown-tags-stay", test_unknown_tags_stay);
  g_test_add_func ("/designs/commands-read-back", test_commands_read_back);
  SW_TEST_ADD_CASES ("/designs/rewards", reward_cases, test_reward);
  g_test_add_func ("/items/summon-keeps-stats", test_summon_keeps_stats);

  return g_test_run ();
}
