cli_sources = files(
  'main.c',
  'sw-blueprints-command.c',
  'sw-check-command.c',
  'sw-cli.c',
  'sw-get-command.c',
  'sw-impact-command.c',
  'sw-menu-command.c',
  'sw-nbt-command.c',
  'sw-play-command.c',
  'sw-player-command.c',
  'sw-player-options.c',
  'sw-players-command.c',
  'sw-prove-command.c',
  'sw-quests-command.c',
  'sw-rename-command.c',
  'sw-saga-pack-commands.c',
  'sw-set-command.c',
  'sw-translations-command.c',
  'sw-upgrade-command.c',
  'sw-why-command.c',
)

cli = executable('sagawright-cli', cli_sources, dependencies: app_dep, install: true)
