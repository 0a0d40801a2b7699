ui_sources += files(
  'sw-npc-map.c',
  'sw-world-page.c',
)
