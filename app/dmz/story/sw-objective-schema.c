#include "config.h"

#include "dmz/story/sw-quest.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>
#include <math.h>

#define AT(member) offsetof (SwObjective, member)
#define FIRST_OF_ALIASES (SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT)

/* What and how many */

static const SwField item = {
  .key = "item",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_PARSED | SW_FIELD_LOOKED_UP,
  .offset = AT (target),
  .label = N_ ("Item"),
  .sample = "\"minecraft:apple\"",
  .id_kind = SW_ID_ITEM,
};

static const SwField count = {
  .key = "count",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (required),
  .label = N_ ("How Many"),
  .help = N_ ("Grows with the party if the quest scales."),
  .number = 1,
  .min = 1,
  .max = G_MAXINT,
  .sample = "1",
};

static const SwField delivery_count = {
  .key = "count",
  .type = SW_FIELD_INT,
  .offset = AT (required),
  .label = N_ ("How Many"),
  .number = 1,
  .min = 1,
  .max = G_MAXINT,
  .sample = "1",
};

static const SwField enemy = {
  .key = "entity",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_TAGS,
  .offset = AT (target),
  .label = N_ ("Enemy"),
  .help = N_ ("With a group such as #minecraft:skeletons, each enemy is one of them at random."),
  .sample = "\"dragonminez:bandit\"",
  .id_kind = SW_ID_ENTITY,
};

static const SwField wave_enemy = {
  .key = "entity",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Enemy"),
  .sample = "\"dragonminez:bandit\"",
  .id_kind = SW_ID_ENTITY,
};

/* Enemies */

static const SwField health = {
  .key = "health",
  .type = SW_FIELD_DOUBLE,
  .offset = AT (stats.health),
  .label = N_ ("Health"),
  .help = N_ ("Replaces the enemy’s own health, on Normal for one player."),
  .number = 20,
  .min = 1,
  .max = G_MAXDOUBLE,
  .sample = "100.0",
};

static const SwField melee = {
  .key = "meleeDamage",
  .type = SW_FIELD_DOUBLE,
  .offset = AT (stats.melee),
  .label = N_ ("Melee Damage"),
  .number = 1,
  .max = G_MAXDOUBLE,
  .sample = "10.0",
};

static const SwField ki = {
  .key = "kiDamage",
  .type = SW_FIELD_DOUBLE,
  .offset = AT (stats.ki),
  .label = N_ ("Ki Damage"),
  .number = 1,
  .max = G_MAXDOUBLE,
  .sample = "10.0",
};

static const SwChoice spawn_modes[] = {
  { "QUEST", N_ ("The quest spawns them") },
  { "NATURAL", N_ ("Players find them in the wild") },
  { NULL },
};

static const SwField spawn = {
  .key = "spawn",
  .type = SW_FIELD_CHOICE,
  .flags = FIRST_OF_ALIASES | SW_FIELD_MODE,
  .offset = AT (spawn),
  .label = N_ ("Spawning"),
  .help = N_ ("Wild enemies keep their own health and damage."),
  .choices = spawn_modes,
};

static const SwChoice count_modes[] = {
  { "QUEST_SPAWNED_ONLY", N_ ("Only the quest’s own") },
  { "ANY_MATCHING", N_ ("Any of this kind") },
  { NULL },
};

static const SwField count_mode = {
  .key = "count_mode",
  .type = SW_FIELD_CHOICE,
  .flags = FIRST_OF_ALIASES | SW_FIELD_MODE,
  .offset = AT (count_mode),
  .label = N_ ("Kills That Count"),
  .choices = count_modes,
};

static const SwChoice ai_tiers[] = {
  { "1", N_ ("Novice") },
  { "2", N_ ("Smart") },
  { "3", N_ ("Elite") },
  { "4", N_ ("Expert"), SW_VERSIONS_2_2 },
  { NULL },
};

static const SwField ai_tier = {
  .key = "AITier",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT | SW_FIELD_RARE,
  .offset = AT (ai_tier),
  .label = N_ ("AI Tier"),
  .help = N_ ("When not set, it follows the player’s difficulty."),
  .number = -1,
  .min = 1,
  .max = 4,
  .choices = ai_tiers,
};

