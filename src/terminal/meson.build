program_sources += files(
  'detect.c',
  'drain.c',
  'gauge.c',
  'input.c',
  'keycode.c',
  'link.c',
  'pacer.c',
  'sequence.c',
  'session.c',
  'signals.c',
  'terminal.c',
  'tmux.c',
)
