"""Which languages there are, which one is wanted, and the translations that they are read from."""
