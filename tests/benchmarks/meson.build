# Each NAME is bench-NAME.c. `meson test --benchmark -v` runs them; use an optimized build.
benchmarks = [
  'catalog',
  'graph',
  'nbt',
]

bench_lib = static_library('sagawright-bench', 'sw-bench.c', dependencies: test_dep)

foreach name : benchmarks
  benchmark(name,
    executable(f'bench-@name@', f'bench-@name@.c', dependencies: test_dep, link_with: bench_lib),
    env: test_env,
    protocol: 'tap',
# Each NAME is bench-NAME.c. `meson test --benchmark --verbose` runs them; use an optimised build.
benchmarks = [
  'prover',
]

foreach name : benchmarks
  benchmark(name,
    executable(f'bench-@name@', f'bench-@name@.c', dependencies: test_dep, build_by_default: false),
    env: test_env,
    timeout: 600,
  )
endforeach
