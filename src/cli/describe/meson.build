# The man page and the completions come from the program's own tables.
foreach name, how : {
  'cub3d-tty.1': [get_option('mandir') / 'man1', ['man', files('outline.roff')]],
  'cub3d-tty': [get_option('datadir') / 'bash-completion/completions', ['bash']],
  '_cub3d-tty': [get_option('datadir') / 'zsh/site-functions', ['zsh']],
  'cub3d-tty.fish': [get_option('datadir') / 'fish/vendor_completions.d', ['fish']],
}
  manuals += custom_target('describe-' + how[1][0],
    output: name,
    command: [describe, how[1]],
    capture: true,
    install: true,
    install_dir: how[0],
  )
endforeach
