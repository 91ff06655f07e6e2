"""The names and the words under which fields are stored, which outlast the kernel's own.

A field that has no spelling here is stored as it is, under its name less the underscore. When a
field is renamed, split, merged or added, a spelling keeps the stored form as it was. What is
stored for a field that no longer exists is passed over.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from tweenery._clips.playing import Sampled
from tweenery._clips.sampler import ASSIGNED, BLENDED, VERBATIM, Sampler
from tweenery._kernel import states
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import Settings
from tweenery._saving.kinds import Kind
from tweenery._tween import roles
from tweenery._tween.track import Track

REQUIRED: Any = object()


class Spelling(NamedTuple):
    """One stored value, and how to get it from these fields of an object and put it back."""

    fields: tuple[str, ...]
    read: Callable[[Any], Any]
    write: Callable[[Any, Any], object]
    absent: Any = REQUIRED
    """What stands in for it in a save from before it was added."""
    is_list: bool = False
    """Whether its items are stored one by one, and so stay the very values of other fields."""


def as_it_is(field: str, absent: Any = REQUIRED) -> Spelling:
    def write(holder: Any, value: Any) -> None:
        setattr(holder, field, value)

    return Spelling((field,), attrgetter(field), write, absent)


def in_words(fields: str, **meanings: Any) -> Spelling:
    """A word for each value of a field, or for each tuple of the values of several."""
    names = tuple(fields.split())
    words, read = {value: word for word, value in meanings.items()}, attrgetter(*names)

    def write(holder: Any, word: str) -> None:
        values = meanings[word] if len(names) > 1 else [meanings[word]]
        for name, value in zip(names, values, strict=True):
            setattr(holder, name, value)

    return Spelling(names, lambda holder: words[read(holder)], write)


# By class, which covers its subclasses, and then by stored name.
SPELLINGS: dict[type, dict[str, Spelling]] = {
    Handle: {
        "life": in_words(
            "_life",
            created=states.CREATED,
            playing=states.RUNNING,
            paused=states.PAUSED,
            complete=states.ENDED,
            killed=states.DEAD,
        ),
        "phase": in_words(
            "_phase", before=states.BEFORE, leg=states.LEG, gap=states.GAP, after=states.AFTER
        ),
    },
    Track: {
        "role": in_words("role", sets=roles.SETS, adds=roles.ADDS, wobbles=roles.WOBBLES),
        "stage": in_words("_stage", off=0, waiting=1, moving=2),
    },
    Sampled: {"how": in_words("how", blended=BLENDED, verbatim=VERBATIM, assigned=ASSIGNED)},
    # An animator that holds a pose knows that by the identity of its value.
    Sampler: {"forms": as_it_is("forms")._replace(is_list=True)},
    Settings: {
        "fill": in_words(
            "restores shows_start",
            forwards=(False, False),
            none=(True, False),
            backwards=(True, True),
            both=(False, True),
        ),
        "capture": in_words("captures_early", start=False, play=True),
        "loop_type": in_words(
            "loop_type", restart=states.RESTART, yoyo=states.YOYO, incremental=states.INCREMENTAL
        ),
    },
}


class StoredForm:
    """The stored form of a kind: a name for each value."""

    def __init__(self, kind: Kind) -> None:
        spelt: dict[str, Spelling] = {}
        for cls in reversed(kind.cls.__mro__):
            spelt |= SPELLINGS.get(cls, {})
        covered = {field for each in spelt.values() for field in each.fields}
        plain = [field for field in kind.fields if field not in covered]
        self._spellings = {field.lstrip("_"): as_it_is(field) for field in plain} | spelt
        self._readers = [each.read for each in self._spellings.values()]
        self._kind = kind
        self.names = tuple(self._spellings)
        self.required = [name for name, each in self._spellings.items() if each.absent is REQUIRED]
        # Those of the lists and dicts, whose items may be parts.
        self.lists = [name for name, each in self._spellings.items() if self._is_list(each)]

    def _is_list(self, spelling: Spelling) -> bool:
        return spelling.is_list or any([field in self._kind.lists for field in spelling.fields])

    def read(self, holder: Any) -> list[Any]:
        return [read(holder) for read in self._readers]

    def write(self, holder: Any, name: str, value: Any) -> None:
        self._spellings[name].write(holder, value)

    def fill(self, holder: Any, stored: dict[str, Any]) -> None:
        for name, spelling in self._spellings.items():
            value = stored.get(name, spelling.absent)
            if value is REQUIRED:
                raise ValueError(f"this save is damaged: a {self._kind.name} in it has no {name!r}")
            spelling.write(holder, value)


form_of = cache(StoredForm)
