import pytest

import tweenery as tw
from tweenery import Phase, Reason, State

WEEK = 7 * 86400


def test_after_fires_once_and_frees_itself(engine):
    log = []
    timer = tw.after(1, lambda: log.append("fn"), on_fire=log.append)
    timer.on("complete", lambda: log.append("complete"))
    tw.update(0.75)
    assert (timer.remaining, timer.count, log) == (0.25, 0, [])
    tw.update(9)
    timer.restart()
    tw.update(9)
    assert (timer.remaining, timer.count, log) == (0, 1, ["fn", 1, "complete"])
    assert (timer.state, len(engine)) == (State.KILLED, 0)


def test_every_counts_its_fires():
    seen = []
    timer = tw.every(1, lambda: seen.append(timer.count), 3, delay=0.5, on_fire=seen.append)
    assert timer.remaining == 1.5
    tw.update(2.75)
    assert (seen, timer.remaining) == ([1, 1, 2, 2], 0.75)
    tw.update(9)
    assert (seen[4:], timer.count, timer.reason) == ([3, 3], 3, Reason.COMPLETED)


@pytest.mark.parametrize("period", [0.1, 1 / 3])
def test_no_drift_after_a_week(period):
    timer = tw.every(period)
    for _ in range(WEEK // 60):
        for dt in (0.1, 59.9):
            tw.update(dt)
    assert timer.count == round(WEEK / period)
    assert timer.remaining == pytest.approx(period, abs=1e-6)


def test_a_week_of_calls_each_on_its_own_frame():
    frames = []
    timer = tw.every(60.6, lambda: frames.append(frame))
    for frame in range(1, round(WEEK / 20.2)):  # noqa: B007
        tw.update(20.2)
    assert frames == list(range(3, 3 * timer.count + 1, 3))


def test_a_kept_timer_restarts_after_its_last_fire():
    counts = []
    timer = tw.every(1, times=2, keep=True, on_fire=counts.append)
    tw.update(5)
    assert (timer.restart().count, timer.remaining) == (0, 1)
    tw.update(5)
    assert counts == [1, 2, 1, 2]


def test_restart_puts_off_a_running_timer():
    timer = tw.after(1)
    for _ in range(5):
        tw.update(0.75)
        timer.restart()
    assert (timer.count, timer.remaining) == (0, 1)


def test_a_timer_restarts_itself_from_its_function():
    fires = []
    timer = tw.after(1, lambda: (fires.append(1), timer.restart()))
    for _ in range(3):
        tw.update(1)
    assert (len(fires), timer.done) == (3, False)


def test_pause_scale_and_a_new_period(engine):
    timer, real = tw.every(4), tw.every(4, unscaled=True)
    tw.update(1)
    timer.pause()
    tw.update(1)
    engine.time_scale = 2
    timer.resume()
    tw.update(1)
    assert (timer.remaining, real.remaining) == (1, 1)
    assert timer.set(duration=6).remaining == 3


@pytest.mark.parametrize("control", ["kill", "pause"])
def test_a_timer_that_stops_itself_fires_no_more_in_that_frame(control):
    timer = tw.every(1, lambda: getattr(timer, control)())
    tw.update(5)
    assert timer.count == 1


def test_a_raising_function_does_not_stop_the_timer(errors):
    timer = tw.every(1, lambda: 1 / 0)
    tw.update(3)
    assert (timer.count, len(errors), timer.done) == (3, 3, False)


def test_complete_fires_what_is_left_and_kill_fires_nothing():
    counts = []
    tw.every(1, times=3, on_fire=counts.append).complete()
    tw.every(1, on_fire=counts.append).complete()
    tw.after(1, on_fire=counts.append).kill()
    assert counts == [1, 2, 3, 1]


def test_a_cooldown_starts_ready(engine):
    attack = tw.cooldown(0.5)
    assert (attack.ready, attack.remaining, len(engine)) == (True, 0, 0)
    for _ in range(3):
        assert (attack.use(), attack.use(), attack.ready) == (True, False, False)
        tw.update(0.25)
        assert (attack.use(), attack.remaining) == (False, 0.25)
        tw.update(0.25)
    attack.use()
    assert attack.complete().ready
    assert not attack.kill().use()


def test_a_cooldown_waits_while_the_game_is_paused(engine):
    attack = tw.cooldown(1)
    attack.use()
    engine.phase = Phase.PAUSED
    tw.update(5)
    assert not attack.ready


def test_a_turn_based_clock():
    turns, poison = tw.Engine(), []
    tw.every(2, lambda: poison.append(turn), times=3, engine=turns)
    for turn in range(1, 10):  # noqa: B007
        turns.update(1)
    assert poison == [2, 4, 6]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tw.every(0), "each_frame"),
        (lambda: tw.every(1, times=0), "at least 1"),
        (lambda: tw.every(1, times=1.5), "whole number"),
        (lambda: tw.every(1, 3), "function"),
        (lambda: tw.after(print, 1), "number"),
        (lambda: tw.after(1, ease="linear"), "no option 'ease'"),
        (lambda: tw.every(1, loops=3), "times"),
        (lambda: tw.cooldown(1, keep=False), "keep"),
    ],
)
def test_misuse_says_what_to_do(engine, call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
    assert len(engine) == 0


@pytest.mark.parametrize("used", [False, True])
def test_a_kill_of_its_owner_leaves_a_cooldown_ready(thing, used):
    attack = tw.cooldown(1, owner=thing)
    if used:
        attack.use()
    tw.kill(thing)
    assert [attack.use(), attack.use()] == [True, False]


def test_separate_timers_fire_in_creation_order_and_steps_in_order_of_time():
    free, steps = [], []
    for seconds in (2, 1):
        tw.after(seconds, lambda seconds=seconds: free.append(seconds))
    tw.parallel(*[tw.after(each, lambda each=each: steps.append(each)) for each in (2, 1)])
    tw.update(3)
    assert (free, steps) == ([2, 1], [1, 2])


def test_backward_play_fires_function_steps_but_no_timers():
    log = []
    line = tw.sequence(tw.after(1, lambda: log.append("timer")), lambda: log.append("step"), 1)
    line.seek(1.5).reverse()
    tw.update(2)
    assert log == ["step"]


def test_a_completed_endless_timer_still_needs_a_period():
    timer = tw.every(1, keep=True).complete()
    with pytest.raises(ValueError, match="must take time"):
        timer.set(duration=0)


def test_a_ready_cooldown_has_made_all_its_progress(engine):
    attack = tw.cooldown(1)
    seen = [attack.progress]
    for make_ready in (lambda: tw.update(1), engine.kill_all, attack.complete):
        attack.use()
        tw.update(0.25)
        seen.append(attack.progress)
        make_ready()
        seen.append(attack.progress)
    assert seen == [1, 0.25, 1, 0.25, 1, 0.25, 1]


def test_more_times_go_on_from_the_last_fire():
    ended, firing = [], []
    kept = tw.every(1, None, 2, keep=True, on_fire=ended.append)
    timer = tw.every(1, None, 2, on_fire=firing.append)
    timer.on("fire", lambda count: count == 2 and timer.set(times=4))
    tw.update(2.5)
    kept.set(times=4).play()
    tw.update(5)
    assert ended == firing == [1, 2, 3, 4]
