support_sources += files(
  'main.c',
  'scratch.c',
)
