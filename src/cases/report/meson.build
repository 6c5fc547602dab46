program_sources += files(
  'details.c',
  'diff_images.c',
  'html.c',
  'junit.c',
  'panel.c',
  'results.c',
  'review.c',
)

program_sources += custom_target(
  input: files('style.css', 'script.js'),
  output: 'html_files.c',
  command: [embed, 'html_files', '@OUTPUT@', '@INPUT@'],
)
