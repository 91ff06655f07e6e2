"""One track of a clip, fitted to one property."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._motion.keys import Keys, blended
from tweenery.mix import number
from tweenery.mix._base import Mix
from tweenery.registry._colors import are_color_texts, parse_color
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import OPAQUE, Form

# How a track takes its values: blended where it can, as the very objects, or as a
# tween's ends where it can and otherwise as the very objects.
BLENDED, VERBATIM, ASSIGNED = range(3)


class Moment:
    """A place in a clip."""

    def _init_moment(self) -> None:
        self.time = 0.0
        # Added to the time where values step, so that one that is due up to rounding shows.
        self.nudge = 0.0
        # The incremental legs that have passed.
        self.laps = 0


class Sampler:
    def _init_sampler(
        self, keys: Keys, accessor: Accessor, forms: list[Form], blends: bool
    ) -> None:
        self.keys = keys
        self.accessor = accessor
        self.forms = forms
        self.blends = blends
        self.steps: bool = keys.curves is None or len(forms) == 1 or not blends

    def at(self, moment: Moment, below: Form) -> Form:
        """`below` is for a sampler that has only some of a property."""
        keys, accessor, forms = self.keys, self.accessor, self.forms
        if self.steps:
            form = forms[keys.index_at(moment.time + moment.nudge)]
        else:
            index = keys.index_at(moment.time)
            part = keys.part_at(index, moment.time)
            form = forms[index]
            if part and keys.slopes is not None:
                form = self._on_spline(keys.slopes, index, part)
            elif part:
                form = blended(accessor, form, forms[index + 1], part)
        if moment.laps:
            return accessor.space.lapped(form, forms[0], forms[len(forms) - 1], moment.laps)
        return form

    def first(self, below: Form) -> Form:
        return self.forms[0]

    def is_frames(self) -> bool:
        """Whether there is nothing between its values and any others, as for an index."""
        return not self.blends

    def has_objects(self) -> bool:
        """Whether it shows the very objects, where writing their forms would make copies."""
        accessor = self.accessor
        if self.blends or accessor.holds_forms:
            return False
        return accessor.lanes is None and accessor.used < 0

    def write(self, target: Any, moment: Moment, form: Form) -> None:
        """Writes the form that it has given for `moment`."""
        if self.has_objects() and not moment.laps:
            value = self.keys.values[self.keys.index_at(moment.time + moment.nudge)]
            self.accessor.put(target, value)
        else:
            self.accessor.write(target, form)

    def _on_spline(self, slopes: list[Any], index: int, part: float) -> Form:
        kind, times = self.accessor.kind, self.keys.times
        gap = times[index + 1] - times[index]
        rest = 1.0 - part
        start = self.forms[index]
        way = kind.add(self.forms[index + 1], start, -1.0)
        form = kind.add(start, way, part * part * (3.0 - 2.0 * part))
        form = kind.add(form, slopes[index][1], gap * part * rest * rest)
        form = kind.add(form, slopes[index + 1][0], -gap * part * part * rest)
        if kind.role == "quaternion" and not any(form):  # Halfway between opposite signs.
            return start
        return self.accessor.space.as_offset(form)  # A rotation gets a length of 1.


def new_sampler(keys: Keys, how: int, accessor: Accessor, current: Form) -> Sampler:
    """`accessor` is what `accessor_taking` gave."""
    forms = keys.values
    if how == VERBATIM:
        keys.lend()
    if how != VERBATIM or accessor.lanes is not None or not _are_forms(accessor, keys):
        accessor, forms = keys.forms_for(accessor, current)
    sampler = Sampler.__new__(Sampler)
    sampler._init_sampler(keys, accessor, forms, how != VERBATIM and not is_verbatim(accessor))
    return sampler


def is_verbatim(accessor: Accessor) -> bool:
    """Whether its values cannot blend."""
    return accessor.kind is OPAQUE and accessor.mix is number


def accessor_taking(
    keys: Keys, how: int, accessor: Accessor, mix: Mix | None, held: Any
) -> Accessor:
    """The accessor through which a property that now holds `held` takes the keys."""
    if accessor.lanes is not None or mix is not None:  # A lane holds nothing but numbers.
        return keys.fitted(accessor, mix, held)
    if how == BLENDED and accessor.nested is not None and not keys.has_flags:
        return keys.fitted(accessor, None, held)
    is_text = accessor.kind is None or accessor.kind.opaque
    if how == BLENDED:
        blends = are_colors([held, *keys.values]) if is_text else not keys.has_flags
        if blends or not accessor.mix.is_builtin:
            return keys.fitted(accessor, None, held)
    elif how == ASSIGNED and not is_text and _could_end_on(accessor, held, keys):
        return keys.fitted(accessor, None, held)
    elif how == VERBATIM and not is_text and _are_forms(accessor, keys):
        return accessor  # So that offsets add to them, and other tweens take only their lanes.
    elif how == VERBATIM and not is_text and _are_like(accessor, keys, held):
        return keys.fitted(accessor, None, held)
    return accessor.variant(number, OPAQUE, -1)


def _are_forms(accessor: Accessor, keys: Keys) -> bool:
    for value in keys.values:
        if kind_of(value) is not accessor.kind:
            return False
    return accessor.holds_forms


def _are_like(accessor: Accessor, keys: Keys, held: Any) -> bool:
    """Whether frames have forms, and can be read back once the property holds one of them."""
    kind, own = accessor.kind, kind_of(held)
    if accessor.holds_forms:
        return False
    for value in keys.values:
        is_row = type(value) is tuple and len(value) == kind.size and kind.split is None
        if not is_row and kind_of(value) is not own:
            return False
    return _could_end_on(accessor, held, keys)


def are_colors(values: list[Any]) -> bool:
    """Whether texts are colours. Names alone could be a label's words, or those of pictures."""
    is_sure = False
    for value in values:
        if type(value) is not str:
            return False
        is_sure = is_sure or are_color_texts(value, value)
    try:
        return is_sure and all([parse_color(value) for value in values])
    except ValueError:
        return False


def _could_end_on(accessor: Accessor, held: Any, keys: Keys) -> bool:
    """Whether a tween could. A list is more often the program's data than a vector."""
    if type(keys.values[0]) is list and type(held) is list:
        return False
    try:
        keys.forms_for(accessor, accessor.kind.unpack(held))
    except (TypeError, ValueError):
        return False
    return True
