"""Works out how to reach one named part of an object."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType, MethodType
from typing import Any

from tweenery._access.components import component_names
from tweenery._access.links import (
    Attribute,
    Defaulted,
    Frozen,
    Functions,
    Item,
    Key,
    Link,
    Methods,
    is_mutable_data,
)
from tweenery._checks import can_take
from tweenery._errors import brief, suggest
from tweenery.registry._kinds import annotated_numbers, annotation_of, kind_of
from tweenery.registry._own_names import MISSING, declaration
from tweenery.registry._targets import rules_of


def find_member(holder: Any, name: Any) -> Link | None:
    """A key, an index, an attribute or a pair of methods."""
    if isinstance(holder, Mapping):
        if isinstance(name, str) and name not in holder and name.isdecimal():
            name = int(name)
        if name in holder:
            return Key(name, hasattr(holder, "__setitem__"))
        return _attribute(holder, name) if isinstance(name, str) else None
    if isinstance(name, str) and not name.isdecimal():
        return _attribute(holder, name)
    if isinstance(name, (int, str)):
        return _index(holder, int(name))
    if isinstance(name, tuple) and hasattr(holder, "__setitem__"):
        return Item(name)
    return None


def _index(holder: Any, index: int) -> Link | None:
    if not hasattr(holder, "__getitem__"):
        return None
    if hasattr(holder, "__len__"):
        if not -len(holder) <= index < len(holder):
            return None
        index %= len(holder)
    if isinstance(holder, tuple):
        return Frozen(index)
    return Item(index, hasattr(holder, "__setitem__"), not isinstance(holder, list))


def _attribute(holder: Any, name: str) -> Link | None:
    cls = type(holder)
    declared = _declared(cls, name)
    # An AttributeError from inside a property's getter is the user's to see.
    value = (
        getattr(holder, name) if isinstance(declared, property) else getattr(holder, name, MISSING)
    )
    if value is MISSING or _is_method(value):
        return _methods(holder, name, value is not MISSING)
    if isinstance(holder, tuple) and name in getattr(holder, "_fields", ()):
        return Frozen(holder._fields.index(name))  # type: ignore[attr-defined]
    if getattr(getattr(cls, "__dataclass_params__", None), "frozen", False):
        return Frozen(name) if name in cls.__dataclass_fields__ else Attribute(name, False)
    settable = _is_settable(holder, name, declared, value)
    if not settable:
        pair = _methods(holder, name, False)
        if pair is not None and pair.settable:
            return pair
    is_slot = isinstance(declared, MemberDescriptorType)
    computed = hasattr(declared, "__set__") and not is_slot
    return Attribute(name, settable, computed or (declared is MISSING and _delegates(cls)))


def _declared(cls: type, name: str) -> Any:
    return declaration(cls, name)[1]


def _delegates(cls: type) -> bool:
    return _declared(cls, "__getattr__") is not MISSING


def _is_method(value: object) -> bool:
    return callable(value) and hasattr(value, "__qualname__") and not isinstance(value, type)


def _is_settable(holder: Any, name: str, declared: Any, value: Any) -> bool:
    cls = type(holder)
    if _is_frozen(cls, name):
        return False
    if isinstance(declared, property):
        return declared.fset is not None
    in_slots = "__slots__" in vars(getattr(declared, "__objclass__", object))
    if isinstance(declared, (GetSetDescriptorType, MemberDescriptorType)) and not in_slots:
        # A field written in C does not say whether it is read-only, except by refusing.
        try:
            setattr(holder, name, value)
        except (AttributeError, TypeError):
            return False
        return True
    if hasattr(declared, "__set__") or _declared(cls, "__setattr__") is not object.__setattr__:
        return True
    if not cls.__dictoffset__:
        return False
    # Assigning what `__getattr__` made up would only create an attribute that hides it.
    return declared is not MISSING or not _delegates(cls) or name in vars(holder)


def _is_frozen(cls: Any, name: str) -> bool:
    """Whether a model of attrs or pydantic declares that the field cannot be assigned."""
    if cls.__setattr__ is object.__setattr__:
        return False
    if hasattr(cls, "__attrs_attrs__"):
        hook = getattr(getattr(cls.__attrs_attrs__, name, None), "on_setattr", None)
        hook = hook or getattr(getattr(cls, "__attrs_props__", None), "on_setattr_hook", None)
        is_field = hasattr(cls.__attrs_attrs__, name)
        return cls.__setattr__.__name__ == "_frozen_setattrs" or (
            is_field and getattr(hook, "__name__", None) == "frozen"
        )
    if hasattr(cls, "__pydantic_validator__") and name in getattr(cls, "model_fields", ()):
        return bool(cls.model_config.get("frozen") or cls.model_fields[name].frozen)
    return False


def check_setter(holder: Any, link: Link) -> None:
    """Refuses a setter, written in Python, that cannot be called with the value alone."""
    if isinstance(link, Functions) and link.setter is None:
        link = link.usual
    if isinstance(link, Methods):
        name, setter, passed = link.setter, getattr(holder, link.setter, None), 1
    elif isinstance(link, Attribute) and link.computed:
        name, setter, passed = link.key, getattr(_declared(type(holder), link.key), "fset", None), 2
    else:
        return
    if isinstance(setter, MethodType):
        setter, passed = setter.__func__, passed + 1
    if isinstance(setter, FunctionType) and not can_take(setter, passed):
        raise TypeError(
            f"the setter {type(holder).__name__}.{name} cannot be called with the value alone;"
            " use a Property(get, set)"
        )


def unshared(holder: Any, link: Link) -> Link:
    """The link to follow into a value that will be changed in place."""
    if type(link) is not Attribute or link.computed or not is_mutable_data(link.get(holder)):
        return link
    cls, name = holder.__class__, link.key
    defaults: list[Any] = []
    for base in cls.__mro__:
        init = vars(base).get("__init__")
        if isinstance(init, FunctionType):
            given = [*(init.__defaults__ or ()), *(init.__kwdefaults__ or {}).values()]
            defaults += filter(is_mutable_data, given)
    if not defaults and not is_mutable_data(_declared(cls, name)):
        return link
    if "ClassVar" in str(annotation_of(cls, name)):
        return link
    link = Defaulted(name, link.settable, tuple(defaults))
    if not link.exists(holder):
        raise TypeError(
            f"{cls.__name__}.{name} is a default that all instances share, and this one has no way"
            " to store its own; to move it for all of them, make that value the target"
        )
    return link


def _methods(holder: Any, name: str, is_method: bool) -> Link | None:
    capital = name[:1].upper() + name[1:]
    getters = [name] * is_method + [f"get_{name}", f"get{capital}"]
    getter = next((each for each in getters if callable(getattr(holder, each, None))), None)
    setters = (f"set_{name}", f"set{capital}")
    setter = next((each for each in setters if callable(getattr(holder, each, None))), None)
    if getter is None:
        return None
    # `colorScale` and `color_scale` may be one field.
    return Methods(name.replace("_", "").lower() if getter != name else name, getter, setter)


def other_spellings(name: object, private: bool) -> list[str]:
    """`Tint` may stand for `tint`, and in a component also for `_tint`."""
    if not isinstance(name, str):
        return []
    lower = name[:1].lower() + name[1:]
    spellings = [lower, f"_{name}", f"_{lower}"] if private else [lower]
    return [each for each in dict.fromkeys(spellings) if each != name]


def is_integral(holder: Any, link: Link) -> bool:
    """Whether the part is annotated as `int`, or as a tuple or list of them."""
    cls = type(holder)
    if isinstance(link, Methods):
        getter = getattr(cls, link.getter, None)
    elif isinstance(link, (Attribute, Frozen)):
        name = link.key
        if isinstance(name, int) and hasattr(holder, "_fields"):
            name = holder._fields[name]
        annotation = annotation_of(holder if isinstance(holder, type) else cls, name)
        if annotation is not None:
            return annotated_numbers(annotation) == {"int"}
        getter = getattr(_declared(cls, name), "fget", None)
    else:
        return False
    return annotated_numbers(getattr(getter, "__annotations__", {}).get("return")) == {"int"}


def missing_member(holder: Any, name: Any) -> Exception:
    what = type(holder).__name__
    if isinstance(holder, Mapping):
        from itertools import islice

        keys = [key for key in islice(holder, 1000) if isinstance(key, str)]
        return NoSuchKey(f"{what} has no key {brief(name)}{suggest(name, keys)}")
    if isinstance(name, int) and hasattr(holder, "__len__"):
        return IndexError(f"{what} of length {len(holder)} has no index {name}")
    if not isinstance(name, (str, int)):
        return TypeError(f"a property is a path, an index or a Property, not {brief(name)}")
    if type(holder) is int and "esper" in sys.modules:
        return AttributeError(
            f"int has no property {brief(name)}, and esper has no entity {holder}"
        )
    known = [each for each in dir(holder) if not each.startswith("_")]
    known += [each[4:] for each in known if each.startswith("get_")]
    known += [
        each[3].lower() + each[4:] for each in known if each[:3] == "get" and each[3:4].isupper()
    ]
    kind, rules = kind_of(holder), rules_of(holder)
    known += [each for each in rules.fields if each.isidentifier()]
    known += [*component_names(holder), *(kind.names if kind else ())]
    known += rules.names(holder) if rules.names else ()
    hint = suggest(name, known)
    if rules.components is not None:
        what = brief(holder)
        hint = hint or f"; its components are {', '.join(component_names(holder)) or 'none'}"
    return AttributeError(f"{what} has no property {brief(name)}{hint}")


class NoSuchKey(KeyError):
    """A KeyError that prints its message as it is, not as a repr."""

    def __str__(self) -> str:
        return str(self.args[0])
