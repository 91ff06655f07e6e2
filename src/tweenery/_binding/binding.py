"""A path that has been worked out: its links, its value's type and the storage behind it."""

from __future__ import annotations

from typing import Any

from tweenery._binding.links import Attribute, Item, Itself, Link
from tweenery._core.watch import identity_of
from tweenery._errors import brief
from tweenery.mix import _for_kind, color, number
from tweenery.mix._base import Mix
from tweenery.registry._colors import are_color_texts
from tweenery.registry._kinds import MOST_LANES, kind_of
from tweenery.registry._targets import rules_for
from tweenery.registry._values import NUMBER, Form, ValueType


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
    """Whether no link has more to do, such as to ask if its holder is destroyed."""
    for link in links:
        if type(link) is not Attribute or link.write_back:
            return False
        rules = rules_for(link.holder_type or object)
        if rules.destroyed is not None and not rules.starts_dead:
            return False
    return True


class InPlace(Link):
    """A whole value that is changed in place, because another tween has it as its target."""

    def __init__(self, link: Link, kind: ValueType) -> None:
        Link.__init__(self, link.key)
        self.link = link
        self.itself = Itself(kind, True)

    def get(self, holder: Any) -> Any:
        return self.link.get(holder)

    def put(self, holder: Any, value: Any) -> Any:
        return self.link.put(holder, self.itself.put(self.link.get(holder), value))


class Storage:
    """The whole value that a path reaches, or reaches some lanes of."""

    def __init__(self, links: tuple[Link, ...], trail: tuple[Any, ...], depth: int) -> None:
        self.links = links
        # The keys that lead to it, the same for every spelling of the path.
        self.trail = trail
        self.field = trail[0] if len(trail) == 1 else trail or None
        # How many links lead to the object that holds it.
        self.depth = depth
        # Whether the value is an object that others may animate directly.
        self.is_shared_object = False

    def addresses(
        self, target: Any, key: object, held: list[Any] | None = None
    ) -> list[tuple[object, object]]:
        """Each (object, field) under which it can be named now, the target's own first.

        The objects are added to `held`. Keep it while comparing addresses, or a getter's copy
        is freed, and the next copy of something else gets its id.
        """
        addresses: list[tuple[object, object]] = [(key, self.field)]
        holder = target
        for index in range(self.depth):
            link = self.links[index]
            holder = link.get(holder)
            if held is not None:
                held.append(holder)
            if link.write_back and self.links[index + 1].rebuilds:
                continue  # A write replaces this holder, so others that have it are not concerned.
            rest = self.trail[index + 1 :]
            addresses.append((identity_of(holder), rest[0] if len(rest) == 1 else rest))
        if self.is_shared_object:
            link = self.links[self.depth]
            holder = link.get(holder)
            if held is not None:
                held.append(holder)
            addresses.append((identity_of(holder), None))
        return addresses


