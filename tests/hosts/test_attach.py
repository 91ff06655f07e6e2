"""`attach` on loops that are added from outside, as docs/extending.md does it."""

import asyncio
import sched

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw


class Game:
    def __init__(self):
        self.hooks = []

    def run(self, *dts):
        for dt in dts:
            for hook in list(self.hooks):
                hook(dt)


def connect_game(game, attachment):
    game.hooks.append(attachment.frame)
    attachment.on_detach(game.hooks.clear)


class Events(sched.scheduler):
    """The standard library's event queue, on a time that passes at once."""

    def __init__(self):
        super().__init__(lambda: self.now)
        self.now, self.calls = 50.0, 0

    def attach(self, engine=None):
        return tw.attach(self, engine, clock=self.timefunc)

    def pass_time(self, seconds):
        end = self.now + seconds
        while self.queue and self.queue[0].time <= end:
            self.now = max(self.now, self.queue[0].time)
            self.calls += 1
            self.run(blocking=False)
        self.now = end


def connect_events(events, attachment):
    def start(seconds, fn):
        event = events.enter(seconds, 0, fn)
        return lambda: events.cancel(event)

    attachment.use_timer(start)


tw.hosts.register_loop(Game, connect_game)
tw.hosts.register_loop(Events, connect_events)


@pytest.fixture
def events():
    events = Events()
    with events.attach():
        events.pass_time(0)
        yield events


def test_loading_time_does_not_eat_the_first_animation(thing):
    game = Game()
    with tw.attach(game):
        tw.to(thing, {"x": 8}, 1)
        game.run(3, 0.25)
        assert thing.x == 2


def test_detaching_kills_and_unhooks(thing):
    game = Game()
    with tw.attach(game) as attachment:
        tween = tw.to(thing, {"x": 8}, 1)
    assert (tween.reason, game.hooks, attachment.attached) == (tw.Reason.KILLED, [], False)
    later = tw.to(thing, {"x": 8}, 1)
    attachment.detach()
    assert not later.done


def test_an_engine_follows_one_host_at_a_time():
    game = Game()
    with tw.attach(game) as attachment:
        assert tw.attach(game) is attachment
        with pytest.raises(RuntimeError, match="already attached"):
            tw.attach(Game())
        with tw.attach(Game(), tw.Engine()) as other:
            assert other.attached


@pytest.mark.parametrize("host", [None, "qt", Game, sched, tw.Engine()])
def test_what_has_no_loop_is_refused(host):
    with pytest.raises(TypeError, match=r"cannot attach.*tweenery\.update\(dt\)"):
        tw.attach(host)


def test_a_failed_attach_changes_nothing(thing):
    tween = tw.to(thing, {"x": 1})
    with pytest.raises(RuntimeError, match="no asyncio loop is running"):
        tw.attach(asyncio)
    assert not tween.done
    tw.attach(Game()).detach()


def test_the_hosts_setting_never_lifts_the_programs_reduced_motion(engine):
    with tw.attach(Game()) as attachment:
        attachment.reduce_motion(True)
        assert engine.reduced_motion
    assert not engine.reduced_motion
    engine.reduced_motion = True
    with tw.attach(Game()) as attachment:
        attachment.reduce_motion(True)
        attachment.reduce_motion(False)
    assert engine.reduced_motion


def test_the_timer_runs_at_60_frames_a_second_and_then_stops(events, thing):
    tw.to(thing, {"x": 1}, 1)
    events.pass_time(10)
    assert thing.x == 1
    assert 60 <= events.calls <= 64
    assert events.empty()


def test_work_done_before_the_loop_has_control_does_not_count(events, thing):
    tw.to(thing, {"x": 1}, 1)
    events.now += 5
    events.pass_time(0.501)
    assert thing.x == pytest.approx(0.5)


def test_a_long_delay_is_slept_through(events, thing):
    tw.to(thing, {"x": 1}, 1, delay=100)
    events.pass_time(99)
    assert events.calls <= 3
    events.pass_time(1.501)
    assert thing.x == pytest.approx(0.5, abs=1e-4)


def test_a_tween_made_during_a_sleep_starts_from_its_beginning(events, thing):
    fired = []
    tw.after(10, lambda: fired.append(events.now))
    events.pass_time(4)
    tw.to(thing, {"x": 1}, 1)
    events.pass_time(0.501)
    assert thing.x == pytest.approx(0.5)
    events.pass_time(10)
    assert fired == [pytest.approx(60)]


def test_a_timer_reads_right_during_a_sleep(events):
    timer = tw.after(10)
    cooldown = tw.cooldown(5)
    cooldown.use()
    events.pass_time(4)
    assert timer.remaining == pytest.approx(6)
    events.pass_time(0.5)
    assert cooldown.remaining == pytest.approx(0.5)


