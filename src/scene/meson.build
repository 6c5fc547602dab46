library_sources += custom_target('builtin_textures',
  input: builtin_texture_files,
  output: 'builtin_textures.c',
  command: [embed, 'builtin_textures', '@OUTPUT@', '@INPUT@'],
)
skies = meson.project_source_root() / 'maps/textures/skies'
library_sources += custom_target('builtin_skies',
  input: [skies / 'day.png', skies / 'dusk.png', skies / 'night.png', skies / 'stars.png'],
  output: 'builtin_skies.c',
  command: [embed, 'builtin_skies', '@OUTPUT@', '@INPUT@'],
)
library_sources += files(
  'enclosure.c',
  'findings.c',
  'flood.c',
  'goals.c',
  'grid.c',
  'header.c',
  'images.c',
  'keys.c',
  'lightmap.c',
  'outline.c',
  'rows.c',
  'scene.c',
  'search.c',
  'tiles.c',
  'undeclared.c',
)
