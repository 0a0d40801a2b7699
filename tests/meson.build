fs = import('fs')

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

test_args = [
  '-DSW_TEST_SOURCE="@0@"'.format(meson.project_source_root()),
  '-DSW_TEST_BUILD="@0@"'.format(meson.current_build_dir()),
  '-DSW_TEST_CORPUS="@0@"'.format(meson.project_source_root() / '..' / 'shared' / 'corpus'),
  '-DSW_TEST_CLI="@0@"'.format(meson.project_build_root() / 'app' / 'cli' / 'sagawright-cli'),
]

test_dep = declare_dependency(
  link_with: static_library('sagawright-test', 'support/sw-test.c', 'support/sw-test-story.c',
    'support/sw-test-zoo.c', 'support/sw-test-play.c', 'support/sw-test-menu.c',
    'support/sw-test-player.c', 'support/sw-test-example-players.c', 'support/sw-test-archive.c',
    'support/sw-test-large.c', 'support/sw-test-locale.c', 'support/sw-test-host.c',
    'support/sw-test-panel.c',
    c_args: test_args,
    include_directories: include_directories('.'),
    dependencies: app_dep,
  ),
  compile_args: test_args,
  dependencies: app_dep,
  include_directories: include_directories('.'),
)

# Each is FOLDER/NAME, built from FOLDER/test-NAME.c. The folders are those of app/.
app_tests = [
  'analysis/economy/economy',
  'analysis/growth/growth',
  'analysis/growth/journey',
  'analysis/players/impact',
  'analysis/players/why',
  'analysis/prover/fights',
  'analysis/prover/forms',
  'analysis/prover/prover',
  'analysis/prover/random-stories',
  'cli/answers',
  'cli/contract',
  'cli/locales',
  'core/catalog',
  'core/job',
  'core/number',
  'core/text',
  'dmz/character/character',
  'dmz/config/config',
  'dmz/config/world',
  'dmz/races/races',
  'dmz/saves/advice',
  'dmz/saves/players',
  'dmz/saves/repair',
  'dmz/story/authoring',
  'dmz/story/checks',
  'dmz/story/loading',
  'dmz/story/mistakes',
  'dmz/story/translations',
  'dmz/story/upgrade',
  'files/archives',
  'files/export',
  'files/history',
  'files/layout',
  'files/lossless',
  'files/outside',
  'files/server',
  'format/json',
  'format/json-edit',
  'format/merge',
  'format/minimessage',
  'format/nbt',
  'format/nbt-merge',
  'format/snbt',
  'host/deploy',
  'items/items',
  'items/syntax',
  'play/abilities',
  'play/enemies',
  'play/objectives',
  'play/rewards',
  'play/runs',
  'play/scripts',
  'play/starting',
  'play/whole-stories',
  'play/zoo-menu',
  'tycoon/game/assumptions',
  'tycoon/game/zoo-properties',
  'tycoon/game/zoo-rules',
  'tycoon/menus/menu-checks',
  'tycoon/menus/menu-editing',
  'tycoon/menus/menus',
  'tycoon/pages/page-checks',
  'tycoon/pages/pages',
  'workspace/assets',
  'workspace/certainty',
  'workspace/example',
  'workspace/fixes',
  'workspace/graph',
  'workspace/guard',
  'workspace/ids',
  'workspace/kinds',
  'workspace/limits',
  'workspace/people',
  'workspace/random-reviews',
  'workspace/rename',
  'workspace/review',
  'workspace/revising',
  'workspace/saga-packs',
  'workspace/secrets',
]

if libssh_dep.found()
  app_tests += 'host/ssh'
endif
if mariadb_dep.found()
  app_tests += 'dmz/saves/database'
endif

# The parts of those that are too long for one file.
more_sources = {
  'export': files('files/export-carry-over.c', 'files/export-random-work.c', 'files/sw-test-export.c'),
  'deploy': files('host/deploy-console.c', 'host/deploy-planning.c', 'host/deploy-pulling.c',
    'host/sw-test-site.c'),
}

executable('make-example-players', 'dmz/saves/make-example-players.c', dependencies: test_dep)

foreach entry : app_tests
  folder = fs.parent(entry)
  name = fs.name(entry)
  test(name,
    executable(f'test-@name@', folder / f'test-@name@.c', more_sources.get(name, []),
      dependencies: test_dep,
    ),
    depends: [cli, translations],
    env: test_env,
    protocol: 'tap',
    suite: ['app'] + folder.split('/'),
    timeout: 180,
  )
endforeach

subdir('docs')
subdir('install')

# It stands in for the C library's file calls, which the libraries must find too.
test('faults',
  executable('test-faults', 'files/test-faults.c', 'files/sw-test-faults.c',
    dependencies: [test_dep, cc.find_library('dl', required: false)],
    export_dynamic: true,
  ),
  env: test_env,
  protocol: 'tap',
  suite: ['app', 'files'],
  timeout: 300,
  priority: 1, # the longest would otherwise run alone at the end
)

if get_option('gui')
  subdir('ui')
endif

subdir('benchmarks')
subdir('fuzz')
