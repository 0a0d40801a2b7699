ui_sources += files(
  'sw-chest-draw.c',
  'sw-chest.c',
  'sw-menus-actions.c',
  'sw-menus-inspector.c',
  'sw-menus-page.c',
)
