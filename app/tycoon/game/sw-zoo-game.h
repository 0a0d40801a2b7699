/* The state of a zoo server: its clock, its simulated players and what they share.
 *
 * Read it freely, change it with moves (sw-zoo-move.h), and copy it to branch. */

#pragma once

#include "tycoon/game/sw-zoo-note.h"

G_BEGIN_DECLS

#define SW_FIRST_KEEPER "Player"

/* One individual. Its texts are the rules', and NULL unless customized. */
typedef struct
{
  const SwSpecies *species;
  guint number; /* among all of its species, from 1 */
  guint rarity;
  int level;
  int prestige;
  double xp;       /* as of @xp_since */
  gint64 xp_since; /* time played; of a placed animal */
  double fed;      /* happiness */

  const SwZooPosition *position; /* NULL unless it is placed */
  gboolean is_away;
  gboolean is_mutant;
  const char *name;
  const char *skin;
  const char *accessory;
} SwAnimal;

/* A thing, and for a species perhaps one individual of it. */
typedef struct
{
  const SwThing *thing;
  guint number; /* 0 for whichever suits best */
} SwZooRef;

typedef struct
{
  int kills;
  gboolean is_unlocked;
} SwCategoryState;

typedef struct
{
  const SwSpecies *species;
  double power;
  guint64 kinds_given; /* a bit for each accepted item */
} SwCatalyst;

typedef struct
{
  SwAnimal child;
  const SwZooAction *fusion; /* NULL for a bred one */
  gint64 ready;
} SwEgg;

typedef struct
{
  SwZooRef animal; /* its thing is NULL in a free slot */
  gint64 duration;
  gint64 ready;
  double xp;
  double money;
} SwExpedition;

typedef struct
{
  gint64 period; /* the number of the one that the rest is about */
  double progress;
  gboolean is_claimed;
} SwChallengeState;

/* One player. Revenue, XP and wages go by the time that they have played. */
typedef struct
{
  const char *name;        /* interned, as is the next */
  const char *permissions; /* between blanks; NULL until they are set */
  int zoo_level;
  gint64 played;

  double money;
  double collected;      /* revenue alone */
  double earned;         /* all that has come into the wallet */
  gint64 last_collected; /* -1 before the first time */
  double pending;        /* as of @pending_since */
  gint64 pending_since;
  double rate; /* a second */
  gint64 space_used;
  SwBoosts boosts;

  GArray *animals;   /* of SwAnimal */
  GArray *catalysts; /* of SwCatalyst, oldest first */
  GArray *eggs;      /* of SwEgg */
  SwExpedition *expeditions;

  /* One for each thing of that kind */
  SwCategoryState *categories;
  gint64 *wages_due; /* 0 for staff who are not hired */
  int *decorations;
  SwChallengeState *challenges;
  gboolean *contracts_delivered;

  SwZooRef selected;
  SwZooRef mount;
  const SwAdventureMap *map; /* NULL outside one */
  int chunk_x;
  int chunk_z;
  double fatigue; /* milliseconds of riding, as of @fatigue_since */
  gint64 fatigue_since;

  /*< private >*/
  gint64 next_alarm; /* time played at which a level or a wage is next due */
} SwKeeper;

typedef struct
{
  SwAnimal animal;
  guint seller;
  double price;
} SwListing;

typedef struct
{
  gint64 summoned; /* when an admin last brought the merchant; -1 for never */
  gint64 visit;    /* the start of the one that @sold is about */
  guint64 sold;    /* a bit for each offer */
} SwShopState;

typedef enum
{
  SW_RANK_BY_REVENUE,
  SW_RANK_BY_ANIMALS,
  SW_RANK_BY_PRESTIGE,
} SwRankOrder;

#define SW_N_RANK_ORDERS (SW_RANK_BY_PRESTIGE + 1)

/* The money that one thing has brought in and taken. */
typedef struct
{
  const SwThing *thing;
  double income;
  double spending;
} SwZooAccount;

typedef struct
{
  SwZooRules *rules;
  gint64 now; /* milliseconds since the start */
  guint64 seed;
  guint64 random;

  GPtrArray *keepers;
  SwKeeper *keeper; /* the one who makes the moves */
  double *items;    /* the inventory, for each of the rules' items; all players share it */
  GArray *listings; /* of SwListing */
  SwShopState *shops;
  SwRankOrder order;

  SwZooNote refusal; /* of the last move that was refused */

  /* Borrowed, and NULL unless someone keeps the books: an SwZooAccount, which it frees, by thing.
   */
  GHashTable *ledger;

  /*< private >*/
  guint *n_born; /* for each species */
  GArray *notes; /* while a move is made, where it reports; may be NULL */
} SwZooGame;

