program_sources += files(
  'chooser.c',
  'help.c',
  'hud.c',
  'maps.c',
  'meter.c',
  'notice.c',
  'overlay.c',
  'pane.c',
  'players.c',
  'status.c',
  'text.c',
)
