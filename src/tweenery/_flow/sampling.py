"""Steps through a handle at a frame rate, for rendering offline."""

from __future__ import annotations

import math
from collections.abc import Iterator

from tweenery._checks import finite
from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import State

_MOST_FRAMES = 1_000_000


class Samples:
    """The frames of a handle. It has a length, and can be gone through again."""

    def __init__(self, handle: Handle, fps: float, seconds: float, span: float) -> None:
        self._handle = handle
        self._fps = fps
        self._seconds = seconds
        # How far the playhead goes in those seconds.
        self._span = span
        self._rate = handle.time_scale

    def __len__(self) -> int:
        # Rounded first, or 0.1 + 0.2 seconds at 10 fps would get a frame more.
        frames = math.ceil(round(self._seconds * self._fps, 6))
        return max(frames, self._seconds > 0) + 1

    def __iter__(self) -> Iterator[float]:
        return map(self._show, range(len(self)))

    def _show(self, frame: int) -> float:
        handle, is_last = self._handle, frame == len(self) - 1
        if handle.state is State.KILLED:
            raise RuntimeError(f"{handle!r} was killed before frame {frame} of {len(self)}")
        seconds = self._seconds if is_last else frame / self._fps
        played = self._span if is_last else seconds * abs(self._rate)
        handle.seek(handle.total_duration - played if self._rate < 0 else played)
        return seconds


def sample(handle: Handle, fps: float = 30, duration: float | None = None) -> Samples:
    """Pauses a handle, and gives an iterable that seeks it to each frame and yields its seconds.

    The first frame is the start and the last is the very end. Seeking fires no events or
    function steps. The handle's own `time_scale` counts, and those of its group and engine do not.

    Args:
        duration: The seconds to show. By default all of them, so an endless handle needs it.
    """
    samples = frames_of(handle, fps, duration)
    handle.pause()
    return samples


def frames_of(handle: Handle, fps: float, duration: float | None) -> Samples:
    """As `sample`, but it leaves the handle playing."""
    if not isinstance(handle, Handle):
        raise TypeError(f"expected a timeline or a tween to sample, not {brief(handle)}")
    if handle.state is State.KILLED:
        raise ValueError(f"{handle!r} has been killed; make it with keep=True to show it again")
    total, speed = handle.total_duration, abs(handle.time_scale)
    if total == math.inf and handle.time_scale < 0:
        raise ValueError(f"{handle!r} is endless, so it has no end to play backward from")
    if duration is not None:
        seconds = finite("duration", duration)
        total = seconds * speed
    elif total == math.inf or not speed:
        raise ValueError(f"{handle!r} is endless; give duration=, the seconds to show")
    else:
        seconds = total / speed
    fps = finite("fps", fps)
    if fps <= 0 or seconds < 0:
        raise ValueError(f"fps must be above 0 and duration at least 0, not {fps} and {seconds}")
    if seconds * fps > _MOST_FRAMES:
        raise ValueError(f"{seconds:g} s at {fps:g} fps is over {_MOST_FRAMES:,} frames")
    handle.seek(handle.time)  # Raises for a step or a task, which has no playhead of its own.
    return Samples(handle, fps, seconds, total)
