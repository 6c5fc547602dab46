project('cub3d-tty', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.62',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')

# Without contraction, + - * / and sqrt give the same bits from every compiler and CPU.
add_project_arguments('-D_GNU_SOURCE', '-ffp-contract=off', '-fno-math-errno', language: 'c')

strict_warnings = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wcast-qual',
  '-Wwrite-strings', '-Wformat=2', '-Wundef', '-Wvla',
)

libm = cc.find_library('m', required: false)
libpng = dependency('libpng')

subdir('maps/textures/builtin')
subdir('palettes')
subdir('src')

# Here, so that it lies at the top of the build folder, beside a link to the bundled maps.
program = executable('cub3d-tty', 'src/cli/main.c',
  c_args: strict_warnings,
  dependencies: program_dep,
  install: true,
)
run_command('ln', '-sfn', meson.project_source_root() / 'maps',
  meson.project_build_root() / config.get_unquoted('MAPS_IN_BUILD_TREE'),
  check: true,
)

install_subdir('maps', install_dir: data_folder)
install_subdir('palettes', install_dir: data_folder, exclude_files: 'meson.build')
install_subdir('docs', install_dir: get_option('datadir') / 'doc/cub3d-tty', strip_directory: true)
install_subdir('include/cub3d', install_dir: get_option('includedir'))

manuals = []
if meson.can_run_host_binaries()
  describe = executable('describe', describe_sources, c_args: strict_warnings, dependencies: program_dep)
  subdir('src/cli/describe')
endif

if get_option('tests')
  subdir('tests')
endif
