"""Whatever can be animated can be rolled back, copied and pickled."""

import copy
import pickle
import subprocess
import sys
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from operator import attrgetter
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

import tweenery as tw
from tweenery import mix
from tweenery.hosts._restoring import found, restoring


def pickled(value):
    blob = pickle.dumps(value)
    assert b"tweenery._" not in blob
    assert b"._" not in blob.replace(b"numpy._", b"")
    return pickle.loads(blob)


both_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])


@dataclass
class Size:
    width: int
    height: float


class Health:
    def __init__(self):
        self.points = 5.0

    def __repr__(self):
        return f"Health({self.points})"


class Body(SimpleNamespace):
    """One of every type of value."""

    def __init__(self):
        self.pos, self.tint = pygame.Vector2(1, 2), pygame.Color(10, 20, 30, 200)
        self.rect, self.frect = pygame.Rect(1, 2, 11, 7), pygame.FRect(1, 2, 11, 7)
        self.turn, self.rgb, self.unit = (1.0, 0.0, 0.0, 0.0), (10, 20, 30), (0.1, 0.2, 0.3, 1.0)
        self.mood = {"joy": 1.0, "fear": 2.0, "at": (0, 0)}
        self.outline = [pygame.Vector2(0, 0), pygame.Vector2(1, 1)]
        self.width, self.score, self.css, self.label = "10.0px", "0 pts", "#102030", ""
        self.price, self.pair = Decimal("1.10"), (Decimal("0.1"), Fraction(1, 3))
        self.size, self.row, self.level = Size(1, 2.0), np.zeros(3, "f4"), np.uint8(3)
        self.components, self.hidden, self.x, self.z = [Health()], 1.0, 0.0, 1 + 2j

    def __reduce__(self):
        return Body, (), vars(self)


def set_hidden(body, value):
    body.hidden = value


class Relative(tw.Property):
    """It counts from what it finds, and blends in its own way."""

    def prepare(self, target):
        self.origin = target.hidden

    def read(self, target):
        return target.hidden - self.origin

    def write(self, target, value):
        target.hidden = self.origin + value

    def interpolate(self, a, b, weight):
        return a + (b - a) * weight**2


def cubed(a, b, weight):
    return a + (b - a) * weight**3


# A path, an end, options, and whether the end can also be an offset.
CASES = {
    "vector": ("pos", (9, 7), {}, True),
    "lane": ("pos.y", 9, {}, True),
    "whole lane": ("pos.x", 40, {"mix": mix.integer}, True),
    "colour": ("tint", "#ff8000", {}, True),
    "clear": ("tint", "transparent", {}, False),
    "even colour": ("tint", (200, 0, 90, 10), {"mix": mix.oklab}, False),
    "channel": ("tint.a", 20, {}, True),
    "rect": ("rect", (30, 20, 5, 5), {}, True),
    "view": ("rect.center", (30, 21), {}, True),
    "edge": ("frect.right", 30.5, {}, True),
    "size": ("rect.size", (30, 21), {}, True),
    "quaternion": ("turn", (0.5, 0.5, 0.5, 0.5), {"mix": mix.quaternion}, True),
    "bytes": ("rgb", (300, 0, 9), {"mix": mix.color}, False),
    "fractions": ("unit", (1, 0, 0.5), {"mix": mix.color}, False),
    "some keys": ("mood", {"joy": 9, "at": (4, 4)}, {}, False),
    "key": ("mood.fear", 9, {}, True),
    "points": ("outline", [(4, 4), (9, 1)], {}, True),
    "point": ("outline[1]", (9, 1), {}, True),
    "numbered": ("width", "99.5px", {}, False),
    "format": ("score", 5000, {"mix": mix.format("{:,} pts")}, True),
    "text colour": ("css", "#ff000080", {}, False),
    "typed": ("label", "hello", {"mix": mix.text}, False),
    "decimal": ("price", Decimal("9.99"), {}, True),
    "exact pair": ("pair", (Decimal("0.7"), Fraction(2, 7)), {}, True),
    "record": ("size", (9, 9), {}, True),
    "numpy": ("row", (1, 2, 3), {}, True),
    "numpy number": ("level", 300, {}, True),
    "complex": ("z", 5j, {}, True),
    "angle": ("x", 350, {"mix": mix.degrees}, True),
    "own mix": ("x", 9, {"mix": cubed}, False),
    "component": ("Health.points", 9, {}, True),
    "functions": (tw.Property(attrgetter("hidden"), set_hidden), 9, {}, True),
    "prepared": (Relative(), 9, {}, False),
}


