"""Walks a path over a real target, once, to make its Accessor."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tweenery import mix
from tweenery._access.accessor import Accessor, Storage
from tweenery._access.components import Component, find_component
from tweenery._access.links import (
    Attribute,
    Functions,
    Item,
    Itself,
    Lanes,
    Link,
    Lookout,
    Methods,
    check_alive,
)
from tweenery._access.members import (
    check_setter,
    find_member,
    is_integral,
    missing_member,
    other_spellings,
    unshared,
)
from tweenery._access.paths import MOST_SEGMENTS, split_path
from tweenery._errors import brief
from tweenery.registry._kinds import kind_of
from tweenery.registry._own_names import can_be_hidden, declaration
from tweenery.registry._targets import Field, rules_of
from tweenery.registry._values import ValueType

_NO_FIELD = Field()
_NOTHING = Link(None, False)


class Walk:
    def __init__(self, target: Any, path: Any) -> None:
        self.path = path
        self.links: list[Link] = []
        # The target, then what each link gave.
        self.objects = [target]
        self.kind = kind_of(target)
        self.field = _NO_FIELD
        self.in_component = False
        # False once the result depends on more than the types along the path.
        self.reusable = True
        self.skip_unchanged = False
        self.aliases = 0
        # The name that the next link answers to, unless its holder has an attribute of that name.
        self.hidden_by: str | None = None
        self.notice: Any = None
        # Where the storage is, once the path has entered a value.
        self.storage: Storage | None = None
        self.storage_kind: ValueType | None = None
        self.lanes: tuple[int, ...] | None = None
        self.is_view = False
        self.stride = 0
        self.facts: tuple[int, ...] | None = None

    def accessor(self) -> Accessor:
        target, path = self.objects[0], self.path
        whole_key = not isinstance(path, str) or (isinstance(target, Mapping) and path in target)
        segments: list[Any] = [path] if whole_key else split_path(path)
        self.reusable = not isinstance(target, Mapping) or segments == [path]
        while segments:
            try:
                taken = self._take_lane(segments[0]) or self._take_member(segments)
            except Exception:
                check_alive(self.objects[-1])
                raise
            del segments[:taken]
        found_kind = kind_of(self.objects[-1])
        if not self.links[-1].settable:
            self._write_in_place()
        self._plan_write_back()
        for holder, link in zip(self.objects, self.links, strict=False):
            if link.write_back or link is self.links[-1]:
                check_setter(holder, link)
        storage = self.storage or self._storage_here(tuple(self.links))
        accessor = Accessor(path, tuple(self.links), storage)
        accessor.found_kind = found_kind
        accessor.lanes = self.lanes
        accessor.is_view, accessor.stride = self.is_view, self.stride
        accessor.skip_unchanged = self.skip_unchanged
        accessor.storage_kind = self.storage_kind  # type: ignore[assignment]
        accessor.lookouts = self._lookouts() or None
        accessor.keep, accessor.notice = self.field.keep, self.notice
        if self.facts and any([self.facts[lane] for lane in self.lanes or range(len(self.facts))]):
            accessor.facts = self.facts
        accessor.set_kind(self.kind)
        accessor.note_contents(self.objects[-1])
        if self.field.role == "color":
            accessor.mix = mix.color
        return accessor.seal()

    def depth_of_item(self, key: Any) -> int:
        """Which link takes this index or key, if any other could stand in its place. Or -1."""
        depths = [depth for depth, link in enumerate(self.links) if link.key == key]
        if len(depths) != 1 or self.aliases:
            return -1
        link, rules = self.links[depths[0]], rules_of(self.objects[depths[0]])
        if not isinstance(link, Item) or type(link.key) is not type(key):
            return -1
        return -1 if link.holder_kind or rules.fields or rules.find_field else depths[0]

    def _lookouts(self) -> list[Lookout]:
        lookouts = []
        for depth in range(1, len(self.links)):
            rules = rules_of(self.objects[depth])
            if rules.destroyed is not None and not isinstance(self.links[depth - 1], Component):
                lookouts.append(Lookout(depth, rules.destroyed, rules.starts_dead))
        return lookouts

    def _follow(self, link: Link) -> None:
        holder = self.objects[-1]
        link.hidden_by, self.hidden_by = self.hidden_by, None
        link.holder_type, link.holder_kind = type(holder), kind_of(holder)
        if holder.__class__ is not type(holder):  # Proxies of all classes have one type.
            self.reusable = False
        self.objects.append(link.get(holder))
        self.links.append(link)

    def _take_lane(self, segment: Any) -> int:
        kind = self.kind
        if kind is None or kind.scalar:
            return 0
        holder = self.objects[-1]
        if kind.keys and isinstance(kind.keys[0], tuple):  # In a grid, an index gives a row.
            return 0
        if isinstance(segment, str) and segment.isdecimal():
            segment = int(segment)
        lane = kind.lane(segment)
        lanes = kind.views.get(segment) if lane is None else lane
        if lanes is None:
            return 0
        in_place = kind.keys is not None and not self.field.fresh
        if not in_place and not self.links and _has_methods_for(holder, segment):
            return 0
        if self.storage is None:
            self.storage = self._storage_here((*self.links, Itself(kind, in_place)))
            self.storage_kind = kind
        key = segment if lane is None else kind.keys[lane] if in_place else lane  # type: ignore[index]
        if not in_place:
            self._follow(Lanes(key, kind, lanes))
        else:
            self._follow(Attribute(key, True, lane is None) if isinstance(key, str) else Item(key))
        chosen = (lanes,) if isinstance(lanes, int) else lanes
        self.lanes = chosen if self.lanes is None else tuple(self.lanes[each] for each in chosen)
        self.is_view = self.is_view or lane is None
        self.kind = kind.part(lanes)
        self.field = _NO_FIELD
        return 1

    def _take_member(self, segments: list[Any]) -> int:
        """Follows the first segment or more. Returns how many it took: none, after an alias."""
        holder, name = self.objects[-1], segments[0]
        if isinstance(name, int) and name < 0:
            self.reusable = False
        self._introduce(holder)
        prelude = self._prelude(holder, name)
        link, field = self._member(holder, name)
        self._note_hiding(holder, name, link, field)
        if field.through is not None and len(segments) == 1 and self.links:
            earlier = field.through(self.links[-1], self.objects[-2])
            if earlier is not None:
                self.objects.pop()
                holder, field, self.hidden_by = self.objects[-1], earlier, None
                link = Functions((self.links.pop().key, name), field.get, field.set, _NOTHING)
        if field.alias is not None:
            self._expand(segments, field.alias)
            return 0
        if link is None and isinstance(name, str):
            self.reusable = False
            component = find_component(holder, segments)
            if component is not None:
                self._follow(component[0])
                self.in_component, self.kind = True, kind_of(self.objects[-1])
                return component[1]
            for spelling in other_spellings(name, self.in_component):
                link, field = (link, field) if link else self._member(holder, spelling)
        if link is None:
            raise missing_member(holder, name)
        if isinstance(link, Methods) and not link.settable and link.getter == name:
            raise TypeError(
                f"{type(holder).__name__}.{name} is a method with no setter beside it;"
                " use a Property(get, set)"
            )
        if (len(segments) > 1 and not field.fresh) or not link.settable:
            link = unshared(holder, link)
        if field.stored_as is not None and isinstance(link, Attribute):
            link.name = name
        if prelude is not None:
            self._follow(prelude)
        self._follow(link)
        self.field, self.notice, self.facts = field, field.notice, field.facts
        self.kind = _ruled_kind(self.objects[-1], field, is_integral(holder, link))
        self.skip_unchanged = self.skip_unchanged or rules_of(holder).skip_unchanged
        self.skip_unchanged = self.skip_unchanged and not field.is_cheap
        self.storage, self.lanes, self.is_view, self.stride = None, None, False, 0
        if field.shares is not None:
            self._share(holder, *field.shares, field)
        return 1

    def _note_hiding(self, holder: Any, name: Any, link: Link | None, field: Field) -> None:
        """Of two objects of a class, one may have its own attribute where the other has none."""
        if not isinstance(name, str) or not can_be_hidden(type(holder), name):
            return
        if field is _NO_FIELD and not isinstance(link, Methods):
            rules = rules_of(holder)
            if link is not None and (name in rules.fields or rules.find_field is not None):
                self.reusable = self.reusable and kind_of(link.get(holder)) is not None
        elif name not in getattr(holder, "__dict__", (name,)):
            self.hidden_by = self.hidden_by or name

    def _introduce(self, holder: Any) -> None:
        """Some hosts can tell that an object is destroyed only if `stand_in` has met it."""
        rules = rules_of(holder)
        if self.links and rules.stand_in is not None and rules.destroyed is not None:
            rules.stand_in(holder)
            self.reusable = False

    def _prelude(self, holder: Any, name: Any) -> Link | None:
        """A link from the holder to itself, for what its host does first. It is tried at once."""
        find = rules_of(holder).prelude
        prelude = None if find is None else find(holder, name)
        if prelude is None:
            return None
        prelude(holder)
        return Functions("", prelude, None, _NOTHING)

    def _expand(self, segments: list[Any], alias: str) -> None:
        self.aliases += 1
        if self.aliases > MOST_SEGMENTS:
            raise ValueError(f"the aliases of {brief(self.path)} go round in a circle at {alias!r}")
        segments[:1] = split_path(alias)

    def _member(self, holder: Any, name: Any) -> tuple[Link | None, Field]:
        rules = rules_of(holder)
        field = rules.field(holder, name) or _NO_FIELD
        if field is not _NO_FIELD and field is not rules.fields.get(name) and not field.per_class:
            self.reusable = False
        if field.refuse is not None:
            raise TypeError(f"{type(holder).__name__}.{name} cannot be animated: {field.refuse}")
        if field.alias is not None:
            return None, field
        if field.stored_as is not None and declaration(type(holder), name)[0] is field.stored_as[0]:
            if hasattr(holder, field.stored_as[1]):
                return Attribute(field.stored_as[1]), field
        if field.get is not None and field.set is not None:
            return Functions(name, field.get, field.set, _NOTHING), field
        link = find_member(holder, name)
        if field.get is None and (field.set is None or link is None):
            return link, field
        return Functions(name, field.get, field.set, link or _NOTHING), field

    def _share(
        self, holder: Any, name: str, lanes: int | tuple[int, ...] | None, sharer: Field
    ) -> None:
        rules = rules_of(holder)
        if name in rules.fields and rules.field(holder, name) is not rules.fields[name]:
            self.reusable = False  # The program has taken that name for something else.
            return
        link, field = self._member(holder, name)
        if link is None:
            raise missing_member(holder, name)
        if sharer.leads is not None and self.kind is not None:
            field, self.stride = sharer.leads, self.kind.size
            link = Functions(name, field.get, field.set, _NOTHING)
        before, self.facts = self.links[:-1], field.facts
        trail = tuple(each.name for each in (*before, link))
        self.storage = Storage((*before, link), trail, len(before))
        self.storage_kind = _ruled_kind(link.get(holder), field, False)
        if self.storage_kind is not None:
            lanes = tuple(range(self.storage_kind.size)) if lanes is None else lanes
            self.lanes = (lanes,) if isinstance(lanes, int) else lanes
            self.is_view = not sharer.exact

    def _storage_here(self, links: tuple[Link, ...]) -> Storage:
        """The storage of the value that the walk has reached."""
        named = [link for link in links if link.key is not None]
        storage = Storage(links, tuple(link.name for link in named), max(len(named) - 1, 0))
        is_mutable = self.kind is not None and self.kind.keys is not None
        if named and is_mutable and not self.field.fresh:
            storage.is_shared_object = self._is_alias(len(named) - 1)
        return storage

    def _is_alias(self, index: int) -> bool:
        """Whether a link gives the object that its holder keeps, and not a copy."""
        part, again = self.objects[index + 1], self.links[index].get(self.objects[index])
        identity = rules_of(part).identity
        return again is part or (identity is not None and identity(again) == identity(part))

    def _write_in_place(self) -> None:
        kind = self.kind
        if kind is None or kind.keys is None or not self._is_alias(len(self.links) - 1):
            raise self._read_only(len(self.links) - 1)
        value = self.objects[-1]
        field = rules_of(value).field(value, kind.keys[0])
        if field is not None and field.refuse is not None:
            raise TypeError(f"{brief(self.path)} cannot be animated: {field.refuse}")
        self._follow(Itself(kind, True))

    def _plan_write_back(self) -> None:
        rebuilt = self.links[-1].rebuilds
        for index in reversed(range(len(self.links) - 1)):
            link = self.links[index]
            is_value = kind_of(self.objects[index + 1]) is not None
            copied = link.computed and not self._is_alias(index)
            if (rebuilt or (copied and is_value)) and not link.settable:
                raise self._read_only(index)
            link.write_back = rebuilt or (link.settable and link.computed and (copied or is_value))
            rebuilt = link.write_back and link.rebuilds
        if rebuilt:
            raise TypeError(
                f"{type(self.objects[0]).__name__} is immutable, so its {brief(self.path)} cannot"
                " change; animate the object that holds it, or use tweenery.value"
            )

    def _read_only(self, index: int) -> TypeError:
        holder, value = self.objects[index : index + 2]
        return TypeError(
            f"{brief(self.path)} is read-only: {type(holder).__name__} has no way to store"
            f" another {type(value).__name__} there; animate what it is computed from"
        )


def _has_methods_for(holder: Any, name: object) -> bool:
    if name in rules_of(holder).fields:
        return True
    return isinstance(name, str) and isinstance(find_member(holder, name), Methods)


def _ruled_kind(value: Any, field: Field, annotated_int: bool) -> ValueType | None:
    kind = field.value or kind_of(value)
    if kind is None:
        return None
    integer = True if annotated_int and field.integer is None else field.integer
    # A colour of no stated range gets one from its two ends.
    role = None if field.role == "color" and field.high is None else field.role
    if role is None and integer is None and field.low is None and field.high is None:
        return kind
    return kind.variant(role, integer, field.low, field.high)
