"""The game in progress: its events, bag, skill tests, map, trackers and dice."""
