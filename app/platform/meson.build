app_sources += files(
  'sw-disk-write.c',
  'sw-disk.c',
  'sw-process.c',
)
