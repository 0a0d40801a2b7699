/* sagawright/old-speed.json: the speed that players grew at before the owner changed it. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"

#define AT(member) .offset = offsetof (SwSettings, old_speed.member)

const SwSchema sw_old_speed_schema = {
  .label = N_ ("The Speed That Players Grew At So Far"),
  .fields = SW_FIELDS (REAL ("practiceSpeed",
                             1,
                             N_ ("Practice speed"),
                             N_ ("As it was before the change."),
                             FROM (0),
                             AT (practice)),
                       REAL ("priceMultiplier",
                             1,
                             N_ ("Price multiplier"),
                             N_ ("As it was before the change."),
                             FROM (0.01),
                             AT (price)),
                       REAL ("hoursPlayed",
                             0,
                             N_ ("Hours played by then"),
                             N_ ("Of all players together. Once they have played as much again, "
                                 "this file no longer counts."),
                             FROM (0),
                             AT (hours_played))),
};
