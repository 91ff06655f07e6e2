"""Qt's fonts, brushes and pens, also those of the items of views."""

from typing import Any

from tweenery.hosts._qt_binding import Binding
from tweenery.hosts._qt_properties import typed_field
from tweenery.registry import Field, register_target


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
