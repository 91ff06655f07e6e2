"""A frame of an array tween against the NumPy expression that one would write by hand."""

import numpy as np

import tweenery as tw
from benchmarks.harness import cost, frames, speedup

FRAMES = 6
DURATION = 1.0
# Delays are spread over a second, so at this time rows are waiting, moving and finished.
BEGIN = 0.95

EASES = {
    "quad.out": lambda t: 1 - (1 - t) ** 2,
    "cubic.in": lambda t: t * t * t,
    "cubic.in_out": lambda t: np.where(t < 0.5, 4 * t * t * t, 1 - 4 * (1 - t) * (1 - t) ** 2),
    "sine.in_out": lambda t: 0.5 - 0.5 * np.cos(np.pi * t),
    "elastic.out": lambda t: 1 + np.exp2(-10 * t) * np.sin((t - 0.075) * (2 * np.pi / 0.3)),
}


def entrants(ease, shape, dtype):
    random = np.random.default_rng(0)
    start, end = random.uniform(0, 255, (2, *shape))
    delay = random.random(shape[:1] + (1,) * (len(shape) - 1))

    def ours():
        engine = tw.Engine()
        tw.array(start.astype(dtype), end, DURATION, delay=delay, ease=ease, engine=engine)
        engine.update(BEGIN)
        return frames(engine.update, FRAMES)

    def by_hand():
        values = start.astype(dtype)
        change = end - start
        now = BEGIN

        def update(dt):
            nonlocal now
            now += dt
            values[:] = start + change * EASES[ease](np.clip((now - delay) / DURATION, 0, 1))

        return frames(update, FRAMES)

    return ours, {"numpy": by_hand}


def bare_pass(size):
    """Reads three arrays of doubles and writes a fourth, as a frame must, and no more."""

    def set_up():
        start, end, delay, values = np.random.default_rng(0).random((4, size))

        def update(dt):
            np.add(start, end, out=values)
            delay.min()

        return frames(update, FRAMES)

    return set_up


def run():
    if not tw.COMPILED:
        raise SystemExit("the arrays benchmark needs the compiled package, or it takes minutes")
    for ease in EASES:
        yield speedup(
            f"1,000,000 float64 values with a delay each, {ease}",
            *entrants(ease, (1_000_000,), np.float64),
            items=1_000_000 * FRAMES,
            at_least=4,
            rounds=5,
        )
    for ease in ("quad.out", "cubic.in"):
        ours, peers = entrants(ease, (1_000_000,), np.float64)
        bare, items = bare_pass(1_000_000), 1_000_000 * FRAMES
        yield speedup(
            f"The limit for {ease}: a bare pass over its memory", bare, peers, items, None, 5
        )
        yield cost(f"A frame of {ease}, against that bare pass", ours, bare, items, rounds=5)
    for name, shape, dtype in [
        ("100,000 float32 points", (100_000, 2), np.float32),
        ("100,000 uint8 colours", (100_000, 3), np.uint8),
    ]:
        yield speedup(
            f"{name} with a delay each, sine.in_out",
            *entrants("sine.in_out", shape, dtype),
            items=100_000 * FRAMES,
            rounds=5,
        )
