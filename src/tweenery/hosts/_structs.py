"""C structs of cffi and ctypes, such as raylib's. One that holds only numbers is a value."""

import sys
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Any

from tweenery.hosts._buffers import item_limits
from tweenery.registry import Field, ValueType, register_target, register_values
from tweenery.registry._kinds import MOST_LANES

# The `struct` format of each field, or None for one that is no number.
Codes = dict[str, str | None]

_ANY = Field()


def _describe(name: str, codes: Codes, build: Callable[..., Any]) -> ValueType | None:
    if not 1 < len(codes) <= MOST_LANES or None in codes.values():
        return None
    limits = [item_limits(str(code)) for code in codes.values()]
    is_color = "".join(codes) in ("rgb", "rgba") and set(codes.values()) == {"B"}
    return ValueType(
        name,
        list(codes),
        split=attrgetter(*codes),
        build=build,
        role="color" if is_color else "vector",
        integer=[bool(each) for each in limits],
        low=[each.get("low") for each in limits],
        high=[each.get("high") for each in limits],
        keys=list(codes),
    )


def _field(codes: Codes, name: Any) -> Field:
    code = codes.get(name)
    return _ANY if code is None else Field(**item_limits(code))


def _cffi_code(ctype: Any) -> str | None:
    backend = sys.modules["_cffi_backend"]
    if ctype.kind != "primitive":
        return None
    if ctype.cname in ("float", "double"):
        return str(ctype.cname[0])
    number = backend.cast(ctype, -1)
    if type(backend.newp(backend.new_pointer_type(ctype))[0]) is not int:
        return None
    code = {1: "b", 2: "h", 4: "i", 8: "q"}[backend.sizeof(ctype)]
    return code if int(number) < 0 else code.upper()


@lru_cache(maxsize=1024)
def _cffi_codes(ctype: Any) -> Codes:
    struct = ctype.item if ctype.kind == "pointer" else ctype
    fields = (struct.fields or ()) if struct.kind == "struct" else ()
    return {name: _cffi_code(each.type) if each.bitsize < 0 else None for name, each in fields}


@lru_cache(maxsize=1024)
def _cffi_kind(ctype: Any) -> ValueType | None:
    if ctype.kind != "struct":  # A pointer may be the start of an array, or be null.
        return None
    backend = sys.modules["_cffi_backend"]
    new, pointer = backend.newp, backend.new_pointer_type(ctype)
    name = ctype.cname.removeprefix("struct ")
    return _describe(name, _cffi_codes(ctype), lambda *lanes: new(pointer, lanes)[0])


def register_cffi() -> None:
    backend = sys.modules["_cffi_backend"]
    base, typeof = backend._CDataBase, backend.typeof

    def owning(data: Any) -> Any:
        if type(data) is base:
            raise TypeError(
                f"this {typeof(data).cname!r} lies in memory that it does not keep alive; animate"
                " what holds it, as in to(camera, {'target.x': 8})"
            )
        return data

    register_values(base, lambda data: _cffi_kind(typeof(data)))
    register_target(
        base, find_field=lambda data, name: _field(_cffi_codes(typeof(data)), name), stand_in=owning
    )


@lru_cache(maxsize=1024)
def _ctypes_codes(cls: Any) -> Codes:
    codes: Codes = {}
    for base in reversed(cls.__mro__):
        for name, kind, *bits in vars(base).get("_fields_", ()):
            code = getattr(kind, "_type_", None)
            is_number = isinstance(code, str) and code in "bBhHiIlLqQfd" and not bits
            codes[name] = code if is_number else None
    return codes


@lru_cache(maxsize=1024)
def _ctypes_kind(cls: Any) -> ValueType | None:
    base = sys.modules["_ctypes"].Structure

    def build(*lanes: float) -> Any:
        made = cls.__new__(cls)  # A binding's own `__init__` may take other arguments.
        base.__init__(made, *lanes)
        return made

    return _describe(cls.__name__, _ctypes_codes(cls), build)


def register_ctypes() -> None:
    ctypes = sys.modules["_ctypes"]
    register_values(ctypes.Structure, lambda struct: _ctypes_kind(struct.__class__))
    register_target(
        ctypes.Structure,
        find_field=lambda struct, name: _field(_ctypes_codes(struct.__class__), name),
        # A struct inside another is a new object at each look.
        identity=lambda struct: (struct.__class__, ctypes.addressof(struct)),
        is_view=lambda struct: struct._b_base_ is not None,
    )
