ui_sources += files(
  'sw-advice-dialog.c',
  'sw-assumptions-dialog.c',
  'sw-calibration-view.c',
  'sw-economy-overview.c',
  'sw-economy-page.c',
  'sw-economy-tables.c',
)
