"""The rules that follow from a property's type in C++."""

from typing import Any

from tweenery._access.links import Methods
from tweenery._access.members import find_member
from tweenery.hosts._common import INT32, text_kind
from tweenery.hosts._qt_binding import LARGEST, is_own, is_qts
from tweenery.registry import Field

_MARKUP = {"AutoText": "qt", "RichText": "html"}
_RANGES = {
    **dict.fromkeys(("opacity", "windowOpacity", "strength"), (0, 1)),
    **dict.fromkeys(("minimumWidth", "minimumHeight", "minimumSize"), (0, LARGEST)),
    **dict.fromkeys(("maximumWidth", "maximumHeight", "maximumSize"), (0, LARGEST)),
    "widthF": (0, 2**15 - 1),
    **dict.fromkeys(("red", "green", "blue", "alpha"), (0, 255)),
    **dict.fromkeys(("redF", "greenF", "blueF", "alphaF"), (0, 1)),
}


def typed_field(target: Any, name: Any) -> Field | None:
    if not isinstance(name, str):
        return None
    if name in getattr(target, "__dict__", ()):
        return Field()  # The program's own attribute, which this one object has.
    # Asked here first, so that PySide has the usual methods in place for `find_member` too.
    meta = _meta_property(target, name)
    link = find_member(target, name)
    native = isinstance(link, Methods) and not hasattr(getattr(target, link.getter), "__code__")
    if link is None or (isinstance(link, Methods) and not link.settable):
        return _property_field(target, name, meta)
    if not native and meta is None:
        return None
    is_int = _is_whole(link.get(target)) if meta is None else meta.typeName() == "int"
    limits = (INT32["low"], INT32["high"]) if is_int else (None, None)
    is_qts_name = any([hasattr(cls, name) for cls in type(target).__mro__ if is_qts(cls)])
    if is_qts_name and (isinstance(link, Methods) or not is_own(target, name)):
        limits = _RANGES.get(name, limits)
    get, set = _methods_of(target, link) if isinstance(link, Methods) else (None, None)
    if name == "text" and hasattr(target, "textFormat"):
        return Field(get, set, value=text_kind(_MARKUP.get(target.textFormat().name, "plain")))
    # A widget's font can be refused, which depends on its style sheet.
    per_class = name not in ("font", "value")
    return Field(
        get, set, integer=is_int or None, low=limits[0], high=limits[1], per_class=per_class
    )


def _methods_of(target: Any, link: Methods) -> tuple[Any, Any]:
    """From the class: a look-up costs as much as a call, and `true_property` hides them."""
    get, set = getattr(type(target), link.getter), getattr(type(target), link.setter)
    try:
        get(target)
    except TypeError:  # They are static, as are an application's.
        return (
            lambda it: getattr(it, link.getter)(),
            lambda it, value: getattr(it, link.setter)(value),
        )
    return get, set


def _is_whole(value: Any) -> bool:
    """A splitter's `sizes` is a list of them, which is empty until it has widgets."""
    return all([type(each) is int for each in (value if type(value) is list else [value])])


def _meta_property(target: Any, name: str) -> Any:
    if not hasattr(target, "metaObject"):
        return None
    meta = target.metaObject()
    index = meta.indexOfProperty(name)
    return None if index < 0 else meta.property(index)


def _property_field(target: Any, name: str, meta: Any) -> Field | None:
    """For a property with no methods of its own: a dynamic one, or one declared in QML."""
    if not hasattr(target, "metaObject") or target.property(name) is None:
        return None
    if meta is not None and not meta.isWritable():
        return Field(refuse="Qt declares it read-only")
    return Field(
        lambda target: target.property(name),
        lambda target, value: target.setProperty(name, value),
        integer=(meta is not None and meta.typeName() == "int") or None,
    )
