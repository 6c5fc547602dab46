names = ['recorder', 'replay']
