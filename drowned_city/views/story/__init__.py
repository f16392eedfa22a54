"""A chapter as it is read: in parts for the Guide page, and in pages for the reading mode, a TV and the phones."""
