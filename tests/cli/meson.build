names = ['arguments', 'cases', 'check', 'docs', 'install', 'new_cases', 'outputs', 'record', 'released', 'reports', 'snapshot']
