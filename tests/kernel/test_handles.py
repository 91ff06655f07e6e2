"""States, controls and readings."""

import gc
import math
import weakref

import pytest

import tweenery as tw
from tweenery import Reason, State

EVENTS = ("start", "loop", "pause", "resume", "complete", "end", "finally")
CONTROLS = ("play", "pause", "resume", "kill", "complete", "restart", "rewind", "reverse")


def record(handle):
    log = []
    for event in EVENTS:
        handle.on(
            event, lambda *given, event=event: log.append((event, *given) if given else event)
        )
    return log


@pytest.fixture(params=["tween", "by", "container"])
def slide(request, thing):
    """Makes a handle of each kind that takes x from 0 to 100 in one second."""

    def make(**options):
        if request.param == "container":
            return tw.sequence(tw.to(thing, {"x": 100}, 1), **options)
        return (tw.to if request.param == "tween" else tw.by)(thing, {"x": 100}, 1, **options)

    return make


def test_the_states_in_order(slide):
    handle = slide(delay=1, autoplay=False)
    tw.update(5)
    assert (handle.state, handle.reason, handle.done) == (State.CREATED, None, False)
    assert handle.play().state is State.DELAYED
    assert handle.pause().state is State.PAUSED
    assert handle.resume().state is State.DELAYED
    tw.update(1.5)
    assert (handle.state, handle.reason, handle.done) == (State.PLAYING, None, False)
    tw.update(0.5)
    assert (handle.state, handle.reason, handle.done) == (State.COMPLETE, Reason.COMPLETED, True)
    assert (handle.kill().state, handle.reason) == (State.KILLED, Reason.COMPLETED)


def test_complete_is_seen_inside_on_complete_and_killed_follows(slide):
    seen = []
    handle = slide(on_complete=lambda: seen.append(handle.state))
    tw.update(1)
    assert (seen, handle.state) == ([State.COMPLETE], State.KILLED)


def test_autoplay_false_without_keep_plays_once(slide):
    handle = slide(autoplay=False, keep=False).play()
    tw.update(1)
    assert handle.state is State.KILLED


@pytest.mark.parametrize("control", CONTROLS)
def test_each_control_returns_the_handle(slide, control):
    handle = slide()
    assert getattr(handle, control)() is handle


def test_readings(slide):
    handle = slide(delay=0.5, loops=3, loop_delay=0.25)
    assert (handle.duration, handle.total_duration) == (1, 4)
    expected = [(0.25, 0, 0), (0.75, 0.25, 0), (1.625, 1, 1), (2.25, 0.5, 1), (4, 1, 3)]
    for time, elapsed, loops in expected:
        tw.update(time - handle.time)
        assert (handle.time, handle.elapsed, handle.completed_loops) == (time, elapsed, loops)
        assert handle.progress == elapsed


def test_progress_is_uneased_and_an_endless_total_is_infinite(thing):
    tween = tw.to(thing, {"x": 1}, 2, ease="quad.in", loops=-1)
    tw.update(4.5)
    assert (tween.progress, tween.total_duration, tween.target) == (0.25, math.inf, thing)


def test_ids_are_never_reused(thing):
    assert len({tw.to(thing, {"x": 1}).kill().id for _ in range(100)}) == 100


def test_a_killed_handle_ignores_every_control(slide, thing, engine):
    handle = slide(keep=True)
    tw.update(0.5)
    handle.kill()
    log = record(handle)
    for control in CONTROLS:
        getattr(handle, control)()
    handle.seek(0.9).set(loops=3).update(1).kill(complete=True)
    handle.time_scale = 2
    tw.update(1)
    assert (thing.x, handle.reason, handle.done, log) == (50, Reason.KILLED, True, [])
    assert len(engine) == 0


@pytest.mark.parametrize("frames", [0, 1, 3])
def test_a_killed_handle_holds_nothing(make, frames):
    class Callback:
        def __call__(self, *given):
            return 0.0

    held = [make(), make(), Callback(), Callback(), Callback(), Callback(), Callback()]
    handles = [
        tw.to(held[0], {"x": 1}, 1, owner=held[1], on_update=held[2], ease=held[3], mix=held[4]),
        tw.sequence(tw.by(held[0], {"y": 1}, 1), held[5]),
        tw.value(0, 1, 1, held[6]),
        tw.after(1, held[6]),
    ]
    for _ in range(frames):
        tw.update(0.4)
    references = [weakref.ref(each) for each in held]
    assert [handle.kill().target for handle in handles] == [None] * 4
    del held
    gc.collect()
    assert [each() for each in references] == [None] * 7


