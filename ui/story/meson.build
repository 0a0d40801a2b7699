ui_sources += files(
  'sw-graph-page.c',
  'sw-story-page.c',
)
