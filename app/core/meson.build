app_sources += files(
  'sw-arena.c',
  'sw-codes.c',
  'sw-problem.c',
  'sw-rules.c',
  'sw-text.c',
)
