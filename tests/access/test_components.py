"""Segments that name a component or a script."""

import esper
import pytest

import tweenery as tw
from tweenery import Reason


def component(name, module, **fields):
    instance = type(name, (), {"__module__": module})()
    vars(instance).update(fields)
    return instance


@pytest.fixture
def renderer():
    return component("SpriteRenderer", "game.render2d", tint=(1.0, 1.0, 1.0, 1.0))


@pytest.fixture
def player():
    return component("Player", "mygame.player", _speed=0.0)


@pytest.fixture(params=["list", "dict", "esper"])
def entity(request, make, renderer):
    """An entity with the renderer, and a function that removes the renderer."""
    if request.param == "esper":
        esper.switch_world("components")
        number = esper.create_entity(renderer)
        yield number, lambda: esper.remove_component(number, type(renderer))
        esper.switch_world("default")
        esper.delete_world("components")
    else:
        parts = [renderer] if request.param == "list" else {type(renderer): renderer}
        yield make(components=parts), parts.clear


@pytest.mark.parametrize(
    "path",
    [
        "SpriteRenderer.Tint.a",
        "SpriteRenderer.tint[3]",
        "render2d.SpriteRenderer.Tint.a",
        "game.render2d.SpriteRenderer.tint.w",
    ],
)
def test_a_component_is_named_by_its_class(entity, renderer, engine, path):
    tw.to(entity[0], {path: 0}, 1)
    tw.update(0.25)
    assert renderer.tint == (1, 1, 1, 0.75)
    assert engine.is_tweening(entity[0], "SpriteRenderer.Tint")


@pytest.mark.parametrize("call", [tw.to, tw.by])
@pytest.mark.parametrize("delay", [0, 1])
def test_a_tween_ends_when_its_component_is_removed(entity, renderer, call, delay):
    tween = call(entity[0], {"SpriteRenderer.Tint.a": -1}, 1, delay=delay)
    tw.update(0.25)
    before = renderer.tint
    entity[1]()
    tw.update(1)
    assert (tween.reason, renderer.tint) == (Reason.OWNER_GONE, before)


def test_the_component_itself_is_the_same_storage(entity, renderer):
    older = tw.to(entity[0], {"SpriteRenderer.Tint.a": 0}, 1)
    tw.update(0.25)
    tw.to(renderer, {"tint": (0, 0, 0, 0)}, 1)
    tw.update(0.25)
    assert older.reason is Reason.REPLACED


def test_a_mistyped_component_or_field_suggests_the_nearest(entity):
    with pytest.raises(AttributeError, match="did you mean 'SpriteRenderer'"):
        tw.to(entity[0], {"SpriteRendrer.Tint.a": 0})
    with pytest.raises(AttributeError, match=r"did you mean '[tT]int'"):
        tw.to(entity[0], {"SpriteRenderer.Tnit.a": 0})


def test_an_ambiguous_name_lists_the_candidates(make, renderer):
    other = component("SpriteRenderer", "game.render3d", tint=(1.0, 1.0, 1.0, 1.0))
    node = make(components=[renderer, other])
    with pytest.raises(ValueError, match=r"render2d\.SpriteRenderer.*render3d\.SpriteRenderer"):
        tw.to(node, {"SpriteRenderer.Tint.a": 0})
    tw.to(node, {"render3d.SpriteRenderer.Tint.a": 0}).complete()
    assert (renderer.tint[3], other.tint[3]) == (1, 0)


@pytest.mark.parametrize("name", ["Transform", "Transform2D", "Transform3D"])
def test_transform_names_the_transform_component(make, name):
    transform = component(name, "game", position=(0.0, 0.0))
    tw.to(make(components=[transform]), {"transform.position": (8, 4)}).complete()
    assert transform.position == (8, 4)


@pytest.mark.parametrize("path", ["script/Player.Speed", "script/mygame.player.Player.speed"])
def test_a_script_is_found_until_it_is_removed(make, player, path):
    node = make(scripts=[player])
    tween = tw.to(node, {path: 8}, 1)
    tw.update(0.5)
    node.scripts.clear()
    tw.update(0.25)
    assert (vars(player), tween.reason) == ({"_speed": 4}, Reason.OWNER_GONE)


def test_each_entity_gets_its_own_component(make, renderer):
    twin = type(renderer)()
    twin.tint = renderer.tint
    fade = tw.Definition({"SpriteRenderer.Tint.a": 0}, 1)
    fade.play(make(components=[renderer]))
    fade.play(make(components=[twin]), duration=2)
    tw.update(0.5)
    assert (renderer.tint[3], twin.tint[3]) == (0.5, 0.75)


@pytest.mark.parametrize("entity", ["esper"], indirect=True)
@pytest.mark.parametrize("immediate", [False, True])
def test_deleting_an_esper_entity_ends_its_tweens_and_timers(entity, immediate):
    number = entity[0]
    handles = [tw.to(number, {"SpriteRenderer.Tint.a": 0}, 1), tw.every(0.1, owner=number)]
    tw.update(0.25)
    assert handles[0].target == number
    esper.delete_entity(number, immediate)
    tw.update(0.25)
    assert [each.reason for each in handles] == [Reason.OWNER_GONE] * 2


@pytest.mark.parametrize("entity", ["esper"], indirect=True)
def test_an_esper_entity_is_killed_by_its_number_and_a_missing_one_is_named(entity):
    tween = tw.to(entity[0], {"SpriteRenderer.Tint.a": 0}, 1)
    tw.kill(entity[0])
    assert tween.reason is Reason.KILLED
    with pytest.raises((AttributeError, LookupError, ValueError), match="999"):
        tw.to(999, {"SpriteRenderer.Tint.a": 0})


def test_a_plain_number_is_still_found_once_it_names_an_entity():
    number = esper.create_entity() + 1
    timer = tw.every(1, owner=number)
    assert esper.create_entity() == number
    tw.kill(number)
    esper.clear_database()
    assert timer.reason is Reason.KILLED


@pytest.mark.parametrize("wipe", ["clear", "delete the world"])
def test_an_entity_that_gets_the_number_of_a_wiped_one_inherits_nothing(wipe):
    esper = pytest.importorskip("esper")
    esper.switch_world("level")
    try:
        number = esper.create_entity()
        timer = tw.every(1, lambda: None, owner=number)
        if wipe == "clear":
            esper.clear_database()
        else:
            esper.switch_world("default")
            esper.delete_world("level")
            esper.switch_world("level")
        assert esper.create_entity() == number
        tw.update(1)
        assert timer.reason is tw.Reason.OWNER_GONE
    finally:
        esper.switch_world("default")
        esper.delete_world("level")
