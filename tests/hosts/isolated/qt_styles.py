"""`style.*`, against the picture that the same values give in a sheet written by hand."""

import pytest
from shared_qt import (  # noqa: F401
    app,
    column,
    core,
    gui,
    no_warning_from_qt,
    picture,
    pixel,
    play,
    widgets,
)

import tweenery as tw

BASE = "background: #204060; color: #ffffff; border: 2px solid #000000; font-size: 12px;"


@pytest.mark.parametrize(
    ("name", "end", "half_way"),
    [
        ("background", "#60a0e0", "background: #4070a0"),
        ("background-color", "transparent", "background: #80204060"),
        ("backgroundColor", gui.QColor("#60a0e0"), "background: #4070a0"),
        ("color", "hsl(0 100% 50%)", "color: #ff8080"),
        ("border_color", (200, 0, 0), "border-color: #640000"),
        ("border-width", "8px", "border-width: 5px"),
        ("border-radius", 12, "border-radius: 6px"),
        ("font-size", "18pt", "font-size: 18px"),
        ("padding", "8px 16px", "padding: 4px 8px"),
        ("padding-left", 30, "padding-left: 15px"),
        ("margin", 10, "margin: 5px"),
    ],
)
@pytest.mark.parametrize("cls", [widgets.QLabel, widgets.QPushButton, widgets.QLineEdit])
def test_a_style_is_drawn_as_qt_draws_it(cls, name, end, half_way):
    ours, theirs = cls("Text"), cls("Text")
    ours.setStyleSheet(BASE)
    theirs.setStyleSheet(BASE + half_way)
    windows = column(ours), column(theirs)
    for widget in (ours, theirs):
        widget.clearFocus()
    before = picture(windows[0])
    tw.to(ours, {f"style.{name}": end}, 1, loop_type="yoyo")
    play(0.5)
    assert picture(windows[0]) == picture(windows[1]) != before
    play(1.5)
    assert (ours.styleSheet(), picture(windows[0])) == (BASE, before)


@pytest.mark.parametrize(
    "sheet",
    [
        "QLabel { background: red } #it { background: #204060 } QLabel { background: blue }",
        "QWidget > QLabel#it, QDial { background-color: rgb(32, 64, 96) }",
        "#window QFrame { background: #204060 } .QFrame { background: red }",
        "[level='2'] { background: #204060 } [level='3'] { background: red }",
        "QLabel:enabled { background: #204060 } QLabel:disabled, QLabel::item { background: red }",
        "/* QLabel { background: red } */ QLabel { image: url('a;}b'); background: teal; }",
        "QLabel { background: palette(highlight) }",
        "QLabel { background: hsv(120, 50%, 200) }",
        "QLabel { background: rgba(0, 0, 0, 0.5) }",
        "QLabel { background: rgba(0, 0, 0, 50) }",
        "",
    ],
)
@pytest.mark.parametrize("holder", ["application", "parent", "itself"])
def test_a_background_starts_from_what_is_drawn(sheet, holder):
    label = widgets.QLabel(objectName="it", minimumHeight=30)
    label.setProperty("level", 2)
    window = column(label)
    owner = {"application": app, "parent": window, "itself": label}[holder]
    owner.setStyleSheet(owner.styleSheet() + sheet)
    try:
        before = pixel(window, 5, 5)
        tw.to(label, {"style.background": "#0f0"}, 1)
        play(0.01)
        assert pixel(window, 5, 5) == pytest.approx(before, abs=4)
        assert "#" in label.styleSheet().rpartition("{")[2]
        play(1)
        assert pixel(window, 5, 5) == (0, 255, 0)
    finally:
        app.setStyleSheet("")


class Panel(widgets.QWidget):
    pass


@pytest.mark.parametrize("cls", [widgets.QWidget, widgets.QFrame, Panel])
def test_a_background_is_the_widgets_alone_but_a_colour_reaches_its_text(cls):
    panel = cls(minimumHeight=60)
    twin, label = cls(panel), widgets.QLabel("x", panel)
    twin.setGeometry(100, 0, 50, 50)
    window = column(panel)
    tw.to(panel, {"style.background": "#80000000", "style.color": "red"}).complete()
    assert pixel(window, 120, 20) == pixel(window, 180, 20) == (127, 127, 127)
    assert label.palette().windowText().color().name() == "#ff0000"


