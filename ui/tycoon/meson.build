ui_sources += files(
  'sw-animal-dialog.c',
  'sw-animal-table.c',
  'sw-artifact-view.c',
  'sw-enclosure-dialog.c',
  'sw-entry-list.c',
  'sw-entry-summary.c',
  'sw-jar-import.c',
  'sw-research-page.c',
  'sw-staging-page.c',
  'sw-tycoon-actions.c',
  'sw-tycoon-page.c',
)
