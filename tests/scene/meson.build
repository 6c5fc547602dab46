names = ['dialects', 'enclosure', 'findings', 'images', 'limits', 'trace']
