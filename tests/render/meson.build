names = ['fallbacks', 'fences', 'light', 'objects', 'sky', 'walls']
