# The validators of what `meson install` gives. build-aux/test-install tries the installs themselves.
checks = {}

if cli_guides != {}
  test('completion', find_program('test-completion'),
    args: [cli, cli_guides['bash'], cli_guides['man']],
    env: test_env,
    suite: 'install',
  )
  checks += {'cli-manual': ['mandoc', '-Tlint', '-Wwarning', cli_guides['man']]}
endif

if get_option('gui')
  checks += {
    'desktop-file': ['desktop-file-validate', desktop_file],
    'metainfo': ['appstreamcli', 'validate', '--no-net', '--explain', metainfo_file],
    'settings-schema': ['glib-compile-schemas', '--strict', '--dry-run', meson.project_source_root() / 'data'],
    'window-manual': ['mandoc', '-Tlint', '-Wwarning', window_manual],
  }
endif

foreach name, call : checks
  test(name, find_program('env'), args: call, suite: 'install')
endforeach
