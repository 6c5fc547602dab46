names = ['economy', 'play', 'round', 'scheduler', 'soak', 'times']
