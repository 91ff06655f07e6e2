"""Eases, interpolators, routes, definitions, clips and what files hold, copied and pickled."""

import copy
import io
import math
import pickle
from decimal import Decimal
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

import tweenery as tw
from tweenery import ease, mix, routes
from tweenery.files import load_motions

TIMES = [index / 97 for index in range(98)]
POINTS = [(0, 0), (5.1, 1), (2, 8.3), (-4, 1 / 3)]
# Written by the plain build of the first release. It must load for good, in both builds.
KEPT = Path(__file__).parent / "versions" / "values_1.pickle"


class PublicNamesOnly(pickle.Unpickler):
    def find_class(self, module, name):
        if module.startswith("tweenery"):
            assert not any(part.startswith("_") for part in [*module.split("."), name]), module
        return super().find_class(module, name)


def pickled(value):
    return PublicNamesOnly(io.BytesIO(pickle.dumps(value))).load()


both_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])

EASES = {
    **{name: ease.get(name) for name in ease.names()},
    "tuned back": ease.back("in_out", overshoot=math.pi),
    "tuned elastic": ease.elastic("in", amplitude=math.e, period=1 / 7),
    "flashes": ease.flash(7),
    "bezier": ease.cubic_bezier(1 / 3, -1 / 7, 0.123456789, 1.5),
    "stairs": ease.steps(1234567, "jump-both"),
    "hermite": ease.keys([(0, 0, 1 / 3), (1 / 7, 0.8, 0, 2), (1 / 7, 0.1), (1, 1)]),
    "stepped": ease.keys([(0, 0), (1 / 3, 0.8), (1, 1)], "stepped"),
    "stops": ease.get("linear(0, /* up */ 0.123456789 20% 35%, 90% 1.2, 1)"),
    "written": ease.get("elastic.out(0.7, 0.31234567)"),
    "function": ease.get(math.sqrt),
}
MIXES = {
    "number": (mix.number, 1.0, 7.5),
    "integer": (mix.integer, 1, 70),
    "vector": (mix.vector, (0.0, 1.0), (3, 4)),
    "rect": (mix.rect, (0, 1, 2, 3), (9, 9, 9, 9)),
    "color": (mix.color, "#ff0000", "#0000ff80"),
    "oklab": (mix.oklab, "#ff0000", "#0000ff"),
    "quaternion": (mix.quaternion, (1, 0, 0, 0), (0, 1, 0, 0)),
    "degrees": (mix.degrees, 350.0, 10),
    "radians": (mix.radians, 6.0, 1),
    "text": (mix.text, "", "hello"),
    "format": (mix.format("{:,.1f} m"), "0 m", 12345),
}
ROUTES = {
    "polyline": routes.polyline(POINTS, closed=True),
    "spline": routes.spline([(*point, 1 / 7) for point in POINTS], alpha=0.3),
    "bezier": routes.bezier(POINTS),
    "arc": routes.arc((1, 2, 3), (4, 5), 10, -20, normal=(1, 1, 0)),
    "circle": routes.circle((1, 2), 3),
    "svg": routes.svg("M 0 0 Q 50 80 100 0 M 5 5 L 1 9"),
}
PLAYABLES = {
    "to": tw.Definition({"x": 5, "pos": (1, 2)}, 1, ease={"x": (0.1, 0.2, 0.3, 1)}, loops=2),
    "by": tw.Definition({"count": 9}, 1, by={"x": 3}, mix={"count": mix.integer}, ease="back.in"),
    "from": tw.Definition(start={"x": 4, "price": Decimal("9.99")}, duration=1, delay=0.2),
    "home": tw.Definition({"x": tw.CURRENT}, speed=4, start={"x": 4}, bounds=(1, 3)),
    "clip": tw.Clip(
        {"x": {0: 0, 0.3: 9, 1: 2}, "image": {0: "a", 0.5: None}, "count": {0: 0, 1: 7}},
        1.2,
        ease={"x": ["sine.in", ease.steps(3)]},
        mix={"count": mix.integer},
        events={0.3: ["a", "b"]},
        delay=0.1,
    ).replace(duration=0.7, loops=2),
    "frames": tw.Clip.frames("image", "abc", durations=[0.1, 0.3, 0.2], loop_type="yoyo").replace(
        events={1: "step"}
    ),
}


