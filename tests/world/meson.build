names = ['walking', 'doors', 'combat', 'goals', 'view', 'properties', 'bundled']