static const SwField texture = {
  .key = "TextureVariant",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT | SW_FIELD_RARE,
  .label = N_ ("Skin"),
  .help = N_ ("Picks one by number, for an enemy that has several."),
  .number = -1,
};

#define CAN_TRANSFORM(name, others, in_versions)                                                   \
  {                                                                                                \
    .key = (name), .aliases = (others), .type = SW_FIELD_BOOL,                                     \
    .flags = SW_FIELD_NULLABLE | SW_FIELD_RARE, .versions = (in_versions),                         \
    .offset = AT (can_transform), .label = N_ ("Can Transform"),                                   \
    .help = N_ ("Matters only for an enemy that has a next form."),                                \
    .section = N_ ("Transformation"), .number = TRUE,                                              \
  }

static const SwField can_transform_2_1 = CAN_TRANSFORM ("canTransform", NULL, SW_VERSIONS_2_1);
static const SwField can_transform =
    CAN_TRANSFORM ("canTransform", SW_ALIASES ("CanTransform"), SW_VERSIONS_2_2);
static const SwField waves_can_transform = CAN_TRANSFORM ("CanTransform", NULL, SW_VERSIONS_ALL);

#define NEXT_FORM_FLAGS                                                                            \
  (SW_FIELD_NULLABLE | SW_FIELD_FORGIVING | SW_FIELD_NO_DEFAULT | SW_FIELD_RARE)

#define NEXT_FORM(name, member, title, text)                                                       \
  {                                                                                                \
    .key = (name), .type = SW_FIELD_DOUBLE, .flags = NEXT_FORM_FLAGS,                              \
    .offset = AT (transform.member), .label = (title), .help = (text),                             \
    .section = N_ ("Transformation"), .number = NAN, .max = G_MAXDOUBLE,                           \
  }

static const SwField next_health = NEXT_FORM ("TransformHealth",
                                              absolute.health,
                                              N_ ("Health Afterwards"),
                                              N_ ("Wins over the multiplier."));
static const SwField next_melee =
    NEXT_FORM ("TransformMeleeDamage", absolute.melee, N_ ("Melee Damage Afterwards"), NULL);
static const SwField next_ki =
    NEXT_FORM ("TransformKiDamage", absolute.ki, N_ ("Ki Damage Afterwards"), NULL);
static const SwField health_factor =
    NEXT_FORM ("TransformHealthMultiplier",
               multiplier.health,
               N_ ("Health Multiplier"),
               N_ ("When not set, the server’s own: usually 1.5."));
static const SwField melee_factor =
    NEXT_FORM ("TransformMeleeDamageMultiplier", multiplier.melee, N_ ("Melee Multiplier"), NULL);
static const SwField ki_factor =
    NEXT_FORM ("TransformKiMultiplier", multiplier.ki, N_ ("Ki Multiplier"), NULL);

static const SwField trigger = {
  .key = "TransformTriggerPercent",
  .type = SW_FIELD_DOUBLE,
  .flags = NEXT_FORM_FLAGS | SW_FIELD_CLAMPED,
  .offset = AT (transform.trigger),
  .label = N_ ("Transforms At"),
  .help = N_ ("The part of its health that is left: 0.5 is half."),
  .section = N_ ("Transformation"),
  .number = NAN,
  .max = 1,
  .unit = SW_UNIT_FRACTION,
};

static const SwField waves = {
  .key = "waves",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_CLAMPED,
  .offset = AT (required),
  .label = N_ ("Waves"),
  .number = 3,
  .min = 1,
  .max = G_MAXINT,
  .sample = "3",
};

static const SwField mobs_per_wave = {
  .key = "mobs_per_wave",
  .aliases = SW_ALIASES ("mobsPerWave"),
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_CLAMPED,
  .offset = AT (mobs_per_wave),
  .label = N_ ("Enemies per Wave"),
  .number = 3,
  .min = 1,
  .max = G_MAXINT,
  .sample = "3",
};

