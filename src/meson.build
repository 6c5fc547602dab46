public_includes = include_directories('../include')
all_includes = [public_includes, include_directories('.')]

embed = executable('embed', 'embed.c', native: true, c_args: strict_warnings)

library_sources = []
foreach layer : ['base', 'image', 'scene', 'world', 'render', 'cells', 'wire']
  subdir(layer)
endforeach

# The program and the tests link the internals. The libraries export only cub3d_*, and the linker
# drops from the shared one whatever those calls don't reach.
core = static_library('cub3d-core', library_sources,
  c_args: strict_warnings + ['-ffunction-sections', '-fdata-sections'],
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

if not standalone
  libcub3d = shared_library('cub3d',
    link_whole: core,
    link_args: drop_unused,
    version: meson.project_version(),
    soversion: '0.2', # its structs have grown since 0.1
    install: true,
  )
  libcub3d_dep = declare_dependency(link_with: libcub3d, include_directories: public_includes)

  # One object, whose inner names are made local so that they can't clash with a program's own.
  # macOS's linker does that by itself.
  whole = custom_target(
    input: core.extract_all_objects(recursive: false),
    output: 'whole.o',
    command: [cc.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@', '@INPUT@'],
  )
  if host_machine.system() != 'darwin'
    whole = custom_target(
      input: whole,
      output: 'cub3d.o',
      command: [find_program('objcopy'), '--localize-hidden', '@INPUT@', '@OUTPUT@'],
    )
  endif
  libcub3d_static = static_library('cub3d', whole, install: true)

  import('pkgconfig').generate(
    name: 'cub3d',
    description: 'A ray caster that draws .cub maps as character cells',
    version: meson.project_version(),
    libraries: ['-L${libdir}', '-lcub3d'],
    libraries_private: [libpng, libm],
  )
  install_subdir('../include/cub3d', install_dir: get_option('includedir'))
endif

program_sources = []
program_libraries = [core_dep, ncurses, zlib, giflib]
foreach layer : ['replay', 'terminal', 'room', 'controls', 'ui', 'export', 'options', 'cases', 'play', 'cli']
  subdir(layer)
endforeach

program_core = static_library('cub3d-program', program_sources,
  c_args: strict_warnings + ['-DNCURSES_WIDECHAR=1'],
  dependencies: program_libraries,
)
program_dep = declare_dependency(link_with: program_core, dependencies: program_libraries)
