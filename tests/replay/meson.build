names = ['replay']
