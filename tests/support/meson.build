support = static_library('support',
  'allocations.c',
  'arena.c',
  'console.c',
  'console_await.c',
  'decoder.c',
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