def test_the_programs_sheet_survives_and_may_be_changed_half_way():
    label = widgets.QLabel(objectName='a"]{} *{color:red}', minimumHeight=30)
    label.setStyleSheet("QLabel { border-left: 9px solid blue; background: black }")
    window = column(label)
    tw.to(label, {"style.background": "white"}, 1)
    play(0.25)
    assert (pixel(window, 4, 9), pixel(window, 50, 9)) == ((0, 0, 255), (64, 64, 64))
    label.setStyleSheet("border-left: 9px solid red")
    play(0.25)
    assert (pixel(window, 4, 9), pixel(window, 50, 9)) == ((255, 0, 0), (128, 128, 128))
    label.setStyleSheet(label.styleSheet() + "; border-right: 9px solid lime")
    assert pixel(window, 196, 9) == (0, 255, 0)
    play(0.25)
    assert [pixel(window, x, 9) for x in (4, 50, 196)] == [(255, 0, 0), (191,) * 3, (0, 255, 0)]
    assert label.styleSheet().count("background") == 1
    assert "color:red" not in label.styleSheet()


ENDS = {"background": "#204060", "padding": 4, "border-width": 3, "font-size": 20}
BY_HAND = (
    "background: #204060; padding: 4px; border-width: 3px; border-style: solid; font-size: 20px;"
)
MOTIONS = {
    "to": lambda label, ends: tw.to(label, ends, 1, ease="back.out"),
    "spring": tw.spring,
    "timeline": lambda label, ends: tw.sequence(tw.to(label, ends, 1)),
    "complete": lambda label, ends: tw.to(label, ends).complete(),
}


@pytest.mark.parametrize(
    "added",
    ["color: red;", "background: red;", "padding-left: 30px;", "border: none;", "font: 9px;"],
)
@pytest.mark.parametrize("form", ["{}", "QLabel {{ {} }}", "#it {{ {} }}", "* {{ {} }}"])
@pytest.mark.parametrize("own", ["", "margin: 2px;"])
def test_what_is_appended_is_drawn_as_after_a_sheet_written_by_hand(own, form, added):
    ours, theirs = (widgets.QLabel("Text", objectName="it") for _ in range(2))
    ours.setStyleSheet(own and form.format(own))
    theirs.setStyleSheet(form.format(own + BY_HAND))
    windows = column(ours), column(theirs)
    tw.to(ours, {f"style.{name}": end for name, end in ENDS.items()}).complete()
    assert (before := picture(windows[0])) == picture(windows[1])
    for more in (added, "margin-top: 7px;"):
        for label in (ours, theirs):
            label.setStyleSheet(label.styleSheet() + form.format(more))
        assert picture(windows[0]) == picture(windows[1]) != before


@pytest.mark.parametrize("motion", MOTIONS)
@pytest.mark.parametrize("is_shown", [False, True])
def test_declarations_may_be_appended_as_soon_as_any_motion_ends(motion, is_shown):
    label = widgets.QLabel(minimumWidth=30, minimumHeight=30)
    window = column(label) if is_shown else label
    MOTIONS[motion](label, {"style.background": "blue"})
    for _ in range(40):
        tw.update(0.25)
    label.setStyleSheet(label.styleSheet() + "border-left: 9px solid red;")
    drawn = window.grab().toImage()
    assert [drawn.pixelColor(x, 9).name() for x in (4, 12)] == ["#ff0000", "#0000ff"]


