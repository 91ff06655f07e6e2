import pytest

import tweenery as tw

near = pytest.approx


def run(seconds, dt):
    for _ in range(round(seconds / dt)):
        tw.update(dt)


@pytest.mark.parametrize("dt", [1 / 120, 0.1, 1])
def test_a_freeze_takes_just_its_real_time(thing, engine, dt):
    engine.time_scale, given = 0.5, []
    engine.each_frame(given.append)
    tw.to(thing, {"x": 10}, 10)
    tw.to(thing, {"y": 10}, 10, unscaled=True)
    tw.to(thing, {"z": 10}, 10, unscaled=True, group="enemy")
    engine.freeze(0.25)
    engine.freeze(0.1)
    engine.group("enemy").freeze(0.45)
    run(1, dt)
    assert (thing.x, thing.y, thing.z, sum(given)) == near((0.375, 1, 0.55, 0.375))


def test_a_later_freeze_overlaps_an_earlier_one(thing, engine):
    tw.to(thing, {"x": 10}, 10, group="enemy")
    engine.freeze(0.5)
    tw.update(0.25)
    engine.group("enemy").freeze(0.5)
    tw.update(1)
    assert thing.x == near(0.5)


@pytest.mark.parametrize("hold", ["pause_all", "phase", "group"])
def test_it_lifts_no_other_pause_and_no_resume_lifts_it(thing, engine, hold):
    group = engine.group("enemy")
    tw.to(thing, {"x": 10}, 10, group=group)
    pause, resume = {
        "pause_all": (engine.pause_all, engine.resume_all),
        "phase": [
            lambda p=p: setattr(engine, "phase", p) for p in (tw.Phase.PAUSED, tw.Phase.PLAYING)
        ],
        "group": (group.pause, group.resume),
    }[hold]
    freeze = group.freeze if hold == "group" else engine.freeze
    freeze(0.1)
    pause()
    tw.update(1)
    assert thing.x == 0
    freeze(0.5)
    resume()
    tw.update(1)
    assert thing.x == near(0.5)


@pytest.mark.parametrize("dt", [0.02, 0.25])
def test_a_script_and_a_timer_lose_the_same_time(thing, engine, dt):
    async def script():
        await tw.wait(0.25)
        await tw.to(thing, {"x": 10}, 10)

    tw.spawn(script())
    timer = tw.after(9)
    run(0.5, dt)
    engine.freeze(0.3)
    run(1, dt)
    assert (thing.x, timer.time) == near((0.95, 1.2))


def test_reset_lifts_it_and_bad_lengths_are_refused(thing, engine):
    engine.freeze(5)
    engine.reset()
    with pytest.raises(ValueError, match="finite"):
        engine.freeze(float("inf"))
    tw.to(thing, {"x": 10}, 10)
    tw.update(1)
    assert thing.x == 1


def test_essential_motion_goes_on_under_reduced_motion(make, engine):
    engine.reduced_motion = True
    spinner, step, inside = make(), make(), make()
    tw.to(spinner, {"x": 8}, 1, loops=-1, essential=True)
    tw.sequence(tw.to(step, {"y": 8}, 9), tw.to(step, {"x": 8}, 1, essential=True))
    tw.sequence(tw.to(inside, {"x": 8}, 1), tw.shake(inside, {"y": 1}), essential=True)
    run(0.5, 0.25)
    assert (spinner.x, step.x, step.y, inside.x) == (4, 4, 8, 4)
