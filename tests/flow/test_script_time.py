"""Scripts and timers keep time at any frame rate, and asyncio cancels only what is its own."""

import asyncio
import random
from array import array

import pytest
from pytest import approx

import tweenery as tw
from tweenery import Reason

RATES = (10, 30, 60, 144)
MOTIONS = {
    "to": lambda it: tw.to(it, {"x": 100}, 1),
    "delayed": lambda it: tw.to(it, {"x": 100}, 1, delay=0.02),
    "fast": lambda it: tw.to(it, {"x": 100}, 2, time_scale=2),
    "by": lambda it: tw.by(it, {"x": 100}, 1),
    "value": lambda it: tw.value(0.0, 100.0, 1, lambda x: setattr(it, "x", x)),
    "spring": lambda it: tw.spring(it, {"x": 100}, 2),
    "inertia": lambda it: tw.inertia(it, {"x": 100}),
    "shake": lambda it: tw.shake(it, {"x": 100}, 1, seed=1),
    "keyframes": lambda it: tw.keyframes(it, {"x": [0, 30, 100]}, 1),
    "along": lambda it: tw.along(it, ("x", "y"), [(0, 0), (100, 9)], 1),
    "array": lambda it: tw.array(it.items, 100, 1),
    "sequence": lambda it: tw.sequence(0.01, tw.parallel(tw.to(it, {"x": 100}, 1))),
}


async def child():
    await tw.wait(0.13)
    await tw.wait(0.1)


# Each ends, or first fires, after 0.23 s.
WAITS = {
    "wait": lambda: tw.wait(0.23),
    "tween": lambda: tw.value(0, 1, 0.2, delay=0.03),
    "fast tween": lambda: tw.value(0, 1, 0.46, time_scale=2),
    "array": lambda: tw.array(array("d", [0]), 1, 0.23),
    "container": lambda: tw.sequence(0.1, tw.value(0, 1, 0.13)),
    "repeating timer": lambda: tw.every(0.23),
    "coroutine": lambda: tw.spawn(child()),
}


def run(seconds, fps=60):
    for _ in range(round(seconds * fps)):
        tw.update(1 / fps)


@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("style", ["async", "generator"])
def test_a_hundred_short_waits_take_their_sum(style, fps):
    async def script():
        for _ in range(100):
            await tw.wait(0.02)

    task = tw.spawn(script() if style == "async" else (tw.wait(0.02) for _ in range(100)))
    run(2 - 1 / fps, fps)
    assert not task.done
    run(3 / fps, fps)
    assert task.done


@pytest.mark.parametrize("fps", [10, 144])
@pytest.mark.parametrize("kind", MOTIONS)
def test_what_a_script_starts_is_dated_from_the_end_of_its_wait(make, kind, fps):
    it, twin = (make(items=array("d", [0])) for _ in range(2))

    async def script():
        await tw.wait(0.23)
        MOTIONS[kind](it)

    tw.spawn(script())
    tw.sequence(0.23, MOTIONS[kind](twin))
    run(1, fps)
    assert (it.x, it.items[0]) == approx((twin.x, twin.items[0]))


@pytest.mark.parametrize("fps", [10, 144])
@pytest.mark.parametrize("kind", WAITS)
def test_every_kind_of_wait_hands_on_the_instant_at_which_it_ended(thing, kind, fps):
    async def script():
        await WAITS[kind]()
        await tw.to(thing, {"x": 100}, 1)

    tw.spawn(script())
    run(1, fps)
    assert thing.x == approx(77)


@pytest.mark.parametrize("fps", RATES)
def test_a_wait_that_is_cut_short_ends_when_its_rival_starts(thing, fps):
    async def script():
        await tw.to(thing, {"y": 1}, 5)
        await tw.to(thing, {"x": 100}, 1)

    tw.spawn(script())
    tw.to(thing, {"y": 2}, 1, delay=0.23)
    run(1, fps)
    assert thing.x == approx(77)


