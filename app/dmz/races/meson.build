app_sources += files(
  'sw-form-author.c',
  'sw-form-graph.c',
  'sw-form-measures.c',
  'sw-form-price.c',
  'sw-form-quest.c',
  'sw-race-author.c',
  'sw-race-edit.c',
)
