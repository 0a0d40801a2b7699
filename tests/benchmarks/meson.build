# Each NAME is bench-NAME.c. `meson test --benchmark -v` runs them; use an optimized build.
benchmarks = [
  'catalog',
  'commands',
  'edit',
  'economy',
  'fights',
  'graph',
  'growth',
  'nbt',
  'players',
  'prover',
]

if libssh_dep.found()
  benchmarks += 'host'
endif

# They are not run as TAP, whose remarks meson would hide, and those are the figures.
bench_env = {'GIO_USE_VFS': 'local', 'GSETTINGS_BACKEND': 'memory'}

bench_lib = static_library('sagawright-bench', 'sw-bench.c', dependencies: test_dep)

executable('make-large-server', 'make-large-server.c', dependencies: test_dep)

foreach name : benchmarks
  benchmark(name,
    executable(f'bench-@name@', f'bench-@name@.c', dependencies: test_dep, link_with: bench_lib),
    env: bench_env,
    timeout: 600,
  )
endforeach

if get_option('gui')
  benchmark('window',
    executable('bench-window', 'bench-window.c',
      c_args: '-DSW_BENCH_FOLDER="@0@"'.format(meson.current_build_dir()),
      dependencies: ui_test_dep,
      link_with: bench_lib,
    ),
    depends: [
      compiled_schemas,
      executable('start-empty', 'start-empty.c', dependencies: dependency('libadwaita-1')),
      executable('start-story', 'start-story.c', dependencies: ui_dep),
    ],
    env: bench_env,
    timeout: 600,
  )
endif
