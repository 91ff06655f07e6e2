"""The workloads. Each way to start one takes the targets, and gives the function of a frame."""

import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pygame
import transytion
import tween
from transytion import ease_funcs

import tweenery as tw
from benchmarks._bare import loops
from benchmarks.harness import Thing
from benchmarks.peers import PEERS, quad_out, start_tween

# Longer than any trial, and short enough that each frame changes each value.
SECONDS = 2.0
END = {"x": 100.0}
FAMILIES = ("quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce")


@dataclass
class Workload:
    ours: Callable  # Also takes the engine first, and may return None for the engine's update.
    make: Callable = Thing
    peers: dict = field(default_factory=dict)
    bare: Callable | None = None
    # A number from a target, on which all sides must agree after the same frames.
    read: Callable | None = None
    # Seconds played before the timing starts.
    begin: float = 0.5
    # The largest size for a peer that would take long, and is not the fastest at smaller ones.
    # Where all would take long, none runs.
    up_to: dict = field(default_factory=dict)

    def start(self, targets):
        engine = tw.Engine(on_error="raise")
        return self.ours(engine, targets) or engine.update


class Slotted:
    __slots__ = ("x",)

    def __init__(self):
        self.x = 0.0


class Holder:
    def __init__(self, **attributes):
        for name, value in attributes.items():
            setattr(self, name, value)


def holding(make):
    def make_target():
        thing = Thing()
        thing.x = make()
        return thing

    return make_target


def nothing():
    pass


def each(call, *arguments, **options):
    def start(engine, targets):
        for target in targets:
            call(target, *arguments, engine=engine, **options)

    return start


def bare(loop, *arguments):
    return lambda targets: partial(getattr(loops(), loop), targets, *arguments)


def plain(values, make, writes, peers=tuple(PEERS), read=lambda target: target.x, **options):
    """One tween for each target, the same on every side."""
    starts = {name: partial(PEERS[name], values=values, duration=SECONDS) for name in peers}
    up_to = {"pgzero": 1000} if len(peers) > 1 else {}
    ours = each(tw.to, values, SECONDS, **options)
    return Workload(ours, make, starts, writes, read, up_to=up_to)


def mixed():
    """Pygame Zero sits this out, because it lacks most of the curves."""

    def plan(targets):
        pick = random.Random(1)
        for target in targets:
            curve = pick.choice(FAMILIES), pick.choice(("in", "out", "in_out"))
            yield target, pick.uniform(50, 500), pick.uniform(4.5, 12), *curve

    def ours(engine, targets):
        for target, end, seconds, family, way in plan(targets):
            tw.to(target, {"x": end}, seconds, ease=f"{family}.{way}", engine=engine)

    def with_tween(targets):
        group = tween.Group()
        for target, end, seconds, family, way in plan(targets):
            name = "ease" + f"{way}_{family}".title().replace("_", "")
            # Its own list skips the scan of all other tweens, which is not timed here.
            group.tweens.append(tween.to(target, "x", end, seconds, name, 0.0, []))
        return group.update

    def mirrored(curve):
        """Its own `out` runs a curve from 1 to 0."""
        return lambda t: 1 - curve(1 - t)

    curves = {}
    for family in FAMILIES:
        given = getattr(ease_funcs, family)
        pair = (mirrored(given), given) if family == "bounce" else (given, mirrored(given))
        curves[family, "in"], curves[family, "out"] = pair
        curves[family, "in_out"] = ease_funcs.inout(pair[0])

    def with_transytion(targets):
        manager = transytion.TweenManager()
        for target, end, seconds, family, way in plan(targets):
            curve = curves[family, way]
            manager.add(transytion.Tween(seconds, target, {"x": end}, ease_func=curve))
        return manager.update

    peers = {"tween": with_tween, "transytion": with_transytion}
    return Workload(ours, Thing, peers, bare("floats", "x"), lambda target: target.x, begin=3)


def nested():
    """The peers have no paths, so they are handed the innermost object."""

    def inner(start):
        return lambda targets: start([target.body.place for target in targets], END, SECONDS)

    return Workload(
        each(tw.to, {"body.place.x": 100.0}, SECONDS),
        lambda: Holder(body=Holder(place=Thing())),
        {name: inner(start) for name, start in PEERS.items()},
        bare("nested"),
        lambda target: target.body.place.x,
        up_to={"pgzero": 1000},
    )


