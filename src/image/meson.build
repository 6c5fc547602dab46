library_sources += files(
  'color_names.c',
  'decoder.c',
  'image.c',
  'png.c',
  'texture.c',
  'xpm.c',
)
