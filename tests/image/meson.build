names = ['png', 'texture', 'xpm']
