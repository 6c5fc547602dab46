program_sources += files(
  'settings.c',
  'table.c',
  'values.c',
)
