"""A path that has been worked out: its links, its value's type and the storage behind it."""

from __future__ import annotations

from typing import Any

from tweenery._access.identity import identity_of
from tweenery._access.links import (
    Attribute,
    Custom,
    Defaulted,
    Functions,
    Item,
    Itself,
    Link,
    Lookout,
)
from tweenery._access.overlap import Overlap
from tweenery._access.paths import MISFIT
from tweenery._errors import brief
from tweenery.mix import _for_kind, _numbered, color, number
from tweenery.mix._base import Mix
from tweenery.mix._spaces import Mask, Space, space_for
from tweenery.registry._colors import are_color_texts
from tweenery.registry._kinds import MOST_LANES, kind_of
from tweenery.registry._loading import remember
from tweenery.registry._nested import MOST_NUMBERS, merged, named_lanes, nested_kind, refilled
from tweenery.registry._values import NUMBER, OPAQUE, Form, ValueType

# A field, and the key of the object that has it.
Address = tuple[Any, Any]


def fetch(links: tuple[Link, ...], holder: Any, count: int) -> Any:
    for index in range(count):
        link = links[index]
        holder = link.get(holder)
    return holder


def store(links: tuple[Link, ...], index: int, holder: Any, value: Any) -> Any:
    link = links[index]
    if index + 1 == len(links):
        return link.put(holder, value)
    part = store(links, index + 1, link.get(holder), value)
    return link.put(holder, part) if link.write_back else holder


def _are_plain_attributes(links: tuple[Link, ...]) -> bool:
    for link in links:
        if (type(link) is not Attribute and type(link) is not Defaulted) or link.write_back:
            return False
    return True


def _has_items(links: tuple[Link, ...]) -> bool:
    for link in links:
        if isinstance(link, Item):
            return True
    return False


def _stores_plainly(link: Link) -> bool:
    cls: Any = link.holder_type
    return cls is not None and cls.__setattr__ is object.__setattr__


