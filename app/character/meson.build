app_sources += files(
  'sw-attribute-tables.c',
  'sw-attribute.c',
  'sw-character.c',
  'sw-gameplay-schema.c',
  'sw-growth-schema.c',
  'sw-npc-rules.c',
  'sw-race-schema.c',
  'sw-race.c',
  'sw-settings.c',
  'sw-skill.c',
  'sw-stat.c',
)
