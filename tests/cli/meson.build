shell_dep = declare_dependency(
  link_with: static_library('shell', 'shell.c',
    c_args: '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
    dependencies: support_dep,
  ),
)

foreach name : ['arguments', 'cases', 'check', 'docs', 'install', 'record', 'snapshot']
  test(name,
    executable('cli-' + name, 'test_' + name + '.c', dependencies: [support_dep, shell_dep]),
    depends: [program, libcub3d, manuals],
    suite: 'cli',
    timeout: 240,
  )
endforeach
