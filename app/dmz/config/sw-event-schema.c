/* Raids and tournaments. The game may have more keys than these, so others are left alone. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"
#include "dmz/config/sw-world-private.h"

/* No default is known for these. */
#define UNSET (SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT)
#define RARE (UNSET | SW_FIELD_RARE)
#define LIMITED (UNSET | SW_FIELD_CLAMPED)

#define GROUP(...) (&(const SwSchema){ .partial = TRUE, .fields = SW_FIELDS (__VA_ARGS__) })
#define PART(name, title, of) WORLD_FIELD (OBJECT, name, title, SW_FIELD_NULLABLE, .schema = (of))
#define ENTRIES(name, title, one, of)                                                              \
  WORLD_FIELD (LIST, name, title, SW_FIELD_NULLABLE,                                               \
               .element = WORLD_FIELD (OBJECT, NULL, one, 0, .schema = (of)))

#define ENEMY                                                                                      \
  WORLD_FIELD (ID, "entityId", N_ ("Enemy"), UNSET | SW_FIELD_GIVEN | SW_FIELD_TAGS,               \
               .id_kind = SW_ID_ENTITY, .sample = "\"dragonminez:saga_raditz\"")
#define STRENGTH                                                                                   \
  WORLD_FIELD (DOUBLE, "health", N_ ("Health"), UNSET, .sample = "500.0"),                         \
      WORLD_FIELD (DOUBLE, "meleeDamage", N_ ("Melee Damage"), UNSET, .sample = "20.0"),           \
      WORLD_FIELD (DOUBLE, "kiDamage", N_ ("Ki Damage"), UNSET, .sample = "30.0"),                 \
      WORLD_FIELD (INT, "aiTier", N_ ("AI Tier"), RARE, )
#define HEADING                                                                                    \
  &sw_config_version_field,                                                                        \
      WORLD_FIELD (BOOL, "enabled", N_ ("Enabled"), SW_FIELD_NULLABLE, .number = TRUE),            \
      WORLD_FIELD (STRING, "displayName", N_ ("Name"), UNSET, )
#define POINTS(type) WORLD_FIELD (type, "trainingPoints", N_ ("Training Points"), UNSET, )
#define ALIGNMENT WORLD_FIELD (INT, "alignment", N_ ("Alignment"), UNSET, )

static const SwSchema trigger_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (ENEMY,
                       WORLD_FIELD (ID,
                                    "dimension",
                                    N_ ("Dimension"),
                                    UNSET | SW_FIELD_MINOR,
                                    .id_kind = SW_ID_DIMENSION),
                       WORLD_FIELD (DOUBLE, "spawnChance", N_ ("Chance"), LIMITED, SHARE),
                       STRENGTH,
                       WORLD_FIELD (INT,
                                    "preparationSeconds",
                                    N_ ("Time to prepare"),
                                    LIMITED,
                                    RANGE (1, G_MAXINT),
                                    SECONDS),
                       WORLD_FIELD (BOOL,
                                    "supervillain",
                                    N_ ("Supervillain"),
                                    SW_FIELD_NULLABLE | SW_FIELD_RARE,
                                    .number = TRUE),
                       WORLD_FIELD (STRING, "omenMessage", N_ ("Warning to players"), RARE, ),
                       WORLD_FIELD (STRING, "startMessage", N_ ("Message at the start"), RARE, ),
                       WORLD_FIELD (STRING, "announceMessage", N_ ("Announcement"), RARE, )),
};

static const SwSchema spawn_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (
      ENEMY,
      WORLD_FIELD (INT, "count", N_ ("How Many"), SW_FIELD_NULLABLE, .number = 1),
      STRENGTH,
      WORLD_FIELD (BOOL,
                   "dormantUntilEscortDead",
                   N_ ("Waits until its escort is dead"),
                   SW_FIELD_NULLABLE, ),
      WORLD_FIELD (INT, "textureVariant", N_ ("Texture"), RARE, ),
      WORLD_FIELD (BOOL, "canTransform", N_ ("Can Transform"), RARE, ),
      WORLD_FIELD (DOUBLE, "transformHealth", N_ ("Health when transformed"), RARE, ),
      WORLD_FIELD (DOUBLE, "transformMeleeDamage", N_ ("Melee damage when transformed"), RARE, ),
      WORLD_FIELD (DOUBLE, "transformKiDamage", N_ ("Ki damage when transformed"), RARE, )),
};

