# In the order in which the palette key cycles them.
palette_files = files(
  'default.palette',
  'bright.palette',
  'mist.palette',
  'amber.palette',
  'green.palette',
  'handheld.palette',
  'flat.palette',
)
