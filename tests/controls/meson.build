names = ['bindings', 'devices', 'holds', 'mouse']
