app_sources += files(
  'sw-compress.c',
  'sw-nbt-string.c',
  'sw-nbt-tag.c',
  'sw-nbt-write.c',
  'sw-nbt.c',
  'sw-technique.c',
)
