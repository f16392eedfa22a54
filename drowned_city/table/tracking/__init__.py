"""The course of the game in progress: rounds, doom, acts, what has scored, and who has left."""
