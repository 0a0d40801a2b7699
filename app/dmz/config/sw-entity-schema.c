/* entities.json: the strength of wild mobs, and of enemies that transform. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"

#define AT(member) .offset = offsetof (SwTransformDefaults, member)

static const SwSchema stats_schema = {
  .label = N_ ("Mob"),
  .fields = SW_FIELDS (
      REAL ("health",
            20.0,
            N_ ("Health"),
            N_ ("Without it the mob has 20, not its own."),
            FROM (1)),
      REAL ("meleeDamage", 1.0, N_ ("Melee damage"), N_ ("Without it, or at 0, the mob deals 1.")),
      REAL ("kiDamage", 1.0, N_ ("Ki damage"), N_ ("Without it, or at 0, the mob deals 1."))),
};

static const SwSchema transform_schema = {
  .label = N_ ("Enemies that transform"),
  .fields =
      SW_FIELDS (REAL ("healthMultiplier",
                       1.5,
                       N_ ("Health"),
                       N_ ("What a new form multiplies it by, unless the quest says otherwise."),
                       FROM (0.1),
                       AT (health)),
                 REAL ("meleeMultiplier",
                       1.5,
                       N_ ("Melee damage"),
                       N_ ("What a new form multiplies it by, unless the quest says otherwise."),
                       FROM (0.1),
                       AT (melee)),
                 REAL ("kiMultiplier",
                       1.5,
                       N_ ("Ki damage"),
                       N_ ("What a new form multiplies it by, unless the quest says otherwise."),
                       FROM (0.1),
                       AT (ki)),
                 REAL ("triggerHealthPercent",
                       0.5,
                       N_ ("Trigger"),
                       N_ ("The share of its health at which an enemy transforms."),
                       SHARE,
                       AT (trigger))),
};

static const SwField mobs_field = {
  .key = "defaultEntityStats",
  .type = SW_FIELD_MAP,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_ANY_CASE | SW_FIELD_MINOR,
  .label = N_ ("Wild mobs"),
  .help = N_ ("Set once, when a mob first appears. The enemies of a quest have their own."),
  .id_kind = SW_ID_ENTITY,
  .element = &(const SwField){ .type = SW_FIELD_OBJECT, .schema = &stats_schema },
};

const SwSchema sw_entities_schema = {
  .label = N_ ("Mobs and Enemies"),
  .fields = SW_FIELDS (&sw_config_version_field,
                       &mobs_field,
                       BLOCK ("transformDefaults",
                              &transform_schema,
                              N_ ("Enemies that transform"),
                              N_ ("For the enemies of quests."))),
};
