names = ['relay', 'client', 'play']
