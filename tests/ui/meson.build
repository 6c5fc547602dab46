names = ['panes', 'players', 'status']
