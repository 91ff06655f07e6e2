"""`load_motions`: a file's motions by name, and how they follow the file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Self

from tweenery._access.members import NoSuchKey
from tweenery._checks import flag
from tweenery._errors import brief, suggest
from tweenery._kernel.runtime import runtime_of
from tweenery._lazy import saving
from tweenery.files._motions.format import MOST_BYTES, read_motions
from tweenery.files._motions.motion import Motion, MotionLookup
from tweenery.files._motions.watching import Watcher
from tweenery.files._reading import AnyPath, as_path, read_bytes


def load_motions(path: AnyPath, watch: bool = False) -> Mapping[str, Motion]:
    """The motions of a TOML file, by name and in the file's order. It runs no code of the file's.

    A missing file raises FileNotFoundError, and a bad one ValueError, which names the motion and
    the step.

    Args:
        watch: A play after the file has changed uses the new text. If that is broken, the error
            goes to the engine's `on_error`, and the last good text stays.
    """
    source, is_watched = as_path(path), flag("watch", watch)
    content = read_bytes(source, MOST_BYTES)
    return Motions(str(source.absolute() if is_watched else source), [content], is_watched)


class Motions(MotionLookup, Mapping[str, Motion]):
    """Saved games hold its arguments, so they stay as they are.

    Args:
        contents: What the file has held, oldest first. The earlier ones are for motions that
            the file has lost since.
    """

    def __init__(self, path: str, contents: list[bytes], watch: bool) -> None:
        self._path = Path(path)
        self._watcher = Watcher(self._path, MOST_BYTES) if watch else None
        self._motions = {}
        self._content_of: dict[str, bytes] = {}
        self._contents: list[bytes] = []
        for content in contents:
            self._take(content)

    def _take(self, content: bytes) -> list[str]:
        """Changes nothing if it is refused. Gives the names that have just left the file."""
        steps = read_motions(content, self._path)
        motions = {}
        for name, step in steps.items():
            if name in self._motions:
                self._motions[name]._take(step)
            motions[name] = self._motions.get(name) or Motion(self, name, step, self._watcher)
        left = {name: motion for name, motion in self._motions.items() if name not in steps}
        lost = [name for name in left if self._content_of[name] is self._contents[-1]]
        needed = {self._content_of[name] for name in left}
        self._motions = motions | left
        self._content_of |= dict.fromkeys(steps, content)
        self._contents = [*filter(needed.__contains__, self._contents), content]
        return lost

    def _reload(self, engine: Any = None) -> dict[str, Motion]:
        """Takes in any change, and reports what is wrong with it to that engine."""
        try:
            content = None if self._watcher is None else self._watcher.news()
            if content is not None and content != self._contents[-1]:
                # A file that is cut between two motions is good TOML, and the game still asks.
                if lost := self._take(content):
                    raise ValueError(
                        f"{self._path}: it no longer has {brief(lost)}; they stay as they were"
                    )
        except (OSError, ValueError) as error:
            runtime_of(engine).report(error)
        return self._motions

    def _missing(self, name: Any) -> Motion:
        if name in self._reload():
            return self._motions[name]
        hint = suggest(name, self._motions)
        raise NoSuchKey(f"{self._path} has no motion {brief(name)}{hint}")

    def __contains__(self, name: object) -> bool:
        return name in self._motions or name in self._reload()

    def __iter__(self) -> Iterator[str]:
        return iter(self._reload())

    def __len__(self) -> int:
        return len(self._reload())

    def __reduce__(self) -> Any:
        is_watched = self._watcher is not None
        return saving("format").call("motions", str(self._path), self._contents, is_watched)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Motions {brief(list(self._motions))} of {self._path}>"
