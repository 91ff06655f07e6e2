"""Defaults that instances share, and what cannot be written."""

from typing import ClassVar

import pygame
import pytest

import tweenery as tw


def test_each_instance_gets_its_own_copy_also_from_a_cached_path():
    class Ship:
        pos = pygame.Vector2()

    ships = [Ship() for _ in range(3)]
    own = ships[0].pos = pygame.Vector2()
    tweens = [tw.to(ship, {"pos.x": end}, 1) for end, ship in enumerate(ships, 1)]
    tw.update(1)
    assert [ship.pos.x for ship in (Ship, *ships)] == [0, 1, 2, 3]
    assert ships[0].pos is own
    assert {tween.reason for tween in tweens} == {tw.Reason.COMPLETED}


def test_nested_data_is_copied_and_other_objects_stay_shared(thing):
    class Ship:
        parts = {"guns": [[0.0, 0.0]], "pilot": thing}  # noqa: RUF012
        camera = thing

    ship = Ship()
    tw.to(ship, {"parts.guns[0].x": 1, "parts.pilot.x": 2, "camera.y": 3}).complete()
    assert (ship.parts["guns"], Ship.parts["guns"]) == ([[1, 0]], [[0, 0]])
    assert (thing.x, thing.y) == (2, 3)


def test_a_default_argument_is_left_alone():
    class Ship:
        def __init__(self, box=pygame.Rect(0, 0, 2, 2)):  # noqa: B008
            self.rect = box

    mine, other = Ship(), Ship()
    tw.to(mine, {"rect.center": (9, 9)}).complete()
    assert (mine.rect.center, other.rect.center) == ((9, 9), (1, 1))


def test_a_class_variable_and_the_class_itself_move_for_all():
    class Ship:
        wind: ClassVar = [0.0, 0.0]
        pos = pygame.Vector2()

    tw.to(Ship(), {"wind.x": 1}).complete()
    tw.to(Ship, {"pos.x": 2}).complete()
    assert (Ship().wind[0], Ship().pos.x) == (1, 2)


@pytest.mark.parametrize("ends", [{"pos.x": 1}, {"pos": (1, 1)}])
def test_an_instance_that_cannot_have_its_own_is_refused(ends):
    class Ship:
        __slots__ = ()
        pos = pygame.Vector2()

    with pytest.raises(TypeError, match="all instances share"):
        tw.to(Ship(), ends)


def model(library, frozen):
    """One whose `x` is frozen with its class, or by itself."""
    module = pytest.importorskip(library)
    whole = frozen == "class"
    if library == "attrs":
        x = module.field(on_setattr=None if whole else module.setters.frozen)
        fields = {"x": x, "y": module.field(), "pos": module.field()}
        return module.make_class("Model", fields, frozen=whole)(0.0, 0.0, [0.0, 0.0])

    class Model(module.BaseModel, frozen=whole):
        x: float = module.Field(0.0, frozen=not whole)
        y: float = 0.0
        pos: list = module.Field(default_factory=lambda: [0.0, 0.0])

    return Model()


@pytest.mark.parametrize("library", ["attrs", "pydantic"])
@pytest.mark.parametrize("frozen", ["class", "field"])
def test_only_what_a_model_freezes_is_refused(engine, make, library, frozen):
    it = model(library, frozen)
    for target, path in ((it, "x"), (make(it=it), "it.x")):
        with pytest.raises(TypeError, match="read-only"):
            tw.to(target, {path: 1})
    assert len(engine) == 0
    tw.to(it, {"pos.x": 1} if frozen == "class" else {"pos.x": 1, "y": 2}).complete()
    assert (it.pos[0], it.y) == (1, 0 if frozen == "class" else 2)


@pytest.mark.parametrize("path", ["size.x", "span.x"])
@pytest.mark.parametrize(
    "setter", [lambda self, w, h: None, lambda self: None, lambda self, size, *, unit: None]
)
def test_a_setter_must_take_the_value_alone(setter, path):
    def getter(self):
        return (1.0, 1.0)

    members = {"get_size": getter, "set_size": setter, "span": property(getter, setter)}
    with pytest.raises(TypeError, match="the value alone"):
        tw.to(type("Box", (), members)(), {path: 2})
