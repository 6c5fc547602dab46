# Compiled into the library. NAME-1, NAME-2... are the frames of an animation.
builtin_texture_files = files(
  'asteroid.xpm',
  'burst-1.xpm',
  'burst-2.xpm',
  'burst-3.xpm',
  'ceiling.xpm',
  'door.xpm',
  'exit-1.xpm',
  'exit-2.xpm',
  'exit-3.xpm',
  'floor.xpm',
  'laser.xpm',
  'pickup.xpm',
  'placeholder.xpm',
  'sprite.xpm',
  'wall.xpm',
)
