#include "config.h"

#include "tycoon/menus/sw-menu-button.h"

#include "tycoon/menus/sw-menu.h"

#include <glib/gi18n.h>
#include <string.h>

#define LIST_SUFFIX "_ENTRY"

#define LIST(kind, key, label, ...)                                                                \
  [SW_BUTTON_##                                                                                    \
      kind] = { SW_BUTTON_##kind, #kind LIST_SUFFIX, (label), key "EntryTemplate", __VA_ARGS__ }
#define SINGLE(kind, name, label, ...)                                                             \
  [SW_BUTTON_##kind] = { SW_BUTTON_##kind, (name), (label), NULL, __VA_ARGS__ }

#define LEVEL N_ ("Level {level}")
#define COST N_ ("Costs {cost}")
#define REWARD N_ ("Pays {reward}")
#define KILLS N_ ("Kills: {kills} of {required_kills}")
#define SELECTS N_ ("Tycoon selects this animal.")
#define BUYS N_ ("Tycoon sells this to the player.")

const SwButton sw_buttons[SW_N_BUTTONS] = {
  SINGLE (ZOO_INFO,
          "ZOO_INFO",
          N_ ("Zoo Summary"),
          "GOLD_INGOT",
          N_ ("Space: {space_used} of {space_max}")),
  LIST (PLACED,
        "placed",
        N_ ("Placed Animals"),
        "LEAD",
        LEVEL,
        N_ ("Tycoon returns this animal to the reserve.")),
  LIST (BESTIARY, "bestiary", N_ ("All Species"), "NAME_TAG", "{rarity}", NULL, "bestiaryViewId"),
  LIST (BESTIARY_SPECIES,
        "bestiarySpecies",
        N_ ("Owned Species"),
        "BOOK",
        N_ ("Owned: {count}"),
        NULL,
        "bestiaryViewId"),
  LIST (BESTIARY_PANEL,
        "bestiaryPanel",
        N_ ("Species in a Side Panel"),
        "PAPER",
        "{rarity}",
        NULL,
        "bestiaryViewId"),
  SINGLE (SPECIES_INFO,
          "SPECIES_MANAGE_INFO",
          N_ ("Chosen Species"),
          "WRITABLE_BOOK",
          "{animal_name}"),
  LIST (SPECIES_LEVEL,
        "speciesLevel",
        N_ ("Animals of the Chosen Species"),
        "EXPERIENCE_BOTTLE",
        LEVEL,
        SELECTS),
  LIST (PLACEMENT_SLOT,
        "placementSlot",
        N_ ("Positions in Enclosures"),
        "OAK_FENCE",
        "{animal_name}",
        N_ ("Tycoon places the selected animal here.")),
  LIST (RESEARCH_CATEGORY,
        "researchCategory",
        N_ ("Research Categories"),
        "BOOKSHELF",
        KILLS,
        NULL,
        "researchViewId"),
  LIST (RESEARCH_ANIMAL,
        "researchAnimal",
        N_ ("Animals to Research"),
        "EGG",
        "{rarity}",
        N_ ("Tycoon starts this animal’s catalyst.")),
  SINGLE (CATEGORY_INFO,
          "RESEARCH_CATEGORY",
          N_ ("One Research Category"),
          "ENCHANTED_BOOK",
          "{name}",
          NULL,
          "researchViewId"),
  LIST (EXPEDITION,
        "expedition",
        N_ ("Expeditions"),
        "MAP",
        "{remaining_time}",
        N_ ("Tycoon collects this expedition if it is back."),
        "expeditionViewId"),
  LIST (EXPEDITION_START,
        "expeditionStart",
        N_ ("Animals to Send Out"),
        "LEAD",
        LEVEL,
        N_ ("Tycoon sends this animal on an expedition.")),
  LIST (MOUNT, "mount", N_ ("Mounts"), "SADDLE", LEVEL, SELECTS),
  LIST (ADVENTURE_CHUNK,
        "adventureChunk",
        N_ ("Chunks of the Adventure Map"),
        "GRASS_BLOCK",
        "{name}",
        N_ ("Tycoon takes the player there.")),
  SINGLE (ADVENTURE_INFO, "ADVENTURE_INFO", N_ ("Adventure Summary"), "FILLED_MAP", "{name}"),
  LIST (SHOP, "shop", N_ ("Shop Stock"), "CHEST", COST, BUYS),
  LIST (PRESTIGE,
        "prestige",
        N_ ("Animals Ready for Prestige"),
        "NETHER_STAR",
        LEVEL,
        N_ ("Tycoon gives this animal a prestige.")),
  LIST (MARKET, "market", N_ ("Market Listings"), "EMERALD", COST, BUYS),
  LIST (MARKET_MINE,
        "marketMine",
        N_ ("Own Listings"),
        "GOLD_INGOT",
        COST,
        N_ ("Tycoon withdraws this listing.")),
  LIST (MARKET_SELL,
        "marketSell",
        N_ ("Animals to Sell"),
        "LEAD",
        LEVEL,
        N_ ("Tycoon lists this animal on the market.")),
  LIST (ANIMAL_CONTRACT,
        "animalContract",
        N_ ("Contracts"),
        "PAPER",
        REWARD,
        N_ ("Tycoon takes the animals and pays the reward.")),
  LIST (STAFF, "staff", N_ ("Staff"), "PLAYER_HEAD", COST, N_ ("Tycoon hires this staff member.")),
  SINGLE (STAFF_INFO, "STAFF_INFO", N_ ("Staff Summary"), "BELL", N_ ("Hired: {count}")),
  SINGLE (RANKING_SORT,
          "RANKING_SORT",
          N_ ("Ranking Order"),
          "HOPPER",
          N_ ("Change the order"),
          N_ ("Tycoon sorts the ranking another way.")),
  LIST (RANKING, "ranking", N_ ("Ranked Players"), "PLAYER_HEAD", N_ ("Rank {rank}")),
  LIST (CHALLENGE,
        "challenge",
        N_ ("Challenges"),
        "TARGET",
        REWARD,
        N_ ("Tycoon pays the reward if the goal is met.")),
  LIST (BREEDING_PARENT, "breedingParent", N_ ("Parents for Breeding"), "WHEAT", LEVEL, SELECTS),
  LIST (BREEDING_EGG,
        "breedingEgg",
        N_ ("Eggs"),
        "TURTLE_EGG",
        "{remaining_time}",
        N_ ("Tycoon hatches this egg if it is ready.")),
  SINGLE (BREEDING_INFO,
          "BREEDING_INFO",
          N_ ("Breeding Summary"),
          "HAY_BLOCK",
          N_ ("Eggs: {count}")),
  LIST (DECORATION, "decoration", N_ ("Decorations for Sale"), "POPPY", COST, BUYS),
  LIST (DECORATION_PLACED,
        "decorationPlaced",
        N_ ("Owned Decorations"),
        "FLOWER_POT",
        N_ ("Owned: {count}"),
        N_ ("Tycoon removes this decoration.")),
  SINGLE (PAGER, "LIST_PAGER", N_ ("Page Turner"), "ARROW", N_ ("Page {page_indicator}")),
};

char *
sw_menu_item_dup_tag (const SwJsonNode *item)
{
  const SwJsonNode *prefix = sw_json_node_get_member (item, "buttonPrefix");
  const char *type = sw_menu_get_text (item, "buttonType");

  if (*type == '\0')
    return NULL;

  return g_strconcat (
      prefix != NULL && prefix->text != NULL ? prefix->text : "dungeon_button:", type, NULL);
}

const SwButton *
sw_button_from_tag (const char *tag, const char **argument)
{
  const char *type;
  gsize length;

  if (tag == NULL || !g_str_has_prefix (tag, SW_BUTTON_PREFIX))
    return NULL;

  type = tag + strlen (SW_BUTTON_PREFIX);
  length = strcspn (type, ":");
  if (argument != NULL)
    *argument = type + length + (type[length] == ':');

  for (guint i = 0; i < SW_N_BUTTONS; i++)
    if (strlen (sw_buttons[i].name) == length && g_str_has_prefix (type, sw_buttons[i].name))
      return &sw_buttons[i];

  return NULL;
}

char *
sw_button_dup_list_id (const SwButton *self)
{
  g_return_val_if_fail (self->template_key != NULL, NULL);

  return g_ascii_strdown (self->name, (gssize) (strlen (self->name) - strlen (LIST_SUFFIX)));
}

const SwJsonNode *
sw_button_find_template (const SwButton *self, const SwTycoon *zoo)
{
  return sw_tycoon_entry_find (sw_tycoon_get_first (zoo, SW_TYCOON_MENU_CONFIG),
                               self->template_key);
}

const char *
sw_button_get_name_tag (const SwButton *self)
{
  static const SwButtonKind others[] = {
    SW_BUTTON_PLACEMENT_SLOT,  SW_BUTTON_RESEARCH_CATEGORY,
    SW_BUTTON_ADVENTURE_CHUNK, SW_BUTTON_SHOP,
    SW_BUTTON_ANIMAL_CONTRACT, SW_BUTTON_STAFF,
    SW_BUTTON_RANKING,         SW_BUTTON_CHALLENGE,
    SW_BUTTON_DECORATION,      SW_BUTTON_DECORATION_PLACED,
  };

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (self->kind == others[i])
      return "{name}";

  return "{animal_name}";
}

const char *
sw_button_get_filling (const SwButton *self)
{
  static const char *const fillings[SW_N_BUTTONS] = {
    [SW_BUTTON_PLACED] = N_ ("It lists the animals that the player has placed."),
    [SW_BUTTON_BESTIARY] = N_ ("It lists every species. Add animals on the Tycoon page."),
    [SW_BUTTON_BESTIARY_PANEL] = N_ ("It lists every species. Add animals on the Tycoon page."),
    [SW_BUTTON_BESTIARY_SPECIES] = N_ ("It lists the species that the player has researched."),
    [SW_BUTTON_SPECIES_LEVEL] =
        N_ ("It lists the player’s animals of the species that they have opened."),
    [SW_BUTTON_PLACEMENT_SLOT] =
        N_ ("It lists the positions of the enclosures. Add one on the Tycoon page."),
    [SW_BUTTON_RESEARCH_CATEGORY] =
        N_ ("It lists the research categories. Add one on the Tycoon page."),
    [SW_BUTTON_RESEARCH_ANIMAL] =
        N_ ("It lists the animals of the category that the player has opened."),
    [SW_BUTTON_EXPEDITION] = N_ ("It lists the player’s expeditions."),
    [SW_BUTTON_EXPEDITION_START] = N_ ("It lists the animals in the player’s reserve."),
    [SW_BUTTON_MARKET_SELL] = N_ ("It lists the animals in the player’s reserve."),
    [SW_BUTTON_BREEDING_PARENT] = N_ ("It lists the animals in the player’s reserve."),
    [SW_BUTTON_MOUNT] = N_ ("It lists the player’s animals that can be ridden."),
    [SW_BUTTON_ADVENTURE_CHUNK] =
        N_ ("It lists the parts of the adventure map. Add a map on the Tycoon page."),
    [SW_BUTTON_SHOP] = N_ ("It lists what a merchant sells. Add a shop on the Tycoon page."),
    [SW_BUTTON_PRESTIGE] = N_ ("It lists the player’s animals at the highest level."),
    [SW_BUTTON_MARKET] = N_ ("It lists the animals that players have put up for sale."),
    [SW_BUTTON_MARKET_MINE] = N_ ("It lists the animals that players have put up for sale."),
    [SW_BUTTON_ANIMAL_CONTRACT] = N_ ("It lists the contracts. Add one on the Tycoon page."),
    [SW_BUTTON_STAFF] = N_ ("It lists the staff for hire. Add some on the Tycoon page."),
    [SW_BUTTON_RANKING] = N_ ("It lists the players, the best first."),
    [SW_BUTTON_CHALLENGE] = N_ ("It lists the challenges. Add one on the Tycoon page."),
    [SW_BUTTON_BREEDING_EGG] = N_ ("It lists the player’s eggs."),
    [SW_BUTTON_DECORATION] = N_ ("It lists the decorations for sale. Add one on the Tycoon page."),
    [SW_BUTTON_DECORATION_PLACED] = N_ ("It lists the decorations that the player has bought."),
  };

  return fillings[self->kind] != NULL ? _ (fillings[self->kind]) : "";
}
