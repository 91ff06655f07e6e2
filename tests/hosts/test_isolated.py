"""Runs what cannot share a process: two Qt bindings, or Kivy's window beside pygame's."""

import shutil
import subprocess
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "isolated"
EXAMPLES = Path(__file__).parents[2] / "examples" / "hosts"
KIVY = "import kivy.core.window as core; assert core.Window"
PYTEST = ("-m", "pytest", "-q", "-p", "no:cacheprovider")
# Runs an example on simulated time, and prints an expression of its globals 2.5 s into it.
# Each closes by itself, once its animation has completed.
WATCHED = """
import functools, sys, tweenery
now, names, __file__ = [0.0], {"__name__": "__main__"}, sys.argv[1]
tweenery.attach = functools.partial(tweenery.attach, clock=lambda: now[0])

def frame(dt):
    now[0] += 0.125
    if now[0] == 2.5:
        print("seen:", eval(sys.argv[2], names))

tweenery.default_engine().each_frame(frame, priority=0)
exec(open(__file__, encoding="utf-8").read(), names)
assert not len(tweenery.default_engine())
"""
# What each needs, what to look at, and how it must look.
SEEN = {
    "kivy_cards": (
        KIVY,
        "[(card.center, card.text) for card in App.get_running_app().root.children[::3]]",
        "[([640.0, 300.0], 'J'), ([160.0, 300.0], 'A')]",
    ),
    "qt_toast": (
        "import PySide6.QtWidgets as qt; qt.QApplication([])",
        "bar.value(), window.grab().toImage().pixelColor(110, 142).name()",
        "(100, '#2a9d8f')",
    ),
    "textual_drawer": (
        "import textual",
        "[(str(it.styles.width), it.styles.opacity) for it in Static().app.query(Static)]",
        "[('24', 1.0), ('1fr', 1.0)]",
    ),
    "tk_bounce": (
        "import tkinter as tk; tk.Tk()",
        "canvas.coords(ball.item), canvas['bg'], caption.place_info()['x']",
        "([290.0, 160.0, 330.0, 200.0], '#191970', '16')",
    ),
}


@pytest.mark.parametrize("binding", ["PySide6", "PySide6 -p true_property", "PyQt6"])
def test_qt(python, binding):
    binding, *plugins = binding.split()
    needs = f"import {binding}.QtWidgets as qt; qt.QApplication([])"
    cases = ["-o", f"pythonpath={CASES.as_posix()}", *plugins, *sorted(CASES.glob("qt*.py"))]
    # With this, glibc spoils freed memory, so that a stale pointer crashes and is not missed.
    printed = python(*PYTEST, *cases, needs=needs, QT_BINDING=binding, MALLOC_PERTURB_="165")
    assert "skipped" not in printed


def test_the_desktop_example_under_a_real_pointer(python):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    # A screen of its own, so that nobody's pointer is taken.
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            python(
                *PYTEST,
                *("-o", f"pythonpath={CASES.as_posix()}", CASES / "pointer.py"),
                needs="import PySide6.QtWidgets as qt; qt.QApplication([])",
                DISPLAY=f":{server.stdout.readline().strip()}",
                QT_QPA_PLATFORM="xcb",
                QT_BINDING="PySide6",
            )
        finally:
            server.terminate()


def test_kivy(python):
    assert "skipped" not in python(*PYTEST, *sorted(CASES.glob("kivy*.py")), needs=KIVY)


@pytest.mark.parametrize("name", SEEN)
def test_an_example_shows_its_scene_and_closes(python, name):
    needs, expression, expected = SEEN[name]
    printed = python("-c", WATCHED, EXAMPLES / f"{name}.py", expression, needs=needs)
    assert f"seen: {expected}" in printed, printed
    assert "Traceback" not in printed, printed


def test_the_asyncio_example_fills_its_bars(python):
    printed = python("-c", WATCHED, EXAMPLES / "asyncio_progress.py", "filled")
    assert printed.endswith(f"download [{'#' * 20}]  unpack [{'#' * 20}]\n")


def test_qt_widgets_may_be_imported_after_the_first_tween(python):
    script = """
import tweenery as tw
from PySide6.QtCore import QPoint
tw.to({"at": QPoint()}, {"at": (1, 1)})
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
widget = QWidget()
tw.to(widget, {"pos": (30, 40)}).complete()
assert widget.pos() == QPoint(30, 40)
"""
    python("-c", script, needs="import PySide6.QtWidgets as qt; qt.QApplication([])")


def test_qt_with_true_properties(python):
    script = """
import tweenery as tw
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QWidget
from __feature__ import true_property
app = QApplication([])
widget = QWidget()
with tw.attach(app):
    tw.to(widget, {"pos": (30, 40), "windowOpacity": 0, "maximumWidth": 99.6}).complete()
    tw.to(app, {"font.pointSize": 20}).complete()
assert (widget.pos, widget.windowOpacity, widget.maximumWidth) == (QPoint(30, 40), 0, 100)
assert app.font().pointSize() == 20
widget.show()
tween = tw.to(widget, {"height": 50, "opacity": 1, "style.background": "red"})
assert widget.visible  # PySide now takes the methods away again.
tween.complete()
assert (widget.height, widget.grab().toImage().pixelColor(9, 9).name()) == (50, "#ff0000")
"""
    python("-c", script, needs="import PySide6.QtWidgets as qt; qt.QApplication([])")


def test_every_qt_module_is_listed_for_true_properties():
    from tweenery.hosts import _qt_binding

    files = Path(_qt_binding.__file__).parent.glob("_qt_*.py")
    assert {file.stem.removeprefix("_qt") for file in files} <= set(_qt_binding._MODULES.split())


def test_kivy_widgets_may_be_imported_after_attaching(python):
    script = """
import tweenery as tw
from kivy.vector import Vector
tw.to({"at": Vector(0, 0)}, {"at": (1, 1)})
from kivy.clock import Clock
tw.attach(Clock)
from kivy.uix.widget import Widget
widget = Widget()
tw.to(widget, {"pos": (30, 40)}).complete()
assert widget.pos == [30, 40]
"""
    python("-c", script, needs=KIVY)
