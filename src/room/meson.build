program_sources += files(
  'address.c',
  'client.c',
  'daemon.c',
  'listing.c',
  'protocol.c',
  'relay.c',
)
