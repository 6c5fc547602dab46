library_sources += files(
  'angle.c',
  'buffer.c',
  'color.c',
  'escape.c',
  'excerpt.c',
  'file.c',
  'lines.c',
  'report.c',
  'report_write.c',
  'span.c',
)
