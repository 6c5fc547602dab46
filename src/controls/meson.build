program_sources += files(
  'actions.c',
  'bindings.c',
  'controls.c',
  'holds.c',
  'layouts.c',
  'mouse.c',
  'pressed.c',
  'taps.c',
)
