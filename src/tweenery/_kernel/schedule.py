"""Clocks, and who is visited in a frame.

Whatever moves is in one list, in creation order. Whatever waits is in its clock's heap, or
nowhere, and so costs nothing.
"""

from __future__ import annotations

from heapq import heappop, heappush
from types import FunctionType
from typing import Any

from tweenery._kernel.states import IGNORED, TRANSITIONS
from tweenery._kernel.timing import Timing

INFINITY = float("inf")
NEVER = float("nan")
_NOWHERE = -1
_PARKED = -2
# And below: less its place in its clock's heap.
_ASLEEP = -3
# Past this many turns in one frame, order across handles matters less than returning.
_MOST_TURNS = 100_000


class Clock:
    """The time of one group's scaled or unscaled work, or of one manual handle."""

    __slots__ = (
        "_parked",
        "_sleepers",
        "frozen",
        "group",
        "is_updating",
        "members",
        "now",
        "rate",
        "residue",
        "stands_for",
        "thawed_ago",
        "ticks",
        "unscaled",
    )

    def __init__(self, group: Any, unscaled: bool, stands_for: Clock | None) -> None:
        self.group = group
        self.unscaled = unscaled
        # For a manual handle's own clock: the one that it would run on.
        self.stands_for = stands_for
        self.is_updating = False
        self.rate = 1.0
        self.frozen = False
        # In the frame in which a freeze ends, the real seconds that it has run for since.
        self.thawed_ago = INFINITY
        # `now + residue` is the exact sum of all steps, however long the program runs.
        self.now = 0.0
        self.residue = 0.0
        self.ticks = 0
        self.members = 0
        # A heap by alarm. Each knows its place in it, so that it can leave at any time.
        self._sleepers: list[Playback] = []
        self._parked: dict[Playback, None] = {}

    def advance(self, dt: float) -> None:
        if not self.frozen:
            step = dt * self.rate
            total = self.now + step
            taken = total - self.now
            residue = self.residue + (self.now - (total - taken)) + (step - taken)
            self.now = total + residue
            self.residue = residue - (self.now - total)

    def was_frozen(self, lag: float) -> bool:
        """Whether a freeze that has ended in this frame still held it `lag` real seconds ago."""
        return lag > self.thawed_ago + 1e-9

    def idle_time(self) -> float:
        """The real seconds until something on it needs a frame."""
        if self.frozen or not (self._sleepers or self._parked):
            return INFINITY
        if self._parked:
            return 0.0
        first = self._sleepers[0]
        return float(max((first._alarm - self.now) / self.rate, 0.0))

    def memento(self) -> tuple[float, float, int]:
        return self.now, self.residue, self.ticks

    def recall(self, memento: Any) -> None:
        self.now, self.residue, self.ticks = memento

    def _add_sleeper(self, playback: Playback) -> None:
        self._sleepers.append(playback)
        self._raise(playback, len(self._sleepers) - 1)

    def _remove_sleeper(self, playback: Playback) -> None:
        sleepers = self._sleepers
        place, playback._alarm = _ASLEEP - playback._index, None
        last = sleepers.pop()
        if last is playback:
            return
        # The hole sinks to a leaf, from which the last seldom has far to rise.
        count, below = len(sleepers), 2 * place + 1
        while below < count:
            child = sleepers[below]
            if below + 1 < count:
                sibling = sleepers[below + 1]
                alarm: float = sibling._alarm
                other: float = child._alarm
                if alarm < other:
                    child, below = sibling, below + 1
            sleepers[place], child._index = child, _ASLEEP - place
            place, below = below, 2 * below + 1
        self._raise(last, place)

    def _raise(self, playback: Playback, place: int) -> None:
        sleepers = self._sleepers
        alarm: float = playback._alarm
        while place:
            above = (place - 1) >> 1
            parent = sleepers[above]
            other: float = parent._alarm
            if other <= alarm:
                break
            sleepers[place], parent._index = parent, _ASLEEP - place
            place = above
        sleepers[place], playback._index = playback, _ASLEEP - place


COMPILED: bool = type(Clock.__init__) is not FunctionType


