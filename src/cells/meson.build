library_sources += files(
  'blocks.c',
  'depth.c',
  'fine.c',
  'frame.c',
  'glyph.c',
  'grade.c',
  'letters.c',
  'match.c',
  'mono.c',
  'oklab.c',
  'palette.c',
  'screen.c',
)

library_sources += custom_target(
  input: palette_files,
  output: 'palettes.c',
  command: [embed, 'bundled_palettes', '@OUTPUT@', '@INPUT@'],
)
