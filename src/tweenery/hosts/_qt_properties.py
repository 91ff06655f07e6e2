"""The rules that follow from a property's type in C++, and those of fonts, brushes and pens."""

from typing import Any

from tweenery._access.links import Methods
from tweenery._access.members import find_member
from tweenery.hosts._common import INT32, text_kind
from tweenery.hosts._qt_binding import LARGEST, Binding, is_own, is_qts
from tweenery.registry import Field, register_target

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


def _font_size(qt: Binding, name: str) -> Field:
    """A font has its size in points or in pixels, and gives -1 for the other."""

    def read(font: Any) -> Any:
        size = getattr(font, name)()
        return size if size > 0 else getattr(qt.gui.QFontInfo(font), name)()

    return Field(read, integer=name != "pointSizeF", low=1, high=2**15 - 1)


def _space_letters(font: Any, spacing: float) -> None:
    """In pixels, unless the program has given it a percentage."""
    unit = font.letterSpacingType() if font.letterSpacing() else font.SpacingType.AbsoluteSpacing
    font.setLetterSpacing(unit, spacing)


def _brush_field(qt: Binding, brush: Any, name: Any) -> Field | None:
    """The colour of an empty brush is clear, and any other colour fills it."""
    if name != "color":
        return typed_field(brush, name)
    styles = qt.core.Qt.BrushStyle
    if brush.gradient() is not None:
        return Field(refuse="it paints a gradient, which has no one colour; set a solid brush")

    def read(brush: Any) -> Any:
        return qt.gui.QColor(0, 0, 0, 0) if brush.style() == styles.NoBrush else brush.color()

    def write(brush: Any, color: Any) -> None:
        brush.setColor(color)
        if brush.style() in (styles.NoBrush, styles.SolidPattern):
            brush.setStyle(styles.SolidPattern if color.rgba() else styles.NoBrush)

    return Field(read, write)


def _pen_field(qt: Binding, pen: Any, name: Any) -> Field | None:
    if pen.style() == qt.core.Qt.PenStyle.NoPen:
        return Field(refuse="its style is NoPen, so it draws nothing; give it a style first")
    field = typed_field(pen, name)
    if field is not None:
        field.per_class = False
    return field


def _foreground(qt: Binding, view_of: str) -> Field:
    """An item with no brush of its own has its view's, and goes back to having none."""

    def usual(item: Any) -> Any:
        view = getattr(item, view_of)() if view_of else None
        return (view or qt.gui.QGuiApplication).palette().text().color()

    def read(item: Any) -> Any:
        brush = item.foreground()
        is_empty = brush.style() == qt.core.Qt.BrushStyle.NoBrush
        return qt.gui.QBrush(usual(item)) if is_empty else brush

    def write(item: Any, brush: Any) -> None:
        if brush.style() == qt.core.Qt.BrushStyle.NoBrush:
            brush = qt.gui.QBrush(brush.color())
        item.setForeground(qt.gui.QBrush() if brush.color() == usual(item) else brush)

    return Field(read, write)


def register_paints(qt: Binding) -> None:
    gui = f"{qt.package}.QtGui"
    sizes = {name: _font_size(qt, name) for name in ("pointSize", "pointSizeF", "pixelSize")}
    register_target(f"{gui}.QFont", fields={**sizes, "letterSpacing": Field(set=_space_letters)})
    register_target(f"{gui}.QBrush", find_field=lambda it, name: _brush_field(qt, it, name))
    register_target(f"{gui}.QPen", find_field=lambda it, name: _pen_field(qt, it, name))
    for item, view_of in (
        ("QtWidgets.QListWidgetItem", "listWidget"),
        ("QtWidgets.QTableWidgetItem", "tableWidget"),
        ("QtGui.QStandardItem", ""),
    ):
        register_target(f"{qt.package}.{item}", fields={"foreground": _foreground(qt, view_of)})
    by_column = Field(refuse="it has one for each column; use a Property(get, set) that names one")
    register_target(
        f"{qt.package}.QtWidgets.QTreeWidgetItem",
        fields=dict.fromkeys(("background", "foreground", "font", "sizeHint", "text"), by_column),
    )
