/* sagawright/fights.json: what the estimate of a fight assumes. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"

#define AT(member) .offset = offsetof (SwSettings, fights.member)

const SwSchema sw_fight_schema = {
  .label = N_ ("Assumptions About Fights"),
  .fields = SW_FIELDS (
      REAL ("hitsPerSecond",
            2,
            N_ ("The player’s hits a second"),
            N_ ("Fists are faster, but Minecraft ignores a second hit within half a second."),
            RANGE (0.1, 20),
            AT (hits_per_second)),
      REAL ("techniquesPerMinute",
            0,
            N_ ("The player’s techniques a minute"),
            N_ ("Each deals twice their ki or strike damage, and they always have the ki for it."),
            RANGE (0, 60),
            AT (techniques_per_minute)),
      REAL ("enemyHitsPerSecond",
            1,
            N_ ("The enemy’s hits a second"),
            N_ ("Minecraft lets a mob strike about once a second."),
            RANGE (0.1, 20),
            AT (enemy_hits_per_second)),
      REAL ("enemySkillsPerMinute",
            0,
            N_ ("The enemy’s ki attacks a minute"),
            N_ ("Most bosses fire two to six, each for one and a half times their ki damage."),
            RANGE (0, 60),
            AT (enemy_skills_per_minute)),
      REAL ("avoidedPercent",
            0,
            N_ ("Damage avoided, in percent"),
            N_ ("By blocking, dodging and keeping away. With 0 the player only stands there."),
            RANGE (0, 99),
            AT (avoided_percent))),
};
