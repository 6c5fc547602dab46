names = ['panes', 'status']