static const SwField wave_delay = {
  .key = "wave_delay_seconds",
  .aliases = SW_ALIASES ("waveDelaySeconds"),
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_CLAMPED,
  .offset = AT (wave_delay_seconds),
  .label = N_ ("Pause Before Each Wave"),
  .number = 10,
  .min = 1,
  .max = G_MAXINT,
  .unit = SW_UNIT_SECONDS,
};

/* People and creatures */

static const SwField npc = {
  .key = "npcId",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET,
  .offset = AT (npc),
  .label = N_ ("NPC"),
  .sample = "\"bulma\"",
  .id_kind = SW_ID_NPC,
};

static const SwField recipient = {
  .key = "npcId",
  .aliases = SW_ALIASES ("npc_id", "npc"),
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | FIRST_OF_ALIASES,
  .offset = AT (npc),
  .label = N_ ("Deliver To"),
  .sample = "\"bulma\"",
  .id_kind = SW_ID_NPC,
};

static const SwField creature = {
  .key = "entity",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_PARSED | SW_FIELD_NO_DEFAULT,
  .offset = AT (target),
  .label = N_ ("Creature"),
  .help = N_ ("When not set, any will do."),
  .sample = "\"minecraft:villager\"",
  .id_kind = SW_ID_ENTITY,
};

static const SwField creature_name = {
  .key = "entityName",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_NO_DEFAULT,
  .offset = AT (entity_name),
  .label = N_ ("Name"),
  .help = N_ ("The name that it has to show. Version 2.1 ignores it."),
};

static const SwField escort = {
  .key = "entity",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Companion"),
  .help = N_ ("The quest fails if it dies."),
  .sample = "\"minecraft:villager\"",
  .id_kind = SW_ID_ENTITY,
};

static const SwField escort_health = {
  .key = "health",
  .type = SW_FIELD_DOUBLE,
  .offset = AT (stats.health),
  .label = N_ ("Health"),
  .help = N_ ("0 keeps the companion’s own."),
  .max = G_MAXDOUBLE,
};

static const SwField dragon = {
  .key = "dragon",
  .aliases = SW_ALIASES ("dragon_id", "dragonId"),
  .type = SW_FIELD_ID,
  .flags = FIRST_OF_ALIASES | SW_FIELD_ANY_CASE | SW_FIELD_MODE | SW_FIELD_NO_DEFAULT,
  .offset = AT (target),
  .label = N_ ("Dragon"),
  .help = N_ ("When not set, any will do."),
  .sample = "\"shenron\"",
  .id_kind = SW_ID_DRAGON,
};

static const SwField ball_set = {
  .key = "ball_set",
  .aliases = SW_ALIASES ("ballSet", "ball_set_id", "ballSetId", "set"),
  .type = SW_FIELD_ID,
  .flags = FIRST_OF_ALIASES | SW_FIELD_ANY_CASE | SW_FIELD_MODE | SW_FIELD_NO_DEFAULT,
  .offset = AT (ball_set),
  .label = N_ ("Dragon Balls"),
  .help = N_ ("When not set, any will do."),
  .id_kind = SW_ID_BALL_SET,
};

static const SwField skill = {
  .key = "skill",
  .aliases = SW_ALIASES ("skillId", "id"),
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | FIRST_OF_ALIASES | SW_FIELD_ANY_CASE,
  .offset = AT (target),
  .label = N_ ("Skill"),
  .sample = "\"fly\"",
  .id_kind = SW_ID_SKILL,
};

static const SwField skill_level = {
  .key = "level",
  .aliases = SW_ALIASES ("minLevel", "required"),
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_CLAMPED,
  .offset = AT (required),
  .label = N_ ("Level"),
  .number = 1,
  .min = 1,
  .max = G_MAXINT,
  .sample = "1",
};

/* Places */

static const SwField biome = {
  .key = "biome",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_TAGS,
  .offset = AT (target),
  .label = N_ ("Biome"),
  .sample = "\"minecraft:desert\"",
  .id_kind = SW_ID_BIOME,
};

static const SwField dimension = {
  .key = "dimension",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Dimension"),
  .sample = "\"dragonminez:namek\"",
  .id_kind = SW_ID_DIMENSION,
};

