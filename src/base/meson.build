library_sources += files(
  'angle.c',
  'buffer.c',
  'carried.c',
  'color.c',
  'escape.c',
  'excerpt.c',
  'fields.c',
  'file.c',
  'folder.c',
  'lines.c',
  'output.c',
  'path.c',
  'pool.c',
  'report.c',
  'report_write.c',
  'span.c',
)

carried = []
if standalone
  maps = meson.project_source_root() / 'maps'
  found = run_command('find', maps + '/.', '-type', 'f', '!', '-path', '*/builtin/*', check: true)
  carried = found.stdout().strip().split('\n')
endif
library_sources += custom_target(
  output: 'carried_files.c',
  command: [embed, 'carried_files', '@OUTPUT@', carried],
  depend_files: carried,
)
