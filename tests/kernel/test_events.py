"""The order of events, calls made inside them, and errors."""

import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw
from tweenery import Reason, State


def fail(*given):
    raise RuntimeError("boom")


def test_an_ending_runs_in_order():
    log = []

    class Logged(tw.Property):
        def read(self, target):
            return 0.0

        def write(self, target, value):
            log.append(value)

        def restore(self, target, initial):
            log.append("restore")

        def release(self):
            log.append("release")

    async def waiter():
        await tween
        log.append("waiter")

    tween = tw.to(log, {Logged(): 8}, 1, fill="none")
    for event in ("start", "update", "complete", "end", "finally"):
        tween.on(event, lambda *given, event=event: log.append(event))
    tw.spawn(waiter())
    tw.update(1)
    tw.update(0)
    assert log == [
        "start",
        8,
        "update",
        "restore",
        "complete",
        "end",
        "finally",
        "release",
        "waiter",
    ]


def test_start_comes_after_the_delay_and_update_after_the_write(thing):
    log = []
    tween = tw.to(thing, {"x": 8}, 1, delay=1, on_start=lambda: log.append("start"))
    tween.on("update", lambda: log.append(thing.x))
    for _ in range(5):
        tw.update(0.75)
    assert log == ["start", 4, 8]


def test_loop_counts_each_boundary_but_the_last(thing):
    counts = []
    tw.to(thing, {"x": 8}, 1, loops=4, on_loop=counts.append)
    tw.update(100)
    assert counts == [1, 2, 3]


def test_end_comes_once_a_playback_and_finally_once_in_all(thing):
    log = []
    tween = tw.to(thing, {"x": 8}, 1, keep=True, on_end=log.append)
    tween.on("finally", lambda: log.append("finally"))
    tw.update(1)
    tween.restart().kill().kill()
    assert log == [Reason.COMPLETED, Reason.KILLED, "finally"]


def test_listeners_run_in_order_and_can_be_removed(thing):
    log = []
    first, second = (lambda: log.append(1)), (lambda: log.append(2))
    tween = tw.to(thing, {"x": 8}, 1, on_update=first).on("update", second)
    tw.update(0.25)
    tween.off("update", first).off("update", first)
    tw.update(0.25)
    tween.set(on_update=None)
    tw.update(0.25)
    assert log == [1, 2, 2]


def test_a_bound_method_can_be_removed(thing):
    log = []
    tw.to(thing, {"x": 8}, 1).on("end", log.append).off("end", log.append)
    tw.update(1)
    assert log == []


@pytest.mark.parametrize("event", ["completed", "on_complete", "Complete"])
def test_an_unknown_event_suggests_the_nearest(thing, event):
    with pytest.raises(ValueError, match="did you mean 'complete'"):
        tw.to(thing, {"x": 8}).on(event, print)


def test_separate_handles_run_in_creation_order(make):
    log = []
    handles = [
        tw.to(make(), {"x": 1}, 9, delay=delay, on_update=lambda n=n: log.append(n), **options)
        for n, (delay, options) in enumerate(
            [(0.9, {}), (0, {"group": "a"}), (0.5, {"unscaled": True}), (0, {}), (0.1, {})]
        )
    ]
    tw.update(0.25)
    handles[1].pause().resume()
    for _ in range(2):
        log.clear()
        tw.update(1)
        assert log == [0, 1, 2, 3, 4]


def test_what_a_callback_makes_moves_in_the_next_update(thing):
    tw.after(0.25, lambda: tw.to(thing, {"x": 8}, 1))
    tw.update(0.5)
    assert thing.x == 0
    tw.update(0.5)
    assert thing.x == 4


def test_update_cannot_be_re_entered(errors, thing):
    tw.after(0.25, lambda: tw.update(0.25))
    tw.to(thing, {"x": 8}, 1)
    tw.update(0.5)
    assert ([type(each) for each in errors], thing.x) == ([RuntimeError], 4)


def test_a_pause_in_on_loop_stops_at_the_boundary(thing):
    tween = tw.to(thing, {"x": 8}, 1, loops=5, on_loop=lambda count: tween.pause())
    tw.update(3.5)
    assert (tween.time, tween.state) == (1, State.PAUSED)


def test_a_kill_in_on_start_prevents_the_first_write(thing):
    tween = tw.to(thing, {"x": 8}, 1, on_start=lambda: tween.kill())
    tw.update(0.5)
    assert thing.x == 0


@pytest.mark.parametrize(
    "event", ["start", "update", "loop", "pause", "resume", "complete", "end", "finally"]
)
def test_a_raising_callback_is_reported_and_the_tween_goes_on(thing, errors, event):
    after = []
    tween = tw.to(thing, {"x": 8}, 1, loops=2).on(event, fail)
    tween.on(event, lambda *given: after.append(event)).pause().resume()
    tw.update(2)
    assert (thing.x, tween.reason) == (8, Reason.COMPLETED)
    assert len(errors) == len(after) == 1


