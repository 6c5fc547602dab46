library_sources += files(
  'ansi.c',
)
