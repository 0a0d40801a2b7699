ui_sources += files(
  'sw-language-names.c',
  'sw-translation-editor.c',
  'sw-translations-actions.c',
  'sw-translations-page.c',
  'sw-translations-table.c',
)
