"""What a guide file may say: its schema, loader and checker."""
