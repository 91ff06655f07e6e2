"""Moves as effects, launches, lanes, and calls by path."""

import ast
import asyncio
import graphlib
from pathlib import Path

import pygame
import pytest

import tweenery as tw
from tweenery.stats import (
    UNTIL_REMOVED,
    Actor,
    Add,
    Dash,
    Hook,
    Knockback,
    Launch,
    Pack,
    Remove,
    Set,
)


@pytest.mark.parametrize(
    "shortcut", [Set("speed", 2), Set("speed", 0), Set("glide", 99), Add("glide", 99, lasts=9)]
)
def test_whoever_sees_the_progress_at_one_finds_the_end_applied(hero, engine, shortcut):
    tweener = hero.tweener("glide", Add("x"), "speed", end=100, toggle="on")
    hero.when(lambda: tweener.progress >= 1, Remove("on"))
    hero.apply(Add("on", 1, lasts=UNTIL_REMOVED))
    engine.update(5)
    hero.apply(shortcut)
    assert (hero["x"].value, hero["on"].value) == (100, 0)


def test_a_shorter_launch_does_not_finish_the_run_that_it_replaces(hero, engine):
    tweener = hero.tweener("glide", Add("x"), "speed", end=100)
    engine.update(5)
    hero.apply(Launch("glide", duration=1))
    assert hero["x"].value == 50
    engine.update(1)
    assert (hero["x"].value, tweener.finished is True, tweener.running is False) == (150, 1, 1)


@pytest.mark.parametrize("launch", [None, Launch("glide", end=3), Launch("glide", start="x")])
def test_a_set_mode_tweener_counts_modifiers_once(hero, engine, launch):
    hero.apply(Set("x", 1), Add("x", 10, lasts=UNTIL_REMOVED))
    hero.tweener("glide", "x", 1, end=3)
    hero.apply(launch or [])
    for dt, value in [(0, 11), (0.5, 12), (0.5, 13)]:
        engine.update(dt)
        assert hero["x"].value == value


@pytest.mark.parametrize(
    ("options", "effect"),
    [
        ({}, Launch("glide", end=10)),
        ({"end": "speed"}, Launch("glide")),
        ({"end": 10, "toggle": "on"}, Set("on", 1)),
    ],
)
def test_with_no_start_it_sets_out_from_where_the_target_is(hero, engine, options, effect):
    hero.tweener("glide", "x", 1, **options)
    hero.apply(Set("x", 50), effect)
    engine.update(0.5)
    assert hero["x"].value == 30


def test_a_given_start_is_kept(hero, engine):
    hero.tweener("own", "x", 1, start=20)
    hero.tweener("later", "speed", 1, toggle="on")
    hero.apply(Launch("own", end=40), Launch("later", start=20, end=40), Set("on", 1))
    engine.update(0.5)
    assert (hero["x"].value, hero["speed"].value) == (30, 30)


def test_effects_and_tweeners_take_a_lane(hero, engine):
    hero.apply(Add("pos.y", 1), Set("pos[0]", 4), Set("x", "pos.x"))
    (held,) = hero.apply(Set("pos.y", 9, lasts=1)).modifiers
    hero.apply(Add("pos", (1, 1)))
    assert (hero["pos"].value, hero["x"].value, held.value) == ((5, 9), 4, 9)
    hero.tweener("rise", "pos.y", 2, end=12)
    hero.tweener("drift", Add("pos.x"), 2, end=10)
    engine.update(1)
    assert hero["pos"].value == (10, 7)


@pytest.mark.parametrize(
    ("stat", "value", "message"),
    [("pos.z", 1, "no lane 'z'"), ("x.y", 1, "no lane"), ("pos.y", (1, 2), "expected a number")],
)
def test_a_bad_lane_stops_its_pack(hero, stat, value, message):
    with pytest.raises((TypeError, ValueError), match=message):
        hero.apply(Set("hp", 1), Add(stat, value))
    assert hero["hp"].value == 100


