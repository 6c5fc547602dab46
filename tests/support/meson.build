support = static_library('support',
  'arena.c',
  'console.c',
  'decoder.c',
  'expect.c',
  'main.c',
  'scratch.c',
  'shell.c',
  c_args: test_args,
  include_directories: test_includes,
  dependencies: [program_dep, check, vterm],
)
support_dep = declare_dependency(
  link_with: support,
  compile_args: test_args,
  include_directories: test_includes,
  dependencies: [program_dep, check, vterm],
)
