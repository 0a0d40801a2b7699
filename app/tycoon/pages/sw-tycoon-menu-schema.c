/* Menus, as the public GUI extension describes them, and Tycoon's list templates. */

#include "config.h"

#include "tycoon/pages/sw-tycoon-schema.h"

#define LINES(name, title, flags)                                                                  \
  LIST (name, title, flags, TEXT (NULL, N_ ("Line of Lore"), VAR | COLORED, .sample = "\"\""))
#define COLUMN WHOLE ("x", N_ ("Column"), 0, 0, .sample = "0")
#define ROW WHOLE ("y", N_ ("Row"), 0, 0, .sample = "0")

static const SwChoice directions[] = {
  { "right", N_ ("To the right") },
  { "left", N_ ("To the left") },
  { "down", N_ ("Down") },
  { "up", N_ ("Up") },
  { NULL },
};

static const SwSchema interaction = {
  .name = "interaction",
  .label = N_ ("Click"),
  .partial = TRUE,
  .fields = SW_FIELDS (TEXT ("type",
                             N_ ("Kind of Click"),
                             0,
                             .text = "LEFT_CLICK",
                             .sample = "\"RIGHT_CLICK\"",
                             .help = N_ ("Such as LEFT_CLICK, RIGHT_CLICK or SHIFT_LEFT_CLICK.")),
                       LIST ("commands",
                             N_ ("Commands"),
                             0,
                             TEXT (NULL, N_ ("Command"), VAR, .sample = "\"gui:close\"")),
                       &sw_tycoon_triggers_field,
                       FLAG ("closeMenu", N_ ("Close the Menu"), 0),
                       FLAG ("executeReturn", N_ ("Go Back"), 0)),
};

static const SwSchema slot = {
  .name = "slot",
  .label = N_ ("Slot"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      ITEM ("item", N_ ("Item"), VAR),
      TEXT ("displayName", N_ ("Name"), VAR | COLORED),
      LINES ("lore", N_ ("Lore"), 0),
      TEXT ("buttonType", N_ ("Button"), 0),
      TEXT ("buttonPrefix", N_ ("Button Prefix"), RARE, .text = "dungeon_button:"),
      COLUMN,
      ROW,
      ONE_OF ("direction", N_ ("Repeat"), RARE | SW_FIELD_NO_DEFAULT | SW_FIELD_CUSTOM, directions),
      WHOLE ("count", N_ ("Cells"), RARE, 1),
      WHOLE ("gap", N_ ("Step"), RARE, 1),
      WHOLE ("repeatY", N_ ("Lines"), RARE, 1),
      LIST ("interactionList", N_ ("Clicks"), RARE, OBJECT (NULL, N_ ("Click"), 0, &interaction)),
      ACTION_TAIL,
      TEXT ("viewPermission", N_ ("Permission to See"), RARE),
      TEXT ("clickPermission", N_ ("Permission to Click"), RARE),
      WHOLE ("cooldownTicks", N_ ("Cooldown"), RARE, 0, .unit = SW_UNIT_TICKS),
      FLAG ("allowPickup", N_ ("Can Be Taken"), RARE),
      FLAG ("isGhost", N_ ("Display Only"), RARE),
      FLAG ("rollPerSlot", N_ ("Random for Each Cell"), RARE),
      TEXT ("storageId", N_ ("Storage"), RARE),
      ANYTHING ("input", N_ ("Text Prompt")),
      ANYTHING ("animation", N_ ("Animation"))),
};

#define SLOT(name, title) OBJECT (name, title, 0, &slot)
#define SLOTS LIST ("items", N_ ("Slots"), 0, SLOT (NULL, N_ ("Slot")))
#define LAYOUT(tag, title, ...) CASE (tag, title, TEXT ("id", N_ ("Layout Id"), 0), __VA_ARGS__)

