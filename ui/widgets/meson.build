ui_sources += files(
  'sw-chart-draw.c',
  'sw-chart-scale.c',
  'sw-chart.c',
  'sw-drag.c',
  'sw-drop-down.c',
  'sw-graph-draw.c',
  'sw-graph-view.c',
  'sw-id-icon.c',
  'sw-id-picker.c',
  'sw-id-popover.c',
  'sw-paint.c',
  'sw-ui.c',
)
