/* Commands of each release of Minecraft. The expected ones follow the descriptions of
 * SpyglassMC's vanilla-mcdoc. */

#include "support/sw-test-text.h"
#include "support/sw-test.h"

#include "format/sw-json-write.h"
#include "format/sw-snbt.h"
#include "items/sw-item-design.h"

#define UUID "00000001-0000-0002-0000-000300000004"
#define SWORD                                                                                      \
  "give @p minecraft:iron_sword{display:{Name:'{`text`:`Cut`,`italic`:false}'},"                   \
  "Enchantments:[{id:`sweeping`,lvl:3s}],Unbreakable:1b,CustomModelData:7,"                        \
  "AttributeModifiers:[{AttributeName:`generic.attack_damage`,Name:`bonus`,Amount:2.0d,"           \
  "Operation:1,UUID:[I;1,2,3,4],Slot:`mainhand`}],Mine:1} 1"
#define ZOMBIE                                                                                     \
  "summon minecraft:zombie ~ ~ ~ {CustomName:'`Bob`',ActiveEffects:[{Id:1,Duration:40}],"          \
  "Attributes:[{Name:`generic.follow_range`,Base:9.0d}],"                                          \
  "ArmorItems:[{},{},{},{id:`scute`,Count:1b,tag:{Damage:2}}]}"
#define JUMP "attribute @p minecraft:horse.jump_strength modifier add " UUID " `bonus` 0.5 multiply"

/* ` stands for ". Where nothing is lost, each converts to the other. */
typedef struct
{
  const char *name;
  const char *from;
  const char *command;
  const char *to;
  const char *expected;
  const char *lost;
} Case;

static const Case cases[] = {
  { "components", "1.20.1", SWORD, "1.20.6",
    "give @p minecraft:iron_sword[custom_name='{`text`:`Cut`,`italic`:false}',"
    "enchantments={levels:{sweeping_edge:3}},unbreakable={},custom_model_data=7,"
    "attribute_modifiers={modifiers:[{type:`generic.attack_damage`,name:`bonus`,amount:2.0d,"
    "operation:`add_multiplied_base`,uuid:[I;1,2,3,4],slot:`mainhand`}]},custom_data={Mine:1}] 1" },
  { "text-as-tags", "1.20.1", SWORD, "26.1",
    "give @p minecraft:iron_sword[custom_name={text:`Cut`,italic:0b},"
    "enchantments={sweeping_edge:3},unbreakable={},custom_model_data={floats:[7.0f]},"
    "attribute_modifiers=[{type:`attack_damage`,id:`minecraft:" UUID "`,amount:2.0d,"
    "operation:`add_multiplied_base`,slot:`mainhand`}],custom_data={Mine:1}] 1" },
  { "potion", "1.20.1", "give @p minecraft:potion{CustomPotionEffects:[{Id:19,Amplifier:1b}]} 1",
    "1.20.2",
    "give @p minecraft:potion{custom_potion_effects:[{id:`minecraft:poison`,amplifier:1b}]} 1" },
  { "potion-contents", "1.20.1",
    "give @p minecraft:potion{Potion:`water`,CustomPotionEffects:[{Id:1}]} 2", "1.21",
    "give @p "
    "minecraft:potion[potion_contents={potion:`water`,custom_effects:[{id:`minecraft:speed`}]}] "
    "2" },
  { "hidden", "1.21.4", "give @p minecraft:bow[unbreakable={show_in_tooltip:0b}] 1", "1.21.5",
    "give @p minecraft:bow[unbreakable={},tooltip_display={hidden_components:[`unbreakable`]}] 1" },
  { "mixed-lore", "1.21.5", "give @p minecraft:stick[lore=[`a\\nb`,[``,{text:`c`,bold:1b}]]] 1",
    "1.20.1",
    "give @p minecraft:stick{display:{Lore:['`a\\\\nb`','[``,{`text`:`c`,`bold`:true}]']}} 1" },
  { "head", "1.20.1",
    "give @p "
    "minecraft:player_head{SkullOwner:{Id:[I;1,2,3,4],Properties:{textures:[{Value:`e30=`}]}}} 1",
    "1.21.1",
    "give @p "
    "minecraft:player_head[profile={id:[I;1,2,3,4],properties:[{name:`textures`,value:`e30=`}]}] "
    "1" },
  { "others-stay", "1.21.2", "give @p minecraft:stick[glider={},!food,item_name='`A`'] 1", "26.2",
    "give @p minecraft:stick[glider={},!food,item_name=`A`] 1" },
  { "others-go", "1.21.4", "give @p minecraft:chain[glider={},enchantments={density:1}] 1",
    "1.20.1", "give @p minecraft:chain{Enchantments:[]} 1", "glider|density" },
  { "reshaped", "1.21.1", "give @p minecraft:chain[custom_name='`A`',can_break={predicates:[]}] 1",
    "1.21.10", "give @p minecraft:iron_chain[custom_name=`A`] 1", "can_break" },
  { "unconverted", "1.20.1", "give @p minecraft:stone{CanPlaceOn:[`dirt`],HideFlags:16} 1", "1.21",
    "give @p minecraft:stone 1", "CanPlaceOn|HideFlags" },
  { "mob", "1.20.1", ZOMBIE, "1.21.1",
    "summon minecraft:zombie ~ ~ ~ {CustomName:'`Bob`',active_effects:[{id:`minecraft:speed`,"
    "duration:40}],attributes:[{id:`generic.follow_range`,base:9.0d}],"
    "ArmorItems:[{},{},{},{id:`turtle_scute`,count:1,components:{damage:2}}]}" },
  { "equipment", "1.20.1", ZOMBIE, "1.21.5",
    "summon minecraft:zombie ~ ~ ~ {CustomName:`Bob`,active_effects:[{id:`minecraft:speed`,"
    "duration:40}],attributes:[{id:`follow_range`,base:9.0d}],"
    "equipment:{head:{id:`turtle_scute`,count:1,components:{damage:2}}}}" },
  { "operation", "1.20.1", JUMP, "1.20.5",
    "attribute @p minecraft:generic.jump_strength modifier add " UUID
    " `bonus` 0.5 add_multiplied_total" },
  { "modifier-id", "1.20.1", JUMP, "1.21.2",
    "attribute @p minecraft:jump_strength modifier add minecraft:" UUID
    " 0.5 add_multiplied_total" },
  { "own-id", "1.21.2", "attribute @p minecraft:sneaking_speed modifier add zoo:x 1 add_value",
    "1.21", "attribute @p minecraft:player.sneaking_speed modifier add zoo:x 1 add_value" },
  { "no-attribute", "1.21.2", "attribute @p minecraft:scale base set 2", "1.20.4", "",
    "minecraft:scale" },
  { "no-mod", "1.20.1", "attribute @p dragonminez:defense base set 2", "1.21", "",
    "dragonminez:defense" },
};

