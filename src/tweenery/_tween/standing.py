"""Standing motion, which has no end: a tween covers it, and never replaces it."""

from __future__ import annotations

from typing import Any, NoReturn

from tweenery._access.accessor import Accessor
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import Settings
from tweenery._kernel.states import LEG, RESTART
from tweenery._kernel.timing import timing_of
from tweenery._mixing.claim import Taking
from tweenery._tween.calls import aim
from tweenery._tween.roles import NOTHING, SETS
from tweenery._tween.track import Shape, Track
from tweenery.mix._spaces import Mask
from tweenery.registry._values import Form

INFINITY = float("inf")
_NO_LINE = Shape()


class StandingTrack(Track):
    """It lies under every tween's, and writes the lanes that none of those holds."""

    __slots__ = ("shown",)

    # What it last gave.
    shown: Form

    def _init_standing(self, handle: Handle, accessor: Accessor) -> None:
        self._init_track(handle, accessor, SETS)
        self.shape = _NO_LINE
        self.shown = NOTHING

    def rank(self) -> tuple[Any, ...]:
        return (-1, (self.handle._age,))

    def take(self, taking: Taking | None) -> Taking | None:
        return taking

    def give_way(self, taking: Taking, mask: Mask, is_older: bool) -> None:
        """It is only covered."""

    def contest(self) -> None:
        Track.contest(self)
        self.handle._wake()

    def form(self) -> Form:
        return self.shifted(self.shown)

    def is_contested(self) -> bool:
        return self.channel is not None and len(self.channel.claims) > 1

    def open_lanes(self) -> Mask:
        lanes = self.owned()
        if self.channel is not None:
            for claim in self.channel.claims:
                if claim is not self and claim.held_lanes() & lanes and claim.rank() > self.rank():
                    lanes &= ~claim.held_lanes()
        return lanes

    def beneath(self, target: Any) -> Form:
        """What the property holds, but for covers and offsets."""
        if self.channel is None:
            return self.accessor.read(target)
        return self.channel.mixer.base_of(self, target)

    def put(self, target: Any, form: Form) -> None:
        self.shown = form
        if self._is_direct and self.channel is None:
            self.accessor.write(target, form if self.shift is None else self.shifted(form))
        else:
            self.write_base(target, self.shifted(form), self.open_lanes())


class Standing(Handle):
    """It cannot be sought, reversed or completed, and is no step."""

    __slots__ = ("_standing",)

    # The tracks that have a place among the writers.
    _standing: list[StandingTrack]

    def _init_standing(self, target: Any, places: dict[str, Any], settings: Settings) -> Any:
        """Gives the object that its paths start from."""
        if settings.time_scale < 0.0:
            self._refuse("play backward")
        self._prepare(places, settings, INFINITY)
        self._timing = timing_of(0.0, INFINITY, 0.0, -1, RESTART)
        self._phase = LEG
        self._standing = []
        subject = aim(self, target)
        self._review_grip(False)
        return subject

    def _refuse(self, what: str) -> NoReturn:
        raise RuntimeError(f"standing motion cannot {what}; it can be paused, resumed and killed")

    def _accepts(self, steering: str) -> bool:
        if steering and not self._is_dead():
            self._refuse(steering)
        return Handle._accepts(self, "")

    def _check_as_step(self) -> None:
        raise TypeError("standing motion cannot be a step; start it from a function step")

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        if settings.time_scale < 0.0:
            self._refuse("play backward")

    def _complete(self) -> None:
        """It has no end to go to."""

    def _head(self, backward: bool) -> None:
        """Its place among the writers never changes."""
        self._unpause()

    def _is_standing(self) -> bool:
        return True

    def _is_contested(self) -> bool:
        for track in self._standing:
            if track.is_contested():
                return True
        return False

    def _turn_stop(self) -> float:
        self._contested = self._is_contested()
        return self._next_stop(True) if self._contested else INFINITY

    def _let_go(self, parking: bool) -> None:
        standing, self._standing = self._standing, []
        for track in standing:
            track.let_go(None, parking=False)

    def _give_up(self, lanes: list[tuple[Any, Any]], complete: bool) -> None:
        """A kill by path has taken these lanes."""
        track: Track
        for track, mask in lanes:
            track.lose(mask, stays_on_show=True)
        if not self._has_lanes():
            self._sweep_away(False)

    def _has_lanes(self) -> bool:
        for track in self._standing:
            if track.owned() and track.is_on_show():
                return True
        return False

    def _restore(self) -> None:
        target = self._subject()
        for track in self._standing:
            track.put_back(target, track.open_lanes())

    def _keeps_busy(self, group: Any) -> bool:
        return False

    def _progress_words(self) -> str:
        return ""
