check = dependency('check')
vterm = dependency('vterm')
test_includes = include_directories('.')
test_args = ['-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]

support_sources = []
subdir('support')
support = static_library('support', support_sources,
  c_args: test_args,
  include_directories: test_includes,
  dependencies: [core_dep, check, vterm],
)
support_dep = declare_dependency(
  link_with: support,
  compile_args: test_args,
  include_directories: test_includes,
  dependencies: [core_dep, check, vterm],
)

# Each folder's meson.build lists its test files, by name, in `names`.
foreach folder : ['base', 'image', 'scene', 'world', 'render', 'cells', 'wire', 'snapshot']
  subdir(folder)
  foreach name : names
    test(name,
      executable(folder + '-' + name, folder / 'test_' + name + '.c', dependencies: support_dep),
      suite: folder,
      timeout: 240,
    )
  endforeach
endforeach

subdir('cli')
subdir('example')
subdir('fuzz')
subdir('tty')
subdir('bench')

test('golden', program, args: ['test', meson.current_source_dir() / 'golden'], suite: 'golden')
test('layers', find_program('layers.sh'), args: [meson.project_source_root() / 'src', core], suite: 'base')
