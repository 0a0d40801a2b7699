ui_sources += files(
  'sw-change-card.c',
  'sw-change-list.c',
  'sw-conflict-dialog.c',
  'sw-export-dialog.c',
  'sw-findings.c',
  'sw-history-page.c',
  'sw-past-save.c',
  'sw-review-dialog.c',
)
