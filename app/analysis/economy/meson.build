app_sources += files(
  'sw-bot-layout.c',
  'sw-bot-research.c',
  'sw-bot-spending.c',
  'sw-bot.c',
  'sw-economy-csv.c',
  'sw-economy-findings.c',
  'sw-economy-loops.c',
  'sw-economy-reach.c',
  'sw-economy.c',
  'sw-zoo-steps.c',
)