class Playback:
    """The state of one handle: its life, its playhead, and the tie between that and its clock."""

    __slots__ = (
        "__weakref__",
        "_age",
        "_alarm",
        "_base",
        "_calm_until",
        "_clock",
        "_contested",
        "_filed",
        "_index",
        "_is_contender",
        "_is_plain",
        "_leg",
        "_life",
        "_phase",
        "_rate",
        "_seat",
        "_since",
        "_since_residue",
        "_time",
        "_timing",
        "id",
    )

    id: int
    # When it was last played, among all that an engine numbers.
    _age: int
    _life: int
    _timing: Timing
    _phase: int
    _leg: int
    _time: float
    _clock: Clock
    # The clock asks for the time `_base`, plus `_rate` times what it has run since it read these.
    _since: float
    _since_residue: float
    _base: float
    _rate: float
    # Between `_time` and this, nothing happens but writing. NaN if that is not known.
    _calm_until: float
    # Up to there it goes forward through a leg, and nothing is asked or told.
    _is_plain: bool
    # Its places in the scheduler and the roster.
    _index: int
    _alarm: Any
    _seat: int
    _filed: bool
    # Whether it shares a storage with another, so that the order of their instants matters.
    _contested: bool
    # Whether the scheduler has it among those.
    _is_contender: bool

    def _become(self, event: int) -> bool:
        """Follows the state machine. False if the event means nothing in its present life."""
        life: int = TRANSITIONS[event][self._life]
        if life == IGNORED:
            return False
        self._life = life
        return True

    def _due(self) -> float:
        """Where the clock says that the playhead should be."""
        clock = self._clock
        passed = (clock.now - self._since) + (clock.residue - self._since_residue)
        return passed * self._rate + self._base

    def _due_before(self, lag: float) -> float:
        """Where it should have been, that many real seconds ago."""
        return self._due() - lag * self._clock.rate * self._rate

    def _advance(self) -> None:
        """Catches up with the clock."""

    def _coast(self, time: float) -> None:
        """Moves to a calm time. What it raises fails the handle."""

    def _fail(self, error: Exception) -> None:
        raise error

    def _next_turn(self) -> float:
        """How many real seconds ago its next instant that matters to rivals was, or -inf."""
        return -INFINITY

    def _take_turn(self, lag: float) -> bool:
        """Moves up to that instant. False if it should get no more turns in this frame."""
        return False

    def _ended_ago(self) -> float:
        """How many real seconds ago it last woke those who wait for it."""
        return 0.0

    def _needs_frames(self) -> bool:
        """False for one that is listed only to take part in the frames that others need."""
        return True

    def _is_root(self) -> bool:
        return True

    def _index_keys(self) -> list[Any]:
        """The keys of its target, its owner and its group."""
        return []

    def _listed_steps(self) -> list[Any]:
        return []


def by_id(playback: Playback) -> int:
    return playback.id


def by_age(playback: Playback) -> int:
    return playback._age


