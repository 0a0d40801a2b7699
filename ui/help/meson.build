ui_sources += files(
  'sw-help-window.c',
  'sw-manual-page.c',
)
