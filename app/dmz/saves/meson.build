app_sources += files(
  'sw-admin.c',
  'sw-database.c',
  'sw-json-store.c',
  'sw-names.c',
  'sw-player.c',
  'sw-repair.c',
  'sw-roster-cache.c',
  'sw-roster-query.c',
  'sw-roster.c',
  'sw-saves.c',
  'sw-stack.c',
  'sw-tags.c',
)