static char *
dup_converted (const char *command, SwMinecraft release, GStrv *lost)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwItemDesign) design = sw_item_design_parse (command, (SwItemGame){ release }, &error);
  g_auto (GStrv) commands = NULL;

  g_assert_no_error (error);
  commands = sw_item_design_dup_commands (design, NULL, lost);

  return g_strjoinv ("\n", commands);
}

static void
assert_converts (const char *from, const char *release, const char *to, const char *losses)
{
  g_autofree char *command = g_strdelimit (g_strdup (from), "`", '"');
  g_auto (GStrv) lost = NULL;
  g_autofree char *result = dup_converted (command, sw_minecraft_parse (release, NULL), &lost);
  g_autofree char *names = g_strjoinv ("|", lost);

  g_assert_cmpstr (g_strdelimit (result, "\"", '`'), ==, to);
  g_assert_cmpstr (names, ==, losses != NULL ? losses : "");
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;

  assert_converts (self->command, self->to, self->expected, self->lost);
  if (self->lost == NULL)
    assert_converts (self->expected, self->from, self->command, NULL);
}

/* Each piece is one tag, with the word by which its loss is reported. */
typedef struct
{
  const char *key;
  char *value;
  const char *loss;
} Piece;

static char *
dup_random_text (GRand *random)
{
  g_autofree char *words = sw_test_dup_awkward_text (random);
  g_autofree char *quoted = sw_json_quote (words);
  g_autofree char *json = g_strdup_printf (
      g_rand_boolean (random) ? "[\"\",{\"text\":%s,\"bold\":true}]" : "{\"text\":%s}", quoted);

  return sw_snbt_quote (json);
}

static char *
dup_random_modifier (GRand *random, gboolean is_named)
{
  g_autofree char *amount = sw_snbt_print_double (g_rand_double_range (random, -1e9, 1e9));

  return g_strdup_printf ("Name:\"%s\",Amount:%s,Operation:%d,UUID:[I;%d,1,2,%d]",
                          is_named ? "mine" : "bonus", amount, g_rand_int_range (random, 0, 3),
                          (int) g_rand_int (random), (int) g_rand_int (random));
}

static const char *
pick_attribute (GRand *random)
{
  int n_attributes = 0;

  while (sw_attributes[n_attributes].id != NULL)
    n_attributes++;

  return sw_attributes[g_rand_int_range (random, 0, n_attributes)].id;
}

