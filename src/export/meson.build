program_sources += files(
  'cast.c',
  'distance.c',
  'film.c',
  'font.c',
  'gif.c',
  'json.c',
  'panes.c',
  'quantize.c',
  'raster.c',
  'svg.c',
  'text.c',
)
