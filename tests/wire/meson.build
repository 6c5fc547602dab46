names = ['encoder']
