program_sources += files(
  'cast.c',
  'font.c',
  'json.c',
  'raster.c',
  'svg.c',
  'text.c',
)
