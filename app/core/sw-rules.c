#include "core/sw-rules.h"

#include <string.h>

/* clang-format off */
/* What the manual and the code of 2.2 agree on. */
#define EVERY_2_2 \
  .version = SW_VERSIONS_2_2, \
  .defaults_stamp = "2.2.0", \
  .placeholders = TRUE, \
  .strict_identity = TRUE, \
  .legacy_reward_prefixes = TRUE, \
  .item_extras = TRUE, \
  .npc_only_needs_turn_in = TRUE, \
  .dialogues = TRUE, \
  .text_placeholders = TRUE, \
  .upgrade_respects_removals = TRUE, \
  .upgrade_merges_arrays = TRUE, \
  .upgrade_rewrites_blank = TRUE, \
  .upgrade_compares_stamps = TRUE, \
  .items_recounted = TRUE, \
  .repeats = TRUE, \
  .npc_ids_any_case = TRUE, \
  .interact_needs_name = TRUE, \
  .fills_texts = TRUE, \
  .secrets_show_when_available = TRUE, \
  .npcs_list_everything = TRUE, \
  .top_ai_tier = 4, \
  .tracks_spawns = TRUE, \
  .rewards_use_start_difficulty = TRUE, \
  .resets_scale_points = TRUE, \
  .forms_raise_requisites = TRUE, \
  .techniques_need_slot = TRUE, \
  .practice_is_free = TRUE, \
  .progression_by_root = TRUE, \
  .links_stats = TRUE, \
  .default_boosts = TRUE

/* The code's side where they disagree. */
#define CODE_OF_2_2 \
  .duplicate_quests = SW_DUPLICATE_FIRST_WINS, \
  .numeric_file_order = TRUE, \
  .master_gate = SW_MASTER_GATE_SIDE_STARTS, \
  .spar_ends_at_threshold = TRUE, \
  .resets_scale_items = TRUE, \
  .softer_forms = TRUE
/* clang-format on */

static const SwRules rule_sets[SW_N_GAMES] = {
  [SW_GAME_2_1] = {
    .game = SW_GAME_2_1,
    .name = "2.1",
    .version = SW_VERSIONS_2_1,
    .release = SW_VERSIONS_2_1,
    .defaults_stamp = "2.1.2",
    .config_stamp = "2.1.3",
    .duplicate_quests = SW_DUPLICATE_BOTH_STAY,
    .bad_item_drops_file = TRUE,
    .fixed_saga_names = TRUE,
    .turn_in_skips_talks = TRUE,
    .master_gate = SW_MASTER_GATE_SCREEN,
    .top_ai_tier = 3,
    .resummon_cooldown_seconds = 60,
    .spawn_leash = 177,
    .wild_mobs_known = TRUE,
    .tp_is_float = TRUE,
    .boosts_twice = TRUE,
  },
  [SW_GAME_2_2] = {
    .game = SW_GAME_2_2,
    .name = "2.2",
    .release = SW_VERSIONS_2_2_0,
    .config_stamp = "2.2.0",
    .unsettled = TRUE,
    EVERY_2_2,
    .duplicate_quests = SW_DUPLICATE_LATER_WINS,
    .bad_item_drops_file = TRUE,
    .partial_deliveries = TRUE,
    .master_gate = SW_MASTER_GATE_STARTS,
    .party_scales_errands = TRUE,
    .any_enemy_transforms = TRUE,
  },
  [SW_GAME_2_2_DEV] = {
    .game = SW_GAME_2_2_DEV,
    .name = "2.2-dev",
    .release = SW_VERSIONS_2_2_0,
    .config_stamp = "2.2.0",
    .unsettled = TRUE,
    EVERY_2_2,
    CODE_OF_2_2,
  },
  [SW_GAME_2_2_1] = {
    .game = SW_GAME_2_2_1,
    .name = "2.2.1",
    .release = SW_VERSIONS_2_2_1,
    .config_stamp = "2.2.1",
    EVERY_2_2,
    CODE_OF_2_2,
  },
};

const SwRules *
sw_rules_get (SwGame game)
{
  g_return_val_if_fail (game < SW_N_GAMES, &rule_sets[SW_GAME_2_2]);

  return &rule_sets[game];
}

const SwRules *
sw_rules_find (const char *name)
{
  for (guint i = 0; i < SW_N_GAMES; i++)
    if (g_strcmp0 (rule_sets[i].name, name) == 0)
      return &rule_sets[i];

  return NULL;
}

gboolean
sw_rules_has (const SwRules *self, SwVersions versions)
{
  return versions == SW_VERSIONS_ALL || (versions & self->release) != 0;
}

const char *
sw_versions_get_name (SwVersions versions)
{
  static const char *const names[] = {
    [SW_VERSIONS_ALL] = "",        [SW_VERSIONS_2_1] = "2.1",
    [SW_VERSIONS_2_2_0] = "2.2.0", [SW_VERSIONS_2_2_1] = "2.2.1",
    [SW_VERSIONS_2_2] = "2.2",     [SW_VERSIONS_UNTIL_2_2_0] = "2.1–2.2.0",
  };

  return names[versions];
}