def test_max_dt_does_not_stretch_a_sleep():
    events, fired = Events(), []
    with events.attach(tw.Engine(max_dt=0.05)) as attachment:
        tw.after(10, lambda: fired.append(events.now), engine=attachment.engine)
        events.pass_time(20)
    assert fired == [pytest.approx(60)]


@pytest.mark.parametrize("hold", ["handle", "group", "engine"])
def test_paused_work_lets_the_timer_sleep_and_resumes_where_it_was(events, engine, thing, hold):
    tween = tw.to(thing, {"x": 1}, 1, group="menu")
    held = tween if hold == "handle" else engine.group("menu")
    pause, resume = (
        (engine.pause_all, engine.resume_all) if hold == "engine" else (held.pause, held.resume)
    )
    events.pass_time(0.251)
    pause()
    events.pass_time(30)
    assert events.empty()
    resume()
    events.pass_time(0.251)
    # A handle stops at what it shows, and a clock at the instant of the call.
    assert thing.x == pytest.approx(0.5 if hold == "handle" else 0.501)


def test_a_coroutine_wakes_the_timer(events):
    log = []

    async def script():
        await tw.next_frame()
        await tw.wait(5)
        log.append("done")

    tw.spawn(script())
    events.pass_time(5.1)
    assert log == ["done"]


def test_the_timer_goes_on_after_a_frame_raises(events, thing):
    tw.after(0.1, lambda: 1 / 0)
    tw.to(thing, {"x": 1}, 1)
    with pytest.raises(ZeroDivisionError):
        events.pass_time(1)
    events.pass_time(1)
    assert thing.x == 1


def test_a_callback_may_detach(thing):
    events = Events()
    attachment = events.attach()
    tw.after(0.1, attachment.detach)
    tween = tw.to(thing, {"x": 1}, 1)
    events.pass_time(2)
    assert (tween.reason, events.empty()) == (tw.Reason.KILLED, True)


@given(st.lists(st.tuples(st.floats(0, 20), st.floats(0, 20)), max_size=6))
def test_timers_fire_within_a_frame_of_their_time(plan):
    events, engine, lateness = Events(), tw.Engine(on_error="raise"), []
    with events.attach(engine):
        for gap, seconds in plan:
            events.pass_time(gap)
            due = events.now + seconds
            tw.after(seconds, lambda due=due: lateness.append(events.now - due), engine=engine)
        events.pass_time(21)
    assert lateness == [pytest.approx(0, abs=0.017)] * len(plan)


def test_asyncio_drives_an_awaited_tween(thing, clock):
    async def main():
        with tw.attach(asyncio, clock=clock):
            tween = tw.to(thing, {"x": 8}, 100, on_update=lambda: setattr(clock, "now", 1000))
            return await tween

    assert (asyncio.run(main()), thing.x) == (tw.Reason.COMPLETED, 8)


def test_a_closed_asyncio_loop_makes_way_for_the_next(thing):
    async def main():
        attachment = tw.attach(asyncio.get_running_loop())
        await tw.wait(0)
        return attachment

    first = asyncio.run(main())
    tween = tw.to(thing, {"x": 8}, 0)
    second = asyncio.run(main())
    assert (first.attached, second.attached, tween.reason) == (False, False, tw.Reason.COMPLETED)


@pytest.mark.parametrize("early", [False, True])
def test_the_end_of_asyncio_run_kills_what_still_runs(early):
    async def main():
        attachment = tw.attach(loop)
        endless = tw.every(1000)
        await tw.wait(0)
        assert asyncio.all_tasks() == {asyncio.current_task()}
        return attachment, endless

    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        if early:
            tw.attach(loop)
        attachment, endless = runner.run(main())
        assert not endless.done
    assert (endless.done, attachment.attached) == (True, False)


# A handle starts when it is made, also while other things move.

FRAME = 1 / 60


@pytest.fixture
def spinner(events, make):
    spinner = make()
    tw.to(spinner, {"x": 100}, 100)
    events.pass_time(0.1001)
    return spinner


def work(loop, seconds):
    loop.now += seconds


def test_each_handle_of_a_slow_slot_starts_when_it_is_made(events, spinner, thing):
    work(events, 0.3)
    tw.to(thing, {"x": 1}, 1)
    work(events, 0.2)
    tw.to(thing, {"y": 1}, 1)
    work(events, 0.001)
    tw.to(thing, {"z": 1}, 1)
    events.pass_time(0)
    assert (thing.x, thing.y, thing.z) == pytest.approx((0.201, 0.001, 0.001))
    assert spinner.x == pytest.approx(0.6011)