static const SwField structure = {
  .key = "structure",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Structure"),
  .sample = "\"dragonminez:roshi_house\"",
  .id_kind = SW_ID_STRUCTURE,
};

static const SwField course_dimension = {
  .key = "dimension",
  .type = SW_FIELD_ID,
  .flags = FIRST_OF_ALIASES | SW_FIELD_NO_DEFAULT | SW_FIELD_RARE,
  .offset = AT (dimension),
  .label = N_ ("Dimension"),
  .help = N_ ("When not set, the one where the quest was started."),
  .id_kind = SW_ID_DIMENSION,
};

#define AXIS(name, title, start)                                                                   \
  {                                                                                                \
    .key = #name, .type = SW_FIELD_INT, .flags = SW_FIELD_REQUIRED, .offset = AT (position.name),  \
    .label = (title), .sample = (start),                                                           \
  }

static const SwField x = AXIS (x, N_ ("X"), "0");
static const SwField y = AXIS (y, N_ ("Y"), "64");
static const SwField z = AXIS (z, N_ ("Z"), "0");

#define RADIUS(blocks, least, field_flags)                                                         \
  {                                                                                                \
    .key = "radius", .type = SW_FIELD_INT, .flags = (field_flags), .offset = AT (radius),          \
    .label = N_ ("Radius"), .help = N_ ("How close is close enough."), .number = (blocks),         \
    .min = (least), .max = G_MAXINT, .unit = SW_UNIT_BLOCKS,                                       \
  }

static const SwField radius = RADIUS (10, 0, 0);
static const SwField escort_radius = RADIUS (6, 1, SW_FIELD_CLAMPED);
static const SwField race_radius = RADIUS (8, 1, SW_FIELD_CLAMPED);

const SwSchema sw_checkpoint_schema = {
  .name = "checkpoint",
  .label = N_ ("Checkpoint"),
  .fields = SW_FIELDS (&x, &y, &z),
  .unchecked = TRUE,
};

static const SwField checkpoints = {
  .key = "checkpoints",
  .type = SW_FIELD_LIST,
  .flags = SW_FIELD_REQUIRED,
  .label = N_ ("Checkpoints"),
  .help = N_ ("Passed one by one, in this order."),
  .sample = "[{\"x\": 0, \"y\": 64, \"z\": 0}, {\"x\": 40, \"y\": 64, \"z\": 30}]",
  .element = &(const SwField){ .type = SW_FIELD_OBJECT,
                               .label = N_ ("Checkpoint"),
                               .schema = &sw_checkpoint_schema },
};

/* The types */

#define ENEMY_STATS &health, &melee, &ki
#define FIGHT                                                                                      \
  &enemy, &count, ENEMY_STATS, &spawn, &count_mode, &ai_tier, &texture, &can_transform_2_1,        \
      &can_transform
#define TRANSFORMATION                                                                             \
  &trigger, &health_factor, &melee_factor, &ki_factor, &next_health, &next_melee, &next_ki

static const SwSchema kill_type = {
  .name = "KILL",
  .id = SW_OBJECTIVE_KILL,
  .label = N_ ("Defeat Enemies"),
  .help = N_ ("Fight a boss, or hunt in the wild."),
  .fields = SW_FIELDS (FIGHT, TRANSFORMATION),
};

static const SwSchema spar_type = {
  .name = "SPAR",
  .id = SW_OBJECTIVE_SPAR,
  .label = N_ ("Win a Sparring Match"),
  .help = N_ ("Ends when the partner is nearly beaten."),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (FIGHT),
};

static const SwSchema waves_type = {
  .name = "SURVIVE_WAVES",
  .id = SW_OBJECTIVE_SURVIVE_WAVES,
  .label = N_ ("Survive Waves"),
  .help = N_ ("Beat one group of enemies after another."),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (&wave_enemy,
                       &waves,
                       &mobs_per_wave,
                       &wave_delay,
                       ENEMY_STATS,
                       &ai_tier,
                       &texture,
                       &waves_can_transform),
};

