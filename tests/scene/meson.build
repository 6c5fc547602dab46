names = ['dialects', 'enclosure', 'findings', 'goals', 'images', 'lightmap', 'limits', 'memory', 'trace']
