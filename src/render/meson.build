library_sources += files(
  'band.c',
  'contrast.c',
  'feedback.c',
  'minimap.c',
  'overlay.c',
  'planes.c',
  'render.c',
  'sample.c',
  'sketch.c',
  'sprites.c',
  'walls.c',
)
