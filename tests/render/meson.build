names = ['objects', 'walls']
