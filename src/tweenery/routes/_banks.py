"""Which way a traveller's side points, where a route is too steep for it to stay upright.

An upright traveller spins half round as its route passes the vertical. So through a steep run its
side is carried along without twisting, and what is left to be level again is rolled evenly.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import groupby

from tweenery.routes._pieces import combine, cross, dot, scaled, unit
from tweenery.routes._route import Piece, Vector

# A run is steep for as long as it passes the first, if somewhere it passes the second.
_STEEP = math.sin(math.radians(60))
_SHEER = math.sin(math.radians(70))
# A route may end on its back within this many lengths of its last steep run, as part of a loop.
_REST_OF_A_LOOP = 3.0


class Bank:
    """The side on one piece. By default it is level, with the traveller on its back."""

    def __init__(self, top: Vector) -> None:
        self.top = top
        # On a steep piece: its first tangent, the side there, and the roll to add.
        self.tangent = top
        self.side: Vector | None = None
        self.roll = self.roll_rate = 0.0

    def side_at(self, distance: float, tangent: Vector) -> Vector:
        if self.side is None:
            return unit(cross(tangent, self.top))
        side = _carried(self.side, self.tangent, tangent)
        roll = self.roll + self.roll_rate * distance
        return combine(scaled(side, math.cos(roll)), cross(tangent, side), math.sin(roll))


class _Run:
    def __init__(self, pieces: list[Piece], is_steep: bool) -> None:
        self.pieces = pieces
        self.is_steep = is_steep
        self.length = sum([piece.length for piece in pieces])
        self.first, self.last = _tangent(pieces[0], 0.0), _tangent(pieces[-1], 1.0)
        self.before: _Run | None = None
        self.after: _Run | None = None
        # For a gentle one: -1 where the traveller is on its back.
        self.sign = 1.0


def banks_of(pieces: Sequence[Piece], closed: bool, top: Vector, side: Vector) -> dict[Piece, Bank]:
    """For the pieces on which it is not upright. `side` serves where a route gives no clue."""
    runs = _runs(pieces, closed, top)
    steep = [run for run in runs if run.is_steep]
    # Climbs first, so that a closed loop is on its back at the top, wherever it starts.
    for run in sorted(steep, key=lambda run: dot(run.first, top) < 0.0):
        if run.after is not None and _goes_over(run, top):
            run.after.sign = -1.0
    banks: dict[Piece, Bank] = {}
    for run in runs:
        if run.is_steep:
            banks.update(_steep_banks(run, closed, top, side))
        elif run.sign < 0.0:
            banks.update(dict.fromkeys(run.pieces, Bank(top)))
    return banks


def _runs(pieces: Sequence[Piece], closed: bool, top: Vector) -> list[_Run]:
    """Steep and gentle by turns."""
    rise = {
        piece: max([abs(dot(_tangent(piece, part), top)) for part in (0.0, 0.5, 1.0)])
        for piece in pieces
    }
    steep: set[Piece] = set()
    for stretch in _stretches(pieces, {each for each in pieces if rise[each] > _STEEP}, closed):
        if max([rise[piece] for piece in stretch]) > _SHEER:
            steep.update(stretch)
    runs = [_Run(each, each[0] in steep) for each in _stretches(pieces, steep, closed)]
    for index in range(0 if closed and len(runs) > 1 else 1, len(runs)):
        runs[index].before, runs[index - 1].after = runs[index - 1], runs[index]
    return runs


def _stretches(pieces: Sequence[Piece], chosen: set[Piece], closed: bool) -> list[list[Piece]]:
    stretches = [list(group) for _, group in groupby(pieces, chosen.__contains__)]
    if closed and len(stretches) > 1 and (pieces[0] in chosen) == (pieces[-1] in chosen):
        stretches[0][:0] = stretches.pop()
    return stretches


def _goes_over(run: _Run, top: Vector) -> bool:
    """Whether the gentle run after this steep one is the far side of a loop."""
    before, after = run.before, run.after
    if before is None or after is None or before.sign < 0.0 or not _turns_over(run, top):
        return False
    back = after.after
    if back is None:
        return after.length < _REST_OF_A_LOOP * run.length and len(run.pieces) > 1
    if dot(back.first, top) * dot(run.last, top) > 0.0:
        return False
    return back.after is None or (back.after.sign > 0.0 and _turns_over(back, top))


def _turns_over(run: _Run, top: Vector) -> bool:
    """Whether one that comes in upright, and does not roll, goes out on its back."""
    if run.before is None or run.after is None:
        return False
    sides = _sides(run, unit(cross(top, run.before.last)), run.before.last)
    side = _carried(sides[-1], run.last, run.after.first)
    return dot(side, unit(cross(top, run.after.first))) < -1e-6


def _steep_banks(run: _Run, closed: bool, top: Vector, side: Vector) -> dict[Piece, Bank]:
    before, after = run.before, run.after
    if before is not None:
        sides = _sides(run, scaled(unit(cross(top, before.last)), before.sign), before.last)
    else:
        level = cross(top, run.first)
        sides = _sides(run, unit(level) if math.hypot(*level) > 1e-6 else side, run.first)
    roll = 0.0
    if after is not None or closed:
        tangent = run.first if after is None else after.first
        wanted = sides[0] if after is None else scaled(cross(top, tangent), after.sign)
        found = _carried(sides[-1], run.last, tangent)
        roll = math.atan2(dot(cross(found, wanted), tangent), dot(found, wanted))
    # With nothing before it, it can set out already turned the way that it must leave.
    rolled, rate = (roll, 0.0) if before is None and not closed else (0.0, roll / run.length)
    banks = {}
    for piece, first_side in zip(run.pieces, sides, strict=False):
        bank = banks[piece] = Bank(top)
        bank.tangent, bank.side = _tangent(piece, 0.0), first_side
        bank.roll, bank.roll_rate = rolled, rate
        rolled += rate * piece.length
    return banks


def _sides(run: _Run, side: Vector, tangent: Vector) -> list[Vector]:
    """At the start of each piece, and then at the end of the last."""
    sides = []
    for piece in run.pieces:
        first, last = _tangent(piece, 0.0), _tangent(piece, 1.0)
        sides.append(_carried(side, tangent, first))
        side, tangent = _carried(sides[-1], first, last), last
    return [*sides, side]


def _tangent(piece: Piece, part: float) -> Vector:
    return unit(piece.velocity(part * piece.length))


def _carried(side: Vector, old: Vector, new: Vector) -> Vector:
    """Turned by the shortest arc between two tangents. A reversal turns about the side itself."""
    nearness = 1.0 + dot(old, new)
    if nearness < 1e-9:
        return side
    return unit(combine(side, combine(old, new, 1.0), -dot(side, new) / nearness))
