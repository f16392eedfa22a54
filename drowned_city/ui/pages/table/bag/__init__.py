"""The chaos bag at the table: the draw, the test's controls, the odds and what the bag holds."""
