names = ['detect', 'exits', 'input', 'link', 'pacer', 'presence', 'profiles', 'ssh', 'terminals', 'tmux']
