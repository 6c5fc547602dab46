library_sources += files(
  'grid.c',
)