@pytest.mark.parametrize("control", ["pause", "kill", "resume"])
def test_declarations_may_be_appended_half_way(control):
    label = widgets.QLabel(minimumHeight=30)
    window = column(label)
    window.setStyleSheet("QLabel { background: black }")
    tween = tw.to(label, {"style.background": "white"}, 1)
    tw.update(0.5)
    getattr(tween, control)()
    label.setStyleSheet(appended := label.styleSheet() + "border-left: 9px solid red;")
    tw.update(0.25)
    while control != "resume" and label.styleSheet() == appended:
        app.processEvents(core.QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    grey = 191 if control == "resume" else 128
    assert (pixel(window, 4, 9), pixel(window, 50, 9)) == ((255, 0, 0), (grey,) * 3)


@pytest.mark.parametrize("is_another", [False, True])
def test_a_sheet_that_was_kept_brings_its_values_back(is_another):
    first, second = (widgets.QLabel(minimumHeight=30) for _ in range(2))
    label = second if is_another else first
    window = column(label)
    tw.to(first, {"style.background": "#800000", "style.margin-left": 20}).complete()
    kept = first.styleSheet()
    tw.to(first, {"style.background": "blue"}).complete()
    label.setStyleSheet(kept)
    assert pixel(window, 50, 9) == (128, 0, 0)
    tw.to(label, {"style.background": "black"}, 1)
    play(0.5)
    assert (pixel(window, 9, 9), pixel(window, 50, 9)) == ((255, 255, 255), (64, 0, 0))


def test_a_style_ends_on_its_end_though_the_theme_beneath_has_changed():
    label = widgets.QLabel(minimumHeight=30)
    window = column(label)
    window.setStyleSheet("QLabel { background: black }")
    tw.to(label, {"style.background": "red"}).complete()
    window.setStyleSheet("QLabel { background: white }")
    for end, drawn, is_needed in (("black", (0, 0, 0), True), ("white", (255, 255, 255), False)):
        tw.to(label, {"style.background": end}).complete()
        assert (pixel(window, 5, 5), bool(label.styleSheet())) == (drawn, is_needed)


@pytest.mark.parametrize("path", ["style.color", "style.padding", "style.border-radius"])
@pytest.mark.parametrize("end", ["red; } * { background: red", "1px; color: red", "url(x)"])
def test_text_never_reaches_the_sheet(path, end):
    label = widgets.QLabel()
    with pytest.raises(ValueError, match=r"is not a"):
        tw.to(label, {path: end})
    assert label.styleSheet() == ""


def test_what_cannot_show_is_refused():
    label = widgets.QLabel()
    with pytest.raises(TypeError, match="did you mean 'background'"):
        tw.to(label, {"style.backgrond": "red"})
    with pytest.raises(TypeError, match="no border"):
        tw.to(label, {"style.border-color": "red"})
    window = column(label)
    tw.to(label, {"style.border-width": 4, "style.border-color": "red"}).complete()
    assert pixel(window, 50, 1) == (255, 0, 0)
    tw.to(label, {"font.pointSize": 20}).complete()
    window.setStyleSheet("* { font-size: 9px }")
    with pytest.raises(TypeError, match=r"style\.font-size"):
        tw.to(label, {"font.pointSize": 30})


THEME = """
/* {note} */
#window {{ background: {page} }}
#bad, QLabel:enabled {{ background: {card}; margin-left: {gap}px; qproperty-text: "red 1px" }}
"""
LIGHT = THEME.format(note="Light", page="white", card="transparent", gap=0)
DARK = THEME.format(note="Dark", page="rgb(1, 1, 1)", card="#f00", gap=20)


def test_a_whole_sheet_cross_fades_turns_round_and_ends_on_the_very_text():
    label = widgets.QLabel(minimumHeight=30)
    window = column(label)
    window.setStyleSheet(LIGHT)
    tw.to(window, {"style.sheet": DARK}, 1)
    play(0.5)
    assert pixel(window, 9, 28) == (128, 128, 128)
    assert pixel(window, 150, 28) == pytest.approx((192, 64, 64), abs=1)
    assert '"red 1px"' in window.styleSheet()
    tw.to(window, {"style.sheet": LIGHT}, 1)
    play(0.5)
    assert pixel(window, 2, 28) == pytest.approx((191,) * 3, abs=1)
    play(0.5)
    assert window.styleSheet() == LIGHT
    tw.spring(window, {"style.sheet": DARK}, bounce=0.6)
    for _ in range(50):
        play(0.1)
    assert window.styleSheet() == DARK


def test_sheets_of_different_shapes_are_refused():
    window = column()
    window.setStyleSheet(LIGHT)
    with pytest.raises(ValueError, match=r"differ.*margin-right"):
        tw.to(window, {"style.sheet": DARK.replace("left", "right")})
    with pytest.raises(TypeError, match="setStyleSheet"):
        tw.to(widgets.QLabel(), {"style.sheet": DARK})


class Restyled(widgets.QLabel):
    count = 0

    def changeEvent(self, event):
        self.count += event.type() == event.Type.StyleChange


def test_the_styles_of_one_tween_restyle_their_widget_once_in_a_frame():
    label = Restyled()
    label.setStyleSheet(BASE)
    tw.to(label, {"style.background": "#60a0e0", "style.color": "red", "style.padding": 1}, 1)
    tw.update(0.25)
    label.count = 0
    tw.update(0.25)
    assert label.count == 1
    assert "background-color:#ff4070a0;color:#ffff8080;" in label.styleSheet()


def test_a_style_shows_though_the_next_one_is_covered():
    label = widgets.QLabel()
    label.setStyleSheet(BASE)
    window = column(label)
    tw.to(label, {"style.background": "#60a0e0", "style.color": "red"}, 1)
    tw.to(label, {"style.color": "blue"}, 4, replace=False)
    tw.update(0.1)
    tw.to(label, {"style.color": "lime"}, 4, loop_type="yoyo").pause()
    tw.update(0.4)
    assert pixel(window, 100, 8) == (0x40, 0x70, 0xA0)


@pytest.mark.parametrize("is_enabled", [False, True])
def test_an_appended_rule_for_a_state_wins_in_that_state_up_to_the_next_tween(is_enabled):
    label = widgets.QLabel(minimumHeight=30)
    window = column(label)
    tw.to(label, {"style.background": "blue"}).complete()
    label.setEnabled(is_enabled)
    for more in ("QLabel:disabled { background: red }", "QLabel { color: green }"):
        label.setStyleSheet(label.styleSheet() + more)
    for state, color in ((True, (0, 0, 255)), (False, (255, 0, 0))):
        label.setEnabled(state)
        assert pixel(window, 50, 9) == color
    tw.to(label, {"style.background": "black"}).complete()
    assert pixel(window, 50, 9) == (0, 0, 0)
