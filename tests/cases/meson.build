names = ['released', 'capture', 'case', 'expect']
