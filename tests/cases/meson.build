names = ['capture', 'case']
