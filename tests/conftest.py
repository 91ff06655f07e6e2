import os

import pytest
from hypothesis import settings

import tweenery as tw
from tweenery._kernel.engine import use_as_default
from tweenery._kernel.runtime import runtime_of

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def engine():
    """A fresh default engine, with linear easing. An error that no test asked for is raised."""
    fresh = tw.Engine(defaults={"ease": "linear"}, on_error="raise")
    use_as_default(fresh)
    yield fresh
    runtime_of(fresh).on_error = None
    fresh.reduced_motion = False
    fresh.reset()


@pytest.fixture
def errors(engine):
    """What the default engine reports."""
    reported = []
    runtime_of(engine).on_error = reported.append
    return reported


class Thing:
    def __init__(self, **attributes):
        self.x = self.y = self.z = 0.0
        vars(self).update(attributes)


@pytest.fixture
def make():
    """Makes a plain object with x, y and z at 0, and any other attributes."""
    return Thing


@pytest.fixture
def thing():
    return Thing()
