support_sources += files(
  'decoder.c',
  'main.c',
  'scratch.c',
)
