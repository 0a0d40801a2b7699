ui_sources += files(
  'sw-rename-dialog.c',
  'sw-search-dialog.c',
)