static const SwSchema frame = {
  .name = "frame",
  .label = N_ ("Frame"),
  .partial = TRUE,
  .fields = SW_FIELDS (TEXT ("id", N_ ("Frame Id"), 0, .sample = "\"frame\""),
                       TEXT ("layoutId",
                             N_ ("Layout"),
                             0,
                             .sample = "\"@view\"",
                             .help = N_ ("“@view” shows what the active view has for this frame.")),
                       COLUMN,
                       ROW,
                       WHOLE ("width", N_ ("Width"), 0, 9, .sample = "9"),
                       WHOLE ("height", N_ ("Height"), 0, 1, .sample = "1")),
};

static const SwChoice alignments[] = {
  { "START", N_ ("At the start") },
  { "CENTER", N_ ("Centered") },
  { "END", N_ ("At the end") },
  { "SPACE_BETWEEN", N_ ("Spread out") },
  { NULL },
};

static const SwChoice roles[] = {
  { "PREVIOUS", N_ ("Previous page") },
  { "NEXT", N_ ("Next page") },
  { "BACK", N_ ("Back") },
  { "INDICATOR", N_ ("Page number") },
  { NULL },
};

static const SwChoice scroll_directions[] = {
  { "UP", N_ ("Up") },
  { "DOWN", N_ ("Down") },
  { "LEFT", N_ ("To the left") },
  { "RIGHT", N_ ("To the right") },
  { NULL },
};

#define BUTTONS(name, ...)                                                                         \
  LIST (name, N_ ("Buttons"), 0,                                                                   \
        OBJECT (NULL, N_ ("Button"), 0,                                                            \
                SHAPE (N_ ("Button"), __VA_ARGS__, SLOT ("item", N_ ("Slot")))))

static const SwSchema layout = {
  .name = "layout",
  .label = N_ ("Layout"),
  .tag = "case",
  .exact_tag = TRUE,
  .variants = SW_VARIANTS (
      LAYOUT ("simple",
              N_ ("Slots"),
              SLOTS,
              FLAG ("dropOnClose", N_ ("Return Items on Closing"), RARE)),
      LAYOUT (
          "composite",
          N_ ("Several Layouts on Top of Each Other"),
          LIST ("children", N_ ("Layouts"), 0, TEXT (NULL, N_ ("Layout"), 0, .sample = "\"\""))),
      LAYOUT ("frame",
              N_ ("Frames"),
              LIST ("frames", N_ ("Frames"), 0, OBJECT (NULL, N_ ("Frame"), 0, &frame))),
      LAYOUT ("flex",
              N_ ("Slots That Arrange Themselves"),
              SLOTS,
              ONE_OF ("justifyContent", N_ ("Across"), 0, alignments),
              ONE_OF ("alignItems", N_ ("Down"), 0, alignments),
              FLAG ("wrap", N_ ("Wrap"), 0, .number = TRUE),
              WHOLE ("virtualHeight", N_ ("Height"), 0, 6)),
      LAYOUT ("paginated",
              N_ ("Pages"),
              SLOTS,
              WHOLE ("itemsPerPage", N_ ("Slots per Page"), 0, 45),
              LIST ("slots", N_ ("Cells"), 0, WHOLE (NULL, N_ ("Cell"), 0, 0, .sample = "0")),
              BUTTONS ("navigationButtons", ONE_OF ("role", N_ ("Role"), 0, roles))),
      LAYOUT ("scrollable",
              N_ ("Scrolling Area"),
              TEXT ("innerId", N_ ("Layout"), 0),
              WHOLE ("virtualWidth", N_ ("Width"), 0, 9),
              WHOLE ("virtualHeight", N_ ("Height"), 0, 6),
              FLAG ("showDefaultButtons", N_ ("Show Plain Arrows"), 0, .number = TRUE),
              WHOLE ("defaultStep", N_ ("Step"), RARE, 1),
              BUTTONS ("buttons",
                       ONE_OF ("direction", N_ ("Direction"), 0, scroll_directions),
                       WHOLE ("step", N_ ("Step"), 0, 1))),
      LAYOUT ("storage",
              N_ ("Storage"),
              ENTRY ("entry", N_ ("Storage"), 0, NULL),
              TEXT ("groupKey", N_ ("Group"), 0),
              LIST ("slots",
                    N_ ("Cells"),
                    0,
                    OBJECT (NULL, N_ ("Cell"), 0, SHAPE (N_ ("Cell"), COLUMN, ROW)))),
      LAYOUT ("leaderboard",
              N_ ("Leaderboard"),
              ENTRY ("leaderboard", N_ ("Leaderboard"), 0, NULL),
              COLUMN,
              ROW,
              WHOLE ("width", N_ ("Width"), 0, 9),
              WHOLE ("height", N_ ("Height"), 0, 5)),
      LAYOUT ("book", N_ ("Book"), LINES ("pages", N_ ("Pages"), 0)),
      LAYOUT ("merchant", N_ ("Merchant"), ANYTHING ("trades", N_ ("Trades")))),
};

