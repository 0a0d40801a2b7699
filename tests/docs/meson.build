field_reference = executable('field-reference', 'field-reference.c', dependencies: app_dep)
fields_page = meson.project_source_root() / 'docs' / 'fields.md'

run_target('update-fields', command: [field_reference, '--write', fields_page])
test('field-reference', field_reference, args: ['--check', fields_page], env: test_env, suite: 'docs')
