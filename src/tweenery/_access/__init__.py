"""From a path to the storage behind it."""
