import pygame
import pytest

import tweenery as tw
from tweenery.stats import UNTIL_REMOVED, Actor, Add, Launch, Pack, Remove, Set


@pytest.mark.parametrize("mode", ["set", "add"])
@pytest.mark.parametrize(
    ("zero", "end", "integer", "halfway"),
    [
        (0, 5, False, 2.5),
        (0, 5, True, 3),
        ((0, 0), (5, -5), False, (2.5, -2.5)),
        ((0, 0), (5, -5), True, (3, -3)),
        (pygame.Vector3(), (5, -5, 1), False, (2.5, -2.5, 0.5)),
        ((0, 0, 0), (5, -5, 1), True, (3, -3, 1)),
    ],
)
def test_every_type_moves_in_both_modes(engine, mode, zero, end, integer, halfway):
    actor = Actor()
    stat = actor.stat("v", zero, integer=integer)
    tweener = actor.tweener("glide", "v", 2, end=end, mode=mode)
    engine.update(1)
    assert (stat.value, tweener.value, tweener.progress) == (halfway, 1, 0.5)
    engine.update(5)
    assert (stat.value, tweener.value, tweener.finished, len(engine)) == (end, 2, True, 0)
    assert ("." not in repr(stat.value if isinstance(zero, int) else [*stat.value])) == integer


def test_it_eases_with_the_engines_curves(hero, engine):
    hero.tweener("glide", "x", 1, start=10, end=20, ease="OutQuad")
    engine.update(0.5)
    assert hero["x"].value == 17.5


def test_a_toggle_stops_it_and_lets_it_go_on(hero, engine):
    tweener = hero.tweener("glide", Add("x"), 1, end=100, toggle="on")
    engine.update(5)
    assert (hero["x"].value, tweener.running, len(engine)) == (0, False, 0)
    for on, x in [(1, 25), (0, 25), (-1, 25), (2, 50)]:
        hero["on"].raw = on
        engine.update(0.25)
        assert (hero["x"].value, tweener.running, len(engine)) == (x, on > 0, on > 0)


def test_a_toggle_can_be_on_at_zero(hero, engine):
    hero.tweener("glide", "x", 1, end=100, toggle="on", runs_on="zero")
    engine.update(0.25)
    hero.apply(Launch("glide", toggle=False))
    engine.update(0.5)
    assert (hero["x"].value, hero["on"].value) == (25, 1)
    hero.apply(Launch("glide", toggle=True))
    engine.update(0.5)
    assert (hero["x"].value, hero["on"].value) == (50, 0)


def test_with_no_end_it_waits_for_a_launch(hero, engine):
    tweener = hero.tweener("glide", "speed", 1)
    hero["speed"].raw = 50
    engine.update(0.5)
    assert (hero["speed"].value, tweener.handle) == (50, None)
    hero.apply(Launch("glide", start="speed", end=lambda source: source["speed"].value * 2))
    engine.update(0.5)
    assert hero["speed"].value == 75


@pytest.mark.parametrize("mode", ["set", "add"])
def test_a_moving_end_on_another_actor_is_reached(hero, enemy, engine, mode):
    hero.tweener("pull", "pos", 1, end=enemy["pos"], mode=mode, ease="back.in")
    for _ in range(10):
        enemy.apply(Add("pos", (3, 7)))
        engine.update(0.1)
    assert hero["pos"].value == pytest.approx((130, 70))


def test_the_start_is_live_too(hero, engine):
    hero.tweener("glide", "x", 1, start="speed", end=100)
    hero["speed"].raw = 50
    engine.update(0.5)
    assert hero["x"].value == 75


def test_a_duration_that_is_a_stat_is_live(hero, engine):
    tweener = hero.tweener("glide", Add("x"), "speed", end=100)
    engine.update(2)
    hero["speed"].raw = 4
    engine.update(1)
    assert hero["x"].value == 75
    hero["speed"].raw = 0
    engine.update(0)
    assert (hero["x"].value, tweener.finished) == (100, True)
    hero["speed"].raw = 10
    engine.update(1)
    assert hero["x"].value == 100


def test_an_adapter_sees_each_value(hero, engine):
    hero.tweener("flat", Add("pos"), 1, end=(10, 10), adapter=lambda step: (step[0], 0))
    hero.tweener("half", Add("on"), 1, end=10, adapter=lambda step: step / 2)
    hero.tweener("square", "x", 1, end=3, adapter=lambda x: x * x)
    for _ in range(100):
        engine.update(0.01)
    assert hero["pos"].value == pytest.approx((10, 0))
    assert (hero["on"].value, hero["x"].value) == (5, 9)


