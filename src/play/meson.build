program_sources += files(
  'display.c',
  'events.c',
  'loop.c',
  'play.c',
  'round.c',
  'watch.c',
)