class Scheduler:
    def __init__(self) -> None:
        self._active: list[Playback | None] = []
        self._holes = 0
        # Entries from `_settled` on arrived since the pass began, and wait for the next.
        self._settled = 0
        self._highest_id = 0
        self._disordered = False
        self._contenders: list[Playback] = []
        self.is_passing = False

    def add(self, playback: Playback) -> None:
        """Has it visited in every pass from the next one on."""
        if playback._index < 0:
            if playback._index != _NOWHERE:
                self.remove(playback)
            playback._index = len(self._active)
            self._active.append(playback)
            if playback.id < self._highest_id:
                self._disordered = True
            else:
                self._highest_id = playback.id
            if playback._contested:
                self._list_contender(playback)

    def remove(self, playback: Playback) -> None:
        index = playback._index
        if index >= 0:
            self._active[index] = None
            self._holes += 1
        elif index <= _ASLEEP:
            playback._clock._remove_sleeper(playback)
        elif index == _PARKED:
            del playback._clock._parked[playback]
        playback._index = _NOWHERE

    def park(self, playback: Playback) -> None:
        """Sets it aside until its clock runs again."""
        self.remove(playback)
        playback._index = _PARKED
        playback._clock._parked[playback] = None

    def sleep(self, playback: Playback, seconds: float) -> None:
        if playback._index != _NOWHERE:
            self.remove(playback)
        playback._alarm = playback._clock.now + seconds
        playback._clock._add_sleeper(playback)

    def place_of(self, playback: Playback) -> str:
        if playback._index <= _ASLEEP:
            return "asleep"
        return "" if playback._index == _NOWHERE else "moving"

    def put_back(self, playback: Playback, place: str) -> None:
        """Gives one that is nowhere the place that `place_of` gave. A sleeper has its alarm."""
        if place == "asleep":
            playback._clock._add_sleeper(playback)
        elif place:
            self.add(playback)

    def contest(self, playback: Playback) -> None:
        if not playback._contested:
            playback._contested = True
            if playback._index >= 0:
                self._list_contender(playback)

    def _list_contender(self, playback: Playback) -> None:
        if not playback._is_contender:
            playback._is_contender = True
            self._contenders.append(playback)

    def unlist_leavers(self) -> None:
        """Between frames, for those that were removed to join another scheduler."""
        for playback in self._contenders:
            playback._is_contender = playback._index >= 0
        self._contenders = [each for each in self._contenders if each._is_contender]

    def is_due(self, playback: Playback) -> bool:
        """Whether it moves in the frame that is under way."""
        return 0 <= playback._index < self._settled and not playback._clock.frozen

    def is_busy(self) -> bool:
        for playback in self._active:
            if playback is not None and playback._needs_frames():
                return True
        return False

    def wake(self, clock: Clock) -> None:
        """Lists those whose time has come."""
        if clock._parked:
            for parked in list(clock._parked):
                self.add(parked)
        sleepers = clock._sleepers
        # Waking a hair early is harmless: the handle applies its own tolerance.
        limit = clock.now * (1.0 + 1e-14) + 1e-9
        while sleepers:
            first = sleepers[0]
            alarm: float = first._alarm
            if alarm > limit:
                break
            self.add(first)

    def run(self, dt: float) -> None:
        """Visits each that is listed, after the clocks have advanced by `dt`."""
        if self._disordered or self._holes * 8 > len(self._active):
            self._tidy()
        self._settled = len(self._active)
        if self._contenders:
            self._take_turns(dt)
        self.is_passing = True
        try:
            self._visit_all()
        finally:
            self.is_passing = False

    def _visit_all(self) -> None:
        active, index, count = self._active, -1, self._settled
        playback: Playback | None = None
        while index + 1 < count:
            try:  # Around the loop, because entering it costs a fifth of a tween's frame.
                for index in range(index + 1, count):  # noqa: B020
                    playback = active[index]
                    if playback is None:
                        continue
                    clock = playback._clock
                    time = (clock.now - playback._since) + (clock.residue - playback._since_residue)
                    time = time * playback._rate + playback._base
                    # Not chained, which plain Python does more slowly.
                    if (
                        (time > playback._time and time < playback._calm_until)
                        or (time < playback._time and time > playback._calm_until)
                    ) and not clock.frozen:
                        playback._coast(time)
                    else:
                        playback._advance()
            except Exception as error:
                if playback is not None:
                    playback._fail(error)

    def _tidy(self) -> None:
        """Closes the holes, and merges the arrivals in by id."""
        active = self._active
        arrivals = [each for each in active[self._settled :] if each is not None]
        if self._disordered:
            arrivals.sort(key=by_id)
        arrivals.reverse()
        self._active = []
        self._holes = self._highest_id = 0
        self._disordered = False
        for index in range(self._settled):
            playback = active[index]
            if playback is not None:
                while arrivals:
                    arrival = arrivals[-1]
                    if arrival.id > playback.id:
                        break
                    self._place(arrivals.pop())
                self._place(playback)
        while arrivals:
            self._place(arrivals.pop())

    def _place(self, playback: Playback) -> None:
        playback._index = len(self._active)
        self._highest_id = playback.id
        self._active.append(playback)

    def _take_turns(self, dt: float) -> None:
        """Lets handles that share a storage start and end in order of time, before any other moves.

        So a tween that starts inside the frame finds its rivals as they are at that instant.
        """
        contenders, self._contenders = self._contenders, []
        stirred = []
        for playback in contenders:
            # One may have ceased to be contested since it was listed.
            if playback._contested and not playback._time < playback._due() < playback._calm_until:
                stirred.append(playback)
        _sort_by_age(stirred)
        later: list[tuple[float, int, int, Playback]] = []
        turns = _MOST_TURNS + 4 * len(contenders)
        try:
            for playback in stirred:
                lag = playback._next_turn() if self.is_due(playback) else -INFINITY
                # Most turns fall on the frame's first instant, and need no sorting.
                while -1e-9 < lag - dt < 1e-9 and turns:
                    turns -= 1
                    lag = self._turn(playback, lag)
                if lag > -INFINITY:
                    heappush(later, (-lag, playback._age, playback.id, playback))
            while later and turns:
                turns -= 1
                turn = heappop(later)
                playback = turn[3]
                lag = self._turn(playback, -turn[0])
                if lag > -INFINITY:
                    heappush(later, (-lag, playback._age, playback.id, playback))
        finally:
            arrivals, self._contenders = self._contenders, []
            for playback in contenders:
                playback._is_contender = playback._contested and playback._index >= 0
                if playback._is_contender:
                    self._contenders.append(playback)
            self._contenders += arrivals

    def _turn(self, playback: Playback, lag: float) -> float:
        if self.is_due(playback) and playback._take_turn(lag) and self.is_due(playback):
            return playback._next_turn()
        return -INFINITY


def _sort_by_age(playbacks: list[Playback]) -> None:
    age = 0
    for playback in playbacks:
        if playback._age < age:
            playbacks.sort(key=by_age)
            return
        age = playback._age
