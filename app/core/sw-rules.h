/* The rule sets: every difference between game versions, as one table of named switches. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_GAME_2_1,     /* the released 2.1.3 code */
  SW_GAME_2_2,     /* the 2.2 documentation, and the development code where that is silent */
  SW_GAME_2_2_DEV, /* the 2.2 development code throughout */
  SW_GAME_2_2_1,   /* the same code, with the config of the released 2.2.1 */
} SwGame;

#define SW_N_GAMES (SW_GAME_2_2_1 + 1)

/* Which versions of the mod have a field, a type or an id. */
typedef enum
{
  SW_VERSIONS_ALL = 0,
  SW_VERSIONS_2_1 = 1 << 0,
  SW_VERSIONS_2_2_0 = 1 << 1,
  SW_VERSIONS_2_2_1 = 1 << 2,
  SW_VERSIONS_2_2 = SW_VERSIONS_2_2_0 | SW_VERSIONS_2_2_1,
  SW_VERSIONS_UNTIL_2_2_0 = SW_VERSIONS_2_1 | SW_VERSIONS_2_2_0,
} SwVersions;

/* What two files with one id in a saga's folder come to. */
typedef enum
{
  SW_DUPLICATE_BOTH_STAY, /* both keep their place, and the key means the later */
  SW_DUPLICATE_LATER_WINS,
  SW_DUPLICATE_FIRST_WINS,
} SwDuplicateRule;

/* What a master refuses to a player of the wrong alignment. */
typedef enum
{
  SW_MASTER_GATE_SCREEN,      /* offers and turn-ins alike; the quest menu is not gated */
  SW_MASTER_GATE_STARTS,      /* starting any quest that they give, on any screen */
  SW_MASTER_GATE_SIDE_STARTS, /* the same, but saga quests pass */
} SwMasterGate;

typedef struct
{
  SwGame game;
  const char *name;   /* as --game takes it */
  SwVersions version; /* 2.1 or 2.2 */
  SwVersions release; /* one of that version */
  const char *defaults_stamp;
  const char *config_stamp;

  /* Loading */
  SwDuplicateRule duplicate_quests;
  gboolean numeric_file_order;
  gboolean placeholders;           /* a broken objective or reward keeps its index */
  gboolean strict_identity;        /* bad and repeated ids are refused, with a report */
  gboolean legacy_reward_prefixes; /* "hard:" and "normal:" before a reward's type */
  gboolean item_extras;            /* enchantments, potions and trims reach the player */
  gboolean bad_item_drops_file;
  gboolean npc_only_needs_turn_in; /* NPC_ONLY falls back when there is no turn_in */
  gboolean dialogues;
  gboolean text_placeholders; /* such as %player% in a title */
  gboolean fixed_saga_names;  /* the menu has its own names for well-known saga ids */
  gboolean unsettled;         /* the sources disagree about file order, duplicates and bad items */

  /* Upgrading default files */
  gboolean upgrade_respects_removals;
  gboolean upgrade_merges_arrays;
  gboolean upgrade_rewrites_blank;
  gboolean upgrade_compares_stamps; /* a newer stamp is left alone */

  /* Playing */
  gboolean turn_in_skips_talks; /* with a turn_in, no TALK_TO counts and none is needed */
  gboolean items_recounted;     /* a met ITEM objective can become unmet */
  gboolean repeats;
  gboolean npc_ids_any_case;    /* in talks and deliveries; an NPC's list always minds the case */
  gboolean interact_needs_name; /* entityName is not ignored */
  gboolean partial_deliveries;
  gboolean fills_texts; /* %player% and the like in what players read */
  gboolean secrets_show_when_available;
  gboolean npcs_list_everything; /* locked and cooling quests too, in story order */
  SwMasterGate master_gate;

  /* Enemies */
  int top_ai_tier;
  gboolean party_scales_errands; /* DELIVER counts and the mobs of a wave */
  gboolean spar_ends_at_threshold;
  gboolean any_enemy_transforms; /* given a Transform field; an estimate */
  gboolean tracks_spawns;        /* a failure removes them, and a resummon counts the living */
  int resummon_cooldown_seconds;
  int spawn_leash; /* how many blocks away a player can go before quest enemies vanish; or 0 */
  gboolean wild_mobs_known; /* every mob of the mod that spawns by itself is listed */

  /* Rewards */
  gboolean rewards_use_start_difficulty;
  gboolean resets_scale_points;
  gboolean resets_scale_items;
  gboolean forms_raise_requisites;
  gboolean techniques_need_slot;

  /* Training points */
  gboolean tp_is_float;
  gboolean practice_is_free; /* practised points need not raise the price of the next */
  gboolean progression_by_root;
  gboolean boosts_twice;   /* TP from play gets the boosts of quests on top of its own */
  gboolean links_stats;    /* practice trains stats in pairs */
  gboolean softer_forms;   /* the default forms multiply defense by less */
  gboolean default_boosts; /* a source that tpGainBoosts leaves out keeps its usual boosts */
} SwRules;

const SwRules *sw_rules_get (SwGame game);

/* Returns: (nullable): the rule set called @name. */
const SwRules *sw_rules_find (const char *name);

gboolean sw_rules_has (const SwRules *self, SwVersions versions);

/* Returns: such as "2.1" or "2.2.1"; "" for SW_VERSIONS_ALL. */
const char *sw_versions_get_name (SwVersions versions);

G_END_DECLS
