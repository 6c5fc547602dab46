library_sources += files(
  'angle.c',
  'buffer.c',
  'color.c',
  'escape.c',
  'file.c',
  'lines.c',
  'report.c',
  'span.c',
)
