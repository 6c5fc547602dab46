library_sources += files(
  'color_names.c',
  'decoder.c',
  'formats.c',
  'image.c',
  'png.c',
  'texture.c',
  'xpm.c',
)
