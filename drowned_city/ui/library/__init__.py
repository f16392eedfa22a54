"""The front door: the saved campaigns, and the ways to start a new one."""
