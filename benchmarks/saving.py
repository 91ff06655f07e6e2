"""A snapshot and a restore, each in frames of the tweens that it covers."""

import pickle
import random

import tweenery as tw
from benchmarks.harness import TENFOLD, cost, things

DT = 1 / 60
FRAMES = 20
KINDS = {
    "offsets": lambda thing, engine: tw.by(thing, {"x": 50}, 60, engine=engine),
    "shakes": lambda thing, engine: tw.shake(thing, {"x": 5}, 60, engine=engine),
    "keyframes": lambda thing, engine: tw.keyframes(thing, {"x": [1, 9, 2]}, 60, engine=engine),
    "sequences of two": lambda thing, engine: tw.sequence(
        plain(thing, engine), tw.to(thing, {"y": 50}, 60, engine=engine), engine=engine
    ),
    "shakes over tweens": lambda thing, engine: (
        plain(thing, engine),
        tw.shake(thing, {"x": 5}, 60, engine=engine),
    ),
}


def plain(thing, engine):
    return tw.to(thing, {"x": 50}, 60, engine=engine)


def running(count, turnover, kind=plain):
    """An engine, and a frame of it in which that share of its tweens is replaced by new ones."""
    engine, targets, pick = tw.Engine(on_error="raise"), things(count), random.Random(0)

    def start(thing):
        tw.kill(thing, engine=engine)
        tw.to(thing, {"x": pick.uniform(1, 99)}, pick.uniform(5, 9), engine=engine)

    def frame():
        for thing in pick.sample(targets, round(count * turnover)):
            start(thing)
        engine.update(DT)

    for thing in targets:
        kind(thing, engine)
    engine.update(DT)
    return engine, frame


def only_frames(count, turnover=0.0, frames=FRAMES, kind=plain):
    def set_up():
        _, frame = running(count, turnover, kind)
        return lambda: [frame() for _ in range(frames)]

    return set_up


def snapshots(count, turnover=0.0, kind=plain):
    """As rollback does: one in every frame, of which the last few are kept."""

    def set_up():
        engine, frame = running(count, turnover, kind)
        kept = [engine.snapshot()]

        def work():
            for _ in range(FRAMES):
                frame()
                kept[:] = *kept[-7:], engine.snapshot()

        return work

    return set_up


def restores(count, turnover=0.0, kind=plain):
    def set_up():
        engine, frame = running(count, turnover, kind)
        snapshot = engine.snapshot()

        def work():
            for _ in range(FRAMES):
                frame()
                engine.restore(snapshot)

        return work

    return set_up


def first_snapshot(count):
    return lambda: running(count, 0.0)[0].snapshot


def saved_game(count):
    def set_up():
        snapshot = running(count, 0.0)[0].snapshot()
        return lambda: pickle.dumps(snapshot)

    return set_up


def run():
    # Each has a frame with it, so the bound of 10 frames reads 11.
    for turnover in (0.0, 0.01):
        frames = only_frames(1000)
        for name, work in {"snapshot": snapshots, "restore": restores}.items():
            title = f"A frame and a {name} of 1,000 tweens, {turnover:.0%} new in each, in frames"
            yield cost(title, work(1000, turnover), frames, 1000 * FRAMES, at_most=11, rounds=5)
    for row, kind in KINDS.items():
        frames = only_frames(1000, kind=kind)
        for name, work in {"snapshot": snapshots, "restore": restores}.items():
            title = f"A frame and a {name} of 1,000 {row}, in frames"
            yield cost(title, work(1000, kind=kind), frames, 1000 * FRAMES, at_most=11, rounds=3)
    one = only_frames(1000, frames=1)
    yield cost("A first snapshot of 1,000, in frames", first_snapshot(1000), one, 1000, 10, 5)
    yield cost("Pickling one of 1,000, in frames", saved_game(1000), one, 1000, rounds=3)
    for name, work in {"Snapshots": snapshots, "Restores": restores}.items():
        title = f"{name} of 10,000 tweens against 1,000"
        yield cost(title, work(10_000), work(1000), FRAMES, TENFOLD, rounds=3)
