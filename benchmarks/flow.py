"""Waiting timers and coroutines, long timelines, and tweens in containers."""

import tweenery as tw
from benchmarks.harness import SAME, cost, frames, no_collections, things

FEW, MANY = 100, 100_000
VALUES = {"x": 100.0}
LONG = 1e6


def nothing():
    pass


async def sleeper():
    await tw.wait(LONG)


def waiting_figure(name, start, count=2000):
    engines = [tw.Engine(on_error="raise") for _ in range(2)]
    with no_collections():
        for engine, size in zip(engines, (MANY, FEW), strict=True):
            for _ in range(size):
                start(engine)
    entrants = [lambda engine=engine: frames(engine.update, count) for engine in engines]
    figure = cost(f"A frame of {MANY:,} {name}, against {FEW}", *entrants, count, 2, rounds=7)
    for engine in engines:
        engine.kill_all()
    return figure


def line_of(targets, engine):
    line = tw.timeline(engine=engine)
    for target in targets:
        line.add(tw.to(target, VALUES, 1, engine=engine))


def playing_figure(count=480):
    def entrant(steps):
        def set_up():
            engine = tw.Engine(on_error="raise")
            line_of(things(steps), engine)
            # Both then play the eight steps in their middle.
            engine.update(steps / 2 - 4)
            return frames(engine.update, count)

        return set_up

    title = "A frame of 10,000 steps in sequence, against 10"
    return cost(title, entrant(10_000), entrant(10), count, SAME)


def building_figure():
    def entrant(steps, lines):
        def set_up():
            batches, engine = [things(steps) for _ in range(lines)], tw.Engine(on_error="raise")
            return lambda: ([line_of(each, engine) for each in batches], engine.update(1 / 60))

        return set_up

    title = "Building a timeline of 10,000 steps, against ten of 1,000"
    return cost(title, entrant(10_000, 1), entrant(1000, 10), 10_000, 1.2)


def container_figure(name, contain, size=1000, count=100):
    def entrant(arrange):
        def set_up():
            engine = tw.Engine(on_error="raise")
            arrange([tw.to(target, VALUES, 2, engine=engine) for target in things(size)])
            return frames(engine.update, count)

        return set_up

    title = f"A frame of {size:,} tweens {name}, against free ones"
    return cost(title, entrant(contain), entrant(list), size * count, 1.3)


def run():
    yield waiting_figure("waiting timers", lambda engine: tw.after(LONG, nothing, engine=engine))
    yield waiting_figure("parked coroutines", lambda engine: tw.spawn(sleeper(), engine=engine))
    yield playing_figure()
    yield building_figure()
    yield container_figure("in one parallel", lambda steps: tw.parallel(*steps))
    yield container_figure("in a sequence each", lambda steps: [tw.sequence(s, 1) for s in steps])