def sequences():
    def plan(targets):
        pick = random.Random(3)
        for target in targets:
            yield target, [(100.0, pick.uniform(0.01, 0.6)), (20.0, 0.6), (70.0, 0.6)]

    def ours(engine, targets):
        for target, legs in plan(targets):
            tw.sequence(*[tw.to(target, {"x": x}, seconds, engine=engine) for x, seconds in legs])

    def with_transytion(targets):
        manager = transytion.TweenManager()
        for target, legs in plan(targets):
            steps = [transytion.Tween(s, target, {"x": x}, ease_func=quad_out) for x, s in legs]
            manager.add(transytion.chain(steps))
        return manager.update

    return Workload(ours, Thing, {"transytion": with_transytion}, bare("floats", "x"), begin=0)


def value_tweens(engine, targets):
    for _ in targets:
        tw.value(0.0, 100.0, SECONDS, lambda value: None, engine=engine)


def timelines(engine, targets):
    pick = random.Random(4)
    for target in targets:
        line = tw.timeline(loops=-1, loop_type="yoyo", engine=engine)
        line.add(tw.to(target, END, pick.uniform(0.2, 0.6), engine=engine))
        line.add(tw.to(target, {"y": 50.0}, 0.4, engine=engine), "-=0.1")


def seeking_tweens(engine, targets):
    handles = [tw.to(target, END, SECONDS, engine=engine).pause() for target in targets]
    pick = random.Random(5)

    def frame(dt):
        time = pick.uniform(0, SECONDS)
        for handle in handles:
            handle.seek(time)

    return frame


def seeking_a_timeline(engine, targets):
    line = tw.timeline(autoplay=False, engine=engine)
    for target in targets:
        line.add(tw.to(target, END, 1, engine=engine))
    times = itertools.cycle((len(targets) - 0.5, 0.5))
    return lambda dt: line.seek(next(times))


FOUR = {"x": 100.0, "y": 50.0, "angle": 90.0, "alpha": 1.0}
# `tween` tells targets apart with ==, so no two dicts may be equal.
SERIALS = itertools.count()

WORKLOADS = {
    "Mixed eases and durations": mixed(),
    "Slotted targets": plain(END, Slotted, bare("floats", "x")),
    "Dict targets": plain(
        END,
        lambda: {"id": next(SERIALS), "x": 0.0},
        bare("items", "x"),
        ["tween"],
        lambda target: target["x"],
    ),
    "Nested paths": nested(),
    "Four properties": plain(
        FOUR, lambda: Holder(**dict.fromkeys(FOUR, 0.0)), bare("several", tuple(FOUR))
    ),
    "Pairs as tuples": plain(
        {"x": (100.0, 50.0)},
        holding(lambda: (0.0, 0.0)),
        bare("pairs"),
        ["pgzero"],
        lambda target: target.x[1],
    ),
    "pygame Vector2s": plain(
        {"x": pygame.Vector2(100, 50)},
        holding(pygame.Vector2),
        bare("vectors", pygame.Vector2),
        ["tween", "pgzero"],
        lambda target: target.x.y,
    ),
    "Colours as tuples": plain(
        {"x": (255.0, 160.0, 40.0)},
        holding(lambda: (10.0, 20.0, 200.0)),
        bare("triples"),
        ["pgzero"],
        lambda target: target.x[0],
        mix=tw.mix.color,
    ),
    "An on_update callback each": Workload(
        each(tw.to, END, SECONDS, on_update=nothing),
        peers={"tween": partial(start_tween, values=END, duration=SECONDS, on_update=nothing)},
        bare=bare("floats_and_calls", nothing),
        read=lambda target: target.x,
    ),
    "Sequences of three tweens": sequences(),
    "pygame Colors": Workload(
        each(tw.to, {"x": (255, 160, 40, 255)}, SECONDS), holding(lambda: pygame.Color(10, 20, 200))
    ),
    "Value tweens": Workload(value_tweens),
    "Offsets with by": Workload(each(tw.by, END, SECONDS)),
    "Springs": Workload(each(tw.spring, END, SECONDS)),
    "Yoyo timelines of two tweens": Workload(timelines),
    "Seeking each tween": Workload(seeking_tweens),
    "Seeking across the steps of one timeline": Workload(seeking_a_timeline),
}
