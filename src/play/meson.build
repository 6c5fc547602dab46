program_sources += files(
  'display.c',
  'draw.c',
  'economy.c',
  'events.c',
  'loop.c',
  'play.c',
  'round.c',
  'rounds.c',
  'scheduler.c',
  'times.c',
  'visit.c',
  'watch.c',
)
