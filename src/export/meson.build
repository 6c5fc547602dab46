program_sources += files(
  'cast.c',
  'draw.c',
  'film.c',
  'font.c',
  'gif.c',
  'json.c',
  'quantize.c',
  'raster.c',
  'svg.c',
  'text.c',
)
