"""Queries, holds, groups, phases, frame hooks, limits and reduced motion."""

import math

import pytest

import tweenery as tw
from tweenery import Phase, Reason, State


def test_engines_are_independent(thing, engine):
    turns = tw.Engine(defaults={"ease": "linear", "duration": 4, "keep": True})
    tween = tw.to(thing, {"x": 8}, engine=turns)
    tw.update(9)
    tw.kill(thing)
    tw.update(1, engine=turns)
    assert (thing.x, tween.keep, len(turns), len(engine)) == (2, True, 1, 0)
    tw.kill(thing, engine=turns)
    assert tween.reason is Reason.KILLED


@pytest.mark.parametrize(
    "options",
    [
        {"defaults": {"delay": 1}},
        {"defaults": {"ease": "nope"}},
        {"on_error": "ignore"},
        {"limit": 0},
        {"limit": 1.5},
        {"max_dt": 0},
        {"max_dt": math.nan},
        {"reduced_motion": "no"},
    ],
    ids=str,
)
def test_bad_engine_options_are_named(options):
    with pytest.raises((TypeError, ValueError), match=rf"{next(iter(options))}|ease"):
        tw.Engine(**options)


def test_get_finds_a_handle_until_it_is_killed(thing, engine):
    step = tw.to(thing, {"z": 1})
    handles = [tw.to(thing, {"x": 1}, keep=True), tw.after(9), tw.wait(1, autoplay=False)]
    handles += [tw.sequence(5, step), step]
    tw.update(1)
    assert [engine.get(each.id) for each in handles] == handles
    assert [engine.get(each.kill().id) for each in handles] == [None] * 5
    assert engine.get(-1) is engine.get(2**70) is None


def test_calls_by_target_cover_tweens_queued_steps_and_what_it_owns(thing, make, engine):
    async def script():
        await tw.Signal()

    step = tw.to(thing, {"y": 1})
    tw.sequence(5, step)
    mine = [step, tw.by(thing, {"x": 1}, delay=3), tw.after(1, owner=thing)]
    mine += [tw.value(0, 1, owner=thing), tw.spawn(script(), owner=thing)]
    other = tw.to(make(), {"x": 1})
    assert engine.tweens_of(thing) == mine
    tw.kill(thing)
    assert {each.reason for each in mine} == {Reason.KILLED}
    assert (engine.is_tweening(thing), other.done) == (False, False)


def test_targets_are_told_apart_by_identity(engine):
    first, second = {"x": 0.0}, {"x": 0.0}
    tw.to(first, {"x": 1})
    assert (engine.is_tweening(first), engine.is_tweening(second)) == (True, False)


def test_is_tweening_by_path(make, engine):
    thing = make(pos=(0.0, 0.0))
    tw.to(thing, {"pos.x": 1})
    paths = {"pos": True, "pos.x": True, "pos[0]": True, "pos.y": False, "x": False}
    assert {path: engine.is_tweening(thing, path) for path in paths} == paths
    with pytest.raises(AttributeError, match="did you mean 'pos'"):
        engine.is_tweening(thing, "poss")


@pytest.mark.parametrize(("complete", "x"), [(False, 2), (True, 8)])
def test_a_kill_by_path_takes_only_that_property(thing, complete, x):
    tween = tw.to(thing, {"x": 8, "y": 8}, 1)
    tw.update(0.25)
    tw.kill(thing, "x", complete=complete)
    tw.update(0.25)
    assert (thing.x, thing.y, tween.done) == (x, 4, False)
    tw.kill(thing, "y")
    assert tween.reason is Reason.KILLED


def test_a_kill_of_one_lane_leaves_the_others(make):
    thing = make(pos=(0.0, 0.0))
    tw.to(thing, {"pos": (8, 8)}, 1)
    tw.update(0.25)
    tw.kill(thing, "pos.x")
    tw.update(0.25)
    assert thing.pos == (2, 4)


