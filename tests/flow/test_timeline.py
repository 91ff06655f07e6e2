"""Positions, steps that end early, and misuse."""

import itertools
import math
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw
from tweenery import Reason, State


def labelled():
    """A step from 0 to 10, a later-added one from 2 to 5, and a label at 7."""
    return tw.timeline().add(10).add(3, 2).label("hit", 7)


@pytest.mark.parametrize(
    ("at", "start"),
    [
        (None, 10),
        (1.5, 1.5),
        ("+=0.5", 10.5),
        ("-=0.5", 9.5),
        ("<", 2),
        (">", 5),
        ("<+=0.5", 2.5),
        (">-=0.5", 4.5),
        ("hit", 7),
        ("hit+=1", 8),
        (" hit -= .5 ", 6.5),
        ("-=99", 0),
    ],
)
def test_positions(at, start):
    step = tw.wait(1)
    assert labelled().add(step, at).span(step) == (start, start + 1)


@pytest.mark.parametrize(
    ("at", "message"),
    [
        ("hti", "did you mean 'hit'"),
        ("+0.5", r"\+="),
        ("<0.5", r"\+="),
        ("1.5", "seconds"),
        ("+=", "seconds"),
        ("+=nan", "finite"),
        ("+=1,5", "0.25"),
        (math.inf, "finite"),
        ([1], "number"),
    ],
)
def test_a_bad_position_leaves_both_sides_as_they_were(thing, at, message):
    line, step = labelled(), tw.to(thing, {"x": 8}, 1)
    with pytest.raises((TypeError, ValueError), match=message):
        line.add(step, at)
    tw.update(0.5)
    assert (thing.x, len(line.steps), line.duration) == (4, 2, 10)


PIECES = ["hit", "<", ">", "+=", "-=", "1", ".", "5", "e", " ", "s", "-", "_", "inf"]


@given(st.lists(st.sampled_from(PIECES), max_size=5).map("".join) | st.text(max_size=6))
def test_any_text_is_a_position_or_a_value_error(at):
    line, step = labelled(), tw.wait(1)
    with suppress(ValueError):
        line.add(step, at)
    assert step not in line.steps or 0 <= line.span(step)[0] < math.inf
    assert len(line.steps) == 2 + (step in line.steps)
    line.kill()
    step.kill()


def test_labels_mark_the_end_by_default_and_can_be_sought(thing):
    line = tw.timeline(delay=3).add(tw.to(thing, {"x": 8}, 1)).label("down")
    line.add(tw.to(thing, {"x": 0}, 1))
    assert line.labels == {"down": 1}
    assert (line.seek("down").time, thing.x) == (4, 8)
    assert (line.seek("down+=0.25").time, thing.x) == (4.25, 6)
    with pytest.raises(ValueError, match="did you mean 'down'"):
        line.seek("dwon")
    with pytest.raises(ValueError, match="already"):
        line.label("down")


def test_seeking_in_any_order_shows_what_playing_shows(make):
    def build():
        thing = make()
        steps = [tw.to(thing, {"x": 8}, 1), tw.by(thing, {"x": 4, "y": 4}, 1)]
        inner = tw.parallel(tw.to(thing, {"x": 0}, 1), tw.to(thing, {"y": 0}, 0.5, delay=0.25))
        return thing, tw.sequence(*steps, inner, loops=2, loop_type="yoyo", managed=False)

    expected = {0.5: (4, 0), 1.5: (10, 2), 2.5: (6, 2), 4.5: (10, 2), 5.75: (2, 0)}
    for time, values in expected.items():
        thing, line = build()
        line.update(time)
        assert (thing.x, thing.y) == values
    for order in itertools.permutations(expected, 3):
        thing, line = build()
        for time in order:
            line.seek(time)
            assert (thing.x, thing.y) == expected[time]


