"""The player's own PDF of a guide. It is read where it lies, and never copied, exported or served."""
