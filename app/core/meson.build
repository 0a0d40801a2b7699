app_sources += files(
  'sw-arena.c',
  'sw-catalog-built-in.c',
  'sw-catalog.c',
  'sw-codes.c',
  'sw-graph-layout.c',
  'sw-graph.c',
  'sw-language.c',
  'sw-problem.c',
  'sw-resource.c',
  'sw-rules.c',
  'sw-text.c',
)
