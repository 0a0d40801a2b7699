app_sources += files(
  'sw-bulk.c',
  'sw-change.c',
  'sw-disk.c',
  'sw-document.c',
  'sw-layout-archive.c',
  'sw-layout.c',
  'sw-save.c',
  'sw-server.c',
  'sw-snapshot.c',
  'sw-unpack.c',
  'sw-working-copy.c',
  'sw-world-lock.c',
)
