names = ['dialects', 'enclosure', 'findings', 'goals', 'images', 'lightmap', 'limits', 'trace']

test('memory',
  executable('scene-memory', 'test_memory.c',
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc',
    dependencies: support_dep,
  ),
  suite: 'scene',
  timeout: 240,
)
