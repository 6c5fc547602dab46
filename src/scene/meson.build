library_sources += custom_target('builtin_textures',
  input: builtin_texture_files,
  output: 'builtin_textures.c',
  command: [embed, 'builtin_textures', '@OUTPUT@', '@INPUT@'],
)
library_sources += files(
  'enclosure.c',
  'findings.c',
  'grid.c',
  'header.c',
  'images.c',
  'keys.c',
  'outline.c',
  'rows.c',
  'scene.c',
  'tiles.c',
)
