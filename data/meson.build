install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
install_data('..' / 'resources' / 'icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_subdir('example-server', install_dir: pkgdatadir)
gnome.post_install(glib_compile_schemas: true)

# These two let the window run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
configure_file(
  input: 'uninstalled.ini.in',
  output: 'uninstalled.ini',
  configuration: {'data': meson.current_source_dir()},
)
