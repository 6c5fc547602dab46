names = ['scaler', 'play', 'round', 'scheduler', 'soak', 'times']
