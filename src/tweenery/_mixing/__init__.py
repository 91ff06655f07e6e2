"""Who holds a storage, and what shows in it. Nothing here knows of time."""
