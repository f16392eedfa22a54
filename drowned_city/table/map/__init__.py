"""The map of the game in progress: what lies where, who stands where, and what that tells the counters."""
