"""The interpolator that types text. `_typing` plans the strokes of all but plain ASCII."""

from __future__ import annotations

from typing import Any

from tweenery._errors import brief
from tweenery.mix._base import Mix
from tweenery.registry._values import OPAQUE, Form, ValueType

# Texts that `_is_simple` has passed, since a frame must not scan them again.
_simple: set[str] = set()


class Typewriter(Mix):
    """Deletes back to the start that both texts share, then types the rest."""

    def __init__(self, name: str) -> None:
        Mix.__init__(self, name)
        self._planner: Any = None

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        for end in (a, b):
            if not isinstance(end, str):
                raise TypeError(f"mix.text blends strings, not {type(end).__name__} {brief(end)}")
        if kind is None or kind.markup is None:
            kind = OPAQUE
        elif kind.parse is not None:  # The host refuses broken markup now, and not in a frame.
            kind.parse(a)
            kind.parse(b)
        if not (_is_simple(a) and _is_simple(b)):
            self._plan(kind, a, b)  # Likewise, a library is imported now.
        return kind

    def _plan(self, kind: ValueType, a: str, b: str) -> Any:
        if self._planner is None:
            from tweenery.mix._typing import plan

            self._planner = plan
        return self._planner(kind.markup, a, b)

    def strokes(self, kind: ValueType, a: str, b: str) -> int:
        """How many graphemes it deletes and types on the way from `a` to `b`."""
        return int(self._plan(kind, a, b)[0])

    def blend(self, kind: ValueType, a: Form, b: Form, weight: float) -> Form:
        if weight <= 0.0 or weight >= 1.0:
            return a if weight <= 0.0 else b
        if not ((a in _simple or _is_simple(a)) and (b in _simple or _is_simple(b))):
            total, deletions, shared, old, new = self._plan(kind, a, b)
            strokes = int(total * weight + 0.5)
            if strokes < deletions or not strokes:
                return old.first(shared + deletions - strokes)
            return new.first(shared + strokes - deletions)
        shared = 0
        most = min(len(a), len(b))
        while shared < most and a[shared] == b[shared]:
            shared += 1
        deletions = len(a) - shared
        strokes = int((deletions + len(b) - shared) * weight + 0.5)
        return a[: len(a) - strokes] if strokes < deletions else b[: shared + strokes - deletions]


def _is_simple(text: str) -> bool:
    """Whether each character is a grapheme, and no host would see markup in it."""
    if not text.isascii() or any([sign in text for sign in "[<&$\r"]):
        return False
    if len(_simple) >= 4096:
        _simple.clear()
    _simple.add(text)
    return True
