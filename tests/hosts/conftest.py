import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import tweenery as tw


class Clock:
    """A time source for `attach` that moves only when it is told to."""

    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def draws_like_its_setter():
    """Checks a tween by pictures. `make()` gives a new target, and `picture(target)` what is drawn.

    A yoyo must leave the picture as it was, and a tween must change it as `setter(target)` does.
    """

    def check(make, picture, values, setter, **options):
        target = make()
        before = picture(target)
        tw.to(target, values, 1, loop_type="yoyo", **options)
        for _ in range(4):
            tw.update(0.5)
        is_back = picture(target) == before
        tween = tw.to(target, values, 1, **options)
        for _ in range(2):
            tw.update(0.5)
        ours = picture(target)
        setter(other := make())
        # Named first, so that a failure does not print the pictures.
        has_changed, is_the_same = ours != before, ours == picture(other)
        assert (tween.reason, is_back) == (tw.Reason.COMPLETED, True)
        assert (has_changed, is_the_same) == (True, True)

    return check


@pytest.fixture
def screen():
    """Gives the pixels of a Tk window, once it has drawn itself."""

    def grab(window):
        from PIL import ImageGrab

        window.update()
        window.update()
        left, top = window.winfo_rootx(), window.winfo_rooty()
        box = (left, top, left + window.winfo_width(), top + window.winfo_height())
        return ImageGrab.grab(box).tobytes()

    return grab


@pytest.fixture
def python(tmp_path):
    """Runs Python headless in another process, and gives what it printed."""
    environment = {
        **os.environ,
        "PYTHONPATH": str(Path(tw.__file__).parent.parent),
        "PYTEST_ADDOPTS": "",
        "QT_QPA_PLATFORM": "offscreen",
        "SDL_VIDEODRIVER": "offscreen",
        "TEXTUAL_DRIVER": "textual.drivers.headless_driver:HeadlessDriver",
        "KIVY_HOME": str(tmp_path),
        "KIVY_NO_ARGS": "1",
        "KIVY_LOG_MODE": "PYTHON",
    }

    def run(*arguments, needs=None, **variables):
        def start(*arguments):
            return subprocess.run(
                [sys.executable, *map(str, arguments)],
                env={**environment, **variables},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=90,
            )

        if needs is not None and find_spec(needs.split()[1].partition(".")[0]) is None:
            pytest.skip(f"not installed: {needs}")
        done = start(*arguments)
        if done.returncode and needs is not None and (probe := start("-c", needs)).returncode:
            pytest.skip(f"{needs} fails here: {probe.stderr.strip()[-200:]}")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run