def weights(curve):
    return [repr(curve), curve.kinks, *map(curve, TIMES)]


def places(route):
    return [route.length, *[(route.point(t * 1.2), route.direction(t)) for t in TIMES]]


def played(playable):
    body = SimpleNamespace(x=1.0, pos=(0.0, 0.0), count=0, image=None, price=Decimal(1))
    seen, engine = [], tw.Engine(on_error="raise")
    events = [] if isinstance(playable, tw.Definition) else [seen.append]
    playable.play(body, *events, engine=engine)
    for _ in range(30):
        engine.update(0.07)
        seen.append(repr(body))
    assert len(set(seen)) > 2
    return seen


@both_ways
def test_eases(twin_of):
    for name, curve in EASES.items():
        assert weights(twin_of(twin_of(curve))) == weights(curve), name


@both_ways
def test_interpolators(twin_of):
    assert set(MIXES) == set(mix.__all__)
    for blend, _, _ in MIXES.values():
        assert twin_of(blend) is blend


@both_ways
def test_routes(twin_of):
    for name, route in ROUTES.items():
        assert places(twin_of(route)) == places(route), name


@both_ways
@pytest.mark.parametrize("name", PLAYABLES)
def test_definitions_and_clips(twin_of, name):
    assert played(twin_of(PLAYABLES[name])) == played(PLAYABLES[name])


def test_the_values_of_the_first_release_load():
    eases, mixes, ways, playables = PublicNamesOnly(io.BytesIO(KEPT.read_bytes())).load()
    for name, curve in eases.items():
        assert weights(curve) == weights(EASES[name])
    for name, (blend, start, end) in mixes.items():
        assert blend(start, end, 0.3) == MIXES[name][0](start, end, 0.3)
    for name, route in ways.items():  # They were measured with one machine's sine.
        for t in TIMES:
            assert route.point(t) == pytest.approx(ROUTES[name].point(t), abs=1e-9)
    for name, playable in playables.items():
        assert played(playable) == played(PLAYABLES[name])


def test_a_definition_keeps_what_it_was_given_at_first():
    keys, end = [(0, 0), (0.5, 0.9), (1, 1)], pygame.Vector2(4, 4)
    slide = tw.Definition({"pos": end}, 1, ease=keys)
    keys[1], end.x = (0.5, 0.1), 0
    assert played(pickled(slide)) == played(slide)


class Named(tw.Clip):
    def __init__(self, name):
        super().__init__({"x": {0: 0, 1: 5}})
        self.name = name


class Slide(tw.Definition):
    def __init__(self, distance):
        super().__init__(by={"x": distance}, duration=1)
        self._distance = distance


@both_ways
def test_a_subclass_keeps_its_class_and_attributes(twin_of):
    clip, slide = twin_of((Named("hop").replace(loops=2), Slide(3)))
    assert (type(clip), clip.name, clip.loops) == (Named, "hop", 2)
    assert (type(slide), slide._distance, slide.by) == (Slide, 3, {"x": 3})


class Player:
    """All that it holds leads back to it."""

    def __init__(self):
        self.x, self.power, self.image, self.heard = 0.0, 1, None, []
        self.curve = ease.get(self.weigh)
        self.slide = tw.Definition({"x": 8}, 1, ease=self.curve, on_complete=self.hear)
        self.clip = tw.Clip({"x": {0: 0, 1: 8}}, mix=self.blend, on_complete=self.hear)
        self.frames = tw.Clip.frames("image", [self, None], fps=1)

    def weigh(self, t):
        return t**self.power

    def blend(self, a, b, weight):
        return a + (b - a) * self.weigh(weight)

    def hear(self):
        self.heard.append(self.x)


