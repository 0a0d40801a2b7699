app_sources += files(
  'sw-defaults.c',
)
