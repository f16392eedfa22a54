"""What a group can do to a campaign, shared by the window and the command line."""