@both_ways
@pytest.mark.parametrize("first", ["curve", "slide", "clip", "frames"])
@pytest.mark.parametrize("name", ["slide", "clip"])
def test_methods_follow_their_object_wherever_the_copy_begins(twin_of, name, first):
    original = Player()
    _, player = twin_of((getattr(original, first), original))
    player.power = 2
    getattr(player, name).play(player)
    player.frames.play(player)
    tw.update(0.5)
    assert (player.x, player.image) == (2, player)
    tw.update(0.5)
    assert (player.heard, original.heard) == ([8], [])


MOTIONS = """
[hit]
steps = [{ to = { x = 5 }, duration = 0.5, ease = "back.out(3)" }, { event = "hurt" }]
loops = -1
"""


class Listener:
    def __init__(self):
        self.x, self.heard = 0.0, []

    def hear(self, name):
        self.heard.append(name)


@both_ways
def test_a_motion_needs_no_file_and_its_events_follow_their_object(twin_of, tmp_path):
    (path := tmp_path / "motions.toml").write_text(MOTIONS)
    hit, original = load_motions(path)["hit"], Listener()
    path.unlink()
    assert played(twin_of(hit)) == played(hit)
    handle, listener = twin_of((hit.play(original, original.hear), original))
    tw.update(0.75)
    assert (listener.x, listener.heard) == (original.x, ["hurt"])
    del listener
    assert tw.update(0.1) or handle.state is tw.State.KILLED


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ease": lambda t: t}, "lambda"),
        ({"ease": {"x": lambda t: t}}, "lambda"),
        ({"mix": lambda a, b, weight: a}, "lambda"),
        ({"on_end": partial(lambda a, b: a, 1)}, "lambda"),
    ],
)
def test_a_function_that_pickle_refuses_names_its_handle(thing, options, words):
    with pytest.raises(pickle.PicklingError, match=f"Tween #1.*cannot be pickled.*{words}"):
        pickle.dumps(tw.to(thing, {"x": 1}, 1, **options))


def test_a_value_that_pickle_refuses_names_its_handle(make, engine):
    tw.frames(make(image=None), "image", [pygame.mask.Mask((1, 1))], fps=1)
    with pytest.raises(pickle.PicklingError, match=r"image.*holds a Mask.*copyreg"):
        pickle.dumps(engine.snapshot())


def surfaces():
    clear, keyed = pygame.Surface((3, 2), pygame.SRCALPHA), pygame.Surface((5, 2), depth=24)
    indexed = pygame.Surface((3, 3), depth=8)
    indexed.set_palette_at(1, (9, 80, 7))
    for surface in (clear, keyed, indexed):
        surface.set_at((1, 1), (9, 80, 7, 100))
    keyed.set_colorkey((0, 0, 0))
    keyed.set_alpha(77)
    return [clear, keyed, indexed, clear.subsurface((1, 0, 2, 2)), pygame.Surface((0, 0))]


def look_of(surface):
    pixels = pygame.image.tobytes(surface, "RGBA")
    return pixels, surface.get_size(), surface.get_colorkey(), surface.get_alpha()


@both_ways
def test_surfaces_of_the_games_own_are_stored_with_their_frames(twin_of):
    pictures, sprite = surfaces(), SimpleNamespace(image=None)
    twin = twin_of(tw.frames(sprite, "image", [*pictures, pictures[0]], fps=1))
    sprite, shown = twin.target, []
    for _ in range(6):
        tw.update(0.99)
        shown.append(sprite.image)
    assert list(map(look_of, shown[:5])) == list(map(look_of, pictures))
    assert shown[5] is shown[0]
    assert (shown[0] is pictures[0]) == (twin_of is copy.deepcopy)