static const SwSchema active_style = {
  .name = "style",
  .label = N_ ("While Active"),
  .partial = TRUE,
  .fields = SW_FIELDS (FLAG ("glint", N_ ("Glint"), 0, .number = TRUE),
                       MATERIAL ("material", N_ ("Material"), 0),
                       TEXT ("nameFormat",
                             N_ ("Name"),
                             COLORED,
                             .help = N_ ("{name} stands for the tab’s usual name.")),
                       LINES ("loreSuffix", N_ ("Added Lore"), 0),
                       WHOLE ("customModelData", N_ ("Custom Model Data"), RARE, 0)),
};

static const SwSchema view = {
  .name = "view",
  .label = N_ ("View"),
  .partial = TRUE,
  .fields = SW_FIELDS (TEXT ("id", N_ ("View Id"), 0, .sample = "\"view\""),
                       TEXT ("name", N_ ("Name"), 0),
                       TEXT ("title", N_ ("Title"), VAR | COLORED),
                       TEXT ("parentId", N_ ("Parent View"), RARE),
                       FIELD (MAP,
                              "frames",
                              N_ ("Layout of Each Frame"),
                              RARE,
                              .element = TEXT (NULL, N_ ("Layout"), 0, .sample = "\"\"")),
                       OBJECT ("activeStyle", N_ ("Tab While Active"), 0, &active_style),
                       TEXT ("viewPermission", N_ ("Permission to See"), RARE),
                       &sw_tycoon_criteria_field),
};

static const SwChoice sizes[] = {
  { "54", N_ ("6 rows") },
  { "45", N_ ("5 rows") },
  { "36", N_ ("4 rows") },
  { "27", N_ ("3 rows") },
  { "18", N_ ("2 rows") },
  { "9", N_ ("1 row") },
  { NULL },
};

/* The menu checks judge the size and the type, which have more spellings than these. */
#define MENU_FIELDS(guess)                                                                         \
  ENTRY_FIELDS (                                                                                   \
      TEXT ("title", N_ ("Title"), VAR | COLORED | (guess)),                                       \
      ONE_OF ("size", N_ ("Size"), SW_FIELD_CUSTOM | (guess), sizes),                              \
      TEXT ("mainLayoutId", N_ ("Root Layout"), 0), TEXT ("defaultViewId", N_ ("First View"), 0),  \
      LIST ("views", N_ ("Views"), 0, OBJECT (NULL, N_ ("View"), 0, &view)),                       \
      LIST ("layoutPool", N_ ("Layouts"), 0, OBJECT (NULL, N_ ("Layout"), 0, &layout),             \
            .sample = "[]"),                                                                       \
      TEXT ("baseMenuId", N_ ("Inherits From"), RARE | (guess)),                                   \
      TEXT ("guiType", N_ ("Container"), RARE | (guess), .text = "CUSTOM"),                        \
      TEXT ("breadcrumbSeparator", N_ ("Breadcrumb Separator"), RARE | COLORED | (guess)),         \
      FLAG ("pushHistoryOnViewSwitch", N_ ("Tabs Are Steps for Going Back"), RARE | (guess)),      \
      FLAG ("extendToPlayerInventory", N_ ("Cover the Player’s Inventory"), RARE | (guess)),       \
      WHOLE ("autoRefreshTicks", N_ ("Redraw Every"), RARE | (guess), 0, .unit = SW_UNIT_TICKS),   \
      ANYTHING ("audio", N_ ("Sounds")), ACTION_TAIL)

