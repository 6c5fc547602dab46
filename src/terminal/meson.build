program_sources += files(
  'detect.c',
  'drain.c',
  'input.c',
  'keycode.c',
  'link.c',
  'pacer.c',
  'sequence.c',
  'session.c',
  'signals.c',
  'terminal.c',
)
