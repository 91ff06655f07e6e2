"""The same handles, awaited under asyncio."""

import asyncio
import subprocess
import sys

import pytest

import tweenery as tw
from tweenery import Reason


def run(main):
    """Runs a coroutine while a task drives the engine, a quarter of a second a turn."""

    async def both():
        task = asyncio.ensure_future(main)
        for _ in range(200):
            await asyncio.sleep(0)
            if task.done():
                return task.result()
            tw.update(0.25)
        raise AssertionError("it hangs")

    return asyncio.run(both())


def test_gather(thing):
    async def answer():
        await tw.wait(1)
        return 42

    async def main():
        await tw.next_frame()
        handles = [tw.to(thing, {"x": 8}, 1), tw.wait(1).kill(), tw.every(1), tw.spawn(answer())]
        return await asyncio.gather(*handles)

    assert (run(main()), thing.x) == ([Reason.COMPLETED, Reason.KILLED, None, 42], 8)


def test_a_timeout_kills_the_awaited_handle(thing):
    made = []

    async def main():
        made.append(tw.to(thing, {"x": 8}, 1, loops=-1))
        async with asyncio.timeout(0):
            await made[0]

    with pytest.raises(TimeoutError):
        run(main())
    assert made[0].reason is Reason.KILLED


def test_cancelling_one_waiter_kills_the_handle_and_tells_the_other(thing):
    async def main():
        tween = tw.to(thing, {"x": 8}, 99)
        first, second = asyncio.ensure_future(tween), asyncio.ensure_future(tween)
        await tw.wait(1)
        first.cancel()
        return await second, first.cancelled()

    assert run(main()) == (Reason.KILLED, True)


def test_a_failure_is_raised_in_the_waiter(thing, errors):
    async def main():
        await tw.to(thing, {"x": 8}, 1, ease=lambda t: 1 / (t - 0.5))

    with pytest.raises(ZeroDivisionError):
        run(main())


def test_a_signal_joins_the_two_worlds():
    loaded = tw.Signal()

    async def load():
        await asyncio.sleep(0)
        loaded.wake("level")

    async def script():
        loading = asyncio.ensure_future(load())
        return await loaded, loading.done()

    async def main():
        return await tw.spawn(script())

    assert run(main()) == ("level", True)


def test_an_asyncio_wait_in_a_spawned_coroutine_says_what_to_use(errors):
    async def script():
        await asyncio.get_running_loop().create_future()

    async def main():
        return tw.spawn(script()).reason

    assert run(main()) is Reason.FAILED
    assert "Signal" in str(errors[0])


def test_importing_tweenery_does_not_import_asyncio():
    code = "import sys, tweenery; sys.exit('asyncio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("wrap", [asyncio.gather, asyncio.ensure_future])
def test_a_wrapper_that_is_cancelled_before_its_first_turn_kills_what_its_task_made(thing, wrap):
    others = tw.to(thing, {"y": 8}, 100)

    async def main():
        own = tw.to(thing, {"x": 8}, 100)
        for handle in (own, others):
            wrapper = wrap(handle)
            wrapper.cancel()
            with pytest.raises(asyncio.CancelledError):
                await wrapper
        return own

    assert (run(main()).reason, others.done) == (Reason.KILLED, False)


def test_asking_whether_a_handle_is_a_future_leaves_it_alone(thing):
    async def main():
        tween, ticks = tw.to(thing, {"x": 8}, 100), tw.every(0.01)
        assert not asyncio.isfuture(tween)
        await asyncio.gather(ticks)
        await tw.wait(2)
        return tween.done, ticks.done

    assert run(main()) == (False, False)