def test_modifiers_come_off_without_a_trace_in_any_order(hero):
    receipts = [hero.apply(Add("x", each, lasts=9)) for each in (0.1, 1e30, 0.2, 1e-30)]
    for index in (1, 3, 0):
        receipts[index].remove()
    assert hero["x"].value == 0.2


def test_moves_go_in_a_pack(hero, enemy, engine):
    knockback, hook = Knockback(hero, "pos", 30, 1), Hook(hero, "x", 1)
    dash = Dash(hero, "pos", 5, 1)
    enemy.stat("facing", (0, 2))
    hero.apply(Pack(Add("hp", -10), knockback, hook, dash.aimed("facing")), source=enemy)
    engine.update(1)
    assert [hero[name].value for name in ("hp", "pos", "x")] == [90, (-30, 5), 100]
    hero.apply(dash)
    engine.update(1)
    assert hero["pos"].value == (-30, 10)


def test_one_pack_knocks_each_actor_back_by_its_own_stats(hero, enemy, engine):
    hit = Pack(Add("x", 1), Launch("knockback"))
    Knockback(hero, "pos", 30, 1)
    Knockback(enemy, "pos", 5, 1)
    hero.apply(hit, source=enemy)
    enemy.apply(hit, source=hero)
    engine.update(1)
    assert (hero["pos"].value, enemy["pos"].value) == ((-30, 0), (105, 0))
    hero.process(lambda change: change.block(), id="knockback")
    assert not hero.apply(hit, source=enemy)


@pytest.mark.parametrize("toggle", [None, True])
def test_a_launch_of_a_move_takes_its_time(hero, engine, toggle):
    Knockback(hero, "pos", 30, 1, ease="linear")
    hero.apply(Launch("knockback", end=(8, 0), toggle=toggle))
    engine.update(0.5)
    assert hero["pos"].value == (4, 0)


def test_a_move_that_has_no_source_stops_its_pack(hero):
    with pytest.raises(ValueError, match="as its source"):
        hero.apply(Add("hp", -1), Knockback(hero, "pos", 1, 1))
    assert hero["hp"].value == 100


@pytest.mark.parametrize("duration", [10, "speed"])
def test_a_move_obeys_its_stats(hero, engine, duration):
    dash = Dash(hero, "x", 100, duration, ease="linear")
    dash.play(0.5, duration=7).kill()
    hero.apply(Set("dash_duration", 2), Add("dash_distance", 100, lasts=9))
    dash.play(1)
    engine.update(1)
    assert hero["x"].value == 100


def test_a_move_shares_or_spares_the_games_like_named_stats(hero, engine):
    hero.stat("dash_duration", 2)
    hero.stat("dash_distance", 1)
    Dash(hero, "x", 100, "dash_duration", ease="linear").play(1)
    engine.update(1)
    assert (hero["x"].value, hero["dash_distance"].value) == (50, 1)


@pytest.mark.parametrize("effect", [Remove("dash_on"), Set("dash_on", 0), Add("dash_on", -1), None])
def test_a_move_stops_when_it_is_switched_off(hero, engine, effect):
    dash = Dash(hero, "x", 100, 1, ease="linear")
    handle = dash.play(1)
    engine.update(0.5)
    if effect is None:
        block = hero.process(lambda change: change.block())
        dash.stop()
        block.remove()
    else:
        hero.apply(effect)
    engine.update(1)
    assert (hero["x"].value, hero["dash_on"].value, handle.reason) == (50, 0, tw.Reason.KILLED)


def test_a_move_that_is_held_off_does_not_start_later(hero, engine):
    dash = Dash(hero, "x", 100, 1)
    hero.apply(Set("dash_on", 0, lasts=1))
    assert not dash.play(1)
    engine.update(5)
    assert hero["x"].value == 0


