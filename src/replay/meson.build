program_sources += files(
  'recorder.c',
  'replay.c',
  'script.c',
)
