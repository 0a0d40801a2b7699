app_sources += files(
  'sw-character.c',
  'sw-combat.c',
  'sw-power.c',
  'sw-practice.c',
  'sw-upkeep.c',
)
