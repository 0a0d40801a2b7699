/* A zoo's entries as plain numbers and pointers, with the assumptions that they are played under.
 * It never changes, so threads may share it. Times are in milliseconds. */

#pragma once

#include "tycoon/game/sw-assumptions.h"
#include "tycoon/pages/sw-tycoon-figures.h"

G_BEGIN_DECLS

#define SW_MS_PER_MINUTE G_GINT64_CONSTANT (60000)
#define SW_MS_PER_HOUR (60 * SW_MS_PER_MINUTE)
#define SW_MS_PER_DAY (24 * SW_MS_PER_HOUR)

/* The most items that a merchant brings, which is more than a menu has slots. */
#define SW_MAX_STOCK 64

typedef enum
{
  SW_THING_NONE,
  SW_THING_SPECIES,
  SW_THING_CATEGORY,
  SW_THING_POSITION,
  SW_THING_RECIPE,
  SW_THING_STAFF,
  SW_THING_DECORATION,
  SW_THING_CHALLENGE,
  SW_THING_CONTRACT,
  SW_THING_SHOP,
  SW_THING_MAP,
  SW_THING_ACTION,
  SW_THING_COMMAND,
  SW_THING_ITEM, /* "minecraft:wheat" */
  SW_THING_MOB,  /* as a category tracks it: "zombie" */
} SwThingKind;

#define SW_N_THING_KINDS (SW_THING_MOB + 1)

/* The first member of each type below. */
typedef struct
{
  SwThingKind kind;
  guint index; /* among those of its kind */
  const char *id;
  const char *title;
  const char *markup;         /* its name for players, as MiniMessage */
  const SwTycoonEntry *entry; /* NULL for an item or a mob */
} SwThing;

typedef struct _SwCategory SwCategory;
typedef struct _SwZooAction SwZooAction;

/* One element of a list of items. Each list uses only some of the members. */
typedef struct
{
  const SwThing *item; /* may be NULL in a reward */
  double amount;
  double power;
  double money; /* paid by a reward, or asked by a shop */
  double weight;
} SwZooItem;

typedef struct
{
  const SwZooItem *each;
  guint len;
} SwZooItems;

typedef struct
{
  SwThing thing;
  const SwCategory *category; /* NULL unless the two agree that they belong together */
  guint rarity;               /* an index into sw_rarities */
  int space;
  int zoo_level;
  double revenue;
  double scaling;

  SwZooItems catalysts;
  double power;
  const SwThing *fuel; /* may be NULL */
  double chance;       /* with the rarity's weight */
  SwZooItems rewards;

  int fusion_level;
  gboolean is_mountable;
  double mount_speed;
  int stamina; /* in seconds; 0 leaves it to the rarity */
} SwSpecies;

struct _SwCategory
{
  SwThing thing;
  int kills;
  const SwCategory *prerequisite; /* may be NULL */
  gboolean lacks_prerequisite;    /* it names one that does not exist */
  const SwThing **mobs;
  guint n_mobs; /* 0 for any mob */
};

typedef struct
{
  SwThing thing; /* its id is the group's with a colon and an index: "meadow:0" */
  int max_space;
  int zoo_level;
  const SwJsonNode *place;
} SwZooPosition;

typedef struct
{
  SwThing thing;
  const SwSpecies *parents[2];
  const SwSpecies *offspring; /* NULL if any of the three is unknown */
  int level;
  gint64 incubation;
  double cost;
  gboolean consumes;
} SwRecipe;

typedef enum
{
  SW_STAFF_COLLECTOR,
  SW_STAFF_CARETAKER,
  SW_STAFF_GUIDE,
  SW_STAFF_RESEARCHER,
  SW_STAFF_IDLE, /* of an unknown role */
} SwStaffRole;

/* What staff and decorations add up to. All but the happiness are fractions. */
typedef struct
{
  double happiness;
  double collectors;
  double decorations;
  double guides;
  double researchers;
} SwBoosts;

typedef struct
{
  SwThing thing;
  SwStaffRole role;
  double cost;
  double wage;
  SwBoosts boosts;
} SwStaff;

typedef struct
{
  SwThing thing;
  double cost;
  int most;
  SwBoosts boosts;
} SwDecoration;

