app_sources += files(
  'sw-attribute-tables.c',
  'sw-attribute.c',
  'sw-item-design-parse.c',
  'sw-item-design-print.c',
  'sw-item-design-sums.c',
  'sw-item-design.c',
  'sw-syntax-item.c',
  'sw-syntax-mob.c',
  'sw-syntax-parts.c',
  'sw-syntax-text.c',
  'sw-syntax.c',
)
