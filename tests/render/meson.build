names = ['fallbacks', 'feedback', 'fences', 'light', 'objects', 'sky', 'walls']
