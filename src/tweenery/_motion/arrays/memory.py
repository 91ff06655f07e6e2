"""Finds a buffer's numbers in memory, and keeps them there.

A memoryview cannot write to a packed field, or tell whether two views overlap. An address can.
"""

from __future__ import annotations

import ctypes
import sys
import weakref
from array import array
from typing import Any

from tweenery._errors import brief

_NATIVE_ORDER = "@=^<" if sys.byteorder == "little" else "@=^>!"
_SIGNED = {1: "b", 2: "h", 4: "i", 8: "q"}

# From Python's stable C API. A Py_buffer is at most 11 words long, and starts with the address.
_PyBuffer = ctypes.c_void_p * 16
_PYBUF_STRIDES = 0x18
_PYBUF_WRITE = 0x200
_get_buffer = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, _PyBuffer, ctypes.c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, _PyBuffer)(("PyBuffer_Release", ctypes.pythonapi))
_from_memory = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)


def type_code(view: memoryview) -> str | None:
    """The `array` module's code for the items of a view, or None if it has none."""
    letter = view.format.lstrip(_NATIVE_ORDER)
    if letter in ("f", "d"):
        return letter
    if len(letter) != 1 or letter.lower() not in "bhilqn":
        return None
    return _SIGNED[view.itemsize] if letter.islower() else _SIGNED[view.itemsize].upper()


def bytes_at(address: int, size: int) -> Any:
    """A view that keeps nothing alive, so it may be used only while a Pin is held."""
    return _from_memory(address, size, _PYBUF_WRITE)


def bases_of(buffer: Any) -> list[Any]:
    """What `buffer` is a view of, what that is a view of, and so on."""
    base = buffer.obj if isinstance(buffer, memoryview) else getattr(buffer, "base", None)
    return [] if base is None or base is buffer else [base, *bases_of(base)]


def owns_its_memory(buffer: Any) -> bool:
    return isinstance(buffer, array) or getattr(getattr(buffer, "flags", None), "owndata", False)


class Pin:
    """For as long as it lives, the buffer cannot be resized, closed or freed."""

    def __init__(self, buffer: Any) -> None:
        self.view = view = _writable_view(buffer)
        self.code = _checked_code(view)
        self.shape: tuple[int, ...] = view.shape or ()
        self.strides: tuple[int, ...] = view.strides or ()
        # NumPy's resize(refcheck=False) ignores views, but it does respect weak references.
        self.guards = [
            weakref.ref(each)
            for each in (buffer, *bases_of(buffer))
            if type(each).__weakrefoffset__
        ]
        self.address = address_of(view)


def address_of(view: memoryview) -> int:
    """That of its first item."""
    exported = _PyBuffer()
    _get_buffer(view, exported, _PYBUF_STRIDES)
    address: int = exported[0] or 0
    _release_buffer(exported)
    return address


def _writable_view(buffer: Any) -> memoryview:
    name = type(buffer).__name__
    try:
        view = memoryview(buffer)
    except TypeError:
        raise TypeError(
            "array() needs a writable buffer, such as a NumPy array, array.array or bytearray,"
            f" not {name} {brief(buffer)}; to() animates lists and other objects"
        ) from None
    except ValueError as error:
        raise ValueError(f"array() cannot reach the numbers of this {name}: {error}") from None
    if view.readonly:
        raise TypeError(f"array() writes in place, but this {name} is read-only; animate a copy")
    return view


def _checked_code(view: memoryview) -> str:
    code = type_code(view)
    if code is not None:
        return code
    if view.format.startswith("T{"):
        raise TypeError("array() cannot animate whole records; pass a field, as in points['x']")
    if view.format[0] in "<>!" and view.format[0] not in _NATIVE_ORDER:
        raise TypeError(
            f"array() needs this machine's byte order, {sys.byteorder}-endian, but the buffer's"
            f" format is {view.format!r}; convert it with astype()"
        )
    raise TypeError(
        "array() animates float32, float64 and integers, but the buffer's format is"
        f" {view.format!r}; convert it with astype()"
    )