def fading(animator):
    animator.play("on")
    return animator


def motions(name):
    path, end, options, adds = CASES[name]
    values = {path: end}
    yield lambda body, on: tw.to(body, values, 1, ease="back.out", **options, **on)
    yield lambda body, on: tw.to(body, values, 0.5, delay=0.4, keep=True, **options, **on)
    yield lambda body, on: tw.from_(body, values, 1, ease="steps(5)", **options, **on)
    yield lambda body, on: tw.keyframes(body, {path: [end, tw.CURRENT]}, 1, **options, **on)
    yield lambda body, on: tw.sequence(
        tw.to(body, values, 0.2, loop_type="yoyo", **options, **on),
        tw.to(body, values, 0.5, **options, **on),
        **on,
    )
    if name != "numbered":
        yield lambda body, on: tw.Clip({path: {0.2: end}}, **options).play(body, **on)
        yield lambda body, on: fading(tw.Animator(body, {"on": values}, fade=0.7, **options, **on))
    if adds:
        yield lambda body, on: tw.spring(body, values, 0.6, **options, **on)
        yield lambda body, on: (
            tw.to(body, values, 1, **options, **on),
            tw.by(body, values, 0.6, **options, **on),
        )


def run(engine, body, frames=8):
    return [engine.update(0.15) or repr(body) for _ in range(frames)]


@pytest.mark.parametrize("name", CASES)
def test_every_type_rolls_back_and_is_copied_and_pickled(name):
    for number, motion in enumerate(motions(name)):
        engine, body = tw.Engine(on_error="raise"), Body()
        handles = motion(body, {"engine": engine})
        run(engine, body, 2)
        snapshot, shown = engine.snapshot(), repr(body)
        twins = [how((engine, body, snapshot, handles)) for how in (copy.deepcopy, pickled)]
        alone = pickled((engine, body))
        expected = run(engine, body)
        for own_engine, own_body, own_snapshot, _ in twins:
            own_engine.restore(own_snapshot)
            assert run(own_engine, own_body) == expected, number
        assert run(*alone) == expected, number
        if name == "prepared" and number == 1:  # It could not be read yet, so it is the game's.
            body.hidden = 1.0
        engine.restore(snapshot)
        assert repr(body) == shown, number
        assert run(engine, body) == expected, number


def test_a_process_that_has_never_blended_text_goes_on_with_it(engine):
    label = {"width": "10px", "text": "", "score": "0", "color": "#000000"}
    ends = {"width": "90px", "text": "h\u00e9llo!", "score": 4000, "color": "#804020"}
    tw.to(label, ends, 1, ease="linear", mix={"text": mix.text, "score": mix.format("{:,}")})
    tw.update(0.25)
    script = """
import pickle, sys, tweenery as tw
label, snapshot = pickle.load(sys.stdin.buffer)
tw.default_engine().restore(snapshot)
tw.update(0.25)
print(ascii(label))
"""
    save = pickle.dumps((label, engine.snapshot()))
    printed = subprocess.check_output([sys.executable, "-c", script], input=save)
    tw.update(0.25)
    assert printed.decode().strip() == ascii(label)
    assert label["width"] == "50px"


@both_ways
def test_a_tween_of_some_keys_leaves_the_rest_to_others(twin_of):
    body = Body()
    body, _ = twin_of((body, tw.to(body, {"mood": {"joy": 9}}, 1)))
    tw.to(body, {"mood": {"fear": 0}}, 0.5)
    tw.update(0.5)
    tw.update(0.5)
    assert body.mood == {"joy": 9, "fear": 0, "at": (0, 0)}


@both_ways
def test_a_vector_that_is_a_target_stays_the_same_object(twin_of):
    body = Body()
    tweens = [tw.to(body, {"pos": (5, 5)}, 1), tw.by(body.pos, {"x": 3}, 1)]
    twin, _ = twin_of((body, tweens))
    vector = twin.pos
    tw.update(1)
    assert (twin.pos, twin.pos is vector) == (body.pos, True)


