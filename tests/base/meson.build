names = ['buffer', 'escape', 'file', 'geometry', 'lines', 'report', 'span']
