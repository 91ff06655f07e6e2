"""The desktop example under its own timer. tests/hosts/isolated/pointer.py clicks through it."""

import gc
import runpy
from pathlib import Path

import pytest

import tweenery as tw

widgets = pytest.importorskip("PySide6.QtWidgets", exc_type=ImportError)
core = pytest.importorskip("PySide6.QtCore", exc_type=ImportError)
EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "desktop_ui.py"))


class Clock:
    now, readings = 0.0, 0

    def __call__(self):
        self.readings += 1
        return self.now


@pytest.fixture(scope="module")
def app():
    app = widgets.QApplication.instance() or widgets.QApplication(["-", "-platform", "offscreen"])
    yield app
    app.shutdown()


@pytest.fixture
def window(app, engine):
    window = EXAMPLE["Window"]()
    window.move(100, 100)  # From under the pointer.
    window.show()
    app.processEvents()
    yield window
    app.closeAllWindows()
    flush(app)


def flush(app):
    app.sendPostedEvents(None, core.QEvent.Type.DeferredDelete)


def is_timer_running():
    return any(each.isActive() for each in gc.get_objects() if type(each) is core.QTimer)


def save(app, window):
    window.save.click()
    window.worker.join()
    app.processEvents()


def test_the_timer_sleeps_when_idle_and_wakes_without_a_jump(app, window):
    clock, body = Clock(), window.sections[0].body

    def frame():
        before = clock.readings
        while clock.readings == before:
            app.processEvents(core.QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    with tw.attach(app, clock=clock):
        frame()
        assert not is_timer_running()
        clock.now += 3600
        window.sections[0].header.click()
        frame()
        assert (body.height(), is_timer_running()) == (0, True)
        clock.now += 0.05
        frame()
        assert 0 < body.height() < body.heightForWidth(body.width())


def test_closing_the_window_in_mid_tween_is_quiet(app, window, engine, capfd):
    for button in (window.menu, window.theme, window.sections[0].header, window.links[1]):
        button.click()
    window.tasks.add.click()
    save(app, window)
    tw.update(0.1)
    assert len(engine) >= 8
    capfd.readouterr()
    window.close()
    flush(app)
    tw.update(3)
    assert (len(engine), capfd.readouterr().err) == (0, "")


def test_the_systems_reduced_motion_stills_all_but_the_spinner(app, window):
    if not hasattr(core.Qt, "MotionPreference"):
        pytest.skip("this Qt has no motion preference")
    style = app.styleHints()
    with tw.attach(app):
        style.accessibility().motionPreferenceChanged.emit(core.Qt.MotionPreference.ReducedMotion)
        window.menu.click()
        window.links[2].click()
        save(app, window)
        tw.update(0.1)
        assert (window.sidebar.width(), window.board.x()) == (0, 0)
        assert window.spinner.angle == pytest.approx(-40, abs=5)
        toast = window.findChild(widgets.QLabel, "toast")
        assert toast.graphicsEffect() is None  # There is still time to read it.


def test_main_runs_until_the_window_closes(app, engine):
    running = []
    core.QTimer.singleShot(0, lambda: (running.append(len(engine)), app.closeAllWindows()))
    EXAMPLE["main"]()
    assert running[0] >= 1
    assert len(engine) == 0
