app_sources += files(
  'sw-impact.c',
  'sw-quest-edit.c',
  'sw-settings-edit.c',
  'sw-sheet-power.c',
  'sw-sheet-quests.c',
  'sw-sheet.c',
  'sw-stuck.c',
  'sw-why.c',
)
