ui_sources += files(
  'sw-compare-view.c',
  'sw-impact-list.c',
  'sw-inventory-view.c',
  'sw-player-filters.c',
  'sw-player-view.c',
  'sw-players-page.c',
  'sw-population-view.c',
  'sw-repair-dialog.c',
  'sw-sheet-view.c',
  'sw-tag-view.c',
  'sw-why-view.c',
)
