"""Making 500 tweens with their first frame, and making and firing 500 timers, against the peers.

Each side is a function that takes the jobs, does what is not timed, and gives the work to time.
The loops are written out, so that no side pays for a call that a game would not make.
"""

import gc
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pyglet.clock
import tween
from pgzero.animation import animate
from pgzero.clock import tick
from pygame import Vector2
from transytion import Delay, Tween, TweenManager, chain

import tweenery as tw
from benchmarks.harness import speedup, wanted
from benchmarks.peers import quad_out, reset_pgzero

COUNT = 500
ROUNDS = 61
DT = 1 / 60
TWEENS, TIMERS = (2, 1.5) if tw.COMPILED else (0.4, 0.5)


class Sprite:
    def __init__(self, pick):
        self.x, self.y = pick.uniform(0, 50), pick.uniform(0, 50)
        self.alpha = pick.random()


class Paired:
    """A place as a tuple and as attributes. A side moves the one that it can."""

    def __init__(self, pick):
        self.pos = self.x, self.y = pick.uniform(0, 50), pick.uniform(0, 50)


class Placed:
    def __init__(self, pick):
        self.pos = Vector2(pick.uniform(0, 50), pick.uniform(0, 50))


class Nested:
    def __init__(self, pick, depth=2):
        if depth == 2:
            self.body = Nested(pick, 1)
        else:
            self.place = Sprite(pick)


@dataclass
class Row:
    sides: dict
    # A number from a target, on which all sides must agree after the work.
    read: Callable | None = lambda it: it.x
    make: Callable = Sprite
    seconds: tuple = (0.2, 3.0)
    at_least: float = TWEENS

    def jobs(self):
        """For each: a fresh target, two ends and a duration. Every side gets the same numbers."""
        pick = random.Random(0)
        between = pick.uniform
        return [
            (self.make(pick), between(60, 900), between(60, 900), between(*self.seconds))
            for _ in range(COUNT)
        ]


def first_frame(start, make_runner, before=None, finish=None):
    """A side that times `start(runner, jobs)` and a frame. What `before` starts is under way."""

    def side(jobs):
        runner, update = make_runner()
        if before:
            before(runner, [(it, y, x, seconds + 1) for it, x, y, seconds in jobs])
            update(DT)

        def work():
            start(runner, jobs)
            update(DT)
            if finish:
                finish(runner)

        return work

    return side


def new_engine():
    engine = tw.Engine(on_error="raise")
    return engine, engine.update


def new_manager():
    manager = TweenManager()
    return manager, manager.update


def new_group():
    group = tween.Group()
    return group, group.update


def new_clock():
    reset_pgzero()
    return None, tick


RUNNERS = {
    "tweenery": new_engine,
    "transytion": new_manager,
    "tween": new_group,
    "pgzero": new_clock,
}


def sides(starts, before=None):
    """From a function for each side, in the order of `RUNNERS`. The last may be left out."""
    earlier = before or [None] * len(starts)
    return {
        name: first_frame(start, runner, older)
        for (name, runner), start, older in zip(RUNNERS.items(), starts, earlier, strict=False)
    }


def one_float():
    def ours(engine, jobs):
        for it, x, _, seconds in jobs:
            tw.to(it, {"x": x}, seconds, engine=engine)

    def with_transytion(manager, jobs):
        for it, x, _, seconds in jobs:
            manager.add(Tween(seconds, it, {"x": x}, ease_func=quad_out))

    def with_tween(group, jobs):
        for it, x, _, seconds in jobs:
            group.to(it, "x", x, seconds, "easeOutQuad")

    def with_pgzero(_, jobs):
        for it, x, _, seconds in jobs:
            animate(it, "decelerate", seconds, x=x)

    return [ours, with_transytion, with_tween, with_pgzero]


def on_the_default_engine():
    def emptied():
        tw.default_engine().reset()
        tw.update(DT)
        return None, tw.update

    def ours(_, jobs):
        for it, x, _, seconds in jobs:
            tw.to(it, {"x": x}, seconds)

    return {**sides(one_float()), "tweenery": first_frame(ours, emptied)}


def two_floats():
    def ours(engine, jobs):
        for it, x, y, seconds in jobs:
            tw.to(it, {"x": x, "y": y}, seconds, engine=engine)

    def with_transytion(manager, jobs):
        for it, x, y, seconds in jobs:
            manager.add(Tween(seconds, it, {"x": x, "y": y}, ease_func=quad_out))

    def with_tween(group, jobs):
        for it, x, y, seconds in jobs:
            group.to(it, "x", x, seconds, "easeOutQuad")
            group.to(it, "y", y, seconds, "easeOutQuad")

    def with_pgzero(_, jobs):
        for it, x, y, seconds in jobs:
            animate(it, "decelerate", seconds, x=x, y=y)

    return [ours, with_transytion, with_tween, with_pgzero]


def nothing(dt=None):
    pass


