data_folder = get_option('datadir') / 'cub3d-tty'

# The way from the installed program to its maps, so that the install may be moved.
way = []
shared_parts = 0
from_parts = (get_option('prefix') / get_option('bindir')).split('/')
to_parts = (get_option('prefix') / data_folder / 'maps').split('/')
foreach part : from_parts
  if way.length() == 0 and to_parts.get(shared_parts, '/') == part
    shared_parts += 1
  else
    way += '..'
  endif
endforeach
foreach index : range(shared_parts, to_parts.length())
  way += to_parts[index]
endforeach

config = configuration_data()
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('MAPS_IN_BUILD_TREE', 'bundled-maps')
config.set_quoted('MAPS_FROM_BINDIR', '/'.join(way))
config.set_quoted('MAPS_INSTALLED', '/'.join(to_parts))
configure_file(output: 'build_config.h', configuration: config)

program_sources += files(
  'arguments.c',
  'bundled.c',
  'check.c',
  'commands.c',
  'config.c',
  'doctor.c',
  'guard.c',
  'help.c',
  'kind.c',
  'output.c',
  'play.c',
  'record.c',
  'rooms.c',
  'snapshot.c',
  'test.c',
)

describe_sources = files('describe/main.c', 'describe/manual.c', 'describe/shells.c')
