library_sources += files(
  'asteroids.c',
  'body.c',
  'doors.c',
  'game.c',
  'goals.c',
  'lasers.c',
  'player.c',
  'tile_index.c',
  'view.c',
)
