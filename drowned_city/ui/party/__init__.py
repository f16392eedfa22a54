"""Who plays: choosing, joining and leaving."""
