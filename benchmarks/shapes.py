"""A frame of offsets, shakes, routes or keyframes, against plain tweens of the same type."""

import os
from functools import partial

import tweenery as tw
from benchmarks.harness import Figure, cost, frames, race, things

COUNT = 1000 if tw.COMPILED else 200
FRAMES = 20
SECONDS = 2.0
POINTS = [(0, 0), (120, 40), (200, -60), (260, 90), (400, 0), (380, -120)]


def _frames_of(call, value):
    def set_up():
        engine = tw.Engine()
        for thing in things(COUNT):
            thing.x = value()
            call(thing, duration=SECONDS, engine=engine)
        return frames(engine.update, FRAMES)

    return set_up


def _types():
    """For each: a fresh value, two others, an offset, and the interpolator if it needs one."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    turn = (0.8, 0.6, 0.0, 0.0)
    return {
        "floats": (float, 100.0, 30.0, 8.0, None),
        "pairs": (lambda: (0.0, 0.0), (100, 50), (30, 90), (8, 8), None),
        "Vector2s": (pygame.Vector2, (100, 50), (30, 90), (8, 8), None),
        "Rects": (
            lambda: pygame.Rect(0, 0, 9, 9),
            (99, 50, 9, 9),
            (3, 90, 9, 9),
            (8, 8, 0, 0),
            None,
        ),
        "Colors": (lambda: pygame.Color(90, 90, 90), (255, 0, 0), (0, 0, 255), (30, 30, 30), None),
        "quaternions": (
            lambda: (1.0, 0.0, 0.0, 0.0),
            turn,
            (0.6, 0, 0.8, 0),
            turn,
            tw.mix.quaternion,
        ),
    }


def _compare(name, call, plain, value):
    ours, baseline = _frames_of(call, value), _frames_of(plain, value)
    return cost(f"A frame of {name}", ours, baseline, COUNT * FRAMES, at_most=3, rounds=5)


def run():
    route = tw.routes.spline(POINTS)
    for name, (value, end, other, offset, mix) in _types().items():
        plain = partial(tw.to, values={"x": end}, mix=mix)
        keys = {"x": [tw.CURRENT, end, other] * 3}
        calls = {
            "by": partial(tw.by, offsets={"x": offset}, mix=mix),
            "shake": partial(tw.shake, amplitudes={"x": offset}, mix=mix),
            "keyframes": partial(tw.keyframes, keys=keys, ease="quad.out", mix=mix),
        }
        if name == "floats":
            calls["punch"] = partial(tw.punch, amplitudes={"x": offset})
        if name in ("pairs", "Vector2s"):
            calls["along"] = partial(tw.along, path="x", route=route)
        for kind, call in calls.items():
            yield _compare(f"{kind} on {name}", call, plain, value)
    along = partial(tw.along, path=("x", "y"), route=route)
    yield _compare("along on two floats", along, partial(tw.to, values={"x": 9, "y": 9}), float)
    seconds = race({"spline": lambda: partial(tw.routes.spline, POINTS)})["spline"]
    yield Figure("Making a spline through 6 points", sorted(seconds)[4] * 1e3, "ms", at_most=0.24)
