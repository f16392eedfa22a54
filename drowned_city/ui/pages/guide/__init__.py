"""The Guide page: the chapter so far, then the open question."""