def test_pause_and_resume_by_target(thing, make, engine):
    other = make()
    tween = tw.to(thing, {"x": 8}, 1)
    tw.sequence(tw.to(thing, {"y": 8}, 1))
    tw.to(other, {"x": 8}, 1)
    engine.pause(thing)
    tw.update(0.5)
    assert (thing.x, thing.y, other.x, tween.state) == (0, 0, 4, State.PAUSED)
    engine.resume(thing)
    tw.update(0.25)
    assert (thing.x, thing.y) == (2, 2)


@pytest.mark.parametrize("order", ["hge", "heg", "ghe", "geh", "ehg", "egh"])
def test_the_three_pauses_are_separate_holds(thing, engine, order):
    group = engine.group("ui")
    tween = tw.to(thing, {"x": 8}, 1, group="ui")
    group.pause()
    engine.pause_all()
    assert tween.state is State.PLAYING
    tween.pause()
    for hold in order:
        tw.update(0.25)
        assert thing.x == 0
        {"h": tween.resume, "g": group.resume, "e": engine.resume_all}[hold]()
    tw.update(0.25)
    assert thing.x == 2


@pytest.mark.parametrize(
    ("phase", "moved"),
    [
        (Phase.LOADING, (0, 0)),
        (Phase.PAUSED, (0, 4)),
        (Phase.GAME_OVER, (0, 4)),
        (Phase.PLAYING, (4, 4)),
    ],
)
def test_phases(thing, engine, phase, moved):
    engine.phase = phase
    tw.to(thing, {"x": 8}, 1)
    tw.to(thing, {"y": 8}, 1, unscaled=True)
    instant = tw.after(0)
    tw.update(0.5)
    assert (thing.x, thing.y) == moved
    assert instant.done == (phase is Phase.PLAYING)


def test_bad_engine_settings_change_nothing(engine):
    for name, bad in [("phase", "paused"), ("time_scale", -1), ("time_scale", math.nan)]:
        with pytest.raises((TypeError, ValueError), match=name):
            setattr(engine, name, bad)
    assert (engine.phase, engine.time_scale) == (Phase.PLAYING, 1)


def test_time_scales_multiply(thing, engine):
    engine.time_scale = 2
    engine.group("ui").time_scale = 3
    tw.to(thing, {"x": 100}, 100, group="ui", time_scale=5)
    tw.to(thing, {"y": 100}, 100, group="ui", time_scale=5, unscaled=True)
    tw.update(1)
    assert (thing.x, thing.y) == (30, 15)


def test_a_group_covers_later_members(thing, engine):
    group = engine.group("ui")
    assert engine.group("ui") is group
    group.pause()
    members = [tw.to(thing, {"x": 8}, 1, group=group), tw.after(0.1, group="ui")]
    outsider = tw.to(thing, {"y": 8}, 1)
    tw.update(0.5)
    assert (thing.x, thing.y, len(group)) == (0, 4, 2)
    group.kill()
    assert ([each.reason for each in members], len(group)) == ([Reason.KILLED] * 2, 0)
    assert not outsider.done


def test_with_a_group_adopts_and_kills_nothing(thing, engine):
    with engine.group("outer") as outer:
        with engine.group("inner") as inner:
            first = tw.wait(1)
        second, named = tw.sequence(tw.to(thing, {"x": 1}), 1), tw.wait(1, group="inner")
    assert [each.group for each in (first, second, named, tw.wait(1))] == [
        inner,
        outer,
        inner,
        None,
    ]
    assert (len(outer), len(inner), len(engine)) == (1, 2, 4)


def test_a_group_brings_its_engine():
    other = tw.Engine()
    with other.group("ui"):
        assert tw.wait(1).engine is other
    assert tw.wait(1, group=other.group("ui")).engine is other
    with pytest.raises(ValueError, match="another engine"):
        tw.wait(1, group=other.group("ui"), engine=tw.default_engine())


