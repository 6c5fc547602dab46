names = ['play', 'round', 'scheduler', 'soak']
