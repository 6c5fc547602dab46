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

# giflib's own build installs no file for pkg-config.
program_libraries += cc.find_library('gif', has_headers: 'gif_lib.h')