def test_a_handle_can_change_its_group_and_clock(thing, engine):
    engine.group("slow").time_scale = 0.5
    tween = tw.to(thing, {"x": 8}, 8, delay=1.25)
    for options, x in [({}, 0), ({"group": "slow"}, 0.25), ({"group": None}, 1.25)]:
        tween.set(**options)
        tw.update(1)
        assert thing.x == x
    engine.pause_all()
    tween.set(unscaled=True)
    tw.update(1)
    assert thing.x == 2.25


def test_a_group_kill_also_reaches_its_kept_and_unplayed_handles(thing, engine):
    waiting = tw.to(thing, {"x": 8}, 1, group="menu", autoplay=False)
    engine.group("menu").kill()
    assert waiting.state is State.KILLED


def test_frame_hooks_run_by_priority_around_the_tweens(thing, engine):
    log = []
    engine.each_frame(lambda dt: log.append(("late", thing.x)), -10)
    logic = engine.each_frame(lambda dt: (log.append(("logic", dt)), tw.to(thing, {"x": 8}, 1)))
    engine.each_frame(lambda dt: log.append(("input", thing.x)), -50)
    tw.update(0.5)
    assert log == [("input", 0), ("logic", 0.5), ("late", 4)]
    logic.kill()
    tw.update(0.25)
    assert log[3:] == [("input", 4), ("late", 6)]


def test_frame_hooks_follow_game_time_unless_unscaled(engine):
    game, real = [], []
    engine.each_frame(game.append)
    engine.each_frame(real.append, unscaled=True)
    engine.time_scale = 2
    tw.update(1)
    engine.phase = Phase.PAUSED
    tw.update(1)
    assert (game, real) == ([2], [1, 1])


def test_len_counts_what_has_not_ended_and_a_container_once(thing, engine):
    tw.to(thing, {"x": 1}, 1, keep=True)
    tw.sequence(tw.to(thing, {"y": 1}, 1), tw.wait(1))
    tw.after(5).pause()
    assert len(engine) == 3
    tw.update(1)
    assert len(engine) == 2


@pytest.mark.parametrize(("complete", "x"), [(False, 0), (True, 8)])
def test_kill_all(thing, engine, complete, x):
    async def script():
        await tw.wait(9)

    tw.to(thing, {"x": 8}, 1, loops=-1)
    tw.sequence(1, tw.to(thing, {"y": 8}, 1), group="ui").pause()
    tw.spawn(script())
    engine.kill_all(complete=complete)
    assert (thing.x, thing.y, len(engine)) == (x, x, 0)


def test_reset_gives_a_fresh_engine(thing, engine):
    calls = []
    handles = [tw.every(1), tw.wait(1, autoplay=False)]
    engine.each_frame(calls.append)
    engine.group("ui").pause()
    engine.time_scale, engine.phase = 3, Phase.LOADING
    engine.pause_all()
    engine.reset()
    tw.to(thing, {"x": 8}, 1, group="ui")
    tw.update(0.5)
    assert ({each.state for each in handles}, calls, thing.x) == ({State.KILLED}, [], 4)


def test_reset_inside_a_callback(thing, engine):
    tw.after(0.25, engine.reset)
    tw.to(thing, {"x": 8}, 1)
    tw.update(0.5)
    assert (thing.x, len(engine)) == (0, 0)


def test_a_full_engine_raises_and_changes_nothing(thing):
    engine = tw.Engine(limit=1)
    first = tw.to(thing, {"x": 8}, 1, engine=engine)
    waiting = tw.wait(1, engine=engine, autoplay=False)
    for call in (lambda: tw.from_(thing, {"y": 8}, engine=engine), waiting.play, waiting.restart):
        with pytest.raises(RuntimeError, match="limit"):
            call()
    assert (thing.y, waiting.state) == (0, State.CREATED)
    first.kill()
    assert waiting.play().state is State.PLAYING


