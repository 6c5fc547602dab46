program_sources += files(
  'actions.c',
  'bindings.c',
  'holds.c',
  'mouse.c',
)
