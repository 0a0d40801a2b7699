app_sources += files(
  'sw-moves.c',
  'sw-pacing.c',
  'sw-plan-objectives.c',
  'sw-plan-start.c',
  'sw-plan.c',
  'sw-proof.c',
  'sw-prover-report.c',
  'sw-prover-search.c',
  'sw-prover-traps.c',
  'sw-solver.c',
)
