names = ['encoder', 'pacer']
