library_sources += files(
  'glyph.c',
)
