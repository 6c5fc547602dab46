names = ['capture', 'case', 'expect']
