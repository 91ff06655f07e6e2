"""What shows in one storage: a base, the covers over it, and the offsets on top.

A *setter* writes the base. A *cover* shows over the base for a while and leaves it as it is, so
the base is the home that it comes back to. While there is no cover and no offset, the storage
itself is the base, and the mixer keeps no copy.
"""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery.mix._spaces import Mask, Space
from tweenery.registry._values import Form, ValueType

# Up to this many offsets are summed afresh at each write. Beyond, the sum is kept running.
_FEW = 8
_CHANGEABLE: Any = object()


class Layer:
    """What a mixer knows of something that shows in its storage."""

    __slots__ = ("accessor", "amount", "covers", "is_moving", "lost")

    accessor: Accessor
    # The lanes that others have taken.
    lost: Mask
    covers: bool
    is_moving: bool
    # An offset's present amount, as a form of the storage.
    amount: Form

    def owned(self) -> Mask:
        accessor = self.accessor
        if not self.lost:
            return accessor.mask
        # What is not made of lanes is lost whole.
        return 0 if accessor.mask == -1 and accessor.region is None else accessor.mask & ~self.lost

    def subject(self) -> Any:
        """The object that its accessor starts from, or None if that is gone."""
        raise NotImplementedError

    def rank(self) -> tuple[Any, ...]:
        """Of two layers, the one with the higher rank lies on top."""
        raise NotImplementedError

    def is_halted(self) -> bool:
        return False

    def resets_base(self) -> bool:
        """Whether, while this offset runs, what the game writes is the new base."""
        return False

    def is_offset(self) -> bool:
        return False

    def is_wobble(self) -> bool:
        """Whether it is an offset that leaves nothing behind, and that nothing replaces."""
        return False

    def takes_itself_back(self) -> bool:
        """Whether it is an offset that ends on nothing."""
        return False

    def is_cut_off_from_home(self) -> bool:
        """Whether it is an offset that would have taken itself back, and is being replaced."""
        return False

    def has_bounds(self) -> bool:
        return False

    def bounded(self, mixer: Mixer, stored: Form) -> Form:
        """A form of the storage, within an offset's bounds."""
        return stored

    def form(self) -> Form:
        """The latest value of a setter or a cover."""
        raise NotImplementedError

    def write_base(self, target: Any, form: Form, mask: Mask) -> None:
        raise NotImplementedError

    def over(self, mixer: Mixer, below: Form) -> Form:
        """What a cover makes of the storage's form below it."""
        return below

    def promise(self) -> Form:
        """The value that a setter is bringing its property back to, if it is."""
        return None

    def shift_by(self, offset: Form, source: Layer) -> None:
        """An offset of the storage has been left in the base."""

    def show_again(self) -> None:
        """Writes its latest value once more."""

    def go_direct(self, alone: bool) -> None:
        """While it is `alone`, it may write straight to its accessor."""


