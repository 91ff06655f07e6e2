"""spawn, Signal and next_frame."""

import gc
import traceback

import pytest

import tweenery as tw
from tweenery import Phase, Reason


async def awaiting(source, log):
    log.append(await source)


def yielding(source, log):
    log.append((yield source))


@pytest.fixture(params=[awaiting, yielding])
def watch(request):
    """Spawns a coroutine that waits for something. Gives the list that the result goes to."""

    def start(source, **options):
        log = []
        tw.spawn(request.param(source, log), **options)
        return log

    return start


def frames(count, dt=0.0):
    for _ in range(count):
        tw.update(dt)


def test_it_runs_at_once_to_its_first_wait():
    log = []

    async def script():
        log.append(1)
        await tw.next_frame()
        log.append(2)

    task = tw.spawn(script())
    assert log == [1]
    tw.update(0)
    assert (log, task.reason) == ([1, 2], Reason.COMPLETED)


@pytest.mark.parametrize("kind", ["tween", "wait", "container", "cooldown"])
def test_it_resumes_on_the_frame_after_the_end(thing, watch, kind):
    make = {
        "tween": lambda: tw.to(thing, {"x": 1}, 1),
        "wait": lambda: tw.wait(1),
        "container": lambda: tw.sequence(0.5, 0.5),
        "cooldown": lambda: tw.cooldown(1).restart(),
    }
    log = watch(make[kind]())
    tw.update(1)
    assert log == []
    tw.update(0)
    assert log == [Reason.COMPLETED]


def test_an_ended_handle_none_and_next_frame_each_take_one_frame():
    log = []

    def script():
        for source in (tw.wait(1).kill(), None, tw.next_frame(), tw.cooldown(1)):
            log.append((yield source))

    tw.spawn(script())
    for count in range(1, 5):
        tw.update(0.1)
        assert len(log) == count
    assert log == [Reason.KILLED, None, None, Reason.COMPLETED]


def test_a_repeating_timer_wakes_it_on_every_fire():
    log = []

    async def spawner():
        timer = tw.every(1, times=3)
        for _ in range(4):
            log.append(await timer)

    tw.spawn(spawner())
    frames(20, 0.25)
    assert log == [None, None, None, Reason.COMPLETED]


def test_awaiting_a_step_wakes_before_its_container_ends(thing, watch):
    line = tw.sequence(tw.wait(1), tw.wait(9), tw.wait(9))
    first, last = watch(line.steps[0]), watch(line.steps[2])
    frames(2, 1)
    assert (first, last) == ([Reason.COMPLETED], [])
    line.kill()
    frames(1)
    assert last == [Reason.KILLED]


def test_awaiting_a_replaced_step_does_not_hang(thing, watch):
    line = tw.sequence(tw.to(thing, {"x": 1}, 1), keep=True)
    log = watch(line.steps[0])
    frames(1, 0.25)
    tw.to(thing, {"x": 5}, 1)
    frames(3, 1)
    assert log == [Reason.REPLACED]


def test_a_coroutines_handle_gives_its_return_value(watch):
    async def answer():
        await tw.wait(1)
        return 42

    task, killed = tw.spawn(answer()), tw.spawn(answer())
    early, stopped = watch(task), watch(killed)
    killed.kill()
    frames(3, 1)
    late = watch(task)
    frames(1)
    assert (early, late, task.result, stopped) == ([42], [42], 42, [Reason.KILLED])


def test_coroutines_call_each_other(thing):
    async def hop():
        await tw.by(thing, {"x": 1}, 1)

    def twice():
        yield tw.spawn(hop())
        yield from yielding(tw.spawn(hop()), [])

    async def outer():
        await hop()
        await tw.spawn(twice())

    task = tw.spawn(outer())
    frames(12, 1)
    assert (thing.x, task.reason) == (3, Reason.COMPLETED)


@pytest.mark.parametrize("hold", ["phase", "all", "group"])
def test_it_stays_parked_while_the_game_is_paused(thing, engine, watch, hold):
    log = watch(tw.to(thing, {"x": 1}, 1, unscaled=True), group="game")
    pause, resume = {
        "phase": [lambda p=p: setattr(engine, "phase", p) for p in (Phase.PAUSED, Phase.PLAYING)],
        "all": (engine.pause_all, engine.resume_all),
        "group": (engine.group("game").pause, engine.group("game").resume),
    }[hold]
    pause()
    frames(4, 1)
    assert (thing.x, log) == (1, [])
    resume()
    frames(1)
    assert log == [Reason.COMPLETED]


def test_a_pause_menu_waits_in_real_time(engine, watch):
    engine.phase = Phase.PAUSED
    logs = [watch(tw.wait(1, unscaled=True)), watch(tw.next_frame(), unscaled=True)]
    frames(2, 1)
    assert logs == [[Reason.COMPLETED], [None]]