@pytest.mark.parametrize("scaled", ["engine", "group"])
def test_a_script_keeps_scaled_time(engine, thing, scaled):
    async def script():
        await tw.wait(0.23)
        await tw.to(thing, {"x": 100}, 1)

    level = engine.group("level")
    (engine if scaled == "engine" else level).time_scale = 0.5
    tw.spawn(script(), group=level)
    run(2, 10)
    assert thing.x == approx(77)


def test_a_script_resumes_on_the_next_frame_and_goes_on_through_the_waits_that_are_over(thing):
    seen = []

    async def script():
        for post in (10, 20, 30, 40):
            await tw.to(thing, {"x": post}, 0.3)
            seen.append(thing.x)

    tw.spawn(script())
    tw.update(1)
    assert (seen, thing.x) == ([], 10)
    tw.update(0.05)
    assert (seen, thing.x) == ([10, 20, 30], approx(35))


@pytest.mark.parametrize(
    "wait",
    [tw.next_frame, lambda: tw.wait(0), lambda: tw.value(0, 1, 0), lambda: tw.sequence(0)],
    ids=["next_frame", "wait", "tween", "container"],
)
def test_a_wait_of_no_length_takes_a_frame_even_when_the_script_is_behind(wait):
    turns = []

    async def script():
        await tw.wait(0.01)
        for turn in range(100):
            turns.append(turn)
            await wait()

    tw.spawn(script())
    tw.update(5)
    for frame in range(1, 6):
        tw.update(1 / 60)
        assert len(turns) == frame


def test_time_spent_waiting_for_a_signal_is_not_made_up_for(thing):
    go = tw.Signal()

    async def script():
        await tw.wait(0.01)
        await go
        await tw.to(thing, {"x": 60}, 1)

    tw.spawn(script())
    run(5, 2)
    go.wake(None)
    run(0.5)
    assert thing.x == approx(30)


def test_time_spent_paused_is_not_made_up_for(engine, thing):
    async def script():
        await tw.wait(0.23)
        await tw.to(thing, {"x": 100}, 1)

    tw.spawn(script(), group="level")
    run(0.3, 10)
    engine.group("level").pause()
    run(5, 10)
    engine.group("level").resume()
    run(0.7, 10)
    assert thing.x == approx(77)


# Timers.


@pytest.mark.parametrize("how", ["handle", "group", "owner", "all"])
@pytest.mark.parametrize("call", [tw.after, tw.every, tw.wait])
def test_a_killed_timer_tells_how_far_it_got(engine, thing, call, how):
    timer = call(10, group="level", owner=thing)
    run(9, 10)
    kills = {"handle": timer.kill, "group": engine.group("level").kill, "all": engine.kill_all}
    kills.get(how, lambda: tw.kill(thing))()
    run(5, 10)
    assert (timer.progress, timer.elapsed, timer.time) == approx((0.9, 9, 9))


def test_a_tween_that_is_killed_in_its_delay_tells_how_far_it_got(thing):
    tween = tw.to(thing, {"x": 1}, 1, delay=10)
    run(9, 10)
    assert tween.kill().time == approx(9)


@pytest.mark.parametrize("before", [-1, 2, 9])
def test_a_timers_times_can_be_set(before):
    fired = []
    timer = tw.every(1, times=before, on_fire=fired.append)
    run(1.5, 10)
    timer.set(times=3)
    run(9, 10)
    assert (fired, timer.reason) == ([1, 2, 3], Reason.COMPLETED)


def test_setting_the_times_of_a_timer_step_moves_the_steps_after_it(thing):
    timer = tw.every(1, times=9)
    tw.sequence(timer, tw.to(thing, {"x": 100}, 1))
    run(1.5, 10)
    timer.set(times=3)
    run(2, 10)
    assert thing.x == approx(50)


def test_setting_no_times_is_refused_as_it_is_at_the_call():
    with pytest.raises(ValueError, match="times"):
        tw.every(1).set(times=0)


# asyncio.


async def frames(count):
    for _ in range(count):
        await asyncio.sleep(0)
        tw.update(0.1)