static GArray *
make_pieces (GRand *random, SwItemDesignKind kind)
{
  const char *attribute = pick_attribute (random);
  gboolean is_named = g_rand_int_range (random, 0, 4) == 0;
  gboolean is_item = kind == SW_ITEM_DESIGN_ITEM;
  g_autofree char *modifier = dup_random_modifier (random, is_named);
  g_autofree char *name = dup_random_text (random);
  g_autofree char *lore = dup_random_text (random);
  int number = g_rand_int_range (random, 1, 34);
  Piece common[] = {
    { is_item ? "AttributeModifiers" : "Attributes",
      g_strdup_printf (is_item ? "[{AttributeName:\"%s\",%s}]"
                               : "[{Name:\"%s\",Base:2.0d,Modifiers:[{%s}]}]",
                       attribute, modifier),
      attribute },
    { is_item ? "CustomPotionEffects" : "ActiveEffects",
      g_strdup_printf ("[{Id:%d,Amplifier:2b,Duration:%d}]", number, number * 20) },
    { is_item ? "display" : "CustomName",
      is_item ? g_strdup_printf ("{Name:%s,Lore:[%s],color:%d}", name, lore, number)
              : g_strdup (name) },
    { is_item ? "Enchantments" : "HandItems",
      g_strdup_printf (
          is_item ? "[{id:\"minecraft:%s\",lvl:%ds}]"
                  : "[{id:\"bow\",Count:1b,tag:{Enchantments:[{id:\"minecraft:%s\",lvl:%ds}]}},{}]",
          number % 2 ? "sweeping" : "breach", number),
      "minecraft:breach" },
    { is_item ? "CanDestroy" : "Offers", g_strdup ("[]"), is_item ? "CanDestroy" : "Offers" },
    { "Own", g_strdup_printf ("{a:[L;%dL]}", number) },
  };
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  return g_array_append_vals (pieces, common, G_N_ELEMENTS (common));
}

static void
assert_survives (const SwItemDesign *design, const GArray *pieces)
{
  g_auto (GStrv) lost = NULL;
  g_auto (GStrv) commands = sw_item_design_dup_commands (design, NULL, &lost);
  g_autofree char *text = g_strjoinv ("\n", commands);
  g_autoptr (SwItemDesign) back = sw_item_design_parse (text, design->game, NULL);
  gboolean has_lost_name = g_strv_contains ((gpointer) lost, "the modifier’s name “mine”");

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);
      g_autofree char *was = sw_snbt_print (sw_item_design_get (design, piece->key), 0);
      g_autofree char *now =
          back != NULL ? sw_snbt_print (sw_item_design_get (back, piece->key), 0) : g_strdup ("");

      /* What is reported is really gone, and nothing else is. */
      if ((piece->loss != NULL && g_strv_contains ((gpointer) lost, piece->loss)) ||
          (i == 0 && has_lost_name))
        g_assert_cmpstr (now, !=, was);
      else
        g_assert_cmpstr (now, ==, was);
    }
}

static void
test_there_and_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (19);

  for (guint i = 0; i < 150; i++)
    {
      g_autoptr (SwItemDesign) design = sw_item_design_new (i % 3, NULL);
      g_autoptr (GArray) pieces = make_pieces (random, design->kind);

      design->game.has_mod = FALSE;
      for (guint p = 0; p < pieces->len; p++)
        {
          Piece *piece = &g_array_index (pieces, Piece, p);

          if (p == 0 || (design->kind != SW_ITEM_DESIGN_ATTRIBUTES && g_rand_boolean (random)))
            g_assert_true (sw_item_design_set (design, piece->key, piece->value, NULL));
          g_free (piece->value);
        }
      for (const SwMinecraft *release = sw_minecraft_releases; *release != 0; release++)
        {
          design->game.minecraft = *release;
          assert_survives (design, pieces);
        }
    }
}

static void
test_vanilla_ranges (void)
{
  const char *command = "attribute @p generic.armor base set 500";
  g_autoptr (SwItemDesign) design = sw_item_design_parse (command, SW_ITEM_GAME_DRAGONMINEZ, NULL);
  g_autoptr (GArray) with_mod = sw_item_design_work_out (design);
  g_autoptr (GArray) without = NULL;

  design->game.has_mod = FALSE;
  without = sw_item_design_work_out (design);
  g_assert_cmpfloat (g_array_index (with_mod, SwItemDesignSum, 0).value, ==, 500);
  g_assert_cmpfloat (g_array_index (without, SwItemDesignSum, 0).value, ==, 30);
}

static void
test_command_line (void)
{
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "item",
                                    "/give @p apple[rarity=epic,damage=1]", "--minecraft=1.20.1",
                                    "--format=json", NULL),
                   ==, 0);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/command")->text, ==,
                   "/give @p minecraft:apple{Damage:1} 1");
  g_assert_cmpstr (sw_json_lookup (json, "/lost/0")->text, ==, "rarity");
  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "item", "/give @p apple", "--minecraft=1.19", NULL), ==,
      2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/syntax/cases", cases, test_case);
  g_test_add_func ("/syntax/there-and-back", test_there_and_back);
  g_test_add_func ("/syntax/vanilla-ranges", test_vanilla_ranges);
  g_test_add_func ("/syntax/command-line", test_command_line);

  return g_test_run ();
}
