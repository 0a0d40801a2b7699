ui_sources += files(
  'sw-settings-page.c',
  'sw-settings-style.c',
)
