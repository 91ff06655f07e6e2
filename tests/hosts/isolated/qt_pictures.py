"""A tween that completes has drawn what Qt's own setter draws."""

import pytest
from shared_qt import (  # noqa: F401
    column,
    core,
    gui,
    no_stale_wrapper,
    no_warning_from_qt,
    picture,
    pixel,
    widgets,
)

import tweenery as tw

RED = gui.QColor("red")


def run(target, path, end):
    tween = tw.to(target, {path: end}, 1, ease="back.out")
    for _ in range(5):
        tw.update(0.2)
    assert tween.reason is tw.Reason.COMPLETED


def compare(build, path, end, setter):
    """`build()` gives a target and the widget that shows it."""
    (ours, our_widget), (theirs, their_widget) = build(), build()
    windows = column(), column()
    for widget, window in zip((our_widget, their_widget), windows, strict=True):
        widget.setParent(window)
        widget.setGeometry(0, 0, 150, 80)
        widget.setFocusPolicy(core.Qt.FocusPolicy.NoFocus)
        widget.show()
        widget.clearFocus()
    before = picture(windows[0])
    run(ours, path, end)
    setter(theirs)
    assert picture(windows[0]) == picture(windows[1]) != before


def widget_of(name):
    widget = getattr(widgets, name)()
    if name in ("QLabel", "QPushButton", "QLineEdit"):
        widget.setText("Some text")
    if name in ("QLabel", "QFrame"):
        widget.setFrameShape(widgets.QFrame.Shape.Box)
    if name == "QListWidget":
        widget.addItems(["a", "b"])
    return widget, widget


@pytest.mark.parametrize(
    ("name", "path", "end"),
    [
        ("QFrame", "pos", core.QPoint(9, 9)),
        ("QFrame", "size", core.QSize(60, 45)),
        ("QFrame", "geometry", core.QRect(9, 9, 70, 40)),
        ("QFrame", "lineWidth", 5),
        ("QLabel", "margin", 20),
        ("QLabel", "indent", 20),
        ("QProgressBar", "value", 100),
        ("QSlider", "value", 99),
        ("QSlider", "sliderPosition", 50),
        ("QDial", "value", 40),
        ("QSpinBox", "value", 40),
        ("QDoubleSpinBox", "value", 2.5),
        ("QLCDNumber", "value", 2.5),
        ("QLCDNumber", "intValue", 42),
        ("QListWidget", "spacing", 8),
        ("QListWidget", "gridSize", core.QSize(50, 30)),
    ],
)
def test_a_property_of_a_widget(name, path, end):
    compare(lambda: widget_of(name), path, end, lambda it: it.setProperty(path, end))


@pytest.mark.parametrize(
    ("path", "end", "pixel_sized", "setter"),
    [
        ("pointSize", 20, False, lambda font: font.setPointSize(20)),
        ("pointSizeF", 20.5, True, lambda font: font.setPointSizeF(20.5)),
        ("pixelSize", 30, False, lambda font: font.setPixelSize(30)),
        ("wordSpacing", 9, False, lambda font: font.setWordSpacing(9)),
        ("letterSpacing", 3, False, lambda it: it.setLetterSpacing(it.SpacingType(1), 3)),
    ],
)
def test_a_font(path, end, pixel_sized, setter):
    def build():
        label, _ = widget_of("QLabel")
        if pixel_sized:
            change(label, lambda font: font.setPixelSize(12))
        return label, label

    def change(label, setter):
        font = label.font()
        setter(font)
        label.setFont(font)

    compare(build, f"font.{path}", end, lambda label: change(label, setter))


def test_a_font_starts_from_its_size_in_the_other_unit():
    label = widgets.QLabel()
    start = label.fontInfo().pixelSize()
    tw.to(label, {"font.pixelSize": start + 20}, 1)
    tw.update(0.5)
    assert label.font().pixelSize() == start + 10


@pytest.mark.parametrize(
    ("name", "path", "end"),
    [
        ("Opacity", "opacity", 0.2),
        ("Blur", "blurRadius", 0.0),
        ("Colorize", "color", RED),
        ("Colorize", "strength", 0.0),
        ("DropShadow", "color", RED),
        ("DropShadow", "offset", core.QPointF(20, 3)),
        ("DropShadow", "blurRadius", 9.0),
    ],
)
def test_an_effect(name, path, end):
    def build():
        label, _ = widget_of("QLabel")
        effect = getattr(widgets, f"QGraphics{name}Effect")(label)
        label.setGraphicsEffect(effect)
        return effect, label

    compare(build, path, end, lambda it: it.setProperty(path, end))