def test_max_dt_caps_a_frame(thing):
    engine = tw.Engine(max_dt=0.25)
    tw.to(thing, {"x": 8}, 1, ease="linear", engine=engine)
    engine.update(60)
    assert thing.x == 2


def test_report_lists_handles_with_their_steps_and_origins(thing):
    engine = tw.Engine(debug=True)
    tw.sequence(tw.to(thing, {"x": 8}), engine=engine)
    head, container, step = engine.report().splitlines()
    assert "1 running" in head
    assert "test_engine.py" in container
    assert step.startswith("    <Tween")


def test_reduced_motion_goes_to_the_end_and_reports_completion(thing, engine):
    engine.reduced_motion = True
    log = []
    tw.to(thing, {"x": 8}, 5, on_complete=lambda: log.append("x"))
    tw.by(thing, {"y": 8}, 5, loops=3, loop_type="incremental")
    tw.to(thing, {"z": 8}, 5, loop_type="yoyo")
    tw.update(0.01)
    assert (thing.x, thing.y, thing.z, log, len(engine)) == (8, 24, 0, ["x"], 0)


@pytest.mark.parametrize("wrapped", [False, True])
def test_under_reduced_motion_an_endless_tween_rests(thing, engine, wrapped):
    engine.reduced_motion = True
    options = {"loops": -1, "loop_type": "yoyo"}
    step = tw.to(thing, {"x": 8}, 1, **({} if wrapped else options))
    handle = tw.sequence(step, **options) if wrapped else step
    seen = set()
    for _ in range(12):
        tw.update(0.3)
        seen.add(thing.x)
    assert (len(seen), handle.done) == (1, False)
    engine.reduced_motion = False
    tw.update(0.3)
    assert thing.x not in seen


def test_reduced_motion_applies_to_what_already_runs(thing, engine):
    tw.to(thing, {"x": 8}, 5)
    tw.update(1)
    engine.reduced_motion = True
    tw.update(0.01)
    assert thing.x == 8


def test_reduced_motion_does_not_shorten_timers_or_waits_in_a_sequence(thing, engine):
    engine.reduced_motion = True
    timer = tw.after(1)
    tw.sequence(tw.to(thing, {"x": 8}, 0.25), 1, tw.to(thing, {"y": 8}, 0.25))
    tw.update(0.125)
    assert (thing.x, thing.y) == (8, 0)
    tw.update(0.75)
    assert (thing.y, timer.done) == (0, False)
    tw.update(0.5)
    assert (thing.y, timer.done) == (8, True)


def test_completing_a_targets_steps_lets_their_sequence_go_on_at_once(thing):
    line = tw.sequence(tw.to(thing, {"x": 8}, 1), tw.to(thing, {"y": 8}, 1))
    tw.update(0.5)
    tw.kill(thing, complete=True)
    tw.update(0.01)
    assert (thing.x, thing.y, line.reason) == (8, 8, Reason.COMPLETED)


def test_a_manual_handle_ignores_every_hold_but_its_own(thing, engine):
    tween = tw.to(thing, {"x": 8}, 1, managed=False, group="ui")
    engine.group("ui").pause()
    engine.phase = Phase.LOADING
    tween.update(0.5)
    assert thing.x == 4


def test_a_handle_is_a_target_like_any_other(thing):
    spin = tw.to(thing, {"x": 8}, 1, loops=-1)
    tw.to(spin, {"time_scale": 0}, 1)
    tw.update(1)
    assert (spin.time_scale, spin.done) == (0, False)


def test_a_flag_or_a_callback_of_the_wrong_kind_is_refused_at_the_call(engine, thing):
    slide = tw.to(thing, {"x": 8}, 1)
    for kill in (slide.kill, engine.kill_all, lambda **given: engine.kill(thing, **given)):
        with pytest.raises(TypeError, match="True or False"):
            kill(complete="no")
    with pytest.raises(TypeError, match="no argument"):
        engine.after_frame(lambda dt: None)
    assert not slide.done
