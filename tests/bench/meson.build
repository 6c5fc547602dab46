
maps = meson.project_source_root() / 'maps'
foreach name, arguments : {
  'crowd': [],
  'frame': [maps / 'x.cub'],
  'light': [],
  'picture': ['80x24', maps / 'school.cub'],
  'wire': [maps / 'x.cub', maps / 'dungeon.cub', maps / 'school.cub'],
}
  benchmark(name,
    executable('bench-' + name, name + '.c', 'baselines.c', 'walk.c',
      dependencies: [support_dep, dependency('zlib')],
    ),
    args: arguments,
    timeout: 900,
    verbose: true,
  )
endforeach

if import('fs').exists('link.c')
  benchmark('link',
    executable('bench-link', 'link.c', dependencies: support_dep),
    depends: program,
    timeout: 900,
    verbose: true,
  )
endif

benchmark('commands',
  executable('bench-commands', 'commands.c', dependencies: support_dep),
  depends: program,
  timeout: 900,
  verbose: true,
)

benchmark('load',
  executable('bench-load', 'load.c', dependencies: [core_dep, dependency('xpm')]),
  args: program,
  timeout: 900,
  verbose: true,
)
