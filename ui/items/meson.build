ui_sources += files(
  'sw-design-editor.c',
  'sw-design-tooltip.c',
  'sw-design-view.c',
  'sw-items-page.c',
)
