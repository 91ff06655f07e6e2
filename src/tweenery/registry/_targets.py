"""What is known about classes of animated objects: their fields and their lifetime."""

from __future__ import annotations

import sys
import weakref
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from tweenery.registry._loading import forget, load_rules_for, new_cache, remember
from tweenery.registry._own_names import can_be_hidden, is_programs_own
from tweenery.registry._values import Role, ValueType


class Field:
    """What a class needs for one of its properties.

    Args:
        get: `get(target)`, where the usual attribute, key or method pair does not serve.
        set: `set(target, value)`, likewise.
        integer: Whether the field takes only integers; one bool, or one for each lane.
        low: Its least value.
        high: Its greatest value.
        role: `"color"` or `"quaternion"`, for a plain tuple or text that is one.
        value: The ValueType to use in place of the one that the current value has.
        shares: The field that this one is another name for, and which of its lanes:
            `("position", 0)`, `("rect", (0, 1))`, or `("position", None)` for all of it.
        exact: The shared lanes hold this field's very numbers, as `size` holds `width`, and
            not numbers at some distance from them, as `position` does for `center`.
        alias: A path from the same object to animate in its place, such as `"styles.opacity"`.
        fresh: Assign a new value even to change one lane, because the setter keeps or
            compares the object that it is given.
        refuse: Why this field cannot be animated, and what to do instead.
        per_class: From `find_field`: all objects of the class get this answer, so it is kept.
    """

    # For the built-in hosts. `through(link, holder)` may give a Field of the object one step
    # back on the path, to take the place of both steps.
    through: Callable[[Any, Any], Field | None] | None = None
    # A class whose property does nothing but hold an attribute, which is quicker to reach, and
    # that attribute's name.
    stored_as: tuple[type, str] | None = None
    # It describes a plain attribute that the host expects programs to assign.
    is_convention = False
    # `keep(holder)` gives something that each tween of the field keeps alive.
    keep: Callable[[Any], object] | None = None
    # `notice(track)` is told which tween's track is about to write.
    notice: Callable[[Any], object] | None = None
    # Its setter ignores an unchanged value more quickly than `skip_unchanged` could.
    is_cheap = False
    # It is the first point of the row of points that it shares, and takes the others with it.
    # This is the Field through which it reaches that row.
    leads: Field | None = None
    # Other fields say the same in other numbers. See `Overlap.facts`.
    facts: tuple[int, ...] | None = None

    def __init__(
        self,
        get: Callable[[Any], Any] | None = None,
        set: Callable[[Any, Any], object] | None = None,
        *,
        integer: bool | tuple[bool, ...] | None = None,
        low: float | tuple[float | None, ...] | None = None,
        high: float | tuple[float | None, ...] | None = None,
        role: Role | None = None,
        value: ValueType | None = None,
        shares: tuple[str, int | tuple[int, ...] | None] | None = None,
        exact: bool = False,
        alias: str | None = None,
        fresh: bool = False,
        refuse: str | None = None,
        per_class: bool = False,
    ) -> None:
        self.get = get
        self.set = set
        self.integer = integer
        self.low = low
        self.high = high
        self.role = role
        self.value = value
        self.shares = shares
        self.exact = exact
        self.alias = alias
        self.fresh = fresh
        self.refuse = refuse
        self.per_class = per_class


class Rules:
    """The registrations of a class and its bases, merged."""

    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.find_field: Callable[[Any, Any], Field | None] | None = None
        self.names: Callable[[Any], Iterable[str]] | None = None
        self.destroyed: Callable[[Any], object] | None = None
        self.starts_dead = False
        # Though it starts dead, it cannot come back once it has lived.
        self.lives_once = False
        self.identity: Callable[[Any], Hashable] | None = None
        self.stand_in: Callable[[Any], Any] | None = None
        self.is_view: Callable[[Any], bool] | None = None
        self.components: Callable[[Any], Iterable[Any]] | None = None
        self.lifeline: Callable[[Any], Callable[[Any], object]] | None = None
        self.prelude: Callable[[Any, Any], Callable[[Any], Any] | None] | None = None
        self.skip_unchanged = False
        # Makes a stricter `destroyed` for one owner, or for the target of one endless handle.
        self.abandoned: Callable[[Any], Callable[[Any], object]] | None = None
        # Its owner cannot work while its buffer is exported, so no export outlasts a write.
        self.lends_memory = False

    def field(self, target: object, name: Any) -> Field | None:
        found = self.fields.get(name)
        if found is not None:
            if id(found) not in _built_in or not is_programs_own(target, name, False):
                return found
            if found.is_convention and can_be_hidden(target.__class__, name):
                return found
        if self.find_field is None:
            return None
        if id(self.find_field) in _built_in and is_programs_own(target, name, True):
            return None
        return self.find_field(target, name)


# Shared by all classes with nothing registered, so that one comparison clears them.
NO_RULES = Rules()

_registered: dict[type | str, dict[str, Any]] = {}
# The fields and finders of the built-in hosts, by id. They give way to a program's own names.
_built_in: dict[int, object] = {}
_merged: dict[type, Rules] = new_cache()


