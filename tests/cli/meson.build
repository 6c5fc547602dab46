names = ['arguments', 'cases', 'check', 'docs', 'install', 'outputs', 'record', 'snapshot']