def _replaced(row: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (item,) if len(row) == 1 else (*row[:index], item, *row[index + 1 :])


class InPlace(Link):
    """A whole value that is changed in place, because another tween has it or a part of it."""

    def __init__(self, link: Link, kind: ValueType) -> None:
        Link.__init__(self, link.key)
        self.link = link
        self.itself = Itself(kind, True)
        self.is_nested = kind.shape is not None

    def get(self, holder: Any) -> Any:
        return self.link.get(holder)

    def put(self, holder: Any, value: Any) -> Any:
        present = self.link.get(holder)
        kept = refilled(present, value) if self.is_nested else self.itself.put(present, value)
        return self.link.put(holder, kept)


class SomeLanes(Link):
    """Lanes of a value, as a value of their own."""

    def __init__(self, whole: ValueType, part: ValueType, lanes: tuple[int, ...]) -> None:
        Link.__init__(self, lanes)
        self.rebuilds = True
        self.whole = whole
        self.part = part

    def get(self, holder: Any) -> Any:
        lanes = self.whole.lanes_of(self.whole.unpack(holder))
        return self.part.pack(self.part.form_of([lanes[lane] for lane in self.key]))

    def put(self, holder: Any, value: Any) -> Any:
        lanes = list(self.whole.lanes_of(self.whole.unpack(holder)))
        for lane, given in zip(self.key, self.part.lanes_of(self.part.unpack(value)), strict=True):
            lanes[lane] = given
        return self.whole.pack(self.whole.form_of(lanes))


class Storage:
    """The whole value that a path reaches, or reaches some lanes of."""

    def __init__(self, links: tuple[Link, ...], trail: tuple[Any, ...], depth: int) -> None:
        self._init_storage(links, trail, depth)

    def _init_storage(self, links: tuple[Link, ...], trail: tuple[Any, ...], depth: int) -> None:
        self.links = links
        # The keys that lead to it, the same for every spelling of the path.
        self.trail = trail
        self.field = trail[0] if len(trail) == 1 else trail or None
        # How many links lead to the object that holds it.
        self.depth = depth
        # Whether the value is an object that others may animate directly.
        self.is_shared_object = False
        # Its field as each object on the way has it, once that is asked.
        self._fields: list[Any] | None = None

    def aliases(self, target: Any, held: list[Any]) -> list[Address]:
        """Its addresses now, other than the one under the target itself.

        The objects are added to `held`. Keep it while comparing addresses, or a getter's copy
        is freed, and the next copy of something else gets its id.
        """
        if self._fields is None:
            rests = [self.trail[index + 1 :] for index in range(self.depth)]
            self._fields = [rest[0] if len(rest) == 1 else rest for rest in rests]
        aliases: list[Address] = []
        holder = target
        for index in range(self.depth):
            link, following = self.links[index], self.links[index + 1]
            holder = link.get(holder)
            held.append(holder)
            if link.write_back and following.rebuilds:
                continue  # A write replaces this holder, so others that have it are not concerned.
            aliases.append((self._fields[index], identity_of(holder)))
        if self.is_shared_object:
            link = self.links[self.depth]
            holder = link.get(holder)
            held.append(holder)
            aliases.append((None, identity_of(holder)))
        return aliases


class Accessor:
    """Never changed once it is in use, so that all targets of one class can share it."""

    def __init__(self, path: Any, links: tuple[Link, ...], storage: Storage) -> None:
        self._init_accessor(path, links, storage)

    def _init_accessor(self, path: Any, links: tuple[Link, ...], storage: Storage) -> None:
        self.path = path
        self.links = links
        self.storage = storage
        # The type of the value as it was found, and as the field's rules and `mix` see it.
        self.found_kind: ValueType | None = None
        self.kind: ValueType = None  # type: ignore[assignment]
        self.storage_kind: ValueType = None  # type: ignore[assignment]
        self.mix: Mix = number
        # The storage's lane behind each of the value's lanes; None for the whole storage.
        self.lanes: tuple[int, ...] | None = None
        # A view, such as a rect's centre, lies at some distance from its lanes.
        self.is_view = False
        # For the first of a row of points that move as one: the lanes of a point.
        self.stride = 0
        self.skip_unchanged = False
        self.custom: Custom | None = None
        # How many of the value's lanes are animated; all but the alpha, for an RGB end.
        self.used = -1
        # For a dict or a list of values: its type, which only the built-in interpolators use,
        # and a mask of the lanes whose keys an end names.
        self.nested: ValueType | None = None
        self.named: Mask = -1
        # For a buffer: the memory that it covers, which other views may cover in part.
        # For a field with `facts`: its `Overlap`.
        self.region: Any = None
        self.facts: tuple[int, ...] | None = None
        self.variants: dict[object, Accessor] | None = None
        self.lookouts: list[Lookout] | None = None
        # See `Field` for `keep` and `notice`.
        self.keep: Any = None
        self.kept: Any = None
        self.notice: Any = None

    def seal(self) -> Accessor:
        """Derives what a call and a frame ask."""
        kind = self.kind or OPAQUE
        self.space: Space = space_for(kind, self.mix)
        self.storage_space: Space = space_for(self.storage_kind or OPAQUE, None)
        self.mask: Mask = -1
        self.full_mask: Mask = -1
        if not kind.opaque:
            lanes = self.lanes or range(kind.size)
            self.full_mask = sum([1 << lane for lane in lanes])
            self.mask = sum([1 << lane for lane in lanes[: self.used if self.used > 0 else None]])
            self.mask &= self.named
            for _ in range(self.storage_kind.size // self.stride - 1 if self.stride else 0):
                self.mask |= self.mask << self.stride
                self.full_mask |= self.full_mask << self.stride
        return self._seal_path()

    def _seal_path(self) -> Accessor:
        first = self.links[0]
        last = self.links[len(self.links) - 1]
        kind = self.kind or OPAQUE
        self.field: Any = self.storage.field
        self.has_aliases: bool = self.storage.depth > 0 or self.storage.is_shared_object
        self.needs_fitting: bool = self.kind is None or self.mix is not number
        self.is_number: bool = kind is NUMBER and self.mix is number
        is_short = kind.scalar or (2 <= kind.size <= 4 and kind.shape is None)
        self.is_straight: bool = is_short and (type(self.mix) is Mix or self.mix is color)
        # A colour's blend is straight only between ends that are equally opaque.
        self.has_alpha: bool = self.mix is color and kind.size == 4
        self.holds_forms: bool = not kind.limited and kind.build is None
        self.is_storage: bool = self.links == self.storage.links and self.kind is self.storage_kind
        # A path of attributes alone is followed without its links.
        self.stem: tuple[Any, ...] = ()
        self.leaf: Any = None
        if _are_plain_attributes(self.links):
            self.stem, self.leaf = tuple([link.key for link in self.links[:-1]]), last.key
        self.item: Any = first.key if len(self.links) == 1 and isinstance(first, Item) else None
        # A host's own function that stores the value in the target itself.
        self.setter: Any = None
        if len(self.links) == 1 and isinstance(first, Functions):
            functions: Functions = first
            self.setter = functions.setter
        is_attribute = len(self.links) == 1 and type(first) is Attribute
        # The name of a plain number that is an attribute of the target itself.
        self.attribute: Any = first.key if self.is_number and is_attribute else None
        # Whether no code stands behind it, so that it reads back as it was written.
        self.is_inert: bool = is_attribute and not first.computed and _stores_plainly(first)
        # Whether a write puts a fresh object in the place of one that others may hold.
        whole = self.lanes is None and not isinstance(last, (Itself, InPlace))
        self.swaps_object: bool = whole and self.storage.is_shared_object
        # Whether its path leads to an item, of what may be another tween's whole value.
        self.has_items: bool = _has_items(self.links)
        # A rect's centre lies at a distance from its corner that a change of size changes.
        self.resizes: bool = self.lanes is not None and self.mask > 3
        self.is_anchor: bool = self.is_view and not self.resizes
        # Whether a form can be written as it is, with no look at what is there.
        is_picky = (self.skip_unchanged and kind.limited) or self.notice is not None
        self.writes_blind: bool = self.used < 0 and self.mask == self.full_mask and not is_picky
        return self

    def with_key(self, path: Any, depth: int, key: Any) -> Accessor:
        """One like it, whose link at `depth` has another index or key."""
        old: Any = self.links[depth]
        item: Item = old
        link = item.with_key(key)
        links = _replaced(self.links, depth, link)
        own = self.storage
        storage = Storage.__new__(Storage)
        storage._init_storage(
            links if own.links is self.links else _replaced(own.links, depth, link),
            _replaced(own.trail, depth, key),
            own.depth,
        )
        storage.is_shared_object = own.is_shared_object
        return self._twin(path, links, storage)

    def remembers(self) -> bool:
        """Whether it holds something about one target, so that each tween needs its own."""
        for lookout in self.lookouts or ():
            if lookout.starts_dead:
                return True
        return self.keep is not None or self.facts is not None

    def for_one_tween(self, target: Any) -> Accessor:
        other = self._twin(self.path, self.links, self.storage)
        other.nested = self.nested
        if self.lookouts is not None:
            other.lookouts = [each.deeper(0) for each in self.lookouts]
        if self.keep is not None:
            other.kept = self.keep(fetch(self.links, target, len(self.links) - 1))
        if self.facts is not None:
            holder = identity_of(fetch(self.links, target, self.storage.depth))
            other.region = Overlap(holder, self.storage.trail[-1], self.facts)
        return other

    def _twin(self, path: Any, links: tuple[Link, ...], storage: Storage) -> Accessor:
        other = self._copy(links, storage)
        other.path, other.space, other.storage_space = path, self.space, self.storage_space
        other.mask, other.full_mask = self.mask, self.full_mask
        return other._seal_path()

    def addresses(self, target: Any, held: list[Any]) -> list[Address]:
        """All that its storage has now. See `Storage.aliases` for `held`."""
        return [(self.field, identity_of(target)), *self.storage.aliases(target, held)]

    def peek(self, target: Any) -> Any:
        """The value, or MISFIT if a target of the same class has another shape along this path."""
        if self.attribute is not None:
            value = getattr(target, self.attribute, None)
            return value if type(value) is float or type(value) is int else MISFIT
        try:
            for link in self.links:
                if type(target) is not link.holder_type or kind_of(target) is not link.holder_kind:
                    return MISFIT
                if not link.exists(target):
                    return MISFIT
                if link.hidden_by is not None and link.hidden_by in target.__dict__:
                    return MISFIT
                target = link.get(target)
        except (AttributeError, LookupError):
            return MISFIT
        if self.found_kind is None:
            if self.nested is not None or isinstance(target, (dict, list, tuple)):
                return MISFIT
        return target if kind_of(target) is self.found_kind else MISFIT

    def get(self, target: Any) -> Any:
        if self.leaf is None or self.stem:
            return fetch(self.links, target, len(self.links))
        return getattr(target, self.leaf)

    def read(self, target: Any) -> Form:
        return self.kind.unpack(self.get(target))

    def write(self, target: Any, form: Form) -> None:
        value = form if self.holds_forms else self.kind.pack(form)
        if self.nested is not None and self.kind is self.nested:
            value = merged(self.get(target), value)
        self.put(target, value)

    def write_between(self, target: Any, a: Form, b: Form, weight: float) -> None:
        value = None
        if self.is_straight and weight != 0.0 and weight != 1.0:
            fade: float = b[3] - a[3] if self.has_alpha else 0.0
            if fade == 0.0:
                value = self.kind.value_between(a, b, weight)
        if value is None:
            self.write(target, self.mix.between(self.kind, a, b, weight))
        else:
            self.put(target, value)

    def put(self, target: Any, value: Any) -> None:
        if self.lookouts is not None:
            self._look_out(target)
        if self.leaf is not None:
            for name in self.stem:
                target = getattr(target, name)
            setattr(target, self.leaf, value)
        elif self.item is not None:
            target[self.item] = value
        elif self.setter is not None:
            self.setter(target, value)
        else:
            store(self.links, 0, target, value)

    def _look_out(self, target: Any) -> None:
        lookout: Lookout
        for lookout in self.lookouts or ():
            lookout.check(fetch(self.links, target, lookout.depth))

    def write_if_changed(self, target: Any, form: Form, last: Form) -> Form:
        """Gives the rounded form, to be passed as `last` next time.

        Reading is as costly as writing, so it only confirms a value that looks unchanged.
        """
        form = self.kind.limit(form)
        if (last is not None and form != last) or form != self.read(target):
            self.put(target, self.kind.build_from(form))
        elif self.lookouts is not None:
            self._look_out(target)
        return form

    def get_storage(self, target: Any) -> Any:
        if self.is_storage:
            return self.get(target)
        return fetch(self.storage.links, target, len(self.storage.links))

    def write_storage(self, target: Any, kind: ValueType, form: Form) -> None:
        if self.is_storage and kind is self.kind:
            self.write(target, form)
        else:
            self._look_out(target)
            store(self.storage.links, 0, target, kind.pack(form))

    def narrow(self, stored: Form) -> Form:
        """Its own lanes of a form of the storage."""
        if self.lanes is None:
            return stored
        lanes = self.storage_kind.lanes_of(stored)
        return self.kind.form_of([lanes[lane] for lane in self.lanes])

    def widen(self, form: Form, stored: Form) -> Form:
        """A form of the storage, with its own lanes set to `form`."""
        if self.lanes is None:
            return form
        lanes, own = list(self.storage_kind.lanes_of(stored)), self.kind.lanes_of(form)
        for index in range(len(own)):
            lane = self.lanes[index]
            if self.stride:
                for other in range(lane + self.stride, len(lanes), self.stride):
                    lanes[other] += own[index] - lanes[lane]
            lanes[lane] = own[index]
        return self.storage_kind.form_of(lanes)

    def distance(self, target: Any) -> Form:
        """How far a view now lies from the lanes behind it."""
        stored = self.storage_kind.unpack(self.get_storage(target))
        return self.kind.add(self.read(target), self.narrow(stored), -1)

    def lane_at(self, index: int) -> int:
        return index if self.lanes is None else self.lanes[index]

    def fitted(self, mix: Mix | None, start: Any, end: Any) -> Accessor:
        """This accessor under the interpolator that will blend from `start` to `end`."""
        mix = mix or self.mix
        if self.nested is not None and mix.is_builtin:
            return self._fitted_to_keys(mix, mix.fit(self.nested, start, end), start, end)
        if self.kind is None and mix is number:
            mix = self._mix_for_text(start, end)
        return self.variant(mix, mix.fit(self.kind, start, end), -1)

    def _fitted_to_keys(self, mix: Mix, kind: ValueType, start: Any, end: Any) -> Accessor:
        """The keys that only the start has are left to other writers."""
        other = self._copy(self.links, self.storage)
        other.kind, other.storage_kind, other.mix = kind, kind, mix
        if kind.shape is not None:
            other.nested = kind
            if named_lanes(kind.shape, start).bit_count() == kind.size:
                other.named = named_lanes(kind.shape, end)
        return other.seal()

    def _mix_for_text(self, start: Any, end: Any) -> Mix:
        if isinstance(start, str):
            return color if are_color_texts(start, end) else _numbered
        if isinstance(start, (dict, list, tuple)):
            hint = (
                f"expected only numbers and vectors in it, and from 1 to {MOST_NUMBERS:,} numbers;"
                " pass mix=, or for more numbers use tweenery.array"
            )
        elif hasattr(start, "__len__") and getattr(start, "size", 0) + len(start) > MOST_LANES:
            hint = f"a value has at most {MOST_LANES} numbers; use tweenery.array"
        else:
            hint = "it is not made of numbers; pass mix=, or register its type"
        raise TypeError(f"it holds {brief(start)}; {hint}")

    def variant(self, mix: Mix, kind: ValueType, used: int) -> Accessor:
        if mix is self.mix and kind is self.kind and used == self.used:
            return self
        key = (mix, kind, used)
        if self.variants is None:
            self.variants = {}
        found = self.variants.get(key)
        if found is not None:
            return found
        other = self._copy(self.links, self.storage)
        other.kind, other.mix, other.used = kind, mix, used
        if kind.shape is not None:
            other.nested, other.named = kind, self.named
        other.storage_kind = kind if self.lanes is None else self._storage_kind_for(kind)
        if mix.is_builtin:  # A user's function may hold anything, so it is not kept.
            remember(self.variants, key, other)
        return other.seal()

    def in_place(self) -> Accessor:
        """This accessor, made to keep the object that the property holds."""
        kind = self.kind or self.nested
        if kind is None or kind.opaque or isinstance(self.links[-1], InPlace):
            return self
        if not self.swaps_object and kind is not self.nested:
            return self
        links = (*self.links[:-1], InPlace(self.links[-1], kind))
        storage = Storage(links, self.storage.trail, self.storage.depth)
        storage.is_shared_object = self.storage.is_shared_object
        other = self._copy(links, storage)
        other.nested, other.named = self.nested, self.named
        return other.seal()

    def behind(self, link: Link, path: Any) -> Accessor:
        """One like it, for a target from which `link` leads to its own."""
        own = self.storage
        storage = Storage((link, *own.links), (link.key, *own.trail), own.depth + 1)
        storage.is_shared_object = own.is_shared_object
        other = self._copy((link, *self.links), storage)
        other.path = path
        if self.lookouts is not None:
            other.lookouts = [each.deeper(1) for each in self.lookouts]
        return other.seal()

    def on_attribute(self, name: str) -> Accessor:
        """One like it, whose storage is that attribute. A view becomes a value of its own."""
        links: tuple[Link, ...] = (Attribute(name),)
        storage = Storage(links, (name,), 0)
        lanes = None if self.is_view else self.lanes
        if lanes is not None:
            links[0].write_back = True
            links += (SomeLanes(self.storage_kind, self.kind, lanes),)
        other = self._copy(links, storage)
        other.lanes, other.is_view, other.custom, other.skip_unchanged = lanes, False, None, False
        other.lookouts = other.keep = other.kept = other.notice = None
        other.stride, other.facts, other.region = 0, None, None
        other.storage_kind = self.kind if lanes is None else self.storage_kind
        other.found_kind = kind_of(self.kind.pack(self.kind.form_of([1] * self.kind.size)))
        return other.seal()

    def _copy(self, links: tuple[Link, ...], storage: Storage) -> Accessor:
        other = Accessor.__new__(Accessor)
        other._init_accessor(self.path, links, storage)
        other.lookouts, other.notice = self.lookouts, self.notice
        other.keep, other.kept = self.keep, self.kept
        other.found_kind, other.kind, other.mix = self.found_kind, self.kind, self.mix
        other.lanes, other.is_view, other.custom = self.lanes, self.is_view, self.custom
        other.storage_kind, other.used = self.storage_kind, self.used
        other.skip_unchanged, other.stride = self.skip_unchanged, self.stride
        if self.facts is not None:
            other.facts, other.region = self.facts, self.region
        return other

    def _storage_kind_for(self, kind: ValueType) -> ValueType:
        integer = list(self.storage_kind.integer)
        for index in range(0 if kind.opaque else kind.size):
            integer[self.lane_at(index)] = kind.integer[index]
        if tuple(integer) == self.storage_kind.integer:
            return self.storage_kind
        return self.storage_kind.variant(None, tuple(integer))

    def set_kind(self, kind: ValueType | None) -> None:
        self.kind = kind  # type: ignore[assignment]
        if self.lanes is None:
            self.storage_kind = self.kind
        self.mix = _for_kind(kind)

    def note_contents(self, value: Any) -> None:
        if self.kind is None and isinstance(value, (dict, list, tuple)):
            self.nested = nested_kind(value)
