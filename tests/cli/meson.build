names = ['arguments', 'cases', 'check', 'docs', 'install', 'record', 'snapshot']
