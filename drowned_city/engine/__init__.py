"""The journal, the log, and the replay that turns one into the other."""
