public_includes = include_directories('../include')
all_includes = [public_includes, include_directories('.')]

embed = executable('embed', 'embed.c', native: true, c_args: strict_warnings)

library_sources = []
foreach layer : ['base', 'image', 'scene', 'world', 'render', 'cells', 'wire', 'snapshot']
  subdir(layer)
endforeach

# The program and the tests link the internals; users of the shared library see only cub3d_*.
core = static_library('cub3d-core', library_sources,
  c_args: strict_warnings,
  include_directories: all_includes,
  dependencies: [libm, libpng],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core_dep = declare_dependency(
  link_with: core,
  include_directories: all_includes,
  dependencies: [libm, libpng],
)

subdir('tty')
subdir('cli')