def with_options():
    """The peers have no `fill`."""

    def quad_in(t):
        return t * t

    def quad_in_out(t):
        return 2 * t * t if t < 0.5 else 1 - 2 * (1 - t) * (1 - t)

    fills = ["both", "none", "backwards"] * COUNT
    names = ["quad.in", "quad.in_out"] * COUNT
    curves = [quad_in, quad_in_out] * COUNT
    tween_names = ["easeInQuad", "easeInOutQuad"] * COUNT
    pgzero_names = ["accelerate", "accel_decel"] * COUNT

    def ours(engine, jobs):
        for (it, x, _, seconds), ease, fill in zip(jobs, names, fills, strict=False):
            tw.to(it, {"x": x}, seconds, ease=ease, fill=fill, on_complete=nothing, engine=engine)

    def with_transytion(manager, jobs):
        for (it, x, _, seconds), ease in zip(jobs, curves, strict=False):
            # Version 0.3.0 never calls `callback`. It calls `on_remove` when a tween has ended.
            manager.add(Tween(seconds, it, {"x": x}, ease_func=ease, on_remove=nothing))

    def with_tween(group, jobs):
        for (it, x, _, seconds), ease in zip(jobs, tween_names, strict=False):
            tween.to(it, "x", x, seconds, ease, 0.0, group.tweens).on_complete(nothing)

    def with_pgzero(_, jobs):
        for (it, x, _, seconds), ease in zip(jobs, pgzero_names, strict=False):
            animate(it, ease, seconds, nothing, x=x)

    return sides([ours, with_transytion, with_tween, with_pgzero])


def made_and_ended():
    """All are shorter than a frame."""

    def drain(manager):
        # By itself it takes further frames to notice an end. This costs it less.
        for each in manager.active_tweens[:]:
            manager.remove(each)

    starts = two_floats()
    return {**sides(starts), "transytion": first_frame(starts[1], new_manager, finish=drain)}


def beside():
    def ours(engine, jobs):
        for it, alpha, _, seconds in jobs:
            tw.to(it, {"alpha": alpha}, seconds, engine=engine)

    def with_transytion(manager, jobs):
        for it, alpha, _, seconds in jobs:
            manager.add(Tween(seconds, it, {"alpha": alpha}, ease_func=quad_out))

    def with_tween(group, jobs):
        for it, alpha, _, seconds in jobs:
            group.to(it, "alpha", alpha, seconds, "easeOutQuad")

    def with_pgzero(_, jobs):
        for it, alpha, _, seconds in jobs:
            animate(it, "decelerate", seconds, alpha=alpha)

    return sides([ours, with_transytion, with_tween, with_pgzero], before=one_float())


def replacing():
    def with_transytion(manager, jobs):
        # It replaces nothing by itself. Oldest first is the order in which it removes fastest.
        for (it, x, _, seconds), old in zip(jobs, manager.active_tweens[:], strict=True):
            manager.remove(old)
            manager.add(Tween(seconds, it, {"x": x}, ease_func=quad_out))

    ours, _, *others = one_float()
    return sides([ours, with_transytion, *others], before=one_float())


def timers():
    """They are due within a second, and 61 frames fire them all."""

    def ours(jobs):
        engine = tw.Engine(on_error="raise")

        def work():
            for _, _, _, seconds in jobs:
                tw.after(seconds, nothing, engine=engine)
            for _ in range(61):
                engine.update(DT)

        return work

    def with_pyglet(jobs):
        now = [0.0]
        clock = pyglet.clock.Clock(time_function=lambda: now[0])
        clock.tick()

        def work():
            for _, _, _, seconds in jobs:
                clock.schedule_once(nothing, seconds)
            for _ in range(61):
                now[0] += DT
                clock.tick()

        return work

    return {"tweenery": ours, "pyglet.clock": with_pyglet}


def tuples():
    def ours(engine, jobs):
        for it, x, y, seconds in jobs:
            tw.to(it, {"pos": (x, y)}, seconds, engine=engine)

    def with_pgzero(_, jobs):
        for it, x, y, seconds in jobs:
            animate(it, "decelerate", seconds, pos=(x, y))

    return sides([ours, *two_floats()[1:3], with_pgzero])


def vectors():
    def ours(engine, jobs):
        for it, x, y, seconds in jobs:
            tw.to(it, {"pos": Vector2(x, y)}, seconds, engine=engine)

    def with_transytion(manager, jobs):
        for it, x, y, seconds in jobs:
            manager.add(Tween(seconds, it.pos, {"x": x, "y": y}, ease_func=quad_out))

    def with_tween(group, jobs):
        for it, x, y, seconds in jobs:
            group.to(it, "pos", Vector2(x, y), seconds, "easeOutQuad")

    def with_pgzero(_, jobs):
        for it, x, y, seconds in jobs:
            animate(it, "decelerate", seconds, pos=Vector2(x, y))

    return sides([ours, with_transytion, with_tween, with_pgzero])


