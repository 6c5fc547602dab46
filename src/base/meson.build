library_sources += files(
  'angle.c',
  'buffer.c',
  'color.c',
  'escape.c',
  'excerpt.c',
  'fields.c',
  'file.c',
  'lines.c',
  'output.c',
  'report.c',
  'report_write.c',
  'span.c',
)
