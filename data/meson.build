install_subdir('example-server', install_dir: pkgdatadir)
# Not under doc/, which some systems leave out: Help reads it.
install_subdir('..' / 'docs', install_dir: pkgdatadir / 'manual', strip_directory: true)
install_data('..' / 'LICENSE', install_dir: datadir / 'doc' / meson.project_name())

# These come from the program's own --help, so a cross build goes without them.
cli_guides = {}
if meson.can_run_host_binaries()
  describe_cli = find_program('..' / 'build-aux' / 'describe-cli')
  foreach kind, place : {
    'man': ['sagawright-cli.1', get_option('mandir') / 'man1'],
    'bash': ['sagawright-cli', datadir / 'bash-completion' / 'completions'],
    'fish': ['sagawright-cli.fish', datadir / 'fish' / 'vendor_completions.d'],
    'zsh': ['_sagawright-cli', datadir / 'zsh' / 'site-functions'],
  }
    cli_guides += {kind: custom_target(f'cli-@kind@',
      output: place[0],
      command: [describe_cli, kind, cli],
      capture: true,
      install: true,
      install_dir: place[1],
    )}
  endforeach
endif

if not get_option('gui')
  subdir_done()
endif

window_manual = files('sagawright.1')
install_man(window_manual)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '..' / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '..' / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

foreach size, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data('..' / 'resources' / 'icons' / app_id + suffix,
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach

install_data(app_id + '.gschema.xml', install_dir: schemadir)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
)

# Lets the window run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
