# Each NAME is test-NAME.c, whose function is listed in sw-ui-suites.h and main.c.
ui_tests = [
  'authoring',
  'chart',
  'graph',
  'help',
  'hosts',
  'keyboard',
  'languages',
  'lists',
  'menus',
  'zoo',
  'growth',
  'world',
  'items',
  'numbers',
  'opening',
  'players',
  'playtest',
  'overview',
  'races',
  'random',
  'saving',
  'screenshots',
  'story',
  'translations',
  'tycoon',
  'upgrade',
  'widgets',
]

ui_test_dep = declare_dependency(
  link_with: static_library('sagawright-ui-test', 'sw-ui-test-acts.c', 'sw-ui-test-keys.c', 'sw-ui-test-names.c', 'sw-ui-test.c',
    dependencies: [test_dep, ui_dep.partial_dependency(compile_args: true, includes: true)],
  ),
  dependencies: [test_dep, ui_dep],
)

# The monkey's acts depend on timing, so it is not among the tests that always run: see docs/development.md.
ui_test_sources = files('main.c', 'test-monkey.c')
foreach name : ui_tests
  ui_test_sources += files(f'test-@name@.c')
endforeach

test_window = executable('test-window', ui_test_sources,
  c_pch: adwaita_pch,
  dependencies: ui_test_dep,
  link_depends: compiled_schemas,
)

foreach name : ui_tests
  test(name, test_window,
    args: ['--run-prefix', '/' + name],
    depends: [cli, translations],
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 240,
  )
endforeach
