project('cub3d-tty', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=0.62',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')

# Without contraction, + - * / and sqrt give the same bits from every compiler and CPU.
add_project_arguments('-ffp-contract=off', '-fno-math-errno', language: 'c')

# Linux's headers then declare what POSIX and the BSDs have, so a call of GNU's own won't compile.
# Elsewhere that is the default, and these would hide SIGWINCH.
if host_machine.system() == 'linux'
  add_project_arguments('-D_DEFAULT_SOURCE', '-D_XOPEN_SOURCE=600', language: 'c')
endif

strict_warnings = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wcast-qual',
  '-Wwrite-strings', '-Wformat=2', '-Wundef', '-Wvla', '-Werror=implicit-function-declaration',
  # Newer clangs take these from C++. In C, an enum's constant is an int.
  '-Wno-enum-float-conversion', '-Wno-enum-enum-conversion',
)

drop_unused = cc.first_supported_link_argument('-Wl,--gc-sections', '-Wl,-dead_strip')

standalone = get_option('standalone')
libm = cc.find_library('m', required: false)
libpng = dependency('libpng', static: standalone)
zlib = dependency('zlib', static: standalone)
# Its own build installs no file for pkg-config.
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
# Nor does a system's own ncurses. macOS has the wide calls under the plain name.
ncurses = dependency('ncursesw', static: standalone, required: false)
ncurses = ncurses.found() ? ncurses : cc.find_library('ncursesw', required: false)
ncurses = ncurses.found() ? ncurses : cc.find_library('ncurses')

subdir('maps/textures/builtin')
subdir('palettes')
subdir('src')

# Here, so that it lies at the top of the build folder, beside a link to the bundled maps.
program = executable('cub3d-tty', 'src/cli/main.c',
  c_args: strict_warnings,
  dependencies: program_dep,
  link_args: standalone ? ['-static', '-s', drop_unused] : [],
  install: true,
)
run_command('ln', '-sfn', meson.project_source_root() / 'maps',
  meson.project_build_root() / config.get_unquoted('MAPS_IN_BUILD_TREE'),
  check: true,
)

install_subdir('maps', install_dir: data_folder)
install_subdir('palettes', install_dir: data_folder, exclude_files: 'meson.build')
install_subdir('docs', install_dir: get_option('datadir') / 'doc/cub3d-tty', strip_directory: true)

manuals = []
if meson.can_run_host_binaries() and not standalone
  describe = executable('describe', describe_sources, c_args: strict_warnings, dependencies: program_dep)
  subdir('src/cli/describe')
endif

if get_option('tests')
  subdir('tests')
endif
