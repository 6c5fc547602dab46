library_sources += files(
  'ansi.c',
  'encoder.c',
  'mix.c',
  'paint.c',
  'picture.c',
  'plan.c',
  'search.c',
  'settle.c',
  'shift.c',
)
