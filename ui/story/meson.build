ui_sources += files(
  'sw-story-page.c',
)