def test_a_containers_delay_counts_once_and_a_steps_on_every_leg(thing):
    line = tw.sequence(tw.to(thing, {"x": 8}, 1, delay=1), delay=10, loops=3)
    tw.update(13.5)
    assert (line.total_duration, thing.x) == (16, 4)


def test_a_step_captures_its_start_once(thing):
    tw.sequence(tw.to(thing, {"x": 8}, 1), 1, loops=2)
    tw.update(1.5)
    thing.x = 100.0
    tw.update(1)
    assert thing.x == 4


def test_time_scales_nest(thing):
    inner = tw.sequence(tw.to(thing, {"x": 24}, 24, time_scale=2), time_scale=3)
    outer = tw.sequence(inner, time_scale=0.5)
    tw.update(1)
    assert (outer.duration, thing.x) == (4, 3)


def test_a_step_takes_its_containers_engine_and_clock(thing, engine):
    other = tw.Engine()
    other.pause_all()
    step = tw.to(thing, {"x": 8}, 1, group="ui", autoplay=False)
    tw.sequence(step, engine=other, unscaled=True)
    tw.update(0.25)
    other.update(0.5)
    assert (thing.x, step.engine, step.unscaled, len(engine)) == (4, other, True, 0)
    assert (other.tweens_of(thing), engine.tweens_of(thing)) == ([step], [])


def test_steps_fire_their_events_on_every_leg_and_live_as_long_as_the_root(thing):
    log = []
    step = tw.to(thing, {"x": 8}, 1)
    for event in ("start", "complete", "finally"):
        step.on(event, lambda event=event: log.append(event))
    tw.sequence(step, lambda: log.append(thing.x), 1, loops=2)
    tw.update(3.5)
    assert (log, step.state) == (["start", "complete", 8] * 2, State.COMPLETE)
    tw.update(1)
    assert (log[6:], step.state) == (["finally"], State.KILLED)


def test_complete_runs_the_steps_and_their_callbacks_and_seek_runs_none(thing):
    log = []
    first = tw.to(thing, {"x": 8}, 1, on_complete=lambda: log.append("first"))
    line = tw.sequence(first, lambda: log.append(thing.x), tw.after(1, lambda: log.append("timer")))
    line.seek(1.5).rewind()
    assert log == []
    line.complete()
    assert log == ["first", 8, "timer"]


def test_a_container_paused_by_its_own_step_stops_there(thing):
    calls = []
    line = tw.sequence(1, lambda: calls.append(line.pause()), tw.to(thing, {"x": 8}, 1))
    tw.update(1.75)
    assert (line.time, thing.x) == (1, 0)
    line.resume()
    tw.update(0.25)
    assert (thing.x, len(calls)) == (2, 1)


def test_pausing_a_step_pauses_its_container(thing):
    step = tw.to(thing, {"x": 8}, 1)
    line = tw.parallel(step, tw.to(thing, {"y": 8}, 1))
    step.pause()
    tw.update(0.5)
    assert (line.state, thing.y) == (State.PAUSED, 0)


@pytest.mark.parametrize("kind", ["finite", "endless", "timer"])
@pytest.mark.parametrize("ending", ["kill", "complete", "owner"])
def test_a_sequence_goes_on_at_once_after_a_step_that_ends_early(thing, make, kind, ending):
    owner = make()
    options = {"owner": owner, "loops": -1} if kind == "endless" else {"owner": owner}
    step = tw.every(4, **options) if kind == "timer" else tw.to(thing, {"x": 8}, 4, **options)
    line = tw.sequence(step, tw.to(thing, {"y": 8}, 1))
    tw.update(0.5)
    if ending == "owner":
        del owner, options
    else:
        getattr(step, ending)()
    tw.update(0.25)
    assert thing.y == 2
    tw.update(0.75)
    assert line.reason is Reason.COMPLETED


