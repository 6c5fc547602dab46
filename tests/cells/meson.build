names = ['fit', 'palette']
