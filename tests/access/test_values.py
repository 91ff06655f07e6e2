"""What can be animated, and that a property keeps its type."""

import array
import enum
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame
import pytest

import tweenery as tw


class Size(NamedTuple):
    width: float
    height: float


@dataclass
class Vec:
    x: float
    y: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Cell:
    row: int
    weight: float


class Mood(enum.IntEnum):
    CALM = 0
    WILD = 1


SHAPES = [
    (0.0, 8, 4.0),
    (0, 1, 0.5),
    (0j, 8 + 4j, 4 + 2j),
    (0j, (8, 4), 4 + 2j),
    ((0, 0), (1, 3), (0.5, 1.5)),
    ((0.0,), [8], (4.0,)),
    ([0.0, 0.0], (8, 4), [4.0, 2.0]),
    (Size(0.0, 0.0), (8, 4), Size(4.0, 2.0)),
    (Vec(0.0, 0.0), Vec(8, 4), Vec(4.0, 2.0)),
    (Vec(0.0, 0.0), (8, 4), Vec(4.0, 2.0)),
    (Cell(row=0, weight=0.0), (3, 3), Cell(row=2, weight=1.5)),
    ((0.0, 0.0), pygame.Vector2(8, 4), (4.0, 2.0)),
    ((0.0, 0.0), np.array([8, 4]), (4.0, 2.0)),
    (pygame.Vector2(), (1, 3), pygame.Vector2(0.5, 1.5)),
    (pygame.Vector3(), (1, 3, 5), pygame.Vector3(0.5, 1.5, 2.5)),
    (pygame.Color(0, 0, 0, 0), (255, 101, 10, 20), pygame.Color(128, 51, 5, 10)),
    (pygame.Color(0, 0, 0, 40), (100, 100, 100), pygame.Color(50, 50, 50, 40)),
    (pygame.Color(0, 0, 0), "#ff0000", pygame.Color(128, 0, 0)),
    (pygame.Rect(0, 0, 0, 0), (-5, 5, 10, 1), pygame.Rect(-3, 3, 5, 1)),
    (pygame.FRect(0, 0, 0, 0), pygame.Rect(-5, 5, 10, 1), pygame.FRect(-2.5, 2.5, 5, 0.5)),
    (np.float32(0), 1, np.float32(0.5)),
    (np.uint8(0), 255, np.uint8(128)),
    (np.zeros(2, np.float32), (1, 3), np.array([0.5, 1.5], np.float32)),
    (np.zeros(2, np.int16), (1, -3), np.array([1, -2], np.int16)),
    (np.zeros((2, 2)), np.eye(2), np.eye(2) / 2),
    (np.zeros((2, 2)), [[1, 0], [0, 1]], np.eye(2) / 2),
]


@pytest.mark.parametrize("call", ["to", "by", "value"])
@pytest.mark.parametrize(("start", "end", "middle"), SHAPES, ids=lambda each: type(each).__name__)
def test_a_property_keeps_its_type_and_the_first_value_is_untouched(make, call, start, end, middle):
    before = repr(start)
    thing = make(value=start)
    if call == "value":
        thing = tw.value(start, end, 1)
    else:
        getattr(tw, call)(thing, {"value": end}, 1)
    tw.update(0.5)
    assert (type(thing.value), repr(thing.value)) == (type(middle), repr(middle))
    assert repr(start) == before


def test_start_and_end_values_are_copied(make):
    thing, start, end = make(pos=pygame.Vector2()), [2, 2], pygame.Vector2(6, 6)
    tw.to(thing, {"pos": end}, 1, start={"pos": start}, delay=1)
    start[0] = end.x = 100
    tw.update(1.5)
    assert thing.pos == (4, 4)
    tw.update(1)
    assert thing.pos == (6, 6)


@pytest.mark.parametrize("cls", [pygame.Vector2, list, np.array, lambda lanes: Vec(*lanes)])
def test_the_end_object_is_never_shared_with_the_target(make, cls):
    thing, end = make(pos=cls((0.0, 0.0))), cls((1.0, 1.0))
    tw.to(thing, {"pos": end}).complete()
    assert thing.pos is not end


@pytest.mark.parametrize("cls", [pygame.Vector2, list, np.array, lambda lanes: Vec(*lanes)])
def test_a_value_with_no_setter_is_changed_in_place(cls):
    stored = cls((0.0, 0.0))

    class Body:
        pos = property(lambda self: stored)

    tw.to(Body(), {"pos": (8, 4)}, 1)
    tw.update(0.5)
    assert repr(stored) == repr(cls((4.0, 2.0)))


def test_a_copy_with_no_setter_is_refused():
    class Body:
        pos = property(lambda self: pygame.Vector2())

    for values in ({"pos": (8, 4)}, {"pos.x": 8}):
        with pytest.raises((AttributeError, TypeError), match="pos"):
            tw.to(Body(), values, 1)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("left", "right"),
        (True, False),
        (0.0, True),
        (0.0, "8"),
        (Mood.CALM, Mood.WILD),
        (0.0, Mood.WILD),
        (None, 1.0),
        (object(), 1.0),
        (0.0, (1, 2)),
        (0.0, 1j),
        ((0.0, 0.0), 1.0),
        ((0.0, 0.0), (1, 2, 3)),
        ((0.0, 0.0, 0.0), (1, 2)),
        ((0.0, 0.0), (1, "2")),
        ((0.0, 0.0), {1, 2}),
        (["a", "b"], ["c", "d"]),
        ([], []),
        ({"a": 0.0}, {"b": 1.0}),
        ({"a": 0.0}, [1.0]),
        ({"a": "text"}, {"a": 1.0}),
        ([(0, 0), (1, 1)], [(0, 0)]),
        ([(0, 0), (1, 1)], [(0, 0), (1, 1, 1)]),
        (pygame.Vector2(), pygame.Vector3()),
        (np.zeros((2, 3)), np.zeros((3, 2))),
        (np.zeros(10_000), np.zeros(10_000)),
    ],
    ids=lambda each: type(each).__name__,
)
def test_what_cannot_be_blended_is_refused_naming_the_property_and_both_types(make, start, end):
    with pytest.raises((TypeError, ValueError)) as caught:
        tw.to(make(field=start), {"field": end})
    for word in ("field", type(start).__name__, type(end).__name__):
        assert word in str(caught.value)


