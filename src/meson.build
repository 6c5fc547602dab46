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

libcub3d = shared_library('cub3d',
  link_whole: core,
  version: meson.project_version(),
  install: true,
)
libcub3d_dep = declare_dependency(link_with: libcub3d, include_directories: public_includes)
import('pkgconfig').generate(
  name: 'cub3d',
  description: 'A ray caster that draws .cub maps as character cells',
  version: meson.project_version(),
  libraries: ['-L${libdir}', '-lcub3d'],
)

subdir('tty')
subdir('cli')
