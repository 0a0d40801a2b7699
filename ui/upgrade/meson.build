ui_sources += files(
  'sw-merge-card.c',
  'sw-upgrade-dialog.c',
  'sw-upgrade-preview.c',
)