def test_a_repeating_timer_that_kills_itself_hands_over_the_rest_of_the_frame(thing):
    timer = tw.every(1, on_fire=lambda count: count == 3 and timer.kill())
    line = tw.sequence(timer, tw.to(thing, {"x": 8}, 1))
    assert line.duration == math.inf
    tw.update(3.5)
    assert thing.x == 4


def test_a_queued_step_that_is_killed_takes_no_time(thing):
    skipped = tw.to(thing, {"y": 8}, 5)
    tw.sequence(1, skipped, tw.to(thing, {"x": 8}, 1))
    skipped.kill()
    tw.update(1.5)
    assert (thing.x, thing.y) == (4, 0)


def test_a_failed_step_fails_its_containers(thing, errors):
    later = tw.to(thing, {"y": 8}, 1)
    inner = tw.sequence(tw.to(thing, {"x": 8}, 1, ease=lambda t: 1 / (t - 0.5)))
    outer = tw.sequence(inner, later)
    tw.update(0.5)
    assert (inner.reason, outer.reason, later.reason) == (Reason.FAILED,) * 2 + (Reason.KILLED,)
    assert len(errors) == 1


def test_a_raising_function_step_is_a_callback(thing, errors):
    tw.sequence(lambda: 1 / 0, tw.to(thing, {"x": 8}, 1))
    tw.update(0.5)
    assert (thing.x, len(errors)) == (4, 1)


def test_an_empty_container_ends_on_its_first_update():
    lines = [tw.sequence(), tw.parallel(), tw.timeline()]
    tw.update(0)
    assert {each.reason for each in lines} == {Reason.COMPLETED}


def test_an_endless_timeline_is_checked_at_its_first_update(errors):
    good, bad = tw.timeline(loops=-1).add(1), tw.timeline(loops=-1).add(int)
    tw.update(0.5)
    assert (good.done, bad.reason) == (False, Reason.FAILED)
    assert [type(each) for each in errors] == [ValueError]


def test_an_endless_container_that_shrinks_to_nothing_ends(thing):
    line = tw.sequence(tw.to(thing, {"x": 8}, 1), int, loops=-1)
    tw.update(1.5)
    tw.kill(thing)
    tw.update(1)
    assert line.done


@pytest.mark.parametrize("nested", [False, True])
def test_an_endless_container_that_shrinks_before_its_turn_ends(thing, nested):
    line = tw.sequence(tw.to(thing, {"x": 8}, 1), loops=-1, delay=1)
    root = tw.sequence(line, 1) if nested else line
    tw.update(0.5)
    tw.kill(thing)
    tw.update(1.5)
    assert root.reason is tw.Reason.COMPLETED


def test_a_step_can_be_added_while_it_plays(thing):
    line = tw.sequence(tw.to(thing, {"x": 8}, 1))
    tw.update(0.5)
    line.add(tw.to(thing, {"x": 0}, 1))
    tw.update(0.75)
    assert thing.x == 6


def test_a_function_step_that_returns_a_handle_does_not_wait_for_it(thing):
    line = tw.sequence(lambda: tw.to(thing, {"x": 8}, 1))
    tw.update(0)
    tw.update(0.5)
    assert (line.done, thing.x) == (True, 4)


@pytest.mark.parametrize(
    "misuse", ["advanced", "parented", "twice", "killed", "list", "text", "task", "definition"]
)
def test_a_refused_step_leaves_the_others_free(thing, engine, misuse):
    def script():
        yield tw.Signal()

    advanced = tw.wait(9)
    tw.update(0.5)
    good = tw.to(thing, {"x": 8}, 1)
    bad, message = {
        "advanced": (advanced, "already run"),
        "parented": (tw.sequence(tw.wait(9)).steps[0], "step already"),
        "twice": (good, "only once"),
        "killed": (tw.wait(1).kill(), "already"),
        "list": ([good], "unpack"),
        "text": ("1", "number of seconds"),
        "task": (tw.spawn(script()), "coroutine cannot"),
        "definition": (tw.Definition({"x": 1}), r"play\(target\)"),
    }[misuse]
    running = len(engine)
    with pytest.raises((TypeError, ValueError), match=message):
        tw.sequence(good, bad)
    assert len(engine) == running
    tw.update(0.5)
    assert thing.x == 4


