ui_sources += files(
  'sw-design-uses.c',
  'sw-item-design-editor.c',
  'sw-item-design-tooltip.c',
  'sw-item-design-view.c',
  'sw-items-page.c',
)
