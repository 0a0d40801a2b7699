app_resources = gnome.compile_resources('sw-app-resources', 'app.gresource.xml', c_name: 'sw_app')
