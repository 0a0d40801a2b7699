fuzz_lib = static_library('sagawright-fuzz',
  'fuzz-blueprint.c',
  'fuzz-command.c',
  'fuzz-host.c',
  'fuzz-design.c',
  'fuzz-json.c',
  'fuzz-minimessage.c',
  'fuzz-nbt.c',
  'fuzz-number.c',
  'fuzz-properties.c',
  'fuzz-script.c',
  'sw-fuzz.c',
  dependencies: test_dep,
)

test('replay',
  executable('test-replay', 'test-replay.c', dependencies: test_dep, link_with: fuzz_lib),
  env: test_env,
  protocol: 'tap',
  suite: ['app', 'fuzz'],
  timeout: 180,
)

# Links only with clang; build-aux/fuzz builds it.
executable('fuzzer', 'fuzzer.c',
  build_by_default: false,
  dependencies: test_dep,
  link_args: '-fsanitize=fuzzer',
  link_with: fuzz_lib,
)
