program_sources += files(
  'cache.c',
  'capture.c',
  'case.c',
  'diff.c',
  'packing.c',
  'results.c',
  'snapshot.c',
)