@pytest.mark.parametrize("bad", [math.nan, math.inf, 10**400], ids=["nan", "inf", "huge"])
def test_an_end_must_be_finite(make, bad):
    for values in ({"x": bad}, {"pos": (0, bad)}):
        with pytest.raises(ValueError, match=next(iter(values))):
            tw.to(make(pos=(0.0, 0.0)), values)


def test_a_property_that_holds_nan_is_refused(make):
    with pytest.raises(ValueError, match="'x'"):
        tw.to(make(x=math.nan), {"x": 1})


@pytest.mark.parametrize("annotation", [int, "int", int | None])
def test_an_int_annotation_rounds_half_away_from_zero(annotation):
    cls = type("Unit", (), {"__annotations__": {"up": annotation, "down": annotation}})
    unit = type("Soldier", (cls,), {"up": 0, "down": 0})()
    tw.to(unit, {"up": 5, "down": -5}, 1)
    tw.update(0.5)
    assert repr((unit.up, unit.down)) == "(3, -3)"


def test_a_property_that_returns_int_is_integral():
    class Unit:
        stored = 0

        @property
        def hp(self) -> int:
            return self.stored

        @hp.setter
        def hp(self, value: int):
            self.stored = value

    unit = Unit()
    tw.to(unit, {"hp": 5}, 1)
    tw.update(0.5)
    assert repr(unit.stored) == "3"


def test_a_big_integer_ends_exactly(make):
    thing = make(score=0)
    tw.to(thing, {"score": 10**20 + 1}, 1, mix=tw.mix.integer)
    tw.update(0.5)
    assert repr(thing.score) == repr(5 * 10**19 + 1)
    tw.update(0.5)
    assert thing.score == 10**20 + 1


def test_integers_saturate_where_the_field_has_a_range(make):
    thing = make(byte=np.uint8(0), tint=pygame.Color(0, 255, 0), rect=pygame.Rect(0, 0, 1, 1))
    values = {"byte": 255, "tint.r": 255, "tint.g": 0, "rect.x": 2**31 - 1}
    tw.to(thing, values, 1, ease="back.out")
    tw.update(0.6)
    assert (thing.byte, thing.tint[:2], thing.rect.x) == (255, (255, 0), 2**30 - 1)


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_a_new_surface_fades(flags):
    surface = pygame.Surface((1, 1), flags)
    tw.to(surface, {"alpha": 0}, 1)
    tw.update(0.5)
    assert surface.get_alpha() == 128


@pytest.mark.parametrize("view", ["center", "topleft", "midbottom", "size", "bottomright"])
@pytest.mark.parametrize("direct", [False, True])
def test_a_rect_moves_by_any_of_its_views(make, view, direct):
    thing = make(rect=pygame.Rect(0, 0, 11, 11))
    tw.to(thing.rect if direct else thing, {view if direct else f"rect.{view}": (40, 60)}, 1)
    for _ in range(7):
        tw.update(1 / 7)
    assert getattr(thing.rect, view) == (40, 60)


def test_a_rect_grows_around_its_centre_whichever_is_named_first(make):
    thing = make(rect=pygame.Rect(0, 0, 10, 10))
    tw.to(thing, {"rect.center": (5, 5), "rect.size": (50, 50)}, 1)
    tw.update(0.5)
    assert (thing.rect.center, thing.rect.size) == ((5, 5), (30, 30))


def test_users_can_register_a_type(make):
    class Span:
        def __init__(self, low, high):
            self.low, self.high = low, high

    thing = make(span=Span(0, 0))
    with pytest.raises(TypeError, match="register"):
        tw.to(thing, {"span": Span(3, 8)}, 1)
    tw.registry.register_value(Span, "low high", integer=(True, False))
    tw.to(thing, {"span": Span(3, 3)}, 1)
    tw.update(0.5)
    assert vars(thing.span) == {"low": 2, "high": 1.5}


def test_a_delayed_tween_keeps_the_type_that_it_finds_at_its_start(make):
    thing = make(pos=(0.0, 0.0))
    tw.to(thing, {"pos": (8, 8)}, 1, delay=1)
    thing.pos = pygame.Vector2(2, 2)
    tw.update(1.5)
    assert repr(thing.pos) == repr(pygame.Vector2(5, 5))


@pytest.mark.parametrize("store", [bytearray(1), array.array("i", [0])], ids=["bytes", "array"])
def test_an_item_of_an_integer_buffer_is_integral(store):
    tw.to(store, {0: 3}, 1)
    tw.update(0.5)
    assert store[0] == 2


def test_a_read_only_grid_with_no_setter_is_refused_at_the_call():
    numpy = pytest.importorskip("numpy", exc_type=ImportError)
    grid = numpy.zeros((2, 2))
    grid.flags.writeable = False

    class Body:
        matrix = property(lambda self: grid)

    with pytest.raises(TypeError, match="read-only"):
        tw.to(Body(), {"matrix": numpy.ones((2, 2))}, 1)
