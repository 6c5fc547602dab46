
maps = meson.project_source_root() / 'maps'
foreach name, arguments : {
  'crowd': [],
  'frame': [maps / 'x.cub'],
  'light': [],
  'picture': ['80x24', maps / 'x.cub', maps / 'dungeon.cub', maps / 'school.cub'],
  'wire': [maps / 'x.cub', maps / 'dungeon.cub', maps / 'school.cub'],
}
  benchmark(name,
    executable('bench-' + name, name + '.c', 'baselines.c', 'timing.c', 'walk.c',
      dependencies: [support_dep, zlib],
    ),
    args: arguments,
    timeout: 900,
    verbose: true,
  )
endforeach

foreach name : ['commands', 'link', 'room']
  benchmark(name,
    executable('bench-' + name, name + '.c', dependencies: support_dep),
    depends: program,
    timeout: 900,
    verbose: true,
  )
endforeach

benchmark('load',
  executable('bench-load', 'load.c', c_args: test_args, dependencies: [core_dep, dependency('xpm')]),
  args: program,
  timeout: 900,
  verbose: true,
)
