app_sources += files(
  'sw-reader-id.c',
  'sw-reader-scan.c',
  'sw-reader-value.c',
  'sw-reader.c',
  'sw-report.c',
  'sw-schema.c',
)