def test_its_own_pause_holds_it():
    log = []
    task = tw.spawn(awaiting(tw.wait(1), log)).pause()
    frames(3, 1)
    assert log == []
    task.resume()
    frames(1)
    assert log == [Reason.COMPLETED]


def test_what_it_makes_inherits_engine_group_and_unscaled_but_not_the_owner(thing):
    other, made = tw.Engine(), []

    async def script():
        await tw.next_frame()
        made.append(tw.wait(1))

    tw.spawn(script(), engine=other, group="ui", unscaled=True, owner=thing)
    outside = tw.wait(1)
    other.update(0)
    assert (made[0].engine, made[0].group.name, made[0].unscaled) == (other, "ui", True)
    assert (made[0].owner, outside.group, outside.unscaled) == (None, None, False)


def test_a_group_entered_in_a_coroutine_stays_in_it(engine):
    made = []

    async def script():
        with engine.group("ui"):
            await tw.next_frame()
            made.append(tw.wait(1))

    tw.spawn(script())
    made.append(tw.wait(1))
    frames(1)
    assert [each.group for each in made] == [None, engine.group("ui")]


@pytest.mark.parametrize("own", [True, False])
def test_a_kill_runs_finally_and_kills_only_an_awaited_handle_that_it_made(own):
    handles, log = [tw.wait(9)], []

    async def script():
        handles.extend([tw.wait(9), tw.wait(9)])
        try:
            await handles[own]
        finally:
            log.append("finally")

    tw.spawn(script()).kill()
    assert (log, [each.done for each in handles]) == (["finally"], [False, own, False])


def test_it_can_kill_itself(thing):
    log = []

    async def script():
        await tw.next_frame()
        try:
            tw.kill(thing)
            await tw.wait(1)
            log.append("after")
        finally:
            log.append("finally")

    task = tw.spawn(script(), owner=thing)
    frames(3, 1)
    assert (log, task.reason) == (["finally"], Reason.KILLED)


def test_a_parked_coroutine_is_not_collected(watch):
    log = watch(tw.wait(1))
    gc.collect()
    frames(2, 1)
    assert log == [Reason.COMPLETED]


def test_a_failure_is_reported_once_with_its_traceback_and_reaches_the_waiter(errors):
    async def broken():
        await tw.next_frame()
        raise KeyError("boom")

    task = tw.spawn(broken())
    waiter = tw.spawn(awaiting(task, []))
    frames(3)
    assert (task.reason, waiter.reason, len(errors)) == (Reason.FAILED, Reason.FAILED, 1)
    assert "in broken" in "".join(traceback.format_exception(errors[0]))


@pytest.mark.parametrize("wanted", [1.5, "soon", [None]])
def test_yielding_something_else_says_what_to_yield(errors, wanted):
    assert tw.spawn(yielding(wanted, [])).reason is Reason.FAILED
    assert "wait(seconds)" in str(errors[0])


def test_misuse_of_spawn():
    with pytest.raises(TypeError, match="call the function"):
        tw.spawn(awaiting)
    started = awaiting(tw.wait(1), [])
    task = tw.spawn(started)
    with pytest.raises(ValueError, match="started already"):
        tw.spawn(started)
    with pytest.raises(RuntimeError, match="paused, resumed and killed"):
        task.restart()
    with pytest.raises(TypeError, match="no option 'delay'"):
        tw.spawn(awaiting(task, []), delay=1)


def test_a_signal_wakes_all_its_waiters_until_it_is_reset(watch):
    signal = tw.Signal()
    logs = [watch(signal), watch(signal)]
    frames(2)
    assert (logs, signal.done) == ([[], []], False)
    signal.wake("yes")
    logs.append(watch(signal))
    signal.reset()
    logs.append(watch(signal))
    frames(2)
    assert logs == [["yes"], ["yes"], ["yes"], []]


def test_a_failed_signal_raises_in_its_waiters(watch, errors):
    signal, error = tw.Signal(), OSError("no file")
    watch(signal)
    signal.fail(error)
    frames(1)
    assert errors == [error]


@pytest.mark.parametrize("complete", [False, True])
def test_a_long_chain_of_coroutines_is_killed_from_the_inside_out(engine, thing, complete):
    closed = []

    async def state(number):
        try:
            await tw.next_frame()
            await (tw.spawn(state(number + 1)) if number < 1200 else tw.to(thing, {"x": 1}, 1e6))
        finally:
            closed.append(number)

    first = tw.spawn(state(0))
    for _ in range(1210):
        tw.update(0)
    first.kill(complete)
    assert closed == list(range(1200, -1, -1))
    assert (thing.x, len(engine)) == (complete, 0)


def test_what_a_script_makes_follows_a_change_of_its_group_and_clock(engine):
    made = []

    def script():
        while True:
            made.append(tw.wait(9))
            yield

    task = tw.spawn(script(), group="a")
    task.set(group="b", unscaled=True)
    tw.update(0.1)
    assert [(each.group.name, each.unscaled) for each in made] == [("a", False), ("b", True)]