def test_a_cycle_is_refused():
    inner = tw.sequence(1)
    outer = tw.sequence(inner)
    for line, step in [(outer, outer), (inner, outer), (inner, inner)]:
        with pytest.raises(ValueError, match="step"):
            line.add(step)
    tw.update(1)
    assert outer.reason is Reason.COMPLETED


@pytest.mark.parametrize("control", ["restart", "reverse", "rewind"])
def test_a_step_is_steered_through_its_container(control):
    with pytest.raises(RuntimeError, match="container"):
        getattr(tw.sequence(tw.wait(1)).steps[0], control)()


def test_steps_give_back_their_room_in_the_engine(thing):
    engine = tw.Engine(limit=3)
    steps = [tw.to(thing, {path: 8}, 1, engine=engine) for path in "xy"]
    tw.sequence(*steps, engine=engine)
    assert len(engine) == 1


def test_a_container_with_no_engine_of_its_own_takes_that_of_its_steps(thing):
    turns = tw.Engine()
    tw.sequence(tw.to(thing, {"x": 8}, 1, engine=turns), 1)
    turns.update(1)
    assert thing.x == 8


def test_a_label_behind_an_endless_step_cannot_be_sought():
    line = tw.timeline().add(tw.every(1)).label("after")
    with pytest.raises(ValueError, match="after"):
        line.seek("after")
    assert not line.done


@pytest.mark.parametrize("change", [{"time_scale": 0.25}, {"loops": 4}])
def test_a_step_stays_between_its_ends_when_an_earlier_one_grows(change, make):
    o = make(x=0.0, y=0.0)
    first = tw.to(o, {"y": 1}, 1)
    tw.sequence(first, tw.to(o, {"x": 100}, 1, ease="linear"))
    tw.update(1.25)
    first.set(**change)
    for _ in range(2):
        tw.update(0.125)
    assert 0 <= o.x <= 100


@pytest.mark.parametrize("finish", ["kill", "play", "reverse", "rewind"])
def test_two_shakes_seeked_before_play_rest_exactly(finish, make):
    for time in (0.05, 0.11, 0.17, 0.23, 0.31, 0.43):
        o = make(x=0.1)
        shakes = [tw.shake(o, {"x": 5}, 0.5, seed=seed) for seed in (1, 2)]
        getattr(tw.parallel(*shakes, autoplay=False).seek(time), finish)()
        tw.update(1)
        assert o.x == 0.1


def test_a_container_in_a_later_leg_refuses_an_endless_step(thing):
    step = tw.to(thing, {"x": 8}, 0.5)
    line = tw.sequence(step, loops=2)
    tw.update(0.625)
    with pytest.raises(ValueError, match="first leg"):
        step.set(loops=-1)
    with pytest.raises(ValueError, match="first leg"):
        line.add(tw.every(1))
    tw.update(0.125)
    assert thing.x == 4


@pytest.mark.parametrize("autoplay", [True, False])
def test_a_seek_starts_an_overlapping_step_from_where_the_other_has_got_to(thing, autoplay):
    line = tw.timeline(autoplay=autoplay).add(tw.to(thing, {"x": 8}, 1))
    line.add(tw.to(thing, {"x": 0}, 1), 0.5).seek(0.75)
    assert thing.x == 3


def test_a_seek_finds_a_label_that_a_step_with_a_speed_moves(thing):
    line = tw.timeline(autoplay=False).add(tw.by(thing, {"x": 50}, 1))
    line.add(tw.to(thing, {"x": 100}, speed=50)).label("there").add(tw.to(thing, {"x": 0}, 1))
    assert (line.seek("there").time, thing.x) == (2, 100)
