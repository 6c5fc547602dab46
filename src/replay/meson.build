program_sources += files(
  'file.c',
  'recorder.c',
  'replay.c',
  'script.c',
  'source.c',
  'start.c',
)
