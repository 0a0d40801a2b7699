app_sources += files(
  'sw-forecast.c',
  'sw-journey-answers.c',
  'sw-journey-stages.c',
  'sw-journey.c',
  'sw-pace-fit.c',
  'sw-routine.c',
  'sw-trainee.c',
  'sw-traveller.c',
)
