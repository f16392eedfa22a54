"""The pages of an open campaign, one for each entry of the side rail."""