static const SwSchema raid_rewards_schema = {
  .partial = TRUE,
  .fields = SW_FIELDS (
      POINTS (DOUBLE),
      ENTRIES ("items",
               N_ ("Items"),
               N_ ("Item"),
               GROUP (WORLD_FIELD (ID,
                                   "id",
                                   N_ ("Item"),
                                   UNSET | SW_FIELD_GIVEN,
                                   .id_kind = SW_ID_ITEM,
                                   .sample = "\"dragonminez:senzu_bean\""),
                      WORLD_FIELD (INT, "count", N_ ("How Many"), UNSET, .sample = "1"))),
      ENTRIES ("effects",
               N_ ("Effects"),
               N_ ("Effect"),
               GROUP (WORLD_FIELD (ID,
                                   "id",
                                   N_ ("Effect"),
                                   UNSET | SW_FIELD_GIVEN,
                                   .id_kind = SW_ID_EFFECT,
                                   .sample = "\"minecraft:speed\""),
                      WORLD_FIELD (INT, "seconds", N_ ("Duration"), UNSET, SECONDS, .sample = "60"),
                      WORLD_FIELD (INT, "amplifier", N_ ("Amplifier"), UNSET, )))),
};

const SwSchema sw_raid_schema = {
  .label = N_ ("Raid"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      HEADING,
      WORLD_FIELD (DOUBLE, "activationRadius", N_ ("Starts within"), LIMITED, FROM (1), BLOCKS),
      WORLD_FIELD (DOUBLE, "leashDistance", N_ ("Enemies stay within"), LIMITED, FROM (1), BLOCKS),
      WORLD_FIELD (INT, "interWaveDelaySeconds", N_ ("Pause between waves"), UNSET, SECONDS),
      PART ("trigger", N_ ("Scout whose death starts it"), &trigger_schema),
      ENTRIES ("waves",
               N_ ("Waves"),
               N_ ("Wave"),
               GROUP (ENTRIES ("spawns", N_ ("Enemies"), N_ ("Enemy"), &spawn_schema))),
      PART ("rewards", N_ ("Rewards"), &raid_rewards_schema),
      PART ("defeat",
            N_ ("On defeat"),
            GROUP (WORLD_FIELD (STRING, "title", N_ ("Title"), UNSET, ),
                   WORLD_FIELD (STRING, "subtitle", N_ ("Subtitle"), UNSET, ),
                   ALIGNMENT)),
      PART ("music",
            N_ ("Music"),
            GROUP (WORLD_FIELD (STRING, "preparation", N_ ("While preparing"), UNSET, ),
                   WORLD_FIELD (STRING, "battle", N_ ("In battle"), UNSET, )))),
};

static const SwSchema fighter_schema = {
  .partial = TRUE,
  .fields =
      SW_FIELDS (ENEMY,
                 STRENGTH,
                 WORLD_FIELD (BOOL, "halo", N_ ("Has a halo"), SW_FIELD_NULLABLE | SW_FIELD_RARE, ),
                 WORLD_FIELD (DOUBLE,
                              "perRoundScaling",
                              N_ ("Growth in each round"),
                              LIMITED | SW_FIELD_RARE,
                              FROM (1))),
};

static const SwChoice formats[] = { { "BRACKET", N_ ("Bracket") },
                                    { "GAUNTLET", N_ ("Gauntlet") },
                                    { NULL } };

#define WAIT(name, title, least)                                                                   \
  WORLD_FIELD (INT, name, title, LIMITED | SW_FIELD_RARE, RANGE (least, G_MAXINT), SECONDS)

