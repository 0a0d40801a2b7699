/* techniques.json: what attacks do and cost. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"

/* Its default depends on the shape of the attack. */
#define BY_SHAPE(name, title, ...)                                                                 \
  (&(const SwField){ .key = (name),                                                                \
                     .type = SW_FIELD_DOUBLE,                                                      \
                     .flags = SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT,                             \
                     .label = (title),                                                             \
                     .help = __VA_ARGS__ })

#define STRENGTH                                                                                   \
  REAL ("damageMultiplier", 1.0, N_ ("Damage"), N_ ("Multiplies the usual value.")),               \
      REAL ("kiCostMultiplier", 1.0, N_ ("Ki cost"), N_ ("Multiplies the usual value."))

#define UPGRADES                                                                                   \
  REAL ("xpCostMultiplier", 1.0, N_ ("Price of an upgrade"), N_ ("Multiplies the usual value."),   \
        .section = N_ ("Upgrades")),                                                               \
      WHOLE ("minXPCost", 100, N_ ("Lowest price"), N_ ("In the technique’s own experience."),     \
             .section = N_ ("Upgrades")),                                                          \
      WHOLE ("maxXPCost", -1, N_ ("Highest price"),                                                \
             N_ ("In the technique’s own experience; -1 sets no limit."),                          \
             .section = N_ ("Upgrades")),                                                          \
      REAL ("xpGainMultiplier", 1.0, N_ ("Experience gained"), N_ ("Multiplies the usual value."), \
            .section = N_ ("Upgrades")),                                                           \
      WHOLE ("xpGainPerHit", 1, N_ ("Experience for a hit"),                                       \
             N_ ("In the technique’s own experience."), .section = N_ ("Upgrades")),               \
      WHOLE ("xpGainPerKill", 3, N_ ("Experience for a kill"),                                     \
             N_ ("In the technique’s own experience."), .section = N_ ("Upgrades"))

static const SwSchema ki_attack_schema = {
  .label = N_ ("Ki attack"),
  .fields = SW_FIELDS (
      STRENGTH,
      WHOLE ("castTimeTicks",
             30,
             N_ ("Time to cast"),
             N_ ("From the key press to the attack."),
             TICKS),
      REAL ("destructionMultiplier",
            1.0,
            N_ ("Harm to terrain"),
            N_ ("Multiplies the usual value; 0 spares all blocks.")),
      BY_SHAPE ("maxDestructionRadius",
                N_ ("Widest crater"),
                N_ ("Its radius; 0 sets no limit."),
                ONLY_2_2,
                BLOCKS),
      BY_SHAPE ("baseSizeCap", N_ ("Largest size"), N_ ("In the base form."), ONLY_2_2),
      BY_SHAPE ("transformedSizeCap",
                N_ ("Largest size when transformed"),
                N_ ("In any other form."),
                ONLY_2_2),
      REAL ("sizePowerFloor", 100.0, N_ ("Starts to grow at"), N_ ("In ki power."), ONLY_2_2),
      REAL ("sizePowerCeiling", 1000000.0, N_ ("Stops growing at"), N_ ("In ki power."), ONLY_2_2),
      UPGRADES),
};

static const SwSchema strike_schema = {
  .label = N_ ("Technique"),
  .fields = SW_FIELDS (STRENGTH,
                       WHOLE ("castTimeTicks",
                              0,
                              N_ ("Time to cast"),
                              N_ ("From the key press to the attack."),
                              TICKS),
                       WHOLE ("cooldownTicks",
                              80,
                              N_ ("Wait between uses"),
                              N_ ("How long until it can be used again."),
                              TICKS),
                       UPGRADES),
};

static const SwField ki_attack_field = { .type = SW_FIELD_OBJECT, .schema = &ki_attack_schema };
static const SwField strike_field = { .type = SW_FIELD_OBJECT, .schema = &strike_schema };

const SwSchema sw_techniques_schema = {
  .label = N_ ("Techniques"),
  .fields =
      SW_FIELDS (&sw_config_version_field,
                 MAP ("KiAttacks",
                      &ki_attack_field,
                      N_ ("Ki attacks"),
                      N_ ("By the attack’s shape, in lower case: wave, beam, disk and so on.")),
                 MAP ("StrikeAttacks",
                      &strike_field,
                      N_ ("Strike attacks"),
                      N_ ("By the technique’s id, in lower case."),
                      .id_kind = SW_ID_SKILL),
                 MAP ("EvasionAttacks",
                      &strike_field,
                      N_ ("Evasions"),
                      N_ ("By the technique’s id, in lower case."),
                      ONLY_2_2)),
};