@pytest.mark.parametrize("kind", ["to", "by", "spring", "shake", "array", "sequence"])
def test_no_write_follows_the_cancelling_of_the_task_that_made_a_handle(make, kind):
    it, made = make(items=array("d", [0])), []

    async def move():
        made.append(MOTIONS[kind](it))
        await made[0]

    async def main():
        task = asyncio.create_task(move())
        await frames(3)
        task.cancel()
        it.x = it.items[0] = -7
        tw.update(0.1)
        await frames(3)
        return task.cancelled()

    assert asyncio.run(main())
    assert (it.x, it.items[0], made[0].reason) == (-7, -7, Reason.KILLED)


@pytest.mark.parametrize("maker", ["another task", "plain code"])
def test_cancelling_a_task_spares_a_handle_that_it_did_not_make(thing, maker):
    async def watch(tween):
        return await tween

    async def main(tween):
        tween = tw.to(thing, {"x": 100}, 1) if tween is None else tween
        first, second = (asyncio.create_task(watch(tween)) for _ in range(2))
        await frames(3)
        first.cancel()
        await frames(12)
        return first.cancelled(), second.result()

    tween = tw.to(thing, {"x": 100}, 1) if maker == "plain code" else None
    assert (asyncio.run(main(tween)), thing.x) == ((True, Reason.COMPLETED), 100)


@pytest.mark.parametrize("how", ["wait_for", "timeout"])
def test_a_cooldown_is_usable_after_a_wait_for_it_times_out(how):
    attack = tw.cooldown(1)
    attack.use()

    async def main():
        if how == "wait_for":
            # Not 0, which gives up before the wait begins. Nothing updates, so it cannot succeed.
            await asyncio.wait_for(attack, 1e-9)
        async with asyncio.timeout(0):
            await attack

    with pytest.raises(TimeoutError):
        asyncio.run(main())
    assert not attack.ready
    run(1.5, 10)
    assert [attack.use(), attack.use()] == [True, False]


@pytest.mark.parametrize("until", [asyncio.FIRST_COMPLETED, asyncio.ALL_COMPLETED])
@pytest.mark.parametrize("wrap", [lambda handle: handle, asyncio.ensure_future])
def test_asyncio_wait_takes_handles_as_futures(thing, until, wrap):
    async def main():
        short, long = map(wrap, [tw.every(0.1, times=2), tw.to(thing, {"x": 1}, 1)])
        loop = asyncio.create_task(frames(20))
        done, pending = await asyncio.wait([short, long], return_when=until)
        first = until == asyncio.FIRST_COMPLETED
        assert (done, pending) == (({short}, {long}) if first else ({short, long}, set()))
        await loop

    asyncio.run(main())
    assert thing.x == 1


def test_cancelling_a_gather_kills_the_handles_that_were_made_for_it(thing):
    async def main():
        handles = [tw.to(thing, {"x": 1}, 1), tw.wait(1), tw.sequence(1)]
        both = asyncio.gather(*handles)
        await frames(2)
        both.cancel()
        with pytest.raises(asyncio.CancelledError):
            await both
        return [each.reason for each in handles]

    assert asyncio.run(main()) == [Reason.KILLED] * 3


@pytest.mark.parametrize("fps", [10, 30, 240])
def test_awaiting_handles_that_have_ended_meanwhile_takes_no_time(thing, fps):
    async def script():
        for each in [tw.wait(0.5), *(tw.value(0, 1, 0.25) for _ in range(8))]:
            await each
        await tw.to(thing, {"x": 100}, 1, ease="linear")

    tw.spawn(script())
    for _ in range(fps):
        tw.update(1 / fps)
    assert thing.x == pytest.approx(50)


def test_a_loop_on_an_ended_handle_takes_a_frame_for_each_round():
    rounds = []

    async def script():
        wait = tw.wait(0.1)
        while True:
            rounds.append(await wait)

    tw.spawn(script())
    for _ in range(4):
        tw.update(0.25)
    assert len(rounds) == 3


STATES = {
    "short": tw.Clip({"y": {0: 0, 0.013: 1}}),
    "long": tw.Clip({"y": {0: 0, 0.21: 1}}),
    "pose": {"y": 3},
}


