"""The offline narrator: its voices, what it is given to say, and the child process that says it."""
