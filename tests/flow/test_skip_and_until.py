import asyncio

import pytest

import tweenery as tw


def run(seconds, dt=1 / 60):
    for _ in range(round(seconds / dt)):
        tw.update(dt)


def test_a_skipped_script_rests_where_a_played_one_does(make, engine):
    async def walk(thing):
        await tw.by(thing, {"x": 5}, 1)
        return "there"

    async def scene(thing, heard):
        await tw.to(thing, {"x": 10}, 1, on_complete=lambda: heard.append(engine.skipping))
        await tw.next_frame()
        await tw.sequence(1, tw.assign(thing, {"z": "done"}))
        heard.append(await tw.spawn(walk(thing)))
        with engine.group(f"board {id(thing)}") as board:
            tw.to(thing, {"y": 3}, 1, on_complete=lambda: tw.by(thing, {"y": 1}, 1))
        await board
        heard.append((thing.y, engine.skipping))

    played, skipped, heard, seen = make(), make(), [], []
    tw.spawn(scene(played, heard))
    task = tw.spawn(scene(skipped, seen))
    run(0.5)
    assert task.skip().reason is tw.Reason.COMPLETED
    assert not engine.skipping
    run(6)
    assert vars(skipped) == vars(played) == {"x": 15, "y": 4, "z": "done"}
    assert (heard, seen) == ([False, "there", (4, False)], [True, "there", (4, True)])


@pytest.mark.parametrize("outside", ["signal", "until", "unplayed"])
def test_a_skip_stops_at_a_wait_for_the_outside(thing, outside):
    signal, unplayed = tw.Signal(), tw.wait(1, autoplay=False)

    async def ask():
        waits = {"signal": lambda: signal, "until": lambda: tw.until(lambda: signal.done)}
        await waits.get(outside, lambda: unplayed)()

    async def scene():
        await tw.to(thing, {"x": 1}, 1)
        await tw.spawn(ask())
        await tw.to(thing, {"x": 2}, 1)

    task = tw.spawn(scene()).skip()
    assert (thing.x, task.done) == (1, False)
    signal.wake()
    unplayed.play()
    assert (task.skip().done, thing.x) == (True, 2)


def test_a_script_can_leave_out_a_key_press_and_a_shared_timer_survives(engine):
    ticker = tw.every(1)

    async def scene():
        await ticker
        await ticker
        await tw.until(lambda: engine.skipping)

    assert tw.spawn(scene()).pause().skip().done
    tw.update(1)
    assert (ticker.count, ticker.done) == (3, False)


def test_an_endless_script_cannot_be_skipped_and_goes_on(engine):
    def patrol():
        while True:
            yield

    task = tw.spawn(patrol())
    with pytest.raises(RuntimeError, match="patrol has not ended after 100,000 waits"):
        task.skip()
    run(0.1)
    assert (task.done, engine.skipping) == (False, False)


def test_skipping_is_true_during_complete(thing, engine):
    heard = []
    tw.sequence(1, lambda: heard.append(engine.skipping)).complete()
    tw.after(1, lambda: heard.append(engine.skipping)).kill(complete=True)
    assert (heard, engine.skipping) == ([True, True], False)


def test_until_ends_in_the_first_frame_in_which_it_holds(thing, engine):
    tw.to(thing, {"x": 10}, 1)
    handle = tw.until(lambda: thing.x > 5)
    run(0.5, 0.25)
    assert not handle.done
    engine.pause_all()
    thing.x = 9
    run(0.5, 0.25)
    assert not handle.done
    engine.resume_all()
    tw.update(0.25)
    assert (handle.reason, len(engine)) == (tw.Reason.COMPLETED, 1)


def test_a_condition_that_raises_does_so_in_the_script(errors):
    async def script():
        with pytest.raises(ZeroDivisionError):
            await tw.until(lambda: 1 / 0)
        return "caught"

    task = tw.spawn(script())
    run(0.1)
    assert (task.result, len(errors)) == ("caught", 1)
    with pytest.raises(TypeError, match="must be a function"):
        tw.until(True)


@pytest.mark.parametrize("dt", [1 / 50, 0.4])
def test_a_script_awaits_its_own_group_through_cascades_and_keeps_time(thing, engine, dt):
    board = engine.group("board")

    async def settle():
        await board

    async def turn():
        tw.follow(thing, "z", lambda: 1)
        tw.to(thing, {"y": 1}, 0.7)
        tw.sequence(0.1, lambda: None, tw.to(thing, {"x": 1}, 0.5))
        await tw.spawn(settle())
        await tw.to(thing, {"x": 11}, 10)

    tw.spawn(turn(), group=board)
    run(2, dt)
    assert thing.x == pytest.approx(2.3)


def test_a_group_is_waited_for_until_what_its_callbacks_start_has_ended(thing, engine):
    def script():
        yield engine.group("board")
        return thing.x

    tw.after(1, lambda: tw.to(thing, {"x": 5}, 1), group="board")
    task = tw.spawn(script())
    run(3)
    assert task.result == 5


def test_an_empty_or_killed_group_lets_its_waiters_go_also_under_asyncio(engine):
    async def main():
        await engine.group("empty")
        tw.every(1, group="level")
        waiter = asyncio.ensure_future(engine.group("level"))
        for frame in range(9):
            assert frame > 5 or not waiter.done()
            if frame == 5:
                engine.group("level").kill()
            tw.update(1)
            await asyncio.sleep(0)
        return waiter.done()

    assert asyncio.run(main())


def later_tween(it, log):
    tw.after(1, lambda: tw.to(it, {"x": 3}, 1))


def reading_timer(it, log):
    tw.by(it, {"x": 100}, 4, ease="linear")
    tw.after(1, lambda: log.append(round(it.x)))


def rivals(it, log):
    tw.to(it, {"x": 100}, 4)
    tw.by(it, {"x": 5}, 1, delay=1)
    tw.to(it, {"x": -7}, 1, delay=0.5, loop_type="yoyo")


def two_timers(it, log):
    tw.after(2, lambda: log.append("door"))
    tw.every(0.9, lambda: log.append("knock"), 3)


def kept_tween(it, log):
    it.kept.play()


def other_script(it, log):
    async def walk():
        for end in (10, 20):
            log.append(await tw.to(it, {"x": end}, 1))

    tw.spawn(walk())


@pytest.mark.parametrize("wait", ["timer", "group"])
@pytest.mark.parametrize(
    "start", [later_tween, reading_timer, rivals, two_timers, kept_tween, other_script]
)
def test_a_skip_leaves_what_a_script_does_not_await_as_playing_does(make, engine, start, wait):
    def play(skips):
        it, log = make(), []
        it.kept = tw.to(it, {"x": 50}, 1, autoplay=False)

        async def script():
            start(it, log)
            timer = tw.wait(5, group="scene")
            await (timer if wait == "timer" else engine.group("scene"))

        task = tw.spawn(script())
        if skips:
            task.skip()
        while not task.done:
            tw.update(0.125)
        return it.x, log

    assert play(skips=True) == play(skips=False) != (0, [])


def test_a_skip_ends_beside_a_coroutine_that_does_not():
    async def ambience():
        while True:
            await tw.wait(0.01)

    async def script():
        tw.spawn(ambience())
        await tw.wait(1e9)

    assert tw.spawn(script()).skip().done