@pytest.mark.parametrize("how", ["restart", "resume", "group", "signal"])
def test_what_is_set_going_again_is_not_charged_either(events, engine, spinner, thing, how):
    async def script():
        await signal
        tw.to(thing, {"x": 1}, 1)

    if how == "signal":
        signal = tw.Signal()
        tw.spawn(script())
        go = signal.wake
    else:
        tween = tw.to(thing, {"x": 1}, 1, group="menu")
        held = engine.group("menu") if how == "group" else tween
        held.pause()
        go = held.restart if how == "restart" else held.resume
    events.pass_time(0.1)
    work(events, 0.3)
    go()
    work(events, 0.01)
    events.pass_time(0)
    assert thing.x == pytest.approx(0.01)


def test_the_later_of_two_rivals_from_one_slot_wins(events, spinner, thing):
    first = tw.to(thing, {"x": 1}, 1)
    work(events, 0.3)
    tw.to(thing, {"x": -0.7}, 1)
    work(events, 0.1)
    events.pass_time(0)
    assert (first.reason, thing.x) == (tw.Reason.REPLACED, pytest.approx(0.2))


def test_a_container_can_be_built_slowly(events, spinner, thing):
    steps = [tw.after(0.5), tw.to(thing, {"x": 1}, 1, delay=0.25)]
    work(events, 0.3)
    tw.sequence(*steps)
    work(events, 1)
    events.pass_time(0)
    assert thing.x == pytest.approx(0.25)


def test_a_hook_gets_the_time_for_which_it_ran(events, engine, spinner):
    early, late = [], []
    engine.each_frame(early.append)
    work(events, 0.3)
    engine.each_frame(late.append)
    work(events, 0.1)
    engine.pause_all()
    work(events, 5)
    engine.resume_all()
    events.pass_time(0)
    assert (early, late) == (pytest.approx([0.4]), pytest.approx([0.1]))


def test_max_dt_caps_a_frame_however_many_calls_cut_it(make):
    events, engine, old, dts = Events(), tw.Engine(max_dt=0.05), make(), []
    with events.attach(engine):
        tw.to(old, {"x": 1}, 1, ease="linear", engine=engine)
        events.pass_time(0)
        engine.each_frame(dts.append)
        for _ in range(3):
            work(events, 0.04)
            tw.after(1, engine=engine)
        work(events, 0.04)
        events.pass_time(0)
    assert (old.x, dts) == (pytest.approx(0.05), pytest.approx([0.05]))


@pytest.mark.parametrize("delay", [0, 0.5])
@pytest.mark.parametrize("moving", [False, True])
def test_a_slow_callback_does_not_eat_what_it_starts(events, thing, moving, delay):
    def load():
        work(events, 0.3)
        tw.to(thing, {"x": 1}, 1, delay=delay)

    if moving:
        tw.to(thing, {"y": 9}, 9)
    tw.after(0.1, load)
    events.pass_time(1.2)
    assert thing.x == pytest.approx(0.8 - delay, abs=2 * FRAME)


def test_what_a_hook_starts_after_a_stall_is_not_charged(events, engine, thing):
    hook = engine.each_frame(lambda dt: dt > 0.2 and (tw.to(thing, {"x": 1}, 1), hook.kill()))
    events.pass_time(0.1)
    work(events, 0.3)
    events.pass_time(0.101)
    assert thing.x == pytest.approx(0.1)


@pytest.fixture
def game(clock):
    game = Game()
    game.frame = lambda dt, real=FRAME: (work(clock, real), game.run(dt))
    with tw.attach(game, clock=clock):
        game.frame(FRAME)
        yield game


@pytest.mark.parametrize("measured", ["after the stall", "before the stall"])
def test_a_game_loops_stall_goes_only_to_what_ran_through_it(game, clock, thing, measured):
    tw.to(thing, {"y": 1}, 1)
    work(clock, 0.3)
    tw.to(thing, {"x": 1}, 1)
    if measured == "before the stall":
        game.frame(0, real=0)
    game.frame(0.3 + FRAME)
    assert (thing.x, thing.y) == pytest.approx((FRAME, 0.3 + FRAME))


def test_a_game_loop_whose_dt_is_not_real_time_is_believed(game, clock, thing):
    tw.to(thing, {"y": 1}, 1)
    work(clock, 10)
    tw.to(thing, {"x": 1}, 1)
    for dt in (FRAME, FRAME, 0.5):
        game.frame(dt)
    assert thing.x == thing.y == pytest.approx(0.5 + 2 * FRAME)


def test_a_tween_that_a_slow_game_remakes_in_each_frame_moves(game, clock, thing):
    for _ in range(20):
        work(clock, 0.05)
        tw.kill(thing)
        tw.to(thing, {"x": 1}, 0.1)
        game.frame(0.05, real=0)
    assert thing.x > 0.999
