ui_sources += files(
  'sw-next-steps.c',
  'sw-overview-page.c',
  'sw-problem-group.c',
  'sw-setup-list.c',
)
