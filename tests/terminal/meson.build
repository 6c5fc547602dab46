names = ['detect', 'exits', 'input', 'link', 'pacer', 'ssh', 'terminals', 'tmux']