const SwSchema sw_tycoon_menu_schema = {
  .name = "tycoon_menu",
  .label = N_ ("Control Panel"),
  .help = N_ ("The menu through which players run their zoo."),
  .partial = TRUE,
  .fields = MENU_FIELDS (GUESS),
};

const SwSchema sw_tycoon_gui_menu_schema = {
  .name = "open_gui",
  .label = N_ ("Menu"),
  .help = N_ ("A chest menu of the GUI extension."),
  .partial = TRUE,
  .fields = MENU_FIELDS (0),
};

static const SwSchema list_template = {
  .name = "template",
  .label = N_ ("Template"),
  .partial = TRUE,
  .fields = SW_FIELDS (ITEM ("item", N_ ("Item"), GUESS),
                       TEXT ("name", N_ ("Name"), GUESS | COLORED),
                       LINES ("lore", N_ ("Lore"), GUESS)),
};

#define TEMPLATE(list, title) OBJECT (list "EntryTemplate", title, GUESS | RARE, &list_template)

const SwSchema sw_tycoon_menu_config_schema = {
  .name = "tycoon_menu_config",
  .label = N_ ("Menu Settings"),
  .help = N_ ("Which views Tycoon opens, and how an element of each list looks."),
  .partial = TRUE,
  .fields = ENTRY_FIELDS (
      TEXT ("researchViewId", N_ ("Research View"), 0, .text = "tycoon_recherches"),
      TEXT ("expeditionViewId", N_ ("Expedition View"), 0, .text = "tycoon_expeditions"),
      TEXT ("bestiaryViewId", N_ ("Bestiary View"), 0, .text = "tycoon_bestiaire"),
      TEMPLATE ("bestiary", N_ ("A Species in the Bestiary")),
      TEMPLATE ("bestiarySpecies", N_ ("An Owned Species")),
      TEMPLATE ("bestiaryPanel", N_ ("A Species in the Side Panel")),
      TEMPLATE ("speciesLevel", N_ ("An Individual")),
      TEMPLATE ("placementSlot", N_ ("A Position")),
      TEMPLATE ("placed", N_ ("A Placed Animal")),
      TEMPLATE ("researchCategory", N_ ("A Research Category")),
      TEMPLATE ("researchAnimal", N_ ("An Animal to Research")),
      TEMPLATE ("expedition", N_ ("An Expedition")),
      TEMPLATE ("expeditionStart", N_ ("An Animal to Send")),
      TEMPLATE ("mount", N_ ("A Mount")),
      TEMPLATE ("adventureChunk", N_ ("A Chunk of the Map")),
      TEMPLATE ("shop", N_ ("An Item for Sale")),
      TEMPLATE ("prestige", N_ ("An Animal to Prestige")),
      TEMPLATE ("market", N_ ("A Listing")),
      TEMPLATE ("marketMine", N_ ("One’s Own Listing")),
      TEMPLATE ("marketSell", N_ ("An Animal to Sell")),
      TEMPLATE ("animalContract", N_ ("A Contract")),
      TEMPLATE ("staff", N_ ("A Staff Member")),
      TEMPLATE ("ranking", N_ ("A Ranked Player")),
      TEMPLATE ("challenge", N_ ("A Challenge")),
      TEMPLATE ("breedingParent", N_ ("A Parent")),
      TEMPLATE ("breedingEgg", N_ ("An Egg")),
      TEMPLATE ("decoration", N_ ("A Decoration")),
      TEMPLATE ("decorationPlaced", N_ ("An Owned Decoration"))),
};
