from moves.rulebook import edition_keys

# Those that come with the app, whatever others a test adds.
EDITIONS = edition_keys()
