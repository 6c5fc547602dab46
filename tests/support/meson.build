support_sources += files(
  'decoder.c',
  'arena.c',
  'main.c',
  'scratch.c',
)
