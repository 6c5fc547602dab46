console_args = [
  '-DPROGRAM="@0@"'.format(program.full_path()),
  '-DSSHD="@0@"'.format(find_program('sshd', dirs: '/usr/sbin').full_path()),
]
console = static_library('console', 'console.c', 'expect.c',
  c_args: console_args,
  dependencies: support_dep,
)

foreach name : [
  'bindings', 'detect', 'holds', 'input', 'mouse', 'panes',
  'exits', 'link', 'play', 'soak', 'ssh', 'terminals', 'tmux',
]
  test(name,
    executable('tty-' + name, 'test_' + name + '.c',
      c_args: console_args,
      link_with: console,
      dependencies: [support_dep, tty_dep],
    ),
    depends: program,
    suite: 'tty',
    timeout: 240,
  )
endforeach