@pytest.mark.parametrize("culprit", ["getter", "setter", "ease", "mix"])
def test_a_raising_part_fails_the_handle_and_reaches_its_waiter(thing, errors, culprit):
    armed, log = [], []

    def part(name, result):
        return lambda *given: fail() if armed and name == culprit else result

    async def waiter():
        try:
            await tween
        except RuntimeError as error:
            log.append(error)

    key = tw.Property(part("getter", 0.0), part("setter", None))
    options = {"ease": part("ease", 0.5), "mix": part("mix", 0.5), "keep": True}
    tween = tw.to(thing, {key: 1}, 1, on_complete=fail, on_end=log.append, **options)
    tw.spawn(waiter())
    armed.append(True)
    tw.update(0.5)
    tw.update(0.5)
    assert (tween.reason, tween.state, len(errors)) == (Reason.FAILED, State.KILLED, 1)
    assert log == [Reason.FAILED, errors[0]]


@pytest.mark.parametrize("result", [None, "0.5", float("nan"), float("inf")])
def test_an_ease_that_gives_no_number_fails_before_it_is_written(thing, errors, result):
    tween = tw.to(thing, {"x": 8}, 1, ease=lambda t: result if 0.3 < t < 0.4 else t)
    tw.update(0.35)
    assert (tween.reason, thing.x, len(errors)) == (Reason.FAILED, 0, 1)


def test_errors_are_logged_with_their_traceback(caplog):
    engine = tw.Engine()
    tw.after(1, fail, engine=engine)
    with caplog.at_level(logging.ERROR, "tweenery"):
        engine.update(1)
    assert [entry.name for entry in caplog.records] == ["tweenery"]
    assert "in fail" in caplog.text


def test_raise_waits_until_the_frame_is_finished(thing):
    engine = tw.Engine(on_error="raise", defaults={"ease": "linear"})
    tw.after(0.25, fail, engine=engine)
    tw.to(thing, {"x": 8}, 1, engine=engine)
    with pytest.raises(RuntimeError, match="boom"):
        engine.update(0.5)
    assert thing.x == 4
    engine.update(0.5)
    assert thing.x == 8


def test_a_raising_error_handler_leaves_the_engine_usable(thing, caplog):
    engine = tw.Engine(on_error=fail)
    tw.after(0.25, fail, engine=engine)
    tw.to(thing, {"x": 8}, 1, engine=engine)
    with pytest.raises(RuntimeError, match="boom"):
        engine.update(0.5)
    engine.update(0.5)
    assert (thing.x, len(engine)) == (8, 0)


@pytest.mark.parametrize("kind", [SystemExit, KeyboardInterrupt])
@pytest.mark.parametrize("where", ["update", "complete", "timer", "step", "coroutine", "hook"])
def test_an_exit_passes_through_and_leaves_the_engine_usable(thing, engine, errors, kind, where):
    armed = [kind]

    def leave(*given):
        if armed:
            raise armed.pop()

    async def script():
        await tw.next_frame()
        leave()

    {
        "update": lambda: tw.to(thing, {"y": 8}, 1, on_update=leave),
        "complete": lambda: tw.to(thing, {"y": 8}, 0.25, on_complete=leave),
        "timer": lambda: tw.after(0.25, leave),
        "step": lambda: tw.sequence(leave, tw.to(thing, {"y": 8}, 1)),
        "coroutine": lambda: tw.spawn(script()),
        "hook": lambda: engine.each_frame(leave),
    }[where]()
    tw.to(thing, {"x": 8}, 1)
    with pytest.raises(kind):
        tw.update(0.5)
    tw.update(1)
    assert (thing.x, len(engine), errors) == (8, 0, [])


@given(
    cuts=st.lists(st.integers(0, 40), max_size=12),
    loop_type=st.sampled_from(["restart", "yoyo", "incremental"]),
    loops=st.sampled_from([1, 2, 3, -1]),
    times=st.tuples(st.integers(0, 9), st.integers(1, 19), st.integers(0, 9)),
)
def test_a_value_is_a_function_of_the_playhead(cuts, loop_type, loops, times):
    delay, duration, gap = times
    engine, counts = tw.Engine(on_error="raise"), []
    options = {"loops": loops, "loop_type": loop_type, "loop_delay": gap / 8, "ease": "quad.in"}
    tween = tw.value(0.0, 1.0, duration / 8, delay=delay / 8, engine=engine, **options)
    tween.on("loop", counts.append)
    # The odd sixteenth keeps the playhead off the boundaries.
    for cut in [0.5, *cuts]:
        engine.update(cut / 8)
    played = max(0.5 + sum(cuts) - delay, 0)
    leg = int(played // (duration + gap))
    leg = leg if loops < 0 else min(leg, loops - 1)
    progress = min((played - leg * (duration + gap)) / duration, 1)
    if loop_type == "yoyo" and leg % 2:
        progress = 1 - progress
    assert tween.value == pytest.approx(progress**2 + leg * (loop_type == "incremental"))
    boundaries = leg + (played - leg * (duration + gap) > duration and leg + 1 != loops)
    assert counts == list(range(1, boundaries + 1))
