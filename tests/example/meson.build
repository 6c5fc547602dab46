# Built as a user would build it: the public headers, the shared library and Check.
test('example',
  executable('example', 'test_frame.c', dependencies: [libcub3d_dep, check]),
  workdir: meson.project_source_root() / 'tests/golden/maps',
  suite: 'cli',
)
