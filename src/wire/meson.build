library_sources += files(
  'ansi.c',
  'cluster.c',
  'encoder.c',
  'format.c',
  'paint.c',
  'picture.c',
  'plan.c',
  'recolor.c',
  'search.c',
  'shift.c',
)
