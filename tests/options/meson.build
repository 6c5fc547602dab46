names = ['settings']
