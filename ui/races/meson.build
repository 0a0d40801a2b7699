ui_sources += files(
  'sw-form-card.c',
  'sw-form-chart.c',
  'sw-form-table.c',
  'sw-races-actions.c',
  'sw-races-list.c',
  'sw-races-page.c',
)
