"""A snapshot and a restore, each in frames of the tweens that it covers."""

import pickle
import random

import tweenery as tw
from benchmarks.harness import TENFOLD, cost, things

DT = 1 / 60
FRAMES = 20


def running(count, turnover):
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
        tw.to(thing, {"x": 50}, 60, engine=engine)
    engine.update(DT)
    return engine, frame


def only_frames(count, turnover=0.0, frames=FRAMES):
    def set_up():
        _, frame = running(count, turnover)
        return lambda: [frame() for _ in range(frames)]

    return set_up


def snapshots(count, turnover=0.0):
    """As rollback does: one in every frame, of which the last few are kept."""

    def set_up():
        engine, frame = running(count, turnover)
        kept = [engine.snapshot()]

        def work():
            for _ in range(FRAMES):
                frame()
                kept[:] = *kept[-7:], engine.snapshot()

        return work

    return set_up


def restores(count, turnover=0.0):
    def set_up():
        engine, frame = running(count, turnover)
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
    one = only_frames(1000, frames=1)
    yield cost("A first snapshot of 1,000, in frames", first_snapshot(1000), one, 1000, 10, 5)
    yield cost("Pickling one of 1,000, in frames", saved_game(1000), one, 1000, rounds=3)
    for name, work in {"Snapshots": snapshots, "Restores": restores}.items():
        title = f"{name} of 10,000 tweens against 1,000"
        yield cost(title, work(10_000), work(1000), FRAMES, TENFOLD, rounds=3)
