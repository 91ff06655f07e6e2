import gc
import weakref
from enum import IntEnum

import pytest

import tweenery as tw
from tweenery._kernel.runtime import runtime_of

pygame = pytest.importorskip("pygame")
Color, Vector2 = pygame.Color, pygame.Vector2

STATES = {
    "once": tw.Clip({"x": {0: 100, 1: 110}}),
    "slow": tw.Clip({"x": {0: 0, 10: 10}}),
    "step": tw.Clip({"y": {0: 0, 0.1: 1}}),
    "rest": {},
    "far": {"x": 50},
}


def run(seconds, fps=20):
    for _ in range(round(seconds * fps)):
        tw.update(1 / fps)


@pytest.mark.parametrize(
    ("rest", "frame", "far", "halfway"),
    [
        (0.0, 5, 20, 10),
        ((0.0, 0.0), (5, 5), (20, 30), (10, 15)),
        (Vector2(), Vector2(5, 5), (20, 30), (10, 15)),
        (Vector2(), (5, 5), (20, 30), (10, 15)),
        (Color(0, 0, 0), Color(5, 5, 5), (20, 30, 40, 255), (10, 15, 20, 255)),
    ],
)
def test_only_a_fade_to_or_from_frames_is_at_once(make, rest, frame, far, halfway):
    thing = make(x=rest)
    states = {"far": {"x": far}, "flip": tw.Clip.frames("x", [frame], 4)}
    animator = tw.Animator(thing, states, fade=1)
    animator.play("far")
    tw.update(0.5)
    assert thing.x == halfway
    animator.play("flip")
    assert thing.x is frame
    run(0.5)
    animator.play("far")
    run(0.5)
    assert (type(thing.x), thing.x) == (type(rest), far)
    run(1)
    animator.stop()
    tw.update(0.5)
    assert thing.x == halfway


def test_additive_frames_add(thing):
    animator = tw.Animator(thing, STATES | {"hop": tw.Clip.frames("x", [1, 4], 1)}, fade=5)
    animator.play("far", fade=0)
    animator.play("hop", layer=1, additive=True)
    run(1.5)
    assert thing.x == 53


@pytest.mark.parametrize("hold", ["pause", "group", "container", "delay"])
def test_a_held_pose_beside_a_tween_that_waits_asks_for_no_frames(thing, engine, hold):
    tw.Animator(thing, STATES).play("far")
    tween = tw.to(thing, {"x": 0}, 1, delay=9 if hold == "delay" else 0, group="pan")
    if hold == "container":
        tween = tw.sequence(tween, 5, tw.to(thing, {"x": 9}, 1))
    run(2 if hold == "container" else 0.5)
    if hold != "delay":
        (tween.group if hold == "group" else tween).pause()
    run(0.1)
    runtime = runtime_of(engine)
    assert runtime.idle_time() == (pytest.approx(8.4) if hold == "delay" else float("inf"))
    tween.kill()
    assert runtime.idle_time() == 0 or thing.x == 50
    run(0.1)
    assert (thing.x, runtime.idle_time()) == (50, float("inf"))


@pytest.mark.parametrize("before", [lambda animator: None, tw.Animator.pause, tw.Animator.stop])
def test_a_state_of_a_target_that_is_gone_has_ended(make, engine, before):
    animator = tw.Animator(make(), STATES)
    gc.collect()
    tw.update(0)
    before(animator)
    handle = animator.play("far")
    assert (handle.state, handle.reason) == (tw.State.KILLED, tw.Reason.OWNER_GONE)
    assert not len(engine)


def test_a_slip_is_refused_also_while_its_state_plays(thing):
    animator = tw.Animator(thing, STATES)
    animator.play("far", layer=IntEnum("Layer", "UPPER").UPPER)
    for slip in ({"then": "fra"}, {"fade": float("nan")}, {"ease": "qaud"}):
        with pytest.raises(ValueError, match=r"fra|fade|qaud"):
            animator.play("far", layer=1, **slip)


def test_a_stretched_clip_lists_its_events_when_they_fire():
    clip = tw.Clip.frames("x", [1, 2], fps=2, events={1: "a"}).replace(duration=4)
    assert clip.events == ((2, "a"),)


def test_a_clip_is_staggered(make):
    things = [make(), make()]
    tw.stagger(STATES["slow"], things, 1)
    tw.update(3)
    assert [thing.x for thing in things] == [3, 2]


def test_colour_names_and_hex_digits_fade_into_each_other(make):
    thing = make(fill="black")
    states = {"alarm": {"fill": "#ff0000"}, "plain": {"fill": "white"}}
    tw.Animator(thing, states, fade=1).play("alarm")
    run(0.5)
    assert thing.fill == "#800000"


def test_a_clip_takes_colour_names_as_a_tween_does(make):
    thing = make(fill="#000000")
    tw.Clip({"fill": {0: "white", 1: "black"}}).play(thing)
    run(0.5)
    assert thing.fill == "#808080"


