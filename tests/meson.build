check = dependency('check')
vterm = dependency('vterm')
test_includes = include_directories('.')
sshd = find_program('sshd', dirs: '/usr/sbin', required: false)
test_args = [
  '-D_GNU_SOURCE',
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
  '-DPROGRAM="@0@"'.format(program.full_path()),
  '-DSSHD="@0@"'.format(sshd.found() ? sshd.full_path() : ''),
]

subdir('support')

# Each folder's meson.build lists its test files, by name, in `names`.
foreach folder : [
  'base', 'image', 'scene', 'world', 'render', 'cells', 'wire',
  'replay', 'terminal', 'room', 'controls', 'ui', 'export', 'options', 'cases', 'play', 'cli',
]
  subdir(folder)
  foreach name : names
    test(name,
      executable(folder + '-' + name, folder / 'test_' + name + '.c',
        link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc',  # for support/allocations.c
        dependencies: support_dep,
      ),
      depends: [program, libcub3d, manuals],
      suite: folder,
      timeout: 240,
    )
  endforeach
endforeach

subdir('example')
subdir('fuzz')
subdir('bench')

test('golden', program,
  args: ['test', meson.current_source_dir() / 'golden', '--report', meson.current_build_dir() / 'golden.html'],
  suite: 'golden',
)
test('layers', find_program('layers.sh'),
  args: [meson.project_source_root() / 'src', core, program_core, libcub3d, libcub3d_static],
  suite: 'base',
)
