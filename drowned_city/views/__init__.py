"""What a screen shows, as plain data with no spoilers."""
