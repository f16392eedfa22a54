"""Reading aloud: the reading mode, the narrator and the player's own book. None of it is loaded at start-up."""
