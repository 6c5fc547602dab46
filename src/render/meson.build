library_sources += files(
  'minimap.c',
  'overlay.c',
  'planes.c',
  'render.c',
  'sample.c',
  'sketch.c',
  'sprites.c',
  'walls.c',
)
