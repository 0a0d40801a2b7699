ui_sources += files(
  'sw-console.c',
  'sw-holding-list.c',
  'sw-pacing-view.c',
  'sw-player-sheet.c',
  'sw-playtest-page.c',
  'sw-playtest-parts.c',
  'sw-proof-list.c',
  'sw-quest-card.c',
  'sw-quest-log.c',
  'sw-quest-rows.c',
  'sw-scenario-dialog.c',
  'sw-timeline.c',
)
