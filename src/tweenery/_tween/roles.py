"""Constants of tracks. They stand apart, as a compiled module reads only what it imports in C."""

from typing import Any

# What a track does: sets its property, adds to it and leaves that, or adds to it for a while.
SETS, ADDS, WOBBLES = range(3)
# In place of a form, which may be any object.
NOTHING: Any = object()