@pytest.mark.parametrize("fps", [4, 40])
def test_the_first_play_of_a_script_keeps_time(thing, fps):
    animator = tw.Animator(thing, STATES)

    async def act():
        await tw.wait(0.11)
        await animator.play("slow")

    tw.spawn(act())
    run(1, fps)
    assert thing.x == pytest.approx(0.89)


def test_a_replaced_clip_tells_the_events_that_it_crossed(thing):
    heard = []
    tw.Clip({"x": {0: 0, 1: 1}}, events={0.1: "hit"}).play(thing, heard.append)
    tw.to(thing, {"x": 5}, 1, delay=0.2)
    tw.update(0.25)
    assert heard == ["hit"]


def test_a_tween_starts_from_what_shows_before_then(thing):
    tw.Animator(thing, STATES).play("step", then="far")
    tw.to(thing, {"x": 10}, 1)
    run(0.5, 4)
    assert thing.x == 5


def test_a_yoyo_container_puts_back_what_it_found(make):
    thing = make(x=3.0)
    line = tw.sequence(tw.to(thing, {"x": 20}, 1), tw.to(thing, {"x": 40}, 1), loop_type="yoyo")
    tw.update(2.4)
    line.kill(restore=True)
    assert thing.x == 3


@pytest.mark.parametrize("fps", [30, 240])
def test_nudges_do_not_stall_a_follower(thing, fps):
    tw.follow(thing, "x", lambda: 1000, max_speed=100)
    for _ in range(2 * fps):
        thing.x += 1 / fps
        tw.update(1 / fps)
    assert thing.x == pytest.approx(187, abs=0.5)


@pytest.mark.parametrize("back", [tw.Animator.stop, lambda animator: animator.play("rest")])
def test_a_stopped_animator_finds_its_way_back_to_rest(make, back):
    thing = make(x=3.0)
    animator = tw.Animator(thing, STATES)
    animator.play("far")
    tw.kill(thing)
    back(animator)
    run(0.1)
    assert thing.x == 3


def test_a_stopped_animator_fades_on_from_what_shows(thing):
    animator = tw.Animator(thing, STATES, fade=1)
    animator.play("far")
    run(2)
    tw.kill(thing)
    animator.play("far")
    assert thing.x == 50


def test_completing_a_state_ends_its_fade(thing):
    tw.Animator(thing, STATES, fade=1).play("far").complete()
    assert thing.x == 50


def test_a_skip_completes_what_the_script_started_and_waited_out(thing):
    log = []

    async def scene():
        tw.to(thing, {"x": 10}, 1)
        tw.after(1, lambda: log.append("door"))
        await tw.wait(2)
        log.append("end")

    tw.spawn(scene()).skip()
    assert (thing.x, log) == (10, ["door", "end"])


@pytest.mark.parametrize("in_clip", [False, True])
def test_a_listener_to_a_state_keeps_no_target_alive(make, in_clip):
    class Hero(make):
        def done(self):
            pass

    hero = Hero()
    clip = STATES["once"].replace(on_complete=hero.done if in_clip else None)
    tw.Animator(hero, {"once": clip}).play("once").on("complete", hero.done)
    run(2)
    reference = weakref.ref(hero)
    del hero, clip
    gc.collect()
    assert reference() is None


def test_a_dropped_animator_that_holds_a_pose_leaves_the_engine(engine):
    tw.Animator({"x": 0}, {"far": {"x": 50}}).play("far")
    run(0.1)
    gc.collect()
    run(0.1)
    assert not len(engine)


def test_a_state_that_reduced_motion_ended_stays_ended(thing, engine):
    engine.reduced_motion = True
    tw.Animator(thing, STATES).play("once")
    run(0.1)
    engine.reduced_motion = False
    run(0.1)
    assert thing.x == 110


def test_an_essential_state_goes_on(thing, engine):
    engine.reduced_motion = True
    tw.Animator(thing, {"spin": STATES["slow"].replace(loops=-1, essential=True)}).play("spin")
    run(1)
    assert thing.x == pytest.approx(1)


def test_a_group_is_busy_while_a_finite_state_plays(thing, engine):
    async def settle():
        await engine.group("board")
        return thing.x

    tw.Animator(thing, STATES, group="board").play("once")
    task = tw.spawn(settle())
    run(2)
    assert task.result == 110


@pytest.mark.parametrize("fps", [1, 20])
def test_a_tween_that_outlasts_the_fade_to_rest_keeps_its_end(thing, fps):
    animator = tw.Animator(thing, STATES)
    animator.play("far")
    animator.stop(fade=0.3)
    tw.to(thing, {"x": 7}, 0.6)
    run(2, fps)
    assert thing.x == 7


def test_a_state_is_not_charged_for_the_time_that_its_host_slept(thing, engine):
    animator = tw.Animator(thing, STATES)
    animator.play("far")
    tw.to(thing, {"x": 0}, 1, delay=60)
    run(0.1)
    runtime_of(engine).skip(30)
    animator.play("slow")
    animator.pause().resume()
    run(1)
    assert thing.x == pytest.approx(1)
