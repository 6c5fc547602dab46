program_sources += files(
  'display.c',
  'draw.c',
  'events.c',
  'loop.c',
  'multiplayer.c',
  'play.c',
  'round.c',
  'rounds.c',
  'scaler.c',
  'scheduler.c',
  'times.c',
  'watch.c',
)
