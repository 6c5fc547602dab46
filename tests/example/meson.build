# Built as a user would build it: the public headers, one of the libraries and Check.
foreach name, library : {
  'example': libcub3d_dep,
  'example-static': declare_dependency(
    link_with: libcub3d_static,
    include_directories: public_includes,
    dependencies: [libpng, libm],
  ),
}
  test(name,
    executable(name, 'test_frame.c', dependencies: [library, check]),
    workdir: meson.project_source_root() / 'tests/golden/maps',
    suite: 'cli',
  )
endforeach