static const SwSchema item_type = {
  .name = "ITEM",
  .id = SW_OBJECTIVE_ITEM,
  .label = N_ ("Collect Items"),
  .help = N_ ("Have them in the inventory. Nothing is taken."),
  .fields = SW_FIELDS (&item, &count),
};

static const SwSchema deliver_type = {
  .name = "DELIVER",
  .id = SW_OBJECTIVE_DELIVER,
  .label = N_ ("Deliver Items"),
  .help = N_ ("Bring them to an NPC, who keeps them."),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (&item, &delivery_count, &recipient),
};

static const SwSchema talk_type = {
  .name = "TALK_TO",
  .id = SW_OBJECTIVE_TALK_TO,
  .label = N_ ("Talk to an NPC"),
  .help = N_ ("Click on a master or a quest NPC."),
  .fields = SW_FIELDS (&npc),
};

static const SwSchema interact_type = {
  .name = "INTERACT",
  .id = SW_OBJECTIVE_INTERACT,
  .label = N_ ("Interact with a Creature"),
  .help = N_ ("Click on it with the main hand."),
  .fields = SW_FIELDS (&creature, &creature_name),
};

static const SwSchema escort_type = {
  .name = "ESCORT",
  .id = SW_OBJECTIVE_ESCORT,
  .label = N_ ("Escort a Companion"),
  .help = N_ ("Lead it to a place, alive."),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (&escort, &x, &y, &z, &escort_radius, &escort_health, &course_dimension),
};

static const SwSchema biome_type = {
  .name = "BIOME",
  .id = SW_OBJECTIVE_BIOME,
  .label = N_ ("Visit a Biome"),
  .help = N_ ("Set foot in it once."),
  .fields = SW_FIELDS (&biome),
};

static const SwSchema dimension_type = {
  .name = "DIMENSION",
  .id = SW_OBJECTIVE_DIMENSION,
  .label = N_ ("Travel to a Dimension"),
  .help = N_ ("Such as Namek or the Nether."),
  .fields = SW_FIELDS (&dimension),
};

static const SwSchema structure_type = {
  .name = "STRUCTURE",
  .id = SW_OBJECTIVE_STRUCTURE,
  .label = N_ ("Find a Structure"),
  .help = N_ ("Step inside any part of it."),
  .fields = SW_FIELDS (&structure),
};

static const SwSchema coords_type = {
  .name = "COORDS",
  .id = SW_OBJECTIVE_COORDS,
  .label = N_ ("Reach a Position"),
  .help = N_ ("Counts in every dimension."),
  .fields = SW_FIELDS (&x, &y, &z, &radius),
};

static const SwSchema race_type = {
  .name = "CHECKPOINT_RACE",
  .id = SW_OBJECTIVE_CHECKPOINT_RACE,
  .label = N_ ("Run a Course"),
  .help = N_ ("Pass a row of checkpoints in order."),
  .versions = SW_VERSIONS_2_2,
  .fields = SW_FIELDS (&checkpoints, &race_radius, &course_dimension),
};

static const SwSchema dragon_type = {
  .name = "DRAGON_SUMMON",
  .id = SW_OBJECTIVE_DRAGON_SUMMON,
  .label = N_ ("Summon a Dragon"),
  .help = N_ ("Gather the balls and call it."),
  .fields = SW_FIELDS (&dragon, &ball_set),
};

static const SwSchema skill_type = {
  .name = "SKILL",
  .id = SW_OBJECTIVE_SKILL,
  .label = N_ ("Learn a Skill"),
  .help = N_ ("Have it at a given level."),
  .fields = SW_FIELDS (&skill, &skill_level),
};

const SwSchema sw_objective_schema = {
  .name = "objective",
  .label = N_ ("Objective"),
  .tag = "type",
  .trimmed_tag = TRUE,
  .variants = SW_VARIANTS (&kill_type,
                           &spar_type,
                           &waves_type,
                           &item_type,
                           &deliver_type,
                           &talk_type,
                           &interact_type,
                           &escort_type,
                           &biome_type,
                           &dimension_type,
                           &structure_type,
                           &coords_type,
                           &race_type,
                           &dragon_type,
                           &skill_type),
};