def nested():
    """The peers have no paths, so they are handed the innermost object."""

    def ours(engine, jobs):
        for it, x, _, seconds in jobs:
            tw.to(it, {"body.place.x": x}, seconds, engine=engine)

    def with_transytion(manager, jobs):
        for it, x, _, seconds in jobs:
            manager.add(Tween(seconds, it.body.place, {"x": x}, ease_func=quad_out))

    def with_tween(group, jobs):
        for it, x, _, seconds in jobs:
            group.to(it.body.place, "x", x, seconds, "easeOutQuad")

    def with_pgzero(_, jobs):
        for it, x, _, seconds in jobs:
            animate(it.body.place, "decelerate", seconds, x=x)

    return sides([ours, with_transytion, with_tween, with_pgzero])


def owned():
    """The peers have no owners, and make a plain tween."""

    def ours(engine, jobs):
        for it, x, _, seconds in jobs:
            tw.to(it.body.place, {"x": x}, seconds, owner=it, engine=engine)

    return {**nested(), **sides([ours])}


def grouped():
    """A peer's one manager is its group."""

    def ours(engine, jobs):
        for it, x, _, seconds in jobs:
            tw.to(it, {"x": x}, seconds, group="level", engine=engine)

    return sides([ours, *one_float()[1:]])


def delayed():
    """Each waits 0.06 to 0.9 s. Pygame Zero has no delays."""

    def ours(engine, jobs):
        for it, x, wait, seconds in jobs:
            tw.to(it, {"x": x}, seconds, delay=wait / 1000, engine=engine)

    def with_transytion(manager, jobs):
        for it, x, wait, seconds in jobs:
            move = Tween(seconds, it, {"x": x}, ease_func=quad_out)
            manager.add(chain([Delay(wait / 1000), move]))

    def with_tween(group, jobs):
        for it, x, wait, seconds in jobs:
            group.to(it, "x", x, seconds, "easeOutQuad", wait / 1000)

    return sides([ours, with_transytion, with_tween])


def sequences():
    """Of the peers, only `transytion` has them."""

    def ours(engine, jobs):
        for it, x, y, seconds in jobs:
            tw.sequence(
                tw.to(it, {"x": x}, seconds, engine=engine),
                tw.to(it, {"y": y}, seconds / 2, engine=engine),
                tw.to(it, {"x": y}, seconds * 2, engine=engine),
            )

    def with_transytion(manager, jobs):
        for it, x, y, seconds in jobs:
            steps = [
                Tween(seconds, it, {"x": x}, ease_func=quad_out),
                Tween(seconds / 2, it, {"y": y}, ease_func=quad_out),
                Tween(seconds * 2, it, {"x": y}, ease_func=quad_out),
            ]
            manager.add(chain(steps))

    return sides([ours, with_transytion])


ROWS = {
    "One float": Row(sides(one_float())),
    "One float, on the default engine": Row(on_the_default_engine()),
    "Two floats": Row(sides(two_floats()), lambda it: it.x + it.y),
    "One float with an ease, fill and on_complete": Row(with_options()),
    # `transytion` runs past its ends.
    "Two floats, made and ended": Row(made_and_ended(), None, seconds=(DT / 10, DT * 0.9)),
    "alpha beside a running x": Row(beside(), lambda it: it.x + it.alpha),
    "Replacing x": Row(replacing()),
    "A timer, made and fired": Row(timers(), None, seconds=(0, 1), at_least=TIMERS),
    "A tuple": Row(tuples(), lambda it: sum(it.pos) + it.x + it.y, Paired),
    "A vector": Row(vectors(), lambda it: sum(it.pos), Placed),
    "A nested path": Row(nested(), lambda it: it.body.place.x, Nested),
    "With an owner": Row(owned(), lambda it: it.body.place.x, Nested),
    "In a group": Row(grouped()),
    "With a delay": Row(delayed()),
    "A sequence of three": Row(sequences(), lambda it: it.x + it.y),
}


def check_agreement(row):
    sums = {}
    for name, side in row.sides.items():
        jobs = row.jobs()
        side(jobs)()
        sums[name] = math.fsum(row.read(it) for it, *_ in jobs)
    if not all(math.isclose(each, sums["tweenery"]) for each in sums.values()):
        raise AssertionError(f"the sides did different work: {sums}")


def figure(name, row):
    if row.read:
        check_agreement(row)

    def set_up(side):
        return side(row.jobs())

    peers = {peer: partial(set_up, side) for peer, side in row.sides.items()}
    ours = peers.pop("tweenery")
    return speedup(name, ours, peers, COUNT, row.at_least, ROUNDS)


def run():
    # The imported modules would slow down each of the many collections between rounds.
    gc.freeze()
    for name in wanted(ROWS):
        yield figure(name, ROWS[name])
    tw.default_engine().reset()
