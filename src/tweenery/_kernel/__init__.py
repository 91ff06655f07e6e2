"""Time, and the life that all handles share."""
