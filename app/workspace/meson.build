app_sources += files(
  'sw-content.c',
  'sw-detect.c',
  'sw-workspace.c',
)
