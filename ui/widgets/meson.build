ui_sources += files(
  'sw-drag.c',
  'sw-drop-down.c',
  'sw-id-icon.c',
  'sw-id-picker.c',
  'sw-id-popover.c',
  'sw-ui.c',
)
