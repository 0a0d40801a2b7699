ui_sources = files(
  'sw-application.c',
  'sw-closed-page.c',
  'sw-example.c',
  'sw-game-files.c',
  'sw-install.c',
  'sw-language-menu.c',
  'sw-page-row.c',
  'sw-page.c',
  'sw-pages.c',
  'sw-panes.c',
  'sw-recent.c',
  'sw-rules-button.c',
  'sw-welcome.c',
  'sw-window-actions.c',
  'sw-window-host.c',
  'sw-window-news.c',
  'sw-window-saving.c',
  'sw-window.c',
  'sw-workbench.c',
)

subdir('widgets')
subdir('form')
subdir('economy')
subdir('growth')
subdir('help')
subdir('history')
subdir('host')
subdir('items')
subdir('players')
subdir('playtest')
subdir('menus')
subdir('overview')
subdir('races')
subdir('search')
subdir('settings')
subdir('world')
subdir('story')
subdir('translations')
subdir('tycoon')
subdir('upgrade')

ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml',
  c_name: 'sw_ui',
  source_dir: ['.', '..' / 'resources'],
)

ui_deps = [
  app_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('gtksourceview-5'),
  # Its header has declarations that are no prototypes.
  dependency('libcmark-gfm', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

# Linked whole, because nothing calls the code that registers the resources.
ui_dep = declare_dependency(
  link_whole: static_library('sagawright-ui', ui_sources, ui_resources,
    c_pch: adwaita_pch,
    dependencies: ui_deps,
  ),
  dependencies: ui_deps,
  include_directories: include_directories('.'),
)

executable('sagawright', 'main.c',
  dependencies: ui_dep,
  link_depends: compiled_schemas,
  install: true,
)
