names = ['panes']
