app_sources += files(
  'sw-assets.c',
  'sw-content.c',
  'sw-detect.c',
  'sw-fixes.c',
  'sw-rename.c',
  'sw-silence.c',
  'sw-pack-cache.c',
  'sw-server-catalog-assets.c',
  'sw-server-catalog.c',
  'sw-story-graph.c',
  'sw-verifier.c',
  'sw-workspace.c',
)
