import math

import pytest

import tweenery as tw
from tweenery.stats import Actor, Add, Dash, Hook, Knockback


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_dash_covers_its_distance_at_any_frame_rate_and_again(hero, engine, fps):
    dash = Dash(hero, "pos", 100, 0.21)
    for times in (1, 2):
        handle = dash.play((3, 4))
        assert (dash.running, hero["dash_on"].value) == (True, 1)
        while dash.running:
            engine.update(1 / fps)
        assert hero["pos"].value == pytest.approx((60 * times, 80 * times), abs=1e-9)
        assert (handle.reason, hero["dash_on"].value, len(engine)) == (tw.Reason.COMPLETED, 0, 0)


def test_a_dash_adds_to_walking_and_to_a_knockback(hero, enemy, engine):
    Dash(hero, "pos", 100, 0.5).play((0, 1))
    Knockback(hero, "pos", 30, 0.3).play(enemy)
    for _ in range(60):
        hero.apply(Add("pos", (1, 0)))
        engine.update(1 / 60)
    assert hero["pos"].value == pytest.approx((30, 100))


def test_distance_and_duration_can_be_stats_or_given_for_once(hero, engine):
    dash = Dash(hero, "x", "max_hp", "speed", ease="linear")
    hero.apply(Add("max_hp", 100, lasts=99))
    dash.play(-3)
    engine.update(5)
    dash.play(1, distance=7, duration=1)
    engine.update(1)
    assert hero["x"].value == -93


def test_a_dash_takes_its_direction_from_a_stat():
    runner = Actor()
    place, facing = runner.stat("pos", (0, 0)), runner.stat("facing", (0, -2))
    Dash(runner, "pos", 10, 1).play(facing)
    tw.update(1)
    assert place.value == (0, -10)


def test_a_dash_needs_a_direction(hero):
    dash = Dash(hero, "pos", 100, 1)
    assert not dash.play((0, 0))
    assert not dash.running


@pytest.mark.parametrize("which", [{"stat": "pos"}, {"id": "knockback"}])
def test_a_wall_stops_a_knockback(hero, enemy, play, which):
    def wall(change):
        x, y = change.result
        change.result = (max(x, -20), y)

    hero.process(wall, **which)
    Knockback(hero, "pos", 80, 0.3).play(enemy)
    play(1)
    assert hero["pos"].value == pytest.approx((-20, 0))


def test_an_immunity_stops_a_knockback_before_or_during_it(hero, enemy, engine):
    knockback = Knockback(hero, "pos", 80, 1, ease="linear")
    knockback.play(enemy)
    engine.update(0.25)
    sources = []
    hero.process(lambda c: (sources.append(c.source), c.block())[1], id="knockback")
    engine.update(1)
    assert not knockback.play((5, 5))
    assert (hero["pos"].value, knockback.running, sources) == ((-20, 0), False, [enemy, hero])


def test_a_hit_from_dead_centre_still_pushes(hero, engine):
    Knockback(hero, "pos", 10, 1).play((0, 0))
    engine.update(1)
    assert math.hypot(*hero["pos"].value) == 10


def test_rounding_does_not_choose_the_way_from_dead_centre(hero, engine):
    Knockback(hero, "pos", 10, 1).play((1e-14, 1e-14))
    engine.update(1)
    assert hero["pos"].value == (10, 0)


def test_a_hook_reaches_a_moving_actor_and_lets_go(hero, enemy, engine):
    hook = Hook(hero, "pos", 0.5)
    for _ in range(2):
        hook.play(enemy)
        while hook.running:
            enemy.apply(Add("pos", (1, 2)))
            engine.update(1 / 60)
        reached = enemy["pos"].value
        enemy.apply(Add("pos", (50, 0)))
        assert hero["pos"].value == pytest.approx(reached)
        assert hero["hook_end"].value == reached


def test_a_hook_can_change_to_a_point_in_mid_pull(hero, enemy, engine):
    hook = Hook(hero, "pos", 1)
    hook.play(enemy)
    engine.update(0.5)
    hook.play((0, 40))
    engine.update(1)
    assert hero["pos"].value == pytest.approx((0, 40))


def test_a_pull_over_three_turns_on_a_grid():
    turns = tw.Engine(on_error="raise")
    knight, goblin = Actor(engine=turns), Actor(engine=turns)
    knight.stat("cell", (0, 0), integer=True)
    cell = goblin.stat("cell", (7, -2), integer=True)
    pull = Hook(goblin, "cell", 3, ease="linear")
    pull.play(knight)
    tw.update(100)
    trail = []
    for step in [(0, 0), (0, 0), (0, 1), (5, 5)]:
        knight.apply(Add("cell", step))
        turns.update(1)
        trail.append(cell.value)
    assert trail == [(5, -1), (2, -1), (0, 1), (0, 1)]
    assert {type(lane) for place in trail for lane in place} == {int}
    assert not pull.running


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_a_move_can_be_cut_short_and_used_again(hero, enemy, engine, how):
    hook = Hook(hero, "x", 1, ease="linear")
    hook.play(enemy)
    engine.update(0.5)
    hook.stop() if how == "stop" else tw.kill(hero)
    enemy["x"].raw = 200
    engine.update(1)
    assert [hero[name].value for name in ("x", "hook_on", "hook_end")] == [50, 0, 100]
    hook.play(enemy)
    engine.update(1)
    assert hero["x"].value == 200


def test_a_coroutine_awaits_a_move(hero, play):
    dash = Dash(hero, "pos", 10, 0.25)

    async def zigzag():
        await dash.play((1, 0))
        await dash.play((0, 1))

    task = tw.spawn(zigzag())
    play(1)
    assert task.done
    assert hero["pos"].value == pytest.approx((10, 10))


def test_a_move_can_start_again_from_its_own_ending(hero, play):
    dash = Dash(hero, "x", 10, 0.25)
    dash.play(1).on("complete", lambda: dash.play(1))
    play(1)
    assert (hero["x"].value, hero["dash_on"].value) == (pytest.approx(20), 0)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("position", 1, 1), {}, "no stat 'position'"),
        (("pos", "pos", 1), {}, "a distance must be a number"),
        (("pos", 1, 0), {}, "must be above 0"),
        (("pos", 1, 1), {"ease": "fast"}, "fast"),
        (("pos", 1, 1), {"name": "hp"}, "already has a stat"),
        (("pos", 1, 1), {"engine": 1}, r"must be a tweenery\.Engine"),
    ],
)
def test_a_bad_move_leaves_no_stats_behind(hero, arguments, options, message):
    names = list(hero)
    with pytest.raises((KeyError, TypeError, ValueError), match=message):
        Dash(hero, *arguments, **options)
    assert list(hero) == names


def test_a_hook_refuses_a_bad_place(hero, enemy):
    hook = Hook(hero, "pos", 1)
    with pytest.raises(ValueError, match="pulled to itself"):
        hook.play(hero)
    with pytest.raises(TypeError, match="is a number"):
        hook.play(enemy["x"])
    assert not hook.running