const SwSchema sw_tournament_schema = {
  .label = N_ ("Tournament"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      HEADING,
      WORLD_FIELD (CHOICE, "format", N_ ("Format"), UNSET, .choices = formats),
      WORLD_FIELD (INT, "difficultyStars", N_ ("Stars of difficulty"), LIMITED, RANGE (1, 5)),
      WORLD_FIELD (INT,
                   "qualifierSlots",
                   N_ ("Places in the first round"),
                   LIMITED,
                   RANGE (2, 16),
                   .help = N_ ("Rounded down to 2, 4, 8 or 16.")),
      WORLD_FIELD (INT,
                   "matchTimeoutSeconds",
                   N_ ("Longest match"),
                   LIMITED,
                   RANGE (30, G_MAXINT),
                   SECONDS),
      WORLD_FIELD (INT,
                   "reentryCooldownSeconds",
                   N_ ("Wait before entering again"),
                   UNSET,
                   SECONDS),
      WORLD_FIELD (INT, "victoryCooldownSeconds", N_ ("Wait after a victory"), UNSET, SECONDS),
      WAIT ("nextRoundSeconds", N_ ("Pause between rounds"), 5),
      WAIT ("rulesAcceptSeconds", N_ ("Time to accept the rules"), 10),
      WAIT ("arrivalSeconds", N_ ("Time to reach the ring"), 5),
      WAIT ("returnSeconds", N_ ("Time to return"), 3),
      WORLD_FIELD (BOOL, "lethal", N_ ("Players can die"), SW_FIELD_NULLABLE, ),
      ENTRIES ("contenders", N_ ("Contenders"), N_ ("Enemy"), &fighter_schema),
      PART ("semifinalist", N_ ("Semifinalist"), &fighter_schema),
      PART ("finalist", N_ ("Finalist"), &fighter_schema),
      PART ("champion", N_ ("Champion"), &fighter_schema),
      PART ("rewards",
            N_ ("Rewards"),
            GROUP (POINTS (INT),
                   ALIGNMENT,
                   WORLD_FIELD (LIST,
                                "commands",
                                N_ ("Commands"),
                                SW_FIELD_NULLABLE,
                                .element = WORLD_FIELD (STRING, NULL, N_ ("Command"), 0, )))),
      PART (
          "ring",
          N_ ("Ring, within the arena"),
          GROUP (
              WORLD_FIELD (INT, "x", N_ ("X"), UNSET, ),
              WORLD_FIELD (INT, "y", N_ ("Y"), UNSET, ),
              WORLD_FIELD (INT, "z", N_ ("Z"), UNSET, ),
              WORLD_FIELD (INT, "radius", N_ ("Radius"), SW_FIELD_NULLABLE, .number = 4, BLOCKS)))),
};

static gboolean
is_fighter (const SwJsonNode *node)
{
  return !sw_text_is_blank (sw_json_node_to_string (sw_json_node_get_member (node, "entityId")));
}

void
sw_tournament_check (SwConfigFile *file)
{
  const SwJsonNode *contenders = sw_json_node_get_member (file->root, "contenders");
  gboolean has_contenders = contenders != NULL && contenders->first != NULL;
  gboolean enabled = TRUE;

  for (const SwJsonNode *node = contenders ? contenders->first : NULL; node; node = node->next)
    has_contenders &= is_fighter (node);

  sw_json_node_to_bool (sw_json_node_get_member (file->root, "enabled"), &enabled);
  if (enabled &&
      !(has_contenders && is_fighter (sw_json_node_get_member (file->root, "champion")) &&
        is_fighter (sw_json_node_get_member (file->root, "semifinalist"))))
    sw_report_add (&file->reader.report, SW_CODE_MISSING_FIELD, file->root, "%s",
                   _ ("Nobody can enter a tournament until it has a contender, a semifinalist and "
                      "a champion, each with an enemy."));
}
