library_sources += files(
  'color_key.c',
  'color_names.c',
  'decoder.c',
  'formats.c',
  'image.c',
  'panorama.c',
  'png.c',
  'resampler.c',
  'texture.c',
  'xpm.c',
  'xpm_color.c',
)
