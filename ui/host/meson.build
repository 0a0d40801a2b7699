ui_sources += files(
  'sw-connect-dialog.c',
  'sw-contact.c',
  'sw-deploy-dialog.c',
  'sw-host-bar.c',
  'sw-reload-view.c',
  'sw-run.c',
)
