program_sources += files(
  'cache.c',
  'capture.c',
  'case.c',
  'compose.c',
  'diff.c',
  'expect.c',
  'inputs.c',
  'label.c',
  'packing.c',
  'run.c',
  'sidecar.c',
  'snapshot.c',
  'suite.c',
)

subdir('report')