class Binding:
    """Never changed once it is in use, so that all targets of one class can share it."""

    def __init__(self, path: Any, links: tuple[Link, ...], storage: Storage) -> None:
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
        self.skip_unchanged = False
        self.custom: Any = None
        # How many of the value's lanes are animated; all but the alpha, for an RGB end.
        self.used = -1
        self.variants: dict[object, Binding] = {}

    def seal(self) -> Binding:
        """Derives what the frame loop asks."""
        first = self.links[0]
        self.direct = len(self.links) == 1 and not self.storage.is_shared_object
        self.needs_fitting = self.kind is None or self.mix is not number
        plain = self.kind is NUMBER and self.mix is number and len(self.links) == 1
        self.attribute = first.key if plain and type(first) is Attribute else None
        self.item = first.key if plain and isinstance(first, Item) else None
        self.holds_forms = (
            self.kind is not None and not self.kind.limited and self.kind.build is None
        )
        self.is_storage = self.links == self.storage.links and self.kind is self.storage_kind
        # A path of attributes alone is followed without its links.
        self.stem = tuple([link.key for link in self.links[:-1]])
        self.leaf = self.links[-1].key if _are_plain_attributes(self.links) else None
        if self.kind is None or self.kind.opaque:
            self.mask = self.full_mask = -1
        else:
            lanes = self.lanes or range(self.kind.size)
            self.full_mask = sum([1 << lane for lane in lanes])
            self.mask = sum([1 << lane for lane in lanes[: self.used if self.used > 0 else None]])
        return self

    def holds_for(self, target: Any) -> bool:
        """Whether a target of the same class has the same shape along this path."""
        try:
            for link in self.links:
                if type(target) is not link.holder_type or kind_of(target) is not link.holder_kind:
                    return False
                if not link.exists(target):
                    return False
                target = link.get(target)
        except (AttributeError, LookupError):
            return False
        return kind_of(target) is self.found_kind

    def get(self, target: Any) -> Any:
        if self.leaf is None or self.stem:
            return fetch(self.links, target, len(self.links))
        return getattr(target, self.leaf)

    def read(self, target: Any) -> Form:
        return self.kind.unpack(self.get(target))

    def write(self, target: Any, form: Form) -> None:
        value = form if self.holds_forms else self.kind.pack(form)
        if self.leaf is None:
            store(self.links, 0, target, value)
            return
        for name in self.stem:
            target = getattr(target, name)
        setattr(target, self.leaf, value)

    def put_number(self, target: Any, number: Any) -> None:
        """The write of a binding that has an `attribute` or an `item`."""
        if self.attribute is not None:
            setattr(target, self.attribute, number)
        else:
            target[self.item] = number

    def write_if_changed(self, target: Any, form: Form, last: Form) -> Form:
        """Gives the rounded form, to be passed as `last` next time.

        Reading is as costly as writing, so it only confirms a value that looks unchanged.
        """
        form = self.kind.limit(form)
        if (last is not None and form != last) or form != self.read(target):
            store(self.links, 0, target, self.kind.build_from(form))
        return form

    def read_storage(self, target: Any) -> tuple[Any, ...]:
        links = self.storage.links
        return self.storage_kind.lanes_of(
            self.storage_kind.unpack(fetch(links, target, len(links)))
        )

    def lane_at(self, index: int) -> int:
        return index if self.lanes is None else self.lanes[index]

    def fitted(self, mix: Mix | None, start: Any, end: Any) -> Binding:
        """This binding under the interpolator that will blend from `start` to `end`."""
        if mix is None:
            mix = self.mix
            if self.kind is None and mix is number:
                mix = self._mix_for_text(start, end)
        return self.variant(mix, mix.fit(self.kind, start, end), -1)

    def _mix_for_text(self, start: Any, end: Any) -> Mix:
        if are_color_texts(start, end):
            return color
        if isinstance(start, str):
            hint = "pass mix=tweenery.mix.text or tweenery.mix.color"
        elif hasattr(start, "__len__") and getattr(start, "size", 0) + len(start) > MOST_LANES:
            hint = f"a value has at most {MOST_LANES} numbers; use tweenery.array"
        else:
            hint = "it is not made of numbers; pass mix=, or register its type"
        raise TypeError(f"it holds {brief(start)}; {hint}")

    def variant(self, mix: Mix, kind: ValueType, used: int) -> Binding:
        if mix is self.mix and kind is self.kind and used == self.used:
            return self
        key = (mix, kind, used)
        found = self.variants.get(key)
        if found is not None:
            return found
        other = self._copy(self.links, self.storage)
        other.kind, other.mix, other.used = kind, mix, used
        other.storage_kind = kind if self.lanes is None else self._storage_kind_for(kind)
        if mix.is_builtin:  # A user's function may hold anything, so it is not kept.
            self.variants[key] = other
        return other.seal()

    def swaps_object(self) -> bool:
        """Whether a write puts a fresh object in the place of one that others may hold."""
        whole = self.lanes is None and not isinstance(self.links[-1], (Itself, InPlace))
        return whole and self.storage.is_shared_object

    def in_place(self) -> Binding:
        """This binding, made to keep the object that the property holds."""
        if not self.swaps_object() or self.kind.opaque:
            return self
        links = (*self.links[:-1], InPlace(self.links[-1], self.kind))
        storage = Storage(links, self.storage.trail, self.storage.depth)
        storage.is_shared_object = True
        return self._copy(links, storage).seal()

    def _copy(self, links: tuple[Link, ...], storage: Storage) -> Binding:
        other = Binding(self.path, links, storage)
        other.found_kind, other.kind, other.mix = self.found_kind, self.kind, self.mix
        other.lanes, other.is_view, other.custom = self.lanes, self.is_view, self.custom
        other.storage_kind, other.used = self.storage_kind, self.used
        other.skip_unchanged = self.skip_unchanged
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
