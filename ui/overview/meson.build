ui_sources += files(
  'sw-overview-page.c',
  'sw-problem-group.c',
  'sw-setup-list.c',
)
