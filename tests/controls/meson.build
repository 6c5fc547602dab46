names = ['bindings', 'holds', 'mouse']
