# Each folder of seeds, and the target that takes them.
fuzz_targets = {
  'case': 'case.c',
  'cub': 'cub.c',
  'input': 'input.c',
  'lines': 'lines.c',
  'palette': 'palette.c',
  'png': 'image.c',
  'relay': 'relay.c',
  'replay': 'replay.c',
  'xpm': 'image.c',
  'xpm42': 'image.c',
}

foreach name, source : fuzz_targets
  test(name,
    executable('seeded-' + name, source, 'seeded.c',
      c_args: '-DSEEDS="@0@"'.format(name),
      dependencies: support_dep,
    ),
    suite: 'fuzz',
    timeout: 240,
  )
  if cc.get_id() == 'clang'
    executable('fuzz-' + name, source,
      c_args: test_args,
      link_args: '-fsanitize=fuzzer',
      include_directories: test_includes,
      dependencies: program_dep,
      build_by_default: false,
    )
  endif
endforeach
