names = ['encoder']

wraps = ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc', '-Wl,--wrap=realloc']
if cc.has_link_argument(wraps[0])
  test('allocation',
    executable('wire-allocation', 'test_allocation.c', link_args: wraps, dependencies: support_dep),
    suite: 'wire',
    timeout: 240,
  )
endif
