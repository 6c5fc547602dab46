library_sources += files(
  'asteroids.c',
  'body.c',
  'doors.c',
  'game.c',
  'goals.c',
  'lasers.c',
  'player.c',
  'roster.c',
  'view.c',
)
