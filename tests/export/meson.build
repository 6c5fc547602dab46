names = ['formats', 'gif']