def test_the_template_is_applied_as_it_is_from_the_launchs_source(hero, enemy, engine):
    seen = []
    hero.process(lambda c: seen.append((c.value, dict(c.attributes), c.source)), id="push")
    hero.tweener("glide", Add("x", 999, processor="push", attributes="wind"), 1)
    hero.apply(Launch("glide", end="x"), source=enemy)
    engine.update(0.25)
    assert seen == [(25, {"wind": True}, enemy)]


@pytest.mark.parametrize(("kind", "value", "count"), [(Set, 50, 1), (Add, 60, 4)])
def test_a_temporary_template_leaves_the_raw_value(hero, play, kind, value, count):
    hero.tweener("glide", kind("speed", lasts=UNTIL_REMOVED), 1, end=50)
    play(1, fps=4)
    speed = hero["speed"]
    assert (speed.value, speed.raw, len(speed.modifiers)) == (value, 10, count)


def test_setting_the_progress_back_moves_nothing_and_ahead_loses_nothing(hero, engine):
    tweener = hero.tweener("glide", Add("x"), 1, end=100)
    engine.update(0.5)
    tweener.raw = 0.25
    engine.update(0.25)
    assert hero["x"].value == 75
    hero.apply(Add("glide", 99))
    engine.update(0)
    assert (hero["x"].value, tweener.finished) == (125, True)
    tweener.raw = 0
    engine.update(1)
    assert hero["x"].value == 225
    tweener.raw = 0.5
    engine.update(1)
    assert hero["x"].value == 275


@pytest.mark.parametrize(("allow_exceed", "value"), [(False, 4), (True, 11)])
def test_it_is_a_limited_stat_with_modifiers(hero, engine, allow_exceed, value):
    tweener = hero.tweener("glide", "x", 4, end=100, low=1, allow_exceed=allow_exceed)
    engine.update(1)
    assert (tweener.value, hero["x"].value) == (2, 50)
    hero.apply(Add("glide", 9, lasts=UNTIL_REMOVED))
    engine.update(0)
    assert (tweener.value, hero["x"].value) == (value, 100)


@pytest.fixture
def dasher(hero):
    """A dash from loose parts, with its toggle held by a modifier."""
    hero.stat("from", (0, 0))
    hero.stat("to", (0, 0))
    hero.stat("time", 1)
    tweener = hero.tweener("dash", Add("pos"), "time", start="from", end="to", toggle="on")
    hero.when(lambda: tweener.finished, Remove("on"))
    return hero


DASH = Pack(
    Remove("on"),
    Launch("dash", start="pos", end=lambda a: (a["pos"].value[0] + 30, 0), duration=0.5),
    Add("on", 1, lasts=UNTIL_REMOVED),
)


def test_a_second_dash_works_after_the_first(dasher, play):
    for x in (30, 60):
        dasher.apply(DASH)
        play(0.5)
        assert dasher["pos"].value == pytest.approx((x, 0))
        assert dasher["on"].value == 0
        assert dasher["dash"].handle.reason is tw.Reason.COMPLETED


def test_a_launch_in_mid_run_starts_from_there(dasher, play):
    dasher.apply(DASH)
    play(0.25)
    first = dasher["dash"].handle
    dasher.apply(Launch("dash"))
    play(1)
    assert dasher["pos"].value == pytest.approx((45, 0))
    assert first.reason is tw.Reason.REPLACED


def test_a_remove_leaves_a_raw_toggle_on(dasher, play):
    dasher.apply(Launch("dash", end=(5, 0), toggle=True))
    play(1)
    assert (dasher["dash"].finished, dasher["on"].value) == (True, 1)


def test_no_trigger_sees_half_a_launch(dasher):
    dasher.when(lambda: dasher["from"].value != dasher["to"].value, Add("x", 1))
    dasher.apply(Launch("dash", start=(5, 5), end=(5, 5)))
    assert dasher["x"].value == 0


def test_a_trigger_can_launch_it_again(hero, play):
    tweener = hero.tweener("glide", Add("x"), 0.5, end=10)
    first = tweener.handle
    hero.when(lambda: tweener.finished and hero["x"].value < 25, Launch("glide"))
    play(3)
    assert hero["x"].value == pytest.approx(30)
    assert first.reason is tw.Reason.COMPLETED


def test_a_trigger_on_its_progress_sees_the_target_moved(hero, engine):
    seen = []
    tweener = hero.tweener("glide", "x", 1, end=100)
    hero.when(lambda: tweener.progress >= 0.5, lambda: seen.append(hero["x"].value))
    for _ in range(4):
        engine.update(0.25)
    assert seen == [50]


