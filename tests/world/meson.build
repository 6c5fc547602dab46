names = ['walking', 'doors', 'combat', 'goals', 'view', 'enemies', 'items', 'players', 'feedback', 'properties', 'bundled']
