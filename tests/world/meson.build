names = ['walking', 'doors', 'combat', 'goals', 'view', 'enemies', 'items', 'players', 'shared', 'properties', 'bundled']
