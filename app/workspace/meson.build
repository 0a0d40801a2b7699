app_sources += files(
  'sw-content.c',
  'sw-detect.c',
  'sw-fixes.c',
  'sw-rename.c',
  'sw-silence.c',
  'sw-workspace.c',
)
