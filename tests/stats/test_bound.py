import pygame
import pytest

import tweenery as tw
from tweenery.stats import UNTIL_REMOVED, Actor, Add, Dash, Hook, Set


@pytest.fixture
def sprite():
    sprite = pygame.sprite.Sprite()
    sprite.rect = pygame.Rect(0, 0, 11, 10)
    sprite.rect.center = (0, 0)
    return sprite


def test_a_rect_loses_no_fractions(sprite):
    actor = Actor(sprite)
    pos = actor.bind("pos", "rect.center")
    for _ in range(100):
        actor.apply(Add("pos", (0.1, -0.253)))
    assert sprite.rect.center == (10, -25)
    assert pos.value == pytest.approx((10, -25.3))


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_dash_adds_to_the_games_own_moves_of_a_rebound_rect(sprite, engine, fps):
    actor = Actor(sprite)
    actor.bind("pos", "rect.center")
    Dash(actor, "pos", 25, 1).play((3, -4))
    for _ in range(fps):
        sprite.rect = sprite.rect.move(1, 0)
        engine.update(1 / fps)
    assert sprite.rect.center == (fps + 15, -20)


def test_the_attribute_shows_the_modifiers(make):
    thing = make(speed=10)
    actor = Actor(thing)
    speed = actor.bind("speed")
    haste = actor.apply(Add("speed", 5, lasts=UNTIL_REMOVED))
    thing.speed += 1
    assert (thing.speed, speed.raw) == (16, 11)
    haste.remove()
    assert thing.speed == 11


def test_a_field_that_saturates_holds_the_raw_value_but_not_against_a_modifier():
    surface = pygame.Surface((1, 1))
    surface.set_alpha(200)
    actor = Actor(surface)
    alpha = actor.bind("alpha")
    flash = actor.apply(Add("alpha", 100, lasts=1))
    assert (surface.get_alpha(), alpha.raw) == (255, 200)
    flash.remove()
    assert surface.get_alpha() == 200
    actor.apply(Add("alpha", 100), Add("alpha", -5))
    assert surface.get_alpha() == 250


def test_a_rect_saturates_and_comes_back(sprite):
    actor = Actor(sprite)
    actor.bind("pos", "rect.topleft")
    actor.apply(Set("pos", (1e12, 3)))
    assert actor["pos"].value == sprite.rect.topleft == (pytest.approx(1e9, rel=2), 3)
    actor.apply(Set("pos", (1, 2)))
    assert sprite.rect.topleft == (1, 2)


def test_a_vector_that_the_game_changes_in_place_moves_the_stat(make, play):
    thing = make(pos=pygame.Vector2())
    actor = Actor(thing)
    actor.bind("pos")
    Dash(actor, "pos", 10, 1).play((1, 0))
    play(0.5)
    thing.pos.y += 7
    play(0.5)
    assert tuple(thing.pos) == pytest.approx((10, 7))


def test_keys_lanes_and_properties_can_be_bound():
    body = {"at": pygame.Vector2(1, 2), "log": [3.0]}
    actor = Actor(body)
    actor.bind("height", "at.y")
    actor.bind("last", tw.Property(lambda b: b["log"][-1], lambda b, v: b["log"].append(v)))
    actor.apply(Add("height", 1), Add("last", 1, lasts=1))
    assert body == {"at": (1, 3), "log": [3, 4]}


def test_the_games_writes_reach_limits_links_and_triggers_within_the_frame(make, engine):
    thing, shadow = make(hp=5), make()
    actor, follower = Actor(thing), Actor(shadow)
    hp = actor.bind("hp", low=0)
    follower.bind("y")
    follower.link("y", actor.bind("x"))
    fired = []
    actor.when(lambda: hp.value == 0, lambda: fired.append(1))
    thing.hp -= 50
    tw.to(thing, {"x": 8}, 1)
    engine.update(0.5)
    assert (thing.hp, shadow.y, fired) == (0, 4, [1])


def test_a_bound_toggle_starts_a_tweener_in_the_same_frame(make, engine):
    thing = make(aiming=0)
    actor = Actor(thing)
    actor.tweener("zoom", actor.bind("x"), 1, end=10, toggle=actor.bind("aiming"))
    thing.aiming = 1
    engine.update(0.5)
    assert thing.x == 5


def test_a_hook_reaches_an_object_that_a_tween_moves(make, engine):
    chaser, prey = Actor(make()), Actor(make())
    for actor in (chaser, prey):
        actor.bind("x")
    tw.to(prey.subject, {"x": 100}, 2)
    Hook(chaser, "x", 1).play(prey)
    for _ in range(6):
        engine.update(0.25)
    assert chaser.subject.x == 50
    assert engine._runtime.hooks == ()  # Nothing is left to poll.


def test_a_stat_that_cannot_be_read_is_reported_once(thing, errors, play):
    actor = Actor(thing)
    actor.bind("x", low=0)
    thing.x = None
    play(0.1)
    assert [type(error) for error in errors] == [TypeError]


def test_a_killed_sprite_stops_moving(sprite, engine):
    group = pygame.sprite.Group(sprite)
    actor = Actor(sprite)
    actor.bind("x", "rect.centerx")
    handle = Dash(actor, "x", 100, 1, ease="linear").play(1)
    engine.update(0.5)
    group.empty()
    engine.update(0.25)
    assert (sprite.rect.centerx, handle.reason) == (50, tw.Reason.OWNER_GONE)
    assert actor["dash_on"].value == 0


def test_a_bad_path_is_refused(sprite):
    with pytest.raises(AttributeError, match="did you mean 'center'"):
        Actor(sprite).bind("pos", "rect.centr")
    with pytest.raises(TypeError, match=r"rect\.center"):
        Actor(sprite).bind("rect")
    with pytest.raises(TypeError, match="no subject"):
        Actor("ghost").bind("x")


def test_a_set_puts_the_attribute_exactly_there(thing):
    actor = Actor(thing)
    actor.bind("x")
    thing.x = 0.1
    actor.apply(Set("x", 0))
    assert thing.x == 0


def test_limits_go_on_holding_after_a_reset(thing, engine):
    actor = Actor(thing)
    actor.bind("x", high=10)
    engine.reset()
    thing.x = 50
    engine.update(0.1)
    assert thing.x == 10