typedef enum
{
  SW_GOAL_KILL,
  SW_GOAL_RESEARCH,
  SW_GOAL_PLACE,
  SW_GOAL_COLLECT,
  SW_GOAL_EXPEDITION,
  SW_GOAL_BREED,
  SW_GOAL_UNKNOWN,
} SwGoal;

typedef struct
{
  SwThing thing;
  SwGoal goal;
  gint64 period;
  double target;
  double reward;
} SwChallenge;

typedef struct
{
  SwThing thing;
  const SwSpecies *species; /* both are NULL if it names nothing, or something unknown */
  const SwCategory *category;
  gboolean takes_any;  /* it names nothing */
  const char *unknown; /* the id that it names, if there is no such species or category */
  int level;
  int quantity;
  double reward;
} SwContract;

typedef struct
{
  SwThing thing;
  gint64 interval; /* 0 for a merchant who never comes unbidden */
  gint64 stay;
  guint n_offered;
  SwZooItems pool;
} SwShop;

typedef struct
{
  SwThing thing;
  int width;
  int height;
} SwAdventureMap;

/* Which members it uses goes by the kind of its entry. */
struct _SwZooAction
{
  SwThing thing;
  const SwThing *subject; /* a species or a category; may be NULL */
  const char *unknown;    /* what it names instead of one; may be NULL */
  gboolean is_barred;     /* by its criteria, for a player whose facts are all 0 */
  gint64 duration;
  double xp;
  double money;
  double upgrade_chance;
  double mutation_chance;
};

typedef struct
{
  SwTycoon *zoo;
  SwAssumptions assumptions;
  GPtrArray *problems; /* of the assumptions' file */

  /* The Economy Config */
  int base_space;
  int space_per_level;
  gboolean has_profession;
  int max_per_species; /* 0 for no limit */
  double crowding_threshold;
  double crowding_penalty;
  double base_happiness;
  double feed_happiness;
  double multiplier_at_zero;
  double multiplier_at_max;
  gint64 offline_limit;
  double offline_rate;
  int max_level;
  const double *xp_curve;
  guint xp_curve_length;
  double prestige_bonus;
  int max_prestige;

  GPtrArray *things[SW_N_THING_KINDS];

  /*< private >*/
  GHashTable *by_id[SW_N_THING_KINDS];
  SwArena *arena;
} SwZooRules;

/* Reads the assumptions from @zoo's snapshot. */
SwZooRules *sw_zoo_rules_new (const SwTycoon *zoo);
SwZooRules *sw_zoo_rules_new_assuming (const SwTycoon *zoo, const SwAssumptions *assumptions);
SwZooRules *sw_zoo_rules_ref (const SwZooRules *self);
void sw_zoo_rules_unref (SwZooRules *self);

/* An item goes by any spelling: "WHEAT", "minecraft:wheat". A command goes by its entry's id.
 * Returns: (nullable): the thing of that kind's type. */
gconstpointer sw_zoo_rules_find (const SwZooRules *self, SwThingKind kind, const char *id);

static inline guint
sw_zoo_rules_count (const SwZooRules *self, SwThingKind kind)
{
  return self->things[kind]->len;
}

/* Returns: (nullable): NULL past the last. */
static inline gconstpointer
sw_zoo_rules_get (const SwZooRules *self, SwThingKind kind, guint index)
{
  return index < self->things[kind]->len ? self->things[kind]->pdata[index] : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none */
#define SW_FOREACH_THING(Type, each, rules, kind)                                                  \
  for (const Type *each = sw_zoo_rules_get ((rules), (kind), 0); each != NULL;                     \
       each = sw_zoo_rules_get ((rules), (kind), ((const SwThing *) each)->index + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Returns: (nullable): the first action of @kind about @subject, else the first about nothing. */
const SwZooAction *
sw_zoo_rules_find_action (const SwZooRules *self, SwTycoonKind kind, const SwThing *subject);

/* Returns: (nullable): the accepted item with the most power. */
const SwZooItem *sw_species_get_best_catalyst (const SwSpecies *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwZooRules, sw_zoo_rules_unref)

G_END_DECLS