def register_target(
    cls: type | str,
    *,
    fields: Mapping[str, Field] | None = None,
    find_field: Callable[[Any, Any], Field | None] | None = None,
    names: Callable[[Any], Iterable[str]] | None = None,
    destroyed: Callable[[Any], object] | None = None,
    starts_dead: bool | None = None,
    identity: Callable[[Any], Hashable] | None = None,
    stand_in: Callable[[Any], Any] | None = None,
    is_view: Callable[[Any], bool] | None = None,
    components: Callable[[Any], Iterable[Any]] | None = None,
    skip_unchanged: bool | None = None,
    lifeline: Callable[[Any], Callable[[Any], object]] | None = None,
    prelude: Callable[[Any, Any], Callable[[Any], Any] | None] | None = None,
) -> None:
    """Adds rules for objects of `cls` and its subclasses, as targets and as owners.

    Args:
        cls: A class, or its full name, such as `"tkinter.font.Font"`, if it may not be imported.
        fields: A `Field` for each property name that needs one.
        find_field: `find_field(target, name)`, for names that cannot be listed. None
            leaves the name to the usual rules.
        names: `names(target)` gives those that `find_field` knows, to suggest after a typo.
        destroyed: `destroyed(target)`, asked before each write, fire or resume.
        starts_dead: Whether a new object also looks destroyed, like a sprite in no
            group. Then only a change from alive to dead counts.
        identity: A hashable key that all wrappers of one object share.
        stand_in: Gives the object to animate in place of this one, such as for an id,
            or the object behind a proxy.
        is_view: Whether the object is a view of other storage, and must be held strongly.
        components: Gives the components of an entity.
        skip_unchanged: Do not write a rounded value again, because writes are costly.
        lifeline: `lifeline(target)` gives one handle its own `destroyed`, where a wrapper can
            outlive its object and come to stand for another.
        prelude: `prelude(target, name)` gives None, or a function that gets the target before
            each read or write of that name and returns it, such as to ask for a repaint.
    """
    if not isinstance(cls, type) and not (isinstance(cls, str) and "." in cls):
        raise TypeError(f"register_target takes a class or 'module.Class', not {cls!r}")
    functions = {
        "find_field": find_field,
        "names": names,
        "destroyed": destroyed,
        "identity": identity,
        "stand_in": stand_in,
        "is_view": is_view,
        "components": components,
        "lifeline": lifeline,
        "prelude": prelude,
    }
    for name, function in functions.items():
        if function is not None and not callable(function):
            raise TypeError(f"{name} must be a function, not {function!r}")
    for name, field in (fields or {}).items():
        if not isinstance(field, Field):
            raise TypeError(f"fields[{name!r}] must be a Field, not {field!r}")
    load_rules_of(cls)  # First, so that the caller's rules win over the host's.
    given = {**functions, "starts_dead": starts_dead, "skip_unchanged": skip_unchanged}
    entry = _registered.setdefault(cls, {"fields": {}})
    entry["fields"].update(fields or {})
    if sys._getframe(1).f_globals.get("__package__") == "tweenery.hosts":
        _built_in.update({id(rule): rule for rule in (find_field, *(fields or {}).values())})
    entry.update({name: rule for name, rule in given.items() if rule is not None})
    forget()


def register_inner(cls: type | str, **rules: Any) -> None:
    """Sets those attributes of `Rules` that only the built-in hosts use."""
    _registered.setdefault(cls, {"fields": {}}).update(rules)
    forget()


def load_rules_of(cls: type | str) -> None:
    """Loads the rules of the package that a class, or a dotted name, belongs to."""
    load_rules_for(cls if isinstance(cls, type) else type("Named", (), {"__module__": cls}))


def lineage(cls: type) -> list[type | str]:
    """A class and its bases, nearest first, each as itself and by its full name."""
    return [key for base in cls.__mro__ for key in (base, f"{base.__module__}.{base.__qualname__}")]


def rules_for(cls: type) -> Rules:
    rules = _merged.get(cls)
    if rules is not None:
        return rules
    load_rules_for(cls)
    entries = [_registered[base] for base in reversed(lineage(cls)) if base in _registered]
    rules = Rules() if entries else NO_RULES
    for entry in entries:
        fields = {**rules.fields, **entry["fields"]}
        if "destroyed" in entry:
            rules.starts_dead = False
        vars(rules).update(entry, fields=fields)
    return remember(_merged, cls, rules)


def rules_of(subject: Any) -> Rules:
    # `__class__` sees through a weak proxy, which `type` does not.
    return rules_for(subject.__class__)


def referent(subject: Any) -> Any:
    """The object behind a weak proxy, or the object itself."""
    cls = type(subject)
    if cls is subject.__class__:
        return subject
    if cls in weakref.ProxyTypes:
        return subject.__repr__.__self__
    stand_in = rules_for(cls).stand_in
    return subject if stand_in is None else stand_in(subject)


def _by_value(subject: Hashable) -> Hashable:
    return (subject,)


def _by_value_if_plain(subject: tuple[Any, ...]) -> Hashable:
    return (subject,) if all(type(part) in (str, int) for part in subject) else id(subject)


# Equal strings and numbers are one owner, whether or not they are one object.
register_target(str, identity=_by_value)
register_target(int, identity=_by_value)
register_target(tuple, identity=_by_value_if_plain)
