# Without locations, moving code does not touch the translations.
translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--no-location'],
)[0]
