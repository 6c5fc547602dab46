names = ['formats']
