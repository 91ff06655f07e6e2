"""The enums of handles and engines."""

from enum import Enum, auto
from typing import Final


class State(Enum):
    """Where a handle is in its life."""

    CREATED = auto()
    """Made with `autoplay=False`, and not played yet."""
    DELAYED = auto()
    """Waiting out its delay, or for its turn as a step."""
    PLAYING = auto()
    """Under way."""
    PAUSED = auto()
    """Held by its own `pause()`."""
    COMPLETE = auto()
    """Ended, and can be played again."""
    KILLED = auto()
    """Ended for good."""


class Reason(Enum):
    """Why a playback ended."""

    COMPLETED = auto()
    """It ran out, or `complete()` was called."""
    KILLED = auto()
    """`kill()` was called on it, its container, its group or its target."""
    REPLACED = auto()
    """Newer tweens took all of its properties."""
    OWNER_GONE = auto()
    """Its owner or target was collected or destroyed."""
    REVERSED = auto()
    """It played backward to its start."""
    FAILED = auto()
    """A getter, setter, ease, interpolator or coroutine raised."""


class Phase(Enum):
    """What the game is doing, which decides what the engine runs."""

    LOADING = auto()
    """Nothing runs."""
    PLAYING = auto()
    """Everything runs."""
    PAUSED = auto()
    """Only `unscaled` work runs."""
    GAME_OVER = auto()
    """Only `unscaled` work runs."""


# Pickles name them where they will always be.
State.__module__ = Reason.__module__ = Phase.__module__ = "tweenery"

# Looking a member up on its enum is slow.
COMPLETED, KILLED, REPLACED, OWNER_GONE, REVERSED, FAILED = Reason

# The enums below are plain ints, which compile to C.

# A handle's life. It is *open* while it is no more than PAUSED.
RUNNING, PAUSED, CREATED, ENDED, DEAD = range(5)
OPEN, PAUSE, RESUME, END, KILL = range(5)
IGNORED = -1

# The state machine: the life that each of those five leads to.
TRANSITIONS = (
    # From RUNNING, PAUSED, CREATED, ENDED and DEAD.
    (IGNORED, IGNORED, RUNNING, RUNNING, IGNORED),  # OPEN
    (PAUSED, IGNORED, IGNORED, IGNORED, IGNORED),  # PAUSE
    (IGNORED, RUNNING, IGNORED, IGNORED, IGNORED),  # RESUME
    (ENDED, ENDED, IGNORED, IGNORED, IGNORED),  # END
    (DEAD, DEAD, DEAD, DEAD, IGNORED),  # KILL
)

# Where a playhead is: in the delay, in a leg, in the gap after one, or past the last.
BEFORE, LEG, GAP, AFTER = range(4)

RESTART, YOYO, INCREMENTAL = range(3)
LOOP_TYPES: Final = ("restart", "yoyo", "incremental")

# How a playhead moves. A seek fires no events, and a reset also takes no property from anybody.
RESET, SEEK, PLAY = range(3)

# A bit for each event.
EVENTS = (
    "start",
    "update",
    "loop",
    "fire",
    "event",
    "pause",
    "resume",
    "complete",
    "end",
    "finally",
)
ON_START, ON_UPDATE, ON_LOOP, ON_FIRE, ON_EVENT = [1 << index for index in range(5)]
ON_PAUSE, ON_RESUME, ON_COMPLETE, ON_END, ON_FINALLY = [1 << index for index in range(5, 10)]
