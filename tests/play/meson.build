names = ['files', 'play', 'round', 'scaler', 'scheduler', 'soak', 'times']
