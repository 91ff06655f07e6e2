"""Has widgets glide to wherever a block of code has put them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from tweenery._tween.calls import value
from tweenery._tween.tween import ValueTween


class Move(Protocol):
    """One thing on its way. Once a later change has taken it over, it does nothing."""

    def display(self, left: float) -> None:
        """`left` is the part of the way that is still to go, from 1 to 0."""

    def finish(self) -> None: ...


class Driver:
    """Plays moves, and brings them to their end however its tween ends."""

    def __init__(self, duration: float | None, options: dict[str, Any]) -> None:
        for name in ("autoplay", "keep", "loops", "loop_type", "fill", "mix"):
            if name in options:
                raise TypeError(f"a change of layout plays once and at once; leave out {name}=")
        self._moves: list[Move] = []
        self.tween: ValueTween = value(
            1.0, 0.0, duration, self._show, autoplay=False, keep=False, **options
        )
        self.tween.on("finally", self._finish)

    def start(self, moves: list[Move]) -> None:
        self._moves = moves
        if self.tween.done:
            self._finish()
        else:
            self.tween.play()

    def _show(self, left: float) -> None:
        for move in self._moves:
            move.display(left)

    def _finish(self) -> None:
        moves, self._moves = self._moves, []
        for move in moves:
            move.finish()


@contextmanager
def gliding(
    note_places: Callable[[], Callable[[], list[Move]]],
    duration: float | None,
    options: dict[str, Any],
) -> Iterator[ValueTween]:
    """`note_places()` runs before the block, and gives the function to run after it."""
    driver = Driver(duration, options)
    moves: list[Move] = []
    try:
        compare = note_places()
        try:
            yield driver.tween
        finally:
            moves = compare()
    finally:
        driver.start(moves)
