project('sagawright', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.sagawright.Sagawright'
datadir = get_option('prefix') / get_option('datadir')
pkgdatadir = datadir / meson.project_name()
schemadir = datadir / 'glib-2.0' / 'schemas'

mariadb_dep = dependency('libmariadb', required: get_option('mariadb'))
libssh_dep = dependency('libssh', version: '>= 0.9', required: get_option('sftp'))
libsecret_dep = dependency('libsecret-1', required: get_option('keyring'))

config = configuration_data()
config.set10('HAVE_LIBSECRET', libsecret_dep.found())
config.set10('HAVE_LIBSSH', libssh_dep.found())
config.set10('HAVE_MARIADB', mariadb_dep.found())
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

# Apart from config.h, so that another prefix recompiles one file.
paths = configuration_data()
paths.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
paths.set_quoted('PKGDATADIR', pkgdatadir)
paths.set_quoted('SCHEMADIR', schemadir)
configure_file(output: 'config-paths.h', configuration: paths)

# Lets the programs run from the build folder.
configure_file(
  input: 'build-aux' / 'uninstalled.ini.in',
  output: 'uninstalled.ini',
  configuration: {'source': meson.project_source_root(), 'build': meson.project_build_root()},
)

add_project_arguments(
  # The game's arithmetic is plain IEEE double, so nothing may be fused.
  '-ffp-contract=off',
  '-DG_LOG_DOMAIN="Sagawright"',
  # Debian 12 is the floor: newer calls warn, and newer deprecations stay quiet.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

root_inc = include_directories('.')
gio_pch = meson.project_source_root() / 'build-aux' / 'pch' / 'gio-pch.h'
adwaita_pch = meson.project_source_root() / 'build-aux' / 'pch' / 'adwaita-pch.h'

subdir('resources')
subdir('app')
subdir('po')
subdir('data')
if get_option('gui')
  subdir('ui')
endif
if get_option('tests')
  subdir('tests')
endif
