names = ['fallbacks', 'objects', 'walls']