/* It has one player, whose zoo is empty. */
SwZooGame *sw_zoo_game_new (const SwZooRules *rules, guint64 seed);
SwZooGame *sw_zoo_game_copy (const SwZooGame *self);
void sw_zoo_game_free (SwZooGame *self);

/* Returns: (nullable) */
SwKeeper *sw_zoo_game_find_keeper (const SwZooGame *self, const char *name);

/* Returns: (transfer container) (element-type SwKeeper): the best first, by the game's order. */
GPtrArray *sw_zoo_game_rank (const SwZooGame *self);

/* A number in [0, 1) from the SplitMix64 stream whose state is @random. */
double sw_zoo_roll (guint64 *random);

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none */
#define SW_FOREACH_ANIMAL(each, keeper)                                                            \
  for (SwAnimal *each = (SwAnimal *) (keeper)->animals->data;                                      \
       each != NULL &&                                                                             \
       each < &g_array_index ((keeper)->animals, SwAnimal, (keeper)->animals->len);                \
       each++)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum
{
  SW_ANYWHERE,
  SW_IN_RESERVE, /* and not away */
  SW_PLACED,
} SwAnimalScope;

gboolean sw_animal_is (const SwAnimal *self, SwAnimalScope where);
SwZooRef sw_animal_get_ref (const SwAnimal *self);
double sw_animal_get_xp (const SwAnimal *self, const SwKeeper *keeper, const SwZooRules *rules);

/* Returns: (nullable): the individual that @ref names, else the most advanced of its species. */
SwAnimal *sw_zoo_game_find_animal (const SwZooGame *self, SwZooRef ref, SwAnimalScope where);

/* The same, with the game's refusal set if there is none. */
SwAnimal *sw_zoo_game_require_animal (SwZooGame *self, SwZooRef ref, SwAnimalScope where);

/* @species: (nullable): NULL for all */
int sw_keeper_count_animals (const SwKeeper *self, const SwSpecies *species, SwAnimalScope where);
int sw_keeper_count_species (const SwKeeper *self);
int sw_keeper_sum_prestige (const SwKeeper *self);
double sw_keeper_get_pending (const SwKeeper *self);
gboolean sw_keeper_has_permission (const SwKeeper *self, const char *permission);

/* Returns: (nullable) */
const SwAnimal *sw_keeper_get_occupant (const SwKeeper *self, const SwZooPosition *position);
SwCatalyst *sw_keeper_find_catalyst (const SwKeeper *self, const SwSpecies *species);

/* Whether it is locked, and its prerequisite is not. */
gboolean sw_keeper_is_next_to_unlock (const SwKeeper *self, const SwCategory *category);

gboolean sw_contract_takes (const SwContract *self, const SwSpecies *species);
gboolean sw_catalyst_is_full (const SwCatalyst *self);

/* How many more of @item, which has some power, would fill it. */
double sw_catalyst_count_wanted (const SwCatalyst *self, const SwZooItem *item);

/* The rest are about the player who makes the moves. */

/* Of one roll, with their researchers. */
double sw_zoo_game_get_chance (const SwZooGame *self, const SwSpecies *species);

SwChallengeState sw_zoo_game_get_challenge (const SwZooGame *self, const SwChallenge *challenge);
int sw_zoo_game_count_deliverable (const SwZooGame *self, const SwContract *contract);

/* Both in milliseconds. The stamina is their mount's, or 0. */
double sw_zoo_game_get_fatigue (const SwZooGame *self);
double sw_zoo_game_get_stamina (const SwZooGame *self);

typedef struct
{
  gint64 start; /* of the present visit, else of the next; -1 if there will be none */
  gboolean is_here;
  guint n_offers;
  const SwZooItem *offers[SW_MAX_STOCK]; /* NULL for one that is sold */
} SwStock;

void sw_zoo_game_get_stock (const SwZooGame *self, const SwShop *shop, SwStock *stock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwZooGame, sw_zoo_game_free)

G_END_DECLS
