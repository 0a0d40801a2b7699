ui_sources += files(
  'sw-growth-answers.c',
  'sw-growth-charts.c',
  'sw-growth-page.c',
  'sw-journey-changes.c',
  'sw-journey-goal.c',
  'sw-journey-view.c',
  'sw-routine-editor.c',
  'sw-routine-memory.c',
  'sw-slider.c',
)
