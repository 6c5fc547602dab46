names = ['allocation', 'encoder']