def test_play_and_reverse_go_from_where_it_is(slide, thing):
    handle = slide(keep=True)
    log = record(handle)
    tw.update(0.75)
    handle.reverse().reverse()
    tw.update(0.25)
    assert thing.x == 50
    handle.play().play()
    tw.update(1)
    handle.play()
    tw.update(1)
    assert thing.x == 100
    handle.reverse()
    assert (handle.done, handle.reason) == (False, None)
    tw.update(2)
    handle.reverse()
    tw.update(1)
    assert (thing.x, handle.reason) == (0, Reason.REVERSED)
    assert log == ["start", "complete", ("end", Reason.COMPLETED), ("end", Reason.REVERSED)]
    handle.play()
    tw.update(0.25)
    assert thing.x == 25


def test_pause_and_resume_fire_once_and_play_also_resumes(slide, thing):
    handle = slide()
    tw.update(0.25)
    log = record(handle)
    handle.resume().pause().pause()
    tw.update(9)
    handle.resume().resume().pause().play()
    tw.update(0.25)
    assert (thing.x, log) == (50, ["pause", "resume", "pause", "resume"])


def test_resume_only_lifts_a_pause(slide, thing):
    handle = slide(autoplay=False)
    assert handle.pause().resume().state is State.CREATED
    handle.play()
    tw.update(0.75)
    handle.reverse().pause().resume()
    tw.update(0.25)
    assert thing.x == 50


def test_a_pause_in_the_delay_keeps_what_is_left_of_it(slide, thing):
    handle = slide(delay=1)
    tw.update(0.5)
    handle.pause()
    tw.update(9)
    handle.resume()
    tw.update(0.75)
    assert thing.x == 25


def test_restart_replays_the_delay_and_start_from_the_first_values(slide, thing):
    handle = slide(delay=1, loops=2, keep=True)
    log = record(handle)
    tw.update(3)
    handle.restart()
    assert (handle.state, handle.completed_loops, handle.time) == (State.DELAYED, 0, 0)
    tw.update(1.25)
    assert (thing.x, log.count("start")) == (25, 2)


def test_restart_does_not_capture_again(thing):
    tween = tw.to(thing, {"x": 100}, 1, keep=True)
    tw.update(1)
    thing.x = 500.0
    tween.restart()
    tw.update(0.25)
    assert thing.x == 25


def test_backward_play_fires_loop_and_skips_the_delay(slide, thing):
    handle = slide(delay=5, loops=3, keep=True)
    tw.update(8)
    log = record(handle)
    handle.reverse()
    tw.update(3)
    assert [each[0] for each in log] == ["loop", "loop", "end"]
    assert (thing.x, handle.reason) == (0, Reason.REVERSED)


def test_a_negative_time_scale_begins_at_the_end(slide, thing):
    handle = slide(time_scale=-2)
    tw.update(0.125)
    assert (thing.x, handle.time_scale) == (75, -2)
    tw.update(0.375)
    assert (thing.x, handle.reason) == (0, Reason.REVERSED)


def test_time_scale_can_be_assigned(slide, thing):
    handle = slide()
    log = record(handle)
    for scale, x in [(2, 25), (0, 25), (4, 75), (-2, 50), (1, 62.5)]:
        handle.time_scale = scale
        tw.update(0.125)
        assert (thing.x, handle.state) == (x, State.PLAYING)
    assert log == ["start"]


def test_time_scale_also_scales_the_delay(slide, thing):
    handle = slide(delay=2)
    tw.update(1)
    handle.time_scale = 4
    tw.update(0.375)
    assert thing.x == 50


@pytest.mark.parametrize("state", [State.CREATED, State.PLAYING, State.PAUSED, State.COMPLETE])
def test_seek_and_rewind_write_at_once_in_silence_and_keep_the_state(slide, thing, state):
    handle = slide(autoplay=state is not State.CREATED, keep=True, loops=2)
    tw.update(2 if state is State.COMPLETE else 0.25)
    if state is State.PAUSED:
        handle.pause()
    log = record(handle)
    handle.on("update", lambda: log.append("update"))
    kept = State.PAUSED if state is State.COMPLETE else state
    assert (handle.seek(1.5).state, thing.x, handle.completed_loops) == (kept, 50, 1)
    assert (handle.rewind().state, thing.x, handle.completed_loops) == (kept, 0, 0)
    assert log == []


def test_seeking_is_clamped_and_the_next_update_ends_it(slide, thing):
    handle = slide()
    assert (handle.seek(-4).time, thing.x) == (0, 0)
    assert (handle.seek(9).time, thing.x, handle.done) == (1, 100, False)
    tw.update(0)
    assert handle.reason is Reason.COMPLETED


def test_play_goes_on_from_a_seek_made_before_it(slide, thing):
    slide(autoplay=False).seek(0.5).play()
    tw.update(0.25)
    assert thing.x == 75