def wander(seed, engine, animator, body):
    """Yields random waits. Gives the seconds that they take, summed without the engine."""
    rng, now = random.Random(seed), 0.01
    ends, group_ends = {}, {"a": 0.0, "b": 0.0}
    yield tw.wait(now)
    for _ in range(12):
        seconds, name = rng.choice([0.02, 0.3]) * rng.uniform(0.1, 1), rng.choice("ab")
        match rng.choice(["start", "start", "wait", "group", "handle", "state", "fade", "step"]):
            case "start":
                ends[tw.value(0, 1, seconds, group=name)] = now + seconds
                group_ends[name] = max(group_ends[name], now + seconds)
                continue
            case "group" if group_ends[name]:
                wait, end, group_ends[name] = engine.group(name), group_ends[name], 0.0
            case "handle" if ends:
                wait, end = ends.popitem()
            case "state":
                state = rng.choice(["short", "long"])
                wait, end = animator.play(state, restart=True), now + STATES[state].duration
            case "fade":
                animator.play("pose", fade=seconds, restart=True)
                wait, end = engine.group("actors"), now + seconds
            case "step":
                wait, end = tw.value(0, 1, seconds), now + seconds
                tw.sequence(wait, 0.1)
            case _:
                wait, end = tw.wait(seconds), now + seconds
        yield wait
        now = max(now, end)
    tw.to(body, {"x": 10}, 10)
    return now


@pytest.mark.parametrize("fps", [2, 30, 144])
@pytest.mark.parametrize("seed", range(40))
def test_a_script_takes_the_sum_of_any_waits_and_never_falls_behind(engine, thing, seed, fps):
    animator = tw.Animator(thing, STATES, group="actors")
    task, frames = tw.spawn(wander(seed, engine, animator, thing)), 0
    while not task.done:
        tw.update(1 / fps)
        frames += 1
    assert thing.x == approx(frames / fps - task.result)
    assert 1 <= thing.x * fps + 1e-6 <= 2 + 2e-6


@pytest.mark.parametrize("fps", RATES)
def test_a_from_that_a_script_starts_finds_its_rival_as_it_was_at_that_instant(thing, fps):
    async def script():
        tw.to(thing, {"x": 100, "y": 100}, 1)
        await tw.wait(0.23)
        await tw.from_(thing, {"x": -5, "y": -5}, 0.1)

    tw.spawn(script())
    run(1, fps)
    assert (thing.x, thing.y) == approx((23, 23))


@pytest.mark.parametrize("fps", RATES)
def test_a_script_keeps_time_on_the_group_that_it_is_in(engine, thing, fps):
    async def script():
        for _ in range(100):
            tw.value(0, 1, 0.0023)
            await engine.group("board")
        await tw.to(thing, {"x": 100}, 1)

    tw.spawn(script(), group="board")
    run(1, fps)
    assert thing.x == approx(77)


class Guard:
    x = y = 0.0
    is_gone = False


tw.registry.register_target(Guard, destroyed=lambda guard: guard.is_gone)


@pytest.mark.parametrize("cause", ["destroyed", "reduced"])
@pytest.mark.parametrize("kind", ["tween", "state", "group"])
def test_a_loop_on_waits_that_end_at_once_takes_frames(engine, kind, cause):
    guard, rounds = Guard(), []
    animator = tw.Animator(guard, STATES)
    waits = {
        "tween": lambda: tw.to(guard, {"x": 1}, 0.01),
        "state": lambda: animator.play("short", restart=True),
        "group": lambda: tw.to(guard, {"x": 1}, 0.01, group="a").group,
    }

    async def script():
        await tw.wait(0.01)
        guard.is_gone, engine.reduced_motion = cause == "destroyed", cause == "reduced"
        while len(rounds) < 100:
            rounds.append(await waits[kind]())

    tw.spawn(script())
    run(0.5, 10)
    assert 0 < len(rounds) <= 10


@pytest.mark.parametrize("awaits_group", [False, True])
def test_a_script_keeps_time_on_coroutines_of_another_group(engine, thing, awaits_group):
    async def script():
        for _ in range(3):
            task = tw.spawn(child(), group="other")
            await (engine.group("other") if awaits_group else task)
        await tw.to(thing, {"x": 100}, 1)

    tw.spawn(script())
    run(1, 10)
    assert thing.x == approx(31)