def test_on_complete_hears_of_completions_alone(hero, engine):
    heard = []
    dash = Dash(hero, "x", 1, 1, on_complete=lambda: heard.append("any"))
    dash.play(1, on_complete=lambda: heard.append("replaced"))
    dash.play(1, on_complete=lambda: heard.append("this"))
    engine.update(1)
    dash.play(1)
    engine.update(1)
    assert heard == ["any", "this", "any"]
    with pytest.raises(TypeError, match="on_complete"):
        dash.play(1, on_complete=3)
    assert not dash.running


def test_a_move_that_did_not_start_can_be_awaited(hero, engine, play):
    dash = Dash(hero, "pos", 1, 1)
    reasons = []

    async def script():
        reasons.append(await dash.play((0, 0)))

    tw.spawn(script())
    play(0.1)
    asyncio.run(script())
    assert (reasons, len(engine)) == ([tw.Reason.KILLED] * 2, 0)


def test_a_handles_duration_holds_for_its_run(hero, engine):
    dash = Dash(hero, "x", 100, 1, ease="linear")
    handle = dash.play(1).set(duration=4)
    engine.update(2)
    assert (hero["x"].value, dash.tweener.progress) == (50, 0.5)
    with pytest.raises(ValueError, match="plays once"):
        handle.set(times=2)
    handle.set(duration=1)
    assert hero["x"].value == 100
    assert dash.play(1).duration == 1


@pytest.mark.parametrize(
    ("path", "complete", "place"),
    [
        ("pos", False, (15, 20)),
        ("pos", True, (30, 40)),
        ("pos.y", False, (30, 20)),
        ("pos.y", True, (30, 40)),
    ],
)
@pytest.mark.parametrize("by_subject", [False, True])
def test_calls_by_path_reach_a_move(make, engine, path, complete, place, by_subject):
    actor = Actor(make(pos=pygame.Vector2()))
    actor.bind("pos")
    actor.bind("x")
    target = actor.subject if by_subject else actor
    Dash(actor, "pos", 50, 1, ease="linear").play((3, 4))
    engine.update(0.5)
    assert (engine.is_tweening(target, path), engine.is_tweening(target, "x")) == (True, False)
    engine.kill(target, path, complete)
    assert not engine.is_tweening(target, path)
    engine.update(1)
    assert actor["pos"].value == place


@pytest.mark.parametrize("fps", [7, 60])
@pytest.mark.parametrize("wobble", [tw.shake, tw.punch])
def test_a_wobble_behind_a_limited_stat_leaves_no_trace(make, engine, fps, wobble):
    thing = make(x=100.0)
    actor = Actor(thing)
    x = actor.bind("x", high=100)
    wobble(thing, {"x": 9}, 1)
    shown = []
    for _ in range(fps + 1):
        engine.update(1 / fps)
        shown.append(thing.x)
        assert x.value == 100
    assert min(shown) < max(shown) == thing.x == 100


def test_a_shaken_rect_still_dashes_and_walks(make, engine):
    thing = make(rect=pygame.Rect(0, 0, 10, 10))
    actor = Actor(thing)
    actor.bind("pos", "rect.center", low=(None, 5))
    tw.shake(thing, {"rect.center": 6}, 1)
    Dash(actor, "pos", 25, 0.5).play((1, 0))
    for _ in range(70):
        thing.rect.x += 1
        engine.update(1 / 60)
    assert thing.rect.center == (100, 5)


def test_the_modules_import_each_other_one_way():
    imports = {
        path.stem: {
            name
            for node in ast.walk(ast.parse(path.read_text()))
            if isinstance(node, ast.ImportFrom) and node.module.startswith("tweenery.stats")
            for name in (node.module.rpartition(".")[2], *[alias.name for alias in node.names])
        }
        for path in Path(tw.stats.__file__).parent.glob("*.py")
    }
    graphlib.TopologicalSorter(imports).prepare()
