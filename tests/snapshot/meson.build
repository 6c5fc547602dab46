names = ['capture', 'case', 'formats', 'replay', 'settings']
