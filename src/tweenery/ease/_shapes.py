"""The curves that are drawn from a user's numbers, which have been checked by now."""

from __future__ import annotations

import math
from collections.abc import Sequence

from tweenery.ease._curve import Curve

# A frame that lands on a jump must take it, although 1 / 49 * 49 is less than 1.
TOLERANCE = 1e-12

_MOST_KINKS = 1000


class Bezier(Curve):
    """A cubic Bezier from (0, 0) to (1, 1), as the polynomials x(s) and y(s)."""

    __slots__ = ("_ceiling", "_guesses", "_x1", "_x2", "_x3", "_y1", "_y2", "_y3")

    def __init__(self, label: str, x1: float, y1: float, x2: float, y2: float) -> None:
        # x(s) can stand still at these three places only.
        stalls = {0.0: x1 == 0.0, 0.5: x1 == 1.0 and x2 == 0.0, 1.0: x2 == 1.0}
        Curve.__init__(self, label, tuple([t for t in stalls if stalls[t]]))
        self._x1, self._x2, self._x3 = _coefficients(x1, x2)
        self._y1, self._y2, self._y3 = _coefficients(y1, y2)
        self._ceiling = max(1.0, y1, y2)
        self._guesses = [self.solve(cell / 32.0, cell / 32.0) for cell in range(33)]

    def solve(self, t: float, s: float) -> float:
        """Where x(s) = t, by Newton's method from `s`, and by halving where that goes astray."""
        low = 0.0
        high = 1.0
        for _ in range(64):
            error = s * (self._x1 + s * (self._x2 + s * self._x3)) - t
            if error > 0.0:
                high = s
            elif error < 0.0:
                low = s
            else:
                break
            slope = self._x1 + s * (2.0 * self._x2 + 3.0 * s * self._x3)
            step = error / slope if slope > 0.0 else 2.0
            if not low <= s - step <= high:
                step = s - 0.5 * (low + high)
            s -= step
            if -1e-8 < step < 1e-8:
                break
        return s

    def at(self, t: float) -> float:
        if not 0.0 < t < 1.0:
            return t
        place = 32.0 * t
        cell = int(place)
        s = self._guesses[cell]
        s = self.solve(t, s + (self._guesses[cell + 1] - s) * (place - cell))
        y = s * (self._y1 + s * (self._y2 + s * self._y3))
        # Rounding must not carry a curve that has no overshoot past 1.
        return y if y < self._ceiling else self._ceiling


def _coefficients(first: float, second: float) -> tuple[float, float, float]:
    return 3.0 * first, 3.0 * (second - 2.0 * first), 1.0 + 3.0 * (first - second)


class Steps(Curve):
    """`count` level stretches, with or without a jump before the first and after the last."""

    __slots__ = ("_count", "_head_start")

    def __init__(self, label: str, count: int, at_start: bool, at_end: bool) -> None:
        places = range(1, count + at_end)
        kinks = tuple([place / count for place in places]) if count <= _MOST_KINKS else None
        Curve.__init__(self, label, kinks)
        self._count = float(count)
        self._head_start = float(at_start)
        self._jumps = float(count - 1 + at_start + at_end)

    def at(self, t: float) -> float:
        done = math.floor((t + TOLERANCE) * self._count) + self._head_start
        return done / self._jumps if done < self._jumps else 1.0


class Piece:
    """One cubic in u = (t - start) / width, and the search tree of the others around it."""

    __slots__ = ("c0", "c1", "c2", "c3", "earlier", "later", "start", "width")

    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        middle = len(rows) // 2
        self.start, self.width, self.c0, self.c1, self.c2, self.c3 = rows[middle]
        self.earlier = Piece(rows[:middle]) if middle else None
        self.later = Piece(rows[middle + 1 :]) if middle + 1 < len(rows) else None


class Piecewise(Curve):
    """Cubics end to end. Rows are (start, width, c0, c1, c2, c3), in order, from 0 or before."""

    __slots__ = ("_root",)

    def __init__(
        self, label: str, kinks: tuple[float, ...], rows: Sequence[Sequence[float]]
    ) -> None:
        Curve.__init__(self, label, kinks)
        self._root = Piece(rows)

    def at(self, t: float) -> float:
        piece = self._root
        node: Piece | None = piece
        while node is not None:
            if t + TOLERANCE < node.start:
                node = node.earlier
            else:
                piece = node
                node = node.later
        u = (t - piece.start) / piece.width if t > piece.start else 0.0
        return piece.c0 + u * (piece.c1 + u * (piece.c2 + u * piece.c3))
