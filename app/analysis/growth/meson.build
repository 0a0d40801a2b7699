app_sources += files(
  'sw-forecast.c',
  'sw-routine.c',
)