class Mixer:
    def _init_mixer(self) -> None:
        # Setters and covers, lowest first.
        self.layers: list[Layer] = []
        self.offsets: dict[Layer, None] | None = None
        # None unless it keeps the base. The other fields mean something only then.
        self._space: Space | None = None
        self._base: Form = None
        self._total: Form = None
        # The storage after our last write, and the value behind that if it is immutable.
        self._seen: Form = None
        self._raw: Any = None
        self._covered: Mask = 0
        # The offsets under which what the game writes is the new base.
        self._resetters: dict[Layer, None] | None = None
        # Whether an offset has had bounds.
        self._is_bounded = False
        self._has_anchors = False
        self._write_failed = False
        # It has one offset and no cover, on a plain number that is an attribute.
        self._is_lone_number = False

    # Layers.

    def add(self, layer: Layer, target: Any) -> None:
        self._insert(layer)
        if layer.covers:
            self._engage(layer.accessor, target)
        self.review()

    def adopt(self, layer: Layer, target: Any, base: Form) -> None:
        """Adds a layer that is on show already. If it covers, `base` is what lay under it."""
        self._insert(layer)
        if layer.covers and target is not None:
            self._engage(layer.accessor, target)
            self._base = self.merged(self._base, layer, base, layer.owned())
        self.review()

    def adopt_over(self, layer: Layer, target: Any, base: Form) -> None:
        """As `adopt`, with what `whole_base` gave. Some saves have only the accessor's lanes."""
        accessor = layer.accessor
        is_whole = type(base) is tuple and len(base) == accessor.storage_kind.size
        if accessor.lanes is None or target is None or not is_whole:
            self.adopt(layer, target, base)
            return
        self._insert(layer)
        space = self._engage(accessor, target)
        stored = converted(base, accessor.storage_kind, space.kind)
        self._base = space.merge(self._base, stored, layer.owned())
        self.review()

    def remove(self, layer: Layer, target: Any, uncover: bool) -> None:
        """With `uncover`, what lay under a cover shows. `target` is None if it is gone."""
        try:
            if layer.covers and target is not None:
                self._engage(layer.accessor, target)
        finally:
            self._take_out(layer)
            layer.go_direct(False)
        try:
            if uncover and layer.covers and target is not None and layer.owned():
                self._flush(layer.accessor, target)
        finally:
            self.review()

    def commit(self, layer: Layer, target: Any, mask: Mask) -> None:
        """Makes what a cover shows in these lanes the base."""
        space = self._engage(layer.accessor, target)
        self._base = space.merge(self._base, space.subtract(self._seen, self._total), mask)

    def _insert(self, layer: Layer) -> None:
        place = self._place_for(layer)
        if place == len(self.layers):
            self.layers.append(layer)
        else:
            self.layers.insert(place, layer)

    def _take_out(self, layer: Layer) -> None:
        if self.layers[len(self.layers) - 1] is layer:
            self.layers.pop()
        else:
            self.layers.remove(layer)

    def _place_for(self, layer: Layer) -> int:
        place = len(self.layers)
        if place:
            rank = layer.rank()
            while place:
                below = self.layers[place - 1]
                if below.rank() <= rank:
                    break
                place -= 1
        return place

    def review(self) -> None:
        """Tells each layer whether it is alone, after any change among them."""
        self._covered = shared = moving = 0
        self._is_lone_number = False
        if len(self.layers) < 2 and not self.offsets:
            lone: Layer | None = self.layers[0] if self.layers else None
            if lone is None or not lone.covers:
                self._has_anchors = False
                self._space = self._base = self._seen = self._raw = None
                if lone is not None:
                    lone.go_direct(True)
                return
        has_cover = has_anchor = resizes = False
        for layer in self.layers:
            mask = layer.owned()
            if layer.covers:
                has_cover = True
                self._covered |= mask
            shared |= mask & moving
            if layer.is_moving:
                moving |= mask
            has_anchor = has_anchor or layer.accessor.is_anchor
            resizes = resizes or layer.accessor.resizes
        self._has_anchors = has_anchor and resizes
        if has_cover and self._space is not None:
            self._compose(len(self.layers))  # Each cover learns its home.
        elif not self.offsets:
            self._space = self._base = self._seen = self._raw = None
        if self.offsets is not None and len(self.offsets) == 1 and not has_cover:
            for layer in self.offsets:
                accessor = layer.accessor
                is_plain = accessor.attribute is not None and accessor.writes_blind
                is_plain = is_plain and not self._is_bounded
                self._is_lone_number = (
                    is_plain and accessor.is_storage and accessor.kind is self._kept().kind
                )
        crowded = bool(self.offsets) or self._has_anchors
        for layer in self.layers:
            busy = shared if layer.covers else shared | self._covered
            layer.go_direct(not crowded and not (busy and busy & layer.owned()))

    def reorder(self, layer: Layer) -> None:
        """Its rank has changed."""
        self._take_out(layer)
        self._insert(layer)
        self.review()

    def keeps_base(self) -> bool:
        return self._space is not None

    def on_show(self) -> list[Layer]:
        return [*self.layers, *self.offsets] if self.offsets else self.layers[:]

    # Reading.

    def under(self, layer: Layer, target: Any) -> Form:
        """What shows below a layer that is about to be added, without any offset."""
        self._engage(layer.accessor, target)
        return self.part(self._compose(self._place_for(layer)), layer)

    def base_of(self, layer: Layer, target: Any) -> Form:
        if self._space is None:
            return layer.accessor.read(target)
        self._engage(layer.accessor, target)
        return self.part(self._base, layer)

    def whole_base(self, layer: Layer, target: Any) -> Form:
        """For a cover that has more lanes than its accessor reaches."""
        if layer.accessor.lanes is None:
            return self.base_of(layer, target)
        space = self._engage(layer.accessor, target)
        return converted(self._base, space.kind, layer.accessor.storage_kind)

    def home_of(self, layer: Layer, target: Any) -> Form:
        """Where the property would rest, once all that is on its way back has returned."""
        self._engage(layer.accessor, target)
        try:
            home = self._base
            for other in self.layers:
                promised = other.promise()
                if promised is not None:
                    home = self.merged(home, other, promised, other.owned())
            return self.part(home, layer)
        finally:
            self.review()

    def part(self, stored: Form, layer: Layer) -> Form:
        """A form of the storage, as a layer sees it."""
        accessor = layer.accessor
        if accessor.lanes is None:
            return converted(stored, self._kept().kind, accessor.kind)
        target = layer.subject() if accessor.is_view else None
        form = accessor.narrow(stored)
        return form if target is None else accessor.space.add(form, accessor.distance(target))

    def merged(self, stored: Form, layer: Layer, form: Form, mask: Mask) -> Form:
        """A form of the storage, with these lanes taken from a layer's own `form`."""
        accessor, space = layer.accessor, self._kept()
        if accessor.lanes is None:
            return space.merge(stored, converted(form, accessor.kind, space.kind), mask)
        target = layer.subject() if accessor.is_view else None
        if target is not None:
            form = accessor.space.subtract(form, accessor.distance(target))
        return space.merge(stored, accessor.widen(form, stored), mask)

    def _compose(self, count: int) -> Form:
        form = self._base
        if self._covered:
            for index in range(count):
                layer = self.layers[index]
                if layer.covers:
                    form = layer.over(self, form)
                elif form is not self._base:
                    form = self._kept().merge(form, self._base, layer.owned())
        return form

    # Writing.

    def uncovered(self, setter: Layer, mask: Mask) -> Mask:
        """These lanes, but for those that a setter above it is writing."""
        for index in range(len(self.layers) - 1, -1, -1):
            layer = self.layers[index]
            if layer is setter:
                break
            if not layer.covers and layer.owned() & mask and not layer.is_halted():
                mask &= ~layer.owned()
        return mask

    def set_base(self, layer: Layer, target: Any, form: Form, mask: Mask) -> None:
        self._engage(layer.accessor, target)
        self._base = self.merged(self._base, layer, form, mask)
        self._flush(layer.accessor, target)

    def show(self, cover: Layer, target: Any) -> None:
        self._engage(cover.accessor, target)
        self._flush(cover.accessor, target)

    def show_waiting(self, mask: Mask) -> None:
        """A layer has left these lanes. What moves there writes again by itself."""
        for layer in list(self.layers):
            if not layer.is_moving and layer.owned() & mask:
                layer.show_again()

    def keep_anchors(self, writer: Layer) -> None:
        """Puts a rect's centre, or another of its points, back after a change of size."""
        if self._has_anchors and writer.accessor.resizes:
            for layer in list(self.layers):
                if layer.accessor.is_anchor:
                    layer.show_again()

    def _kept(self) -> Space:
        if self._space is None:
            raise RuntimeError("the mixer has no base")
        return self._space

    def _engage(self, accessor: Accessor, target: Any) -> Space:
        """Keeps the base from now on, and takes in what the game has written since our write."""
        space = self._space
        if space is None:
            self._read_back(accessor.storage_kind, accessor.get_storage(target))
            space = self._space = accessor.storage_space
            self._base, self._total = self._seen, space.zero
            return space
        if accessor.storage_kind is not space.kind and _is_wider(accessor.storage_kind, space.kind):
            space = self._widen_to(accessor.storage_space)
        if accessor.custom is None or accessor.custom.reads_back:
            value = accessor.get_storage(target)
            if value is not self._raw:
                self._absorb(space, value)
        return space

    def _absorb(self, space: Space, value: Any) -> None:
        seen = self._seen
        self._read_back(space.kind, value)
        if self._write_failed:  # What it holds may be ours.
            self._write_failed = False
        elif space.kind.opaque or self._seen != seen:
            if self._is_bounded and not self._covered and self._offsets_stay():
                # What the bounds held back must not swallow the game's write.
                self._base = space.subtract(seen, self._total)
            base = space.follow(self._base, seen, self._seen, self._total, bool(self._resetters))
            self._base = space.merge(base, self._base, self._covered) if self._covered else base

    def _offsets_stay(self) -> bool:
        layer: Layer
        for layer in self.offsets or ():
            if layer.takes_itself_back():
                return False
        return True

    def _widen_to(self, space: Space) -> Space:
        """Text that was a colour of three lanes, or no colour, has become one of more."""
        kind = self._kept().kind
        self._base = converted(self._base, kind, space.kind)
        self._seen = converted(self._seen, kind, space.kind)
        self._space = space
        self._is_lone_number = False
        self._total = space.zero if kind.opaque else space.fitted(self._total)
        for layer in self.offsets or ():
            layer.amount = space.fitted(layer.amount)
        return space

    def _read_back(self, kind: ValueType, value: Any) -> None:
        self._seen = kind.unpack(value)
        self._raw = value if kind.scalar or isinstance(value, tuple) else _CHANGEABLE

    def _flush(self, accessor: Accessor, target: Any) -> None:
        space = self._kept()
        form = self._compose(len(self.layers)) if self._covered else self._base
        if self.offsets:
            form = space.add(form, self._total)
            if self._is_bounded:
                for layer in self.offsets:
                    form = layer.bounded(self, form) if layer.has_bounds() else form
        kind = accessor.storage_kind
        if kind is not space.kind and _is_wider(space.kind, kind):
            kind = space.kind
        if accessor.skip_unchanged and not kind.opaque and kind.limit(form) == self._seen:
            return
        self._write_failed = True
        accessor.write_storage(target, kind, form)
        if accessor.is_inert and accessor.is_storage and kind is accessor.kind:
            self._note_written(kind, form, form if accessor.holds_forms else accessor.get(target))
        elif accessor.custom is None or accessor.custom.reads_back:
            self._note_written(kind, form, accessor.get_storage(target))
        self._write_failed = False

    def _note_written(self, kind: ValueType, form: Form, value: Any) -> None:
        """`value` is what the storage holds now. A setter may round or clamp."""
        if value is form and not kind.opaque:
            self._seen = self._raw = value
        else:
            self._read_back(kind, value)
        self._write_failed = False

    # Offsets.

    def add_offset(self, layer: Layer, target: Any, remainder: Any) -> None:
        """`remainder` is what the `remainder()` of an earlier mixer gave, or None."""
        space = self._engage(layer.accessor, target)
        if remainder is not None:
            self._carry(space, remainder[0], remainder[1])
        layer.amount = space.zero
        self._list_offset(layer)
        if self.offsets is not None and len(self.offsets) <= 2:
            self.review()

    def _list_offset(self, layer: Layer) -> None:
        if self.offsets is None:
            self.offsets = {}
        self.offsets[layer] = None
        self._is_bounded = self._is_bounded or layer.has_bounds()
        if not self._kept().has_lanes:
            self.offsets = dict.fromkeys(sorted(self.offsets, key=_rank_of))
        if layer.resets_base():
            self._resetters = self._resetters or {}
            self._resetters[layer] = None

    def show_offset(self, layer: Layer, target: Any, form: Form) -> None:
        accessor = layer.accessor
        if self._is_lone_number and getattr(target, accessor.attribute) is self._raw:
            layer.amount = self._total = form
            self._write_failed = True
            shown = self._base + form if form else self._base
            setattr(target, accessor.attribute, shown)
            held = shown if accessor.is_inert else getattr(target, accessor.attribute)
            self._note_written(accessor.kind, shown, held)
        else:
            self._show_in_sum(layer, target, form)

    def _show_in_sum(self, layer: Layer, target: Any, form: Form) -> None:
        accessor = layer.accessor
        space = self._engage(accessor, target)
        if accessor.lanes is not None:
            form = accessor.widen(form, space.zero)
        elif accessor.kind is not space.kind:
            form = space.fitted(form)
        self._change(layer, space.merge(form, space.zero, layer.lost) if layer.lost else form)
        self._flush(accessor, target)

    def is_only_offset(self, layer: Layer) -> bool:
        return self.offsets is not None and len(self.offsets) == 1 and layer in self.offsets

    def remove_offset(self, layer: Layer) -> None:
        if self.offsets is not None:
            self._change(layer, self._kept().zero)
            del self.offsets[layer]
            if self._resetters:
                self._resetters.pop(layer, None)
            if len(self.offsets) < 2:
                self.review()

    def _change(self, layer: Layer, amount: Form) -> None:
        space = self._kept()
        count = 0 if self.offsets is None else len(self.offsets)
        before, layer.amount = layer.amount, amount
        if count == 1:
            self._total = amount
        elif count > _FEW and space.has_lanes:
            self._total = space.add(self._total, space.subtract(amount, before))
        else:
            self._total = self._sum_before(None)

    def _sum_before(self, last: Layer | None) -> Form:
        space = self._kept()
        total = space.zero
        if self.offsets is not None:
            for layer in self.offsets:
                if layer is last:
                    break
                total = space.add(total, layer.amount)
        return total

    def fold(self, layer: Layer, target: Any, mask: Mask) -> Fold:
        """Leaves these lanes of an offset in the base."""
        space = self._kept() if target is None else self._engage(layer.accessor, target)
        amount = space.merge(space.zero, layer.amount, mask)
        fold = Fold(amount, self._moved(layer, amount), self._base)
        self._change(layer, space.merge(layer.amount, space.zero, mask))
        self._base = space.add(self._base, fold.moved)
        if self._is_bounded and layer.has_bounds() and target is not None:
            self._base = layer.bounded(self, self._base)
        # The storage holds the sum of all offsets, which may be rounded otherwise.
        is_all = self._total == space.zero and not self._covered
        fold.after = self._seen if is_all else space.kind.limit(self._base)
        self._shift_layers(fold.moved, layer)
        return fold

    def unfold(self, layer: Layer, fold: Fold) -> Form:
        """Takes an offset out of the base again: exactly, in the lanes that nothing has moved.

        Gives the offset by which that has moved the base.
        """
        space = self._kept()
        kind = space.kind
        amount = space.merge(fold.amount, space.zero, layer.lost) if layer.lost else fold.amount
        back = space.negate(self._moved(layer, amount))
        now, then = kind.lanes_of(kind.limit(self._base)), kind.lanes_of(fold.after)
        exact = sum([1 << lane for lane in range(kind.size) if now[lane] == then[lane]])
        if layer.accessor.custom is not None and not layer.accessor.custom.reads_back:
            exact = -1
        elif not space.has_lanes and now != then:
            exact = 0
        self._base = space.merge(space.add(self._base, back), fold.before, exact & ~layer.lost)
        self._change(layer, amount)
        self._shift_layers(back, layer)
        return back

    def _moved(self, layer: Layer, amount: Form) -> Form:
        space = self._kept()
        return amount if space.has_lanes else space.moved_under(self._sum_before(layer), amount)

    def _shift_layers(self, moved: Form, source: Layer) -> None:
        if self.layers and moved != self._kept().zero:
            for layer in self.layers:
                layer.shift_by(moved, source)

    # For a tween that writes the storage under another name.

    def take_shift(self, moved: Form, source: Layer) -> None:
        """An offset has been left in the storage."""
        space = self._space
        if space is not None and self._covered:  # In other lanes it is noticed as any write is.
            self._base = space.merge(self._base, space.add(self._base, moved), self._covered)
        for layer in self.layers:
            layer.shift_by(moved, source)

    def show_base(self, less: Form) -> None:
        """Leaves the offsets out until the next write, and also `less` unless that is None."""
        layer = self._first_offset(only_wobbles=False)
        if layer is not None:
            space = self._engage(layer.accessor, layer.subject())
            total, self._total = self._total, space.zero if less is None else space.negate(less)
            try:
                self._flush(layer.accessor, layer.subject())
            finally:
                self._total = total

    def rebase(self, mask: Mask) -> None:
        """What the storage holds in these lanes is the base, and the offsets go on top."""
        layer = self._first_offset(only_wobbles=False)
        if layer is not None:
            space = self._engage(layer.accessor, layer.subject())
            self._base = space.merge(self._base, self._seen, mask)
            self._flush(layer.accessor, layer.subject())

    # For saving. None of these reads or writes the storage.

    def memento(self) -> Any:
        """None if it keeps no base."""
        if self._space is None:
            return None
        count = 0 if self.offsets is None else len(self.offsets)
        return self._base, self._seen, self._total, count

    def drop(self, layers: list[Layer]) -> None:
        for layer in layers:
            if self.offsets is not None and layer in self.offsets:
                self.remove_offset(layer)
            elif layer in self.layers:
                self._take_out(layer)
        if self.layers or self.offsets:
            self.review()

    def reinstate(self, layers: list[Layer], memento: Any) -> None:
        """Adds layers that are on show, in the order that `on_show` gave, with their base."""
        for layer in layers:
            kind = layer.accessor.storage_kind
            if memento is not None and (self._space is None or _is_wider(kind, self._space.kind)):
                self._space = layer.accessor.storage_space
            if layer.is_offset():
                self._list_offset(layer)
            else:
                self._insert(layer)
        if memento is not None and self._space is not None:
            self._base, self._seen, total, count = memento
            is_complete = count == (0 if self.offsets is None else len(self.offsets))
            self._total = total if is_complete else self._sum_before(None)
            self._raw = _CHANGEABLE
            self._fit_to_space(self._space)
        self.review()

    def _fit_to_space(self, space: Space) -> None:
        """A tween from outside the snapshot may have given a colour of three lanes an alpha."""
        if type(self._base) is tuple and len(self._base) < space.kind.size:
            opaque = tuple(space.kind.high[len(self._base) :])
            self._base, self._seen = self._base + opaque, self._seen + opaque
            self._total = space.fitted(self._total)
            for layer in self.offsets or ():
                layer.amount = space.fitted(layer.amount)

    # For a writer from outside that must not see wobbles.

    def first_wobble(self) -> Layer | None:
        return self._first_offset(only_wobbles=True)

    def _first_offset(self, only_wobbles: bool) -> Layer | None:
        if self.offsets is not None:
            for layer in self.offsets:
                if (layer.is_wobble() or not only_wobbles) and layer.subject() is not None:
                    return layer
        return None

    def split_off_wobbles(self, wobble: Layer) -> tuple[Form, Form]:
        """The storage without them, and their sum."""
        space = self._engage(wobble.accessor, wobble.subject())
        steady, swing = self._compose(len(self.layers)), space.zero
        layer: Layer
        for layer in self.offsets or ():
            if layer.is_wobble():
                swing = space.add(swing, layer.amount)
            else:
                steady = space.add(steady, layer.amount)
        return space.kind.limit(steady), swing

    def move_base(self, before: Form, after: Form, swing: Form) -> None:
        self._base = self._kept().follow(self._base, before, after, swing, False)

    def accept_as_shown(self, layer: Layer) -> None:
        """What the storage holds now is no write of the game's."""
        self._read_back(self._kept().kind, layer.accessor.get_storage(layer.subject()))

    # An integer field cannot hold a part of a step, so that is kept for the next offset.

    def remainder(self) -> Any:
        """None if the storage holds all of the base."""
        kind = self._kept().kind
        base, seen = kind.lanes_of(self._base), kind.lanes_of(self._seen)
        parts = [base[lane] - seen[lane] if kind.integer[lane] else 0 for lane in range(kind.size)]
        parts = [part if 1e-9 < abs(part) <= 0.5 else 0 for part in parts]
        return (seen, parts) if any(parts) else None

    def _carry(self, space: Space, then: tuple[Any, ...], parts: list[Any]) -> None:
        kind = space.kind
        if len(parts) == kind.size:
            now = kind.lanes_of(self._seen)
            # Exactly a half would round the other way if the game has changed the sign.
            kept = [
                parts[lane] if abs(parts[lane]) < 0.5 or then[lane] == now[lane] else 0
                for lane in range(kind.size)
            ]
            self._base = space.add(self._base, kind.form_of(kept))


class Fold:
    """An offset that has been left in a base, with that base before and after."""

    def __init__(self, amount: Form, moved: Form, before: Form) -> None:
        self.amount = amount
        self.moved = moved
        self.before = before
        self.after: Form = None


def new_mixer() -> Mixer:
    mixer = Mixer.__new__(Mixer)
    mixer._init_mixer()
    return mixer


def _rank_of(layer: Layer) -> tuple[Any, ...]:
    return layer.rank()


def _is_wider(kind: ValueType, other: ValueType) -> bool:
    return not kind.opaque and (other.opaque or kind.size > other.size)


def converted(form: Form, source: ValueType, kind: ValueType) -> Form:
    """Two tweens of one text can see it as different types."""
    if source is kind or (source.size == kind.size and source.opaque == kind.opaque):
        return form
    return kind.unpack(source.pack(form))
