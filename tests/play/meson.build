names = ['play', 'soak']
