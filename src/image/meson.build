library_sources += files(
  'color_names.c',
  'decoder.c',
  'formats.c',
  'ground.c',
  'image.c',
  'panorama.c',
  'png.c',
  'resampler.c',
  'texture.c',
  'xpm.c',
  'xpm_color.c',
)
