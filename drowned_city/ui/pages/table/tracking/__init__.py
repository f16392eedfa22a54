"""The trackers at the table: the round, the victory display and the foe."""
