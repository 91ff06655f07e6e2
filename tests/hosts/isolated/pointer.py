"""The desktop example on an X server: xdotool points, and the pixels are the server's own."""

import runpy
import subprocess
from pathlib import Path

import pytest
from shared_qt import app, core, flush_deletions, no_warning_from_qt, settle, widgets  # noqa: F401

import tweenery as tw

EXAMPLE = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "desktop_ui.py"))
PAGE, CARD, INK, ACCENT = "#eef0f8", "#ffffff", "#23264a", "#6a5acd"


class Arrivals(core.QObject):
    def __init__(self):
        super().__init__()
        self.kinds = set()

    def eventFilter(self, watched, event):
        self.kinds.add(event.type().name)
        return False


def xdotool(window, awaited, *words):
    arrivals = Arrivals()
    window.windowHandle().installEventFilter(arrivals)
    subprocess.run(["xdotool", *map(str, words)], check=True)
    while arrivals.kinds.isdisjoint(awaited.split()):
        app.processEvents(core.QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    play(0)


def middle(widget):
    return widget.mapToGlobal(widget.rect().center()).toTuple()


def click(widget):
    xdotool(widget.window(), "MouseButtonRelease", "mousemove", *middle(widget), "click", 1)


def leave(window):
    xdotool(window, "Leave", "mousemove", 890, 590)


def play(seconds):
    tw.update(seconds)
    flush_deletions()
    settle()


def screen(window):
    app.sync()
    return window.screen().grabWindow(window.winId()).toImage()


def color(widget, x, y):
    window = widget.window()
    return screen(window).pixelColor(widget.mapTo(window, core.QPoint(x, y))).name()


@pytest.fixture
def window(engine):
    subprocess.run(["xdotool", "mousemove", "890", "590"], check=True)
    window = EXAMPLE["Window"]()
    window.show()
    while not window.windowHandle().isExposed():
        app.processEvents(core.QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    settle()
    yield window
    window.close()
    flush_deletions()


def there_and_back(window, there, back):
    """Turns round half-way, with no jump, and comes to rest on the very same pixels."""
    before = screen(window)
    click(there)
    leave(window)
    play(0.1)
    half_way = screen(window)
    click(back)
    leave(window)
    assert screen(window) == half_way != before
    play(0.05)
    assert screen(window) not in (half_way, before)
    play(3)
    assert screen(window) == before


@pytest.mark.parametrize("name", ["menu", "theme", "section"])
def test_a_toggle_turns_round(window, name):
    button = window.sections[1].header if name == "section" else getattr(window, name)
    there_and_back(window, button, button)


def test_a_page_turns_round(window):
    there_and_back(window, window.links[2], window.links[0])


def test_each_toggle_arrives(window):
    section = window.sections[0]
    for button in (section.header, window.menu, window.theme):
        click(button)
        play(0.1)
    leave(window)
    play(3)
    assert section.body.height() == section.body.heightForWidth(section.body.width())
    assert (color(window, 5, 200), color(section.body, 5, 5)) == ("#14162e", "#242850")


def test_a_hover_colour_comes_and_goes(window):
    xdotool(window, "MouseMove Enter", "mousemove", *middle(window.save))
    seen = [play(0.075) or color(window.save, 6, 20) for _ in range(2)]
    leave(window)
    seen += [play(0.2) or color(window.save, 6, 20) for _ in range(2)]
    tints = [0, 40 / 255, 80 / 255]  # #a0a8ff over the page, by its red channel.
    page, half, whole = [0xEE + (0xA0 - 0xEE) * tint for tint in tints]
    assert [int(each[1:3], 16) for each in seen] == pytest.approx([half, whole, half, page], abs=1)


def test_a_list_is_added_to_reordered_and_cut_all_at_once(window):
    click(window.links[1])
    play(1)
    rows = window.tasks.rows
    first, second, third = rows.findChildren(EXAMPLE["Task"])
    pitch = second.y()
    for button in (window.tasks.add, third.top, second.done):
        tops = first.y(), third.y()
        click(button)
        assert (first.y(), third.y()) == tops
        play(0.02 if button is third.top else 0.2)
    leave(window)
    play(1)
    assert (third.y(), first.y(), len(rows.findChildren(EXAMPLE["Task"]))) == (0, 2 * pitch, 3)
    assert [color(rows, 300, pitch * n + 20) for n in range(4)] == [CARD, CARD, CARD, PAGE]


def test_toasts_stack_and_go_while_the_spinner_turns(window):
    leave_alone = screen(window)
    for _ in range(2):
        click(window.save)
        window.worker.join()
        leave(window)
        play(0.1)
        turned = screen(window).copy(window.spinner.geometry())
        play(0.2)
        assert screen(window).copy(window.spinner.geometry()) != turned
        play(0.5)
    older, newer = window.findChildren(widgets.QLabel, "toast")
    assert older.geometry().bottom() < newer.y()
    assert color(older, 10, 18) == color(newer, 10, 18) == INK
    place = older.mapTo(window, core.QPoint(10, 18))
    play(1.25)
    assert color(window, place.x(), place.y()) == PAGE
    play(1)
    play(1)
    assert screen(window) == leave_alone


@pytest.mark.parametrize("age", [0.1, 2.5], ids=["coming", "going"])
def test_a_toast_that_is_pushed_up_half_way_does_not_jump(window, age):
    leave_alone = screen(window)
    click(window.save)
    window.worker.join()
    leave(window)
    play(age)
    toast = window.findChild(widgets.QLabel, "toast")
    top, shade = toast.y(), color(toast, 10, 18)
    assert shade not in (PAGE, INK)
    window.saved.emit("Saved again")
    play(0)
    assert (toast.y(), color(toast, 10, 18)) == (top, shade)
    play(0.1)
    assert toast.y() < top
    for _ in range(4):
        play(1)
    assert (screen(window), window.findChildren(widgets.QLabel, "toast")) == (leave_alone, [])


def test_a_drag_ends_in_a_fling_that_a_press_catches(window):
    click(window.links[2])
    play(1)
    card = window.board.card
    for _ in range(10):  # On a busy machine the pointer may stall, which is rightly no fling.
        card.move(20, 20)
        x, y = middle(card)
        moves = [("sleep", 0.01, "mousemove", x + step, y) for step in (40, 80)]
        drag = ("mousemove", x, y, "mousedown", 1, *moves[0], *moves[1], "mouseup", 1)
        xdotool(window, "MouseButtonRelease", *drag)
        assert card.x() == 100
        play(0.01)
        if card.x() > 100:
            break
    caught = card.x()
    click(card)
    play(1)
    assert 100 < caught == card.x()
    assert (color(card, 10, 40), color(window.board, 25, 60)) == (ACCENT, CARD)
