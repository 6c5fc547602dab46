program_sources += files(
  'chooser.c',
  'help.c',
  'hud.c',
  'meter.c',
  'notice.c',
  'overlay.c',
  'pane.c',
  'players.c',
  'status.c',
)