@pytest.mark.parametrize(("fill", "shown"), [("forwards", 7), ("backwards", 20), ("both", 20)])
def test_seeking_into_the_delay_shows_the_value_found_before(make, fill, shown):
    thing = make(x=7.0)
    tween = tw.to(thing, {"x": 100}, 1, delay=1, start={"x": 20}, fill=fill)
    tw.update(1.5)
    tween.seek(0.5)
    assert thing.x == shown


@pytest.mark.parametrize("bad", [math.nan, "half", None])
def test_seek_takes_a_time(slide, bad):
    with pytest.raises((TypeError, ValueError), match=str(bad)):
        slide().seek(bad)


@pytest.mark.parametrize("at", [None, 0, 0.5, 1.5])
@pytest.mark.parametrize("paused", [False, True])
def test_complete_gives_what_running_out_would_give(slide, thing, at, paused):
    handle = slide(delay=1, loops=2, loop_type="yoyo")
    log = record(handle)
    if at is not None:
        tw.update(at)
    if paused:
        handle.pause()
    handle.complete()
    assert thing.x == 0
    assert [each for each in log if each not in ("pause", "resume")] == [
        "start",
        ("loop", 1),
        "complete",
        ("end", Reason.COMPLETED),
        "finally",
    ]


def test_kill_with_complete_also_kills_a_kept_handle(slide, thing):
    handle = slide(autoplay=False)
    log = record(handle)
    handle.kill(complete=True)
    assert (thing.x, handle.state) == (100, State.KILLED)
    assert log == ["start", "complete", ("end", Reason.COMPLETED), "finally"]


def test_completing_twice_completes_once(slide):
    handle = slide(keep=True)
    log = record(handle)
    assert handle.complete().complete().state is State.COMPLETE
    assert log.count("complete") == 1


def test_completing_a_reversed_handle_runs_it_out_backward(slide, thing):
    handle = slide()
    tw.update(0.5)
    handle.reverse().complete()
    assert (thing.x, handle.reason) == (0, Reason.REVERSED)


@pytest.mark.parametrize(("control", "x"), [("restart", 25), ("reverse", 75)])
def test_a_control_in_on_complete_averts_the_automatic_kill(slide, thing, control, x):
    handle = slide(on_complete=lambda: getattr(handle, control)())
    tw.update(1)
    tw.update(0.25)
    assert (handle.state, thing.x) == (State.PLAYING, x)


def test_a_new_duration_keeps_the_elapsed_time(thing):
    tween = tw.to(thing, {"x": 100}, 1)
    tw.update(0.5)
    assert tween.set(duration=4).elapsed == 0.5
    tw.update(0.5)
    assert thing.x == 25
    tween.set(duration=0.25)
    tw.update(0)
    assert (thing.x, tween.reason) == (100, Reason.COMPLETED)


def test_a_new_delay_counts_from_the_next_start(slide, thing):
    handle = slide(delay=1)
    tw.update(0.5)
    handle.set(delay=3)
    tw.update(0.75)
    assert thing.x == 25
    handle.restart()
    tw.update(3.5)
    assert thing.x == 50


def test_options_chained_right_after_the_call_apply(thing):
    tween = tw.to(thing, {"x": 100}, 1).set(delay=1, loops=-1, loop_type="yoyo", ease="quad.in")
    tw.update(2.25)
    assert (thing.x, tween.completed_loops) == (56.25, 1)


def test_fewer_loops_let_an_endless_handle_finish(slide, thing):
    handle = slide(loops=-1)
    tw.update(4.5)
    handle.set(loops=1)
    tw.update(0.5)
    assert (thing.x, handle.reason) == (100, Reason.COMPLETED)


def test_keep_and_fill_can_be_set_while_it_plays(thing):
    tween = tw.to(thing, {"x": 100}, 1)
    tw.update(0.5)
    tween.set(keep=True, fill="none")
    tw.update(0.5)
    assert (tween.state, thing.x) == (State.COMPLETE, 0)


def test_a_manual_handle_ignores_the_engine(slide, thing, engine):
    handle = slide(managed=False, time_scale=2)
    engine.time_scale = 10
    tw.update(1)
    assert thing.x == 0
    handle.update(0.125).pause().update(9).resume().update(0.125)
    assert thing.x == 50
    assert handle.update(1).reason is Reason.COMPLETED


@pytest.mark.parametrize("delay", [0, 0.375])
def test_a_handle_switches_to_managed_and_back(slide, thing, delay):
    handle = slide(delay=delay)
    tw.update(0.25)
    handle.set(managed=False)
    tw.update(9)
    handle.update(0.25).set(managed=True)
    tw.update(0.25)
    assert thing.x == 75 - 100 * delay
    with pytest.raises(RuntimeError, match="managed=False"):
        handle.update(0.1)


def test_repr_says_what_it_does(thing):
    tween = tw.to(thing, {"x": 1}, 2)
    tw.update(1)
    assert all(word in repr(tween) for word in ("Thing", "x", "playing", "50%"))
    assert "killed" in repr(tween.kill())
