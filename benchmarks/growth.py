"""Ten times the work on one container, list, stat or engine, where a scan would make it quadratic.

Each pattern takes a fresh engine and a size, does what is not timed, and gives the work to time.
"""

import gc
import random
import tracemalloc

import tweenery as tw
from benchmarks.harness import TENFOLD, Figure, per_item, race, ratio, things, wanted
from tweenery.stats import Actor, Add

SMALL, LARGE = 500, 5000
DT = 1 / 60
# Seconds for the rounds of one pattern. One that takes longer gets a single round.
BUDGET = 2


def plan(targets):
    """Each target with an end and a duration."""
    pick = random.Random(0)
    return [(each, pick.uniform(10, 900), pick.uniform(1, 4)) for each in targets]


def interrupting_a_stagger(engine, size):
    targets = things(size)
    tw.stagger(tw.Definition({"x": 100.0}, 1), targets, 1 / size, engine=engine)
    engine.update(0.5)
    jobs = plan(targets)

    def work():
        for target, end, seconds in jobs:
            tw.to(target, {"x": end}, seconds, engine=engine)
        engine.update(DT)

    return work


def by_index(call):
    def pattern(engine, size):
        numbers = [0.0] * size
        for index, end, seconds in plan(range(size)):
            tw.to(numbers, {index: end}, seconds, engine=engine)
        engine.update(DT)
        order = random.Random(1).sample(range(size), size)

        def work():
            for index in order:
                call(engine, numbers, index)

        return work

    return pattern


def replacing_keys(at_once):
    def pattern(engine, size):
        ends = {f"key{n}": end for n, end, _ in plan(range(size))}
        table = dict.fromkeys(ends, 0.0)
        tw.to(table, dict.fromkeys(ends, -50.0), 2, engine=engine)
        engine.update(DT)
        batches = [ends] if at_once else [{key: end} for key, end in ends.items()]

        def work():
            for values in batches:
                tw.to(table, values, 1.5, engine=engine)
            engine.update(DT)

        return work

    return pattern


def retargeting_steps(timed):
    def pattern(engine, size):
        jobs = plan(things(size))
        steps = [tw.to(target, {"x": end}, seconds, engine=engine) for target, end, seconds in jobs]
        tw.parallel(*steps)
        engine.update(DT)

        def work():
            for step, (_, end, seconds) in zip(steps, jobs, strict=True):
                step.retarget({"x": -end}, seconds + 1 if timed else None)
            engine.update(DT)

        return work

    return pattern


def timed_modifiers(engine, size):
    actor = Actor(engine=engine)
    speed = actor.stat("speed", 10.0)
    effects = [Add("speed", amount, lasts=seconds / 4) for _, amount, seconds in plan(range(size))]

    def work():
        for effect in effects:
            actor.apply(effect)
        for _ in range(61):
            engine.update(DT)
        assert not speed.modifiers

    return work


def queue(engine, size):
    """A step is added in each frame, and they play a little more slowly than they come."""
    (target,) = things(1)
    line = tw.timeline(engine=engine).add(4 * DT)
    jobs = plan(range(size))

    def work():
        for _, end, seconds in jobs:
            line.add(tw.to(target, {"x": end}, seconds * DT / 2, engine=engine))
            engine.update(DT)
        assert not line.done

    return work


def named_groups(engine, size):
    """Each enemy has a group of its own, and its death slows the game for a frame."""
    jobs = plan(things(size))

    def work():
        for number, (target, end, seconds) in enumerate(jobs):
            name = f"enemy {number}"
            tw.to(target, {"x": end}, seconds, group=name, engine=engine)
            engine.time_scale = 1
            engine.update(DT)
            engine.group(name).kill()
            engine.time_scale = 0.5

    return work


PATTERNS = {
    "Interrupting a stagger with a tween on each target": interrupting_a_stagger,
    "is_tweening by index on one list": by_index(tw.Engine.is_tweening),
    "Killing by index on one list": by_index(tw.Engine.kill),
    "Replacing a tween of many keys at once": replacing_keys(at_once=True),
    "Replacing a tween of many keys one by one": replacing_keys(at_once=False),
    "Retargeting each step of a parallel": retargeting_steps(timed=False),
    "Retargeting each step of a parallel with a duration": retargeting_steps(timed=True),
    "Timed modifiers on one stat": timed_modifiers,
    "A timeline as a queue": queue,
    "Naming and killing groups, and setting time_scale": named_groups,
}


def time_figure(name):
    """Ten small engines side by side load the caches and the collector as one large one does."""

    def entrant(size):
        def set_up():
            works = [
                PATTERNS[name](tw.Engine(on_error="raise"), size) for _ in range(LARGE // size)
            ]
            return lambda: [work() for work in works]

        return set_up

    entrants = {f"among {size:,}": entrant(size) for size in (LARGE, SMALL)}
    times = race(entrants, 1)
    if rounds := min(int(BUDGET / sum(first for (first,) in times.values())), 9):
        times = race(entrants, rounds)
    value = LARGE / SMALL * ratio(*times.values())
    title = f"{name}, {LARGE:,} against {SMALL}"
    return Figure(title, value, "x the time", at_most=TENFOLD, detail=per_item(times, LARGE))


def memory_figure(name):
    engine = tw.Engine(on_error="raise")
    named_groups(engine, 10)()
    work = named_groups(engine, SMALL)
    gc.collect()
    tracemalloc.start()
    work()
    del work
    engine.update(DT)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    # The bound is less than any object takes, and leaves room for a table that has grown once.
    return Figure(name, held / SMALL, "bytes", at_most=16)


FIGURES = {**dict.fromkeys(PATTERNS, time_figure), "Memory left by a killed group": memory_figure}


def run():
    # The imported modules would slow down each of the many collections between rounds.
    gc.freeze()
    for name in wanted(FIGURES):
        yield FIGURES[name](name)
