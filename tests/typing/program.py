"""A user's program, for mypy and pyright to check. An ignore marks a mistake that they must see."""

from typing import assert_type

import tweenery as tw


class Ball:
    x = 0.0


async def roll(ball: Ball) -> str:
    assert_type(await tw.to(ball, {"x": 1}, speed=2, ease={"x": "quad.in"}), tw.Reason)
    assert_type(await tw.Animator(ball, {"far": {"x": 9}}).play("far"), tw.Reason)
    assert_type(await tw.default_engine().group("board"), None)
    return "done"


async def main(ball: Ball) -> None:
    task = tw.spawn(roll(ball), owner=ball)
    assert_type(task.skip(), tw.Task[str])
    assert_type(task.result, str | None)
    assert_type(await task, str | tw.Reason)
    assert_type(tw.value(0, 1, 2).on("complete", print).value, float)
    assert_type(tw.value("a", "b", mix=tw.mix.text).value, str)
    assert_type(tw.follow(ball, "x", lambda: 5).pause(), tw.Follower)
    tw.to(ball, {"x": 1}, ease=lambda t: t * t, loops=2, loop_type="yoyo")
    tw.to(ball, {"x": 1}, ease="steps(4)")

    tw.to(ball, {"x": 1}, loop_type="jojo")  # type: ignore[arg-type]
    tw.to(ball, {"x": 1}, lops=2)  # type: ignore[call-arg]
    tw.default_engine().timescale = 2  # type: ignore[attr-defined]
    tw.wait(1).paused = True  # type: ignore[attr-defined]
