"""The fractions that offsets have left on integer fields, kept for the next offset there."""

from __future__ import annotations

import weakref
from functools import partial
from itertools import count, takewhile
from typing import Any

from tweenery._access.accessor import Accessor, Address
from tweenery._access.identity import identity_of

# The field of a loaded entry is this, its label and a number, until an offset claims it.
_LOADED = object()


class _Entry:
    __slots__ = ("group", "label", "remainder", "target")

    def __init__(self, target: Any, remainder: Any, group: str | None, label: str | None) -> None:
        # A weak reference.
        self.target = target
        # What `Mixer.remainder` gave. None once it is taken, so that a rollback knows who took it.
        self.remainder = remainder
        # The name of the group whose offset left it or took it.
        self.group = group
        # For a field that means nothing in another process: what stands for it there.
        self.label = label


class Remainders:
    def __init__(self) -> None:
        self._entries: dict[Address, _Entry] = {}

    def keep(
        self, accessor: Accessor, key: Any, target: Any, remainder: Any, group: str | None
    ) -> None:
        if remainder is not None and type(target).__weakrefoffset__:
            self._put((accessor.field, key), target, remainder, group, _label_of(accessor))

    def take(self, accessor: Accessor, key: Any, target: Any, group: str | None) -> Any:
        if not self._entries:
            return None
        address: Address | None = (accessor.field, key)
        if address not in self._entries:
            address = self._loaded_for(accessor, key, target)
        if address is None:
            return None
        entry = self._entries[address]
        remainder, entry.remainder, entry.group = entry.remainder, None, group
        return remainder

    def _loaded_for(self, accessor: Accessor, key: Any, target: Any) -> Address | None:
        """Of several with one label, the one that was left on the value that shows."""
        label, entries = _label_of(accessor), self._entries
        if label is None:
            return None
        places = takewhile(entries.__contains__, (((_LOADED, label, n), key) for n in count()))
        found = [address for address in places if entries[address].remainder is not None]
        if len(found) > 1:
            kind = accessor.storage_kind
            shown = kind.lanes_of(kind.unpack(accessor.get_storage(target)))
            found.sort(key=lambda address: entries[address].remainder[0] != shown)
        return found[0] if found else None

    def _put(self, address: Address, target: Any, *rest: Any) -> None:
        reference = weakref.ref(target, partial(self._entries.pop, address))
        self._entries[address] = _Entry(reference, *rest)

    # Saving.

    def memento(self) -> Memento:
        found = {
            address: (each.target(), each.remainder, each.group, each.label)
            for address, each in self._entries.copy().items()
        }
        return {address: each for address, each in found.items() if each[0] is not None}

    def recall(self, memento: Memento, group: str | None) -> None:
        """With a `group`, only where that group has left or taken a remainder, then or since."""
        now = {a for a, entry in self._entries.copy().items() if group in (None, entry.group)}
        for address in now:
            self._entries.pop(address, None)
        for address, (target, remainder, then, label) in memento.items():
            if group in (None, then) or address in now:
                self._put(address, target, remainder, then, label)


# By address: the target, and the other fields of its `_Entry`.
Memento = dict[Address, tuple[Any, ...]]


def stored(memento: Memento, group: str | None) -> list[Any]:
    return [
        (field if label is None else None, target, remainder, then, label)
        for (field, _), (target, remainder, then, label) in memento.items()
        if remainder is not None and group in (None, then)
    ]


def loaded(rows: list[Any]) -> Memento:
    memento: Memento = {}
    for field, target, remainder, *rest in rows:
        group, label = rest or (None, None)  # Some saves of format 1 have neither.
        key = identity_of(target)
        if label is not None:
            field = next(
                (_LOADED, label, n) for n in count() if ((_LOADED, label, n), key) not in memento
            )
        memento[field, key] = (target, remainder, group, label)
    return memento


def _label_of(accessor: Accessor) -> str | None:
    """None if its field is made of names and indices."""
    field, path = accessor.field, accessor.path
    if type(field) is str or field is None:
        return None
    if all([type(key) in (str, int) for key in (field if type(field) is tuple else [field])]):
        return None
    if accessor.custom is None:
        return str(path)
    codes = [getattr(each, "__code__", None) for each in vars(path).values()]
    names = [name for code in codes if code for name in (code.co_qualname, *code.co_names)]
    return " ".join([type(path).__qualname__, *names])
