program_sources += files(
  'file.c',
  'log.c',
  'name.c',
  'recorder.c',
  'replay.c',
  'script.c',
  'source.c',
  'start.c',
)