@both_ways
@pytest.mark.parametrize("path", ["pos", "pos.x", "mood", "width", "css", "price"])
def test_a_step_whose_property_is_now_something_else_can_be_played_again(twin_of, path):
    body = Body()
    name = path.partition(".")[0]
    end = 7 if path == "pos.x" else next(each[1] for each in CASES.values() if each[0] == path)
    steps = tw.sequence(tw.to(body, {path: end}, 1), 1)
    tw.update(1.5)
    kept = getattr(body, name)
    setattr(body, name, None)
    twin, twin_steps = twin_of((body, steps))
    tw.update(0.1)
    for each, handle in ((body, steps), (twin, twin_steps)):
        setattr(each, name, copy.copy(kept))
        handle.seek(0.4)
    assert repr(getattr(twin, name)) == repr(getattr(body, name)) != repr(kept)


def test_a_path_that_would_lead_elsewhere_is_refused_at_the_saving():
    body = Body()
    tween = tw.to(body, {"Health.points": 0}, 1)
    body.components.append(Health())
    with pytest.raises(pickle.PicklingError, match=r"Health.points.*ambiguous"):
        pickle.dumps(tween)


class Panel:
    """Its width is "auto" until it is given one, as in a style sheet."""

    stored = "auto"

    def read(self):
        return found(40.0, "auto") if self.stored == "auto" else self.stored

    def write(self, value):
        self.stored = value

    width = property(read, restoring(write))


@both_ways
def test_a_motion_that_comes_home_puts_back_what_it_found(twin_of):
    panel = Panel()
    tween = tw.to(panel, {"width": 80}, 1, ease="linear", loop_type="yoyo")
    tw.update(0.5)
    twin, _ = twin_of((panel, tween))
    tw.update(1)
    assert twin.stored == 60
    tw.update(1)
    assert twin.stored == "auto"


@both_ways
def test_an_end_that_is_auto_stays_that(twin_of):
    assert twin_of(tw.Definition({"height": tw.AUTO})).to["height"] is tw.AUTO


class Counted(Relative):
    def prepare(self, target):
        self.origin, self.target = 0.0, target
        target.x += 1

    def release(self):
        self.target.x -= 1


def test_a_restore_leaves_a_property_prepared_only_while_it_plays(engine):
    body = Body()
    tw.to(body, {Counted(): 9}, 1, delay=1, ease="linear")
    before = engine.snapshot()
    tw.update(1.5)
    during = engine.snapshot()
    engine.restore(before)
    assert body.x == 0
    engine.restore(during)
    assert (body.x, body.hidden) == (1, 3)
    tw.update(1)
    assert body.x == 0
    engine.restore(during)
    assert (body.x, body.hidden) == (1, 3)


class Counter(tw.Property):
    """It cannot read its device, so it keeps what it has sent."""

    def prepare(self, target):
        self.sent = 0

    def read(self, target):
        return 0.0

    def write(self, target, value):
        self.sent += 1
        target.hidden = self.sent


@pytest.mark.parametrize("frames", [1, 9])
def test_what_a_property_keeps_for_itself_is_rolled_back(engine, frames):
    body = Body()
    tw.to(body, {Counter(): 9}, 1)
    run(engine, body, 2)
    snapshot = engine.snapshot()
    counts = []
    for _ in range(3):
        run(engine, body, frames)
        engine.restore(snapshot)
        counts.append(body.hidden)
    assert counts == [3, 3, 3]


@pytest.mark.parametrize("weight", [1.5, 3.0])
def test_a_lane_that_is_clamped_from_below_is_never_a_negative_zero(weight):
    """The two builds multiply 0 by a negative float differently."""
    clamped = mix.color((0.5, 1.0, 0.0), (0.0, 0.0, 0.0), weight)
    assert repr(clamped) == "(0.0, 0.0, 0.0)"


def test_a_property_of_lambdas_names_its_handle():
    tween = tw.to(Body(), {tw.Property(lambda body: body.x, set_hidden): 1}, 1)
    with pytest.raises(pickle.PicklingError, match=r"Property.*lambda"):
        pickle.dumps(tween)