def in_scene(shape):
    view = widgets.QGraphicsView()
    scene = widgets.QGraphicsScene(0, 0, 100, 60, view)
    view.setScene(scene)
    arguments = ("Text",) if "Text" in shape else (10, 10, 40, 30)
    return getattr(scene, f"add{shape}")(*arguments), view


@pytest.mark.parametrize(
    ("shape", "path", "end", "setter"),
    [
        ("Rect", "pos", (9, 9), lambda it: it.setPos(9, 9)),
        ("Rect", "rotation", 30, lambda it: it.setRotation(30)),
        ("Rect", "scale", 1.5, lambda it: it.setScale(1.5)),
        ("Rect", "opacity", 0.5, lambda it: it.setOpacity(0.5)),
        ("Rect", "rect.width", 70, lambda it: it.setRect(10, 10, 70, 30)),
        ("Rect", "brush.color", "red", lambda it: it.setBrush(RED)),
        ("Rect", "pen.color", "red", lambda it: it.setPen(gui.QPen(RED))),
        ("Ellipse", "spanAngle", 1440, lambda it: it.setSpanAngle(1440)),
        ("Line", "line", (0, 0, 90, 9), lambda it: it.setLine(0, 0, 90, 9)),
        ("Text", "defaultTextColor", "red", lambda it: it.setDefaultTextColor(RED)),
        ("SimpleText", "brush.color", "red", lambda it: it.setBrush(RED)),
    ],
)
def test_an_item_of_a_scene(shape, path, end, setter):
    compare(lambda: in_scene(shape), path, end, setter)


def in_list():
    view, _ = widget_of("QListWidget")
    return view.item(0), view


def in_table():
    view = widgets.QTableWidget(1, 1)
    view.setItem(0, 0, widgets.QTableWidgetItem("a"))
    return view.item(0, 0), view


def in_model():
    view = widgets.QListView()
    view.setModel(gui.QStandardItemModel(view))
    view.model().appendRow(gui.QStandardItem("a"))
    return view.model().item(0), view


@pytest.mark.parametrize("build", [in_list, in_table, in_model])
@pytest.mark.parametrize("part", ["background", "foreground"])
def test_an_item_with_no_brush_gets_one_and_a_flash_leaves_none(build, part):
    compare(build, f"{part}.color", "red", lambda it: getattr(it, f"set{part.title()}")(RED))
    item, _view = build()
    tw.to(item, {f"{part}.color": "red"}, 1, loop_type="yoyo")
    tw.update(0.5)
    half = {"background": (255, 0, 0, 128), "foreground": (128, 0, 0, 255)}[part]
    assert getattr(item, part)().color().getRgb() == half
    tw.update(1.5)
    assert getattr(item, part)().style() == core.Qt.BrushStyle.NoBrush


def test_what_can_have_no_effect_is_refused():
    item, _view = in_scene("Rect")
    tw.to(item, {"pen.color": "red", "brush.color": "red"}).complete()
    item.setPen(gui.QPen(core.Qt.PenStyle.NoPen))
    item.setBrush(gui.QBrush(gui.QLinearGradient(0, 0, 1, 1)))
    fixed = widgets.QWidget()
    fixed.setFixedSize(9, 9)
    for target, path, end, reason in (
        (item, "pen.color", "red", "NoPen"),
        (item, "brush.color", "red", "gradient"),
        (fixed, "size", (5, 5), "fixedSize"),
    ):
        with pytest.raises(TypeError, match=reason):
            tw.to(target, {path: end})


def test_a_shadow_is_reached_by_its_path_while_its_widget_fades():
    label = widgets.QLabel("Text")
    window = column(label)
    label.setGraphicsEffect(shadow := widgets.QGraphicsDropShadowEffect(label))
    tween = tw.to(label, {"opacity": 0.5, "graphicsEffect.xOffset": 20}, 1)
    tw.update(0.5)
    tw.update(0.5)
    assert (tween.reason, shadow.xOffset()) == (tw.Reason.COMPLETED, 20)
    before = picture(window)
    tw.to(label, {"graphicsEffect.xOffset": 40}).complete()
    assert picture(window) != before


def test_a_tree_items_column_cannot_be_guessed():
    with pytest.raises(TypeError, match="one for each column"):
        tw.to(widgets.QTreeWidgetItem(["a"]), {"background.color": "red"})