def test_groups_pauses_and_time_scales_hold_it(engine):
    actor = Actor(group="world")
    x = actor.stat("x")
    actor.tweener("glide", "x", 10, end=10)
    world = engine.group("world")
    for hold, lift in [
        (world.pause, world.resume),
        (engine.pause_all, engine.resume_all),
        (lambda: engine.pause(actor), lambda: engine.resume(actor)),
    ]:
        hold()
        engine.update(1)
        lift()
        engine.update(1)
    world.time_scale = 2
    engine.update(1)
    assert x.value == 5


def test_a_tweener_can_have_its_own_clock(hero, engine):
    turns = tw.Engine()
    hero.tweener("slow", "x", 4, end=4, ease="linear", engine=turns)
    hero.tweener("menu", "speed", 1, end=0, unscaled=True)
    engine.phase = tw.Phase.PAUSED
    engine.update(1)
    turns.update(1)
    assert (hero["x"].value, hero["speed"].value) == (1, 0)


def test_reduced_motion_leaves_the_rules_of_a_game_alone(hero, engine):
    engine.reduced_motion = True
    hero.tweener("glide", "x", 1, end=100)
    engine.update(0.5)
    assert hero["x"].value == 50


def test_its_handle_has_the_usual_controls(hero, engine):
    tweener = hero.tweener("glide", Add("x"), 1, end=100)
    handle = tweener.handle.seek(0.75)
    assert (hero["x"].value, tweener.value) == (75, 0.75)
    assert "hero['glide']" in engine.report()
    handle.reverse()
    engine.update(1)
    assert (hero["x"].value, tweener.running, tweener.finished) == (0, False, False)
    hero.apply(Launch("glide"))
    tweener.handle.complete()
    assert (hero["x"].value, tweener.finished) == (100, True)


def test_a_killed_tweener_stays_stopped_until_it_is_launched(hero, engine):
    tweener = hero.tweener("glide", Add("x"), "speed", end=100)
    engine.update(1)
    tw.kill(hero)
    hero["speed"].raw = 5
    engine.update(1)
    assert (hero["x"].value, tweener.running) == (10, False)
    hero.apply(Launch("glide"))
    engine.update(5)
    assert hero["x"].value == 110


def test_a_failing_adapter_fails_the_handle(hero, errors, engine):
    tweener = hero.tweener("glide", "x", 1, end=100, adapter=lambda x: (x, x))
    engine.update(0.5)
    assert tweener.handle.reason is tw.Reason.FAILED
    assert "hero['x'] cannot take" in str(errors[0])


@pytest.mark.parametrize(
    ("target", "duration", "options", "error", "message"),
    [
        ("x", 0, {}, ValueError, "must be above 0"),
        ("x", "pos", {}, TypeError, "a duration must be a number"),
        ("y", 1, {}, KeyError, "no stat 'y'"),
        (Set("x"), 1, {"mode": "add"}, ValueError, "contradicts the template"),
        (Add("x"), 1, {"mode": "set"}, ValueError, "contradicts the template"),
        ("x", 1, {"mode": "Add"}, ValueError, "did you mean 'add'"),
        (Remove("x"), 1, {}, TypeError, "a Set or an Add"),
        ("x", 1, {"end": "pos"}, TypeError, "cannot be the end"),
        ("pos", 1, {"start": 3}, TypeError, "expected 2 numbers"),
        ("x", 1, {"toggle": "pos"}, TypeError, "a toggle must be a number"),
        ("x", 1, {"runs_on": "one"}, ValueError, "'positive', 'zero'"),
        ("x", 1, {"ease": "qaud.out"}, ValueError, "quad.out"),
        ("x", 1, {"loops": 2}, TypeError, "no option 'loops'"),
    ],
)
def test_a_bad_tweener_is_refused(hero, engine, target, duration, options, error, message):
    with pytest.raises(error, match=message):
        hero.tweener("glide", target, duration, **options)
    assert ("glide" in hero, len(engine)) == (False, 0)


@pytest.mark.parametrize(
    ("launch", "error", "message"),
    [
        (Launch("x"), TypeError, "is a plain stat"),
        (Launch("glide", end=5, duration=2), ValueError, "has a constant duration"),
        (Launch("glide", end=5, toggle=True), ValueError, "has no toggle"),
        (Launch("glide", end=5, start=lambda source: (1, 2)), TypeError, "expected a number"),
    ],
)
def test_a_bad_launch_writes_nothing(hero, launch, error, message):
    tweener = hero.tweener("glide", "x", 1)
    with pytest.raises(error, match=message):
        hero.apply(launch)
    assert (tweener.end.value, tweener.running) == (0, False)
