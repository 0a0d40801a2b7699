app_sources = []

# In layer order: a folder includes only the ones above it, and dmz/ and tycoon/ never each other.
subdir('core')
subdir('platform')
subdir('format')
subdir('schema')
subdir('files')
subdir('host')
subdir('items')
subdir('dmz/config')
subdir('dmz/character')
subdir('dmz/story')
subdir('dmz/races')
subdir('dmz/saves')
subdir('tycoon/pages')
subdir('tycoon/menus')
subdir('tycoon/game')
subdir('play')
subdir('analysis/prover')
subdir('analysis/growth')
subdir('analysis/players')
subdir('analysis/economy')
subdir('workspace')

app_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0'),
  dependency('libarchive'),
  dependency('libdeflate'),
  dependency('sqlite3'),
  cc.find_library('m'),
  libsecret_dep,
  libssh_dep,
  mariadb_dep,
]

app_inc = [root_inc, include_directories('.')]

app_lib = static_library('sagawright', app_sources, app_resources,
  c_pch: gio_pch,
  dependencies: app_deps,
  include_directories: app_inc,
)

app_dep = declare_dependency(
  link_with: app_lib,
  dependencies: app_deps,
  include_directories: app_inc,
)

subdir('cli')
