app_sources += files(
  'sw-attribute-tables.c',
  'sw-attribute.c',
  'sw-item-design-command.c',
  'sw-item-design-sums.c',
  'sw-item-design.c',
)
