"""What `set`, a kill or an assignment does to a clip or an animator that is under way."""

from array import array

import pytest

import tweenery as tw

YOYO = {"loop_type": "yoyo"}
LOOPS = [
    {"loops": -1, "loop_type": "restart"},
    {"loops": 3, "loop_type": "restart"},
    *[{"loops": loops, **YOYO} for loops in (-1, 2, 3, 4)],
]


def run(seconds, fps=20):
    for _ in range(round(seconds * fps)):
        tw.update(1 / fps)


def film(make, in_animator, made, changed=None, after=0):
    """The frame on show in every sixteenth of a second, with the events among them."""
    thing, seen = make(frame=0), []
    clip = tw.Clip.frames("frame", [1, 2, 3], 4, events={0: "a", 1: "b", 2: "c"}, **made)
    if in_animator:
        handle = tw.Animator(thing, {"only": clip}, on_event=seen.append).play("only")
    else:
        handle = clip.play(thing, seen.append)
    for step in range(64):
        if changed and step == after:
            handle.set(**changed)
        tw.update(1 / 16 if step else 0.01)
        seen.append(thing.frame)
    handle.kill()
    return "".join(map(str, seen))


@pytest.mark.parametrize("in_animator", [False, True])
@pytest.mark.parametrize("after", [0, 1, 6])
@pytest.mark.parametrize("changed", LOOPS)
@pytest.mark.parametrize("made", LOOPS)
def test_other_loops_leave_frames_their_rate(make, made, changed, after, in_animator):
    assert film(make, in_animator, made, changed, after) == film(make, in_animator, changed)


@pytest.mark.parametrize("in_animator", [False, True])
@pytest.mark.parametrize("gap", [0, 0.25])
@pytest.mark.parametrize(("before", "loops"), [(-1, 4), (4, -1), (3, 5), (5, 4)])
def test_a_yoyo_of_frames_takes_other_loops_at_any_time(make, before, loops, gap, in_animator):
    made = {"loops": before, "loop_delay": gap, **YOYO}
    expected = film(make, in_animator, made | {"loops": loops})
    for after in range(27):
        assert film(make, in_animator, made, {"loops": loops}, after) == expected


def test_stretched_frames_stay_stretched_with_other_loops(make):
    made, changed = {"duration": 1.5}, {"loops": -1, **YOYO}
    clip = tw.Clip.frames("frame", [1, 2, 3], 4)
    assert clip.play(make(frame=0), **made).set(**changed).duration == 1


@pytest.mark.parametrize(
    ("start", "halfway"),
    [
        (lambda thing: tw.shake(thing, {"x": 5}, 0.4, seed=1), 8.5),
        (lambda thing: tw.to(thing, {"x": 50}, 0.2, **YOYO), 8.5),
        (lambda thing: tw.to(thing, {"x": 50}, 0.4, fill="none"), 8.5),
    ],
)
def test_a_killed_animator_finds_its_rest_under_a_shake_or_a_flash(make, start, halfway):
    thing = make(x=10.0)
    animator = tw.Animator(thing, {"rest": {}, "hover": {"x": 7}}, fade=1)
    animator.play("hover")
    run(1)
    tw.kill(thing)
    start(thing)
    run(0.1)
    animator.play("rest")
    run(0.5)
    assert thing.x == pytest.approx(halfway)
    run(1)
    assert thing.x == 10


def test_a_killed_animator_finds_its_rest_in_single_precision(make):
    thing = make(lanes=array("f", [10]))
    animator = tw.Animator(thing, {"rest": {}, "hover": {"lanes[0]": 0.1}})
    animator.play("hover")
    tw.kill(thing)
    animator.play("rest")
    assert thing.lanes[0] == 10


def test_an_animator_that_is_killed_twice_finds_its_rest(make):
    thing = make(x=10.0)
    animator = tw.Animator(thing, {"rest": {}, "hover": {"x": 7}})
    animator.play("hover")
    tw.kill(thing)
    animator.pause()
    tw.kill(thing)
    animator.resume().play("rest")
    assert thing.x == 10


@pytest.mark.parametrize(
    ("after", "change", "left"),
    [
        (0, {"time_scale": 2}, 0.5),
        (0.4, {"time_scale": 2}, 0.3),
        (0.5, {"time_scale": 0.25}, 2),
        (0.4, {"duration": 2}, 1.6),
        (0.4, {"time_scale": 1}, 0.6),
    ],
)
def test_the_handle_of_a_pose_ends_with_its_fade(make, after, change, left):
    thing = make(x=0.0)
    pose = tw.Animator(thing, {"far": {"x": 10}}, fade=1).play("far")
    run(after)
    pose.set(**change)
    run(left / 2)
    assert (thing.x, pose.done) == (pytest.approx(5 + 5 * after), False)
    run(left / 2)
    assert (thing.x, pose.reason) == (10, tw.Reason.COMPLETED)


@pytest.mark.parametrize(
    ("name", "advice"),
    [("timescale", "time_scale"), ("speed", "time_scale"), ("paused", "pause"), ("fade", "play")],
)
def test_an_attribute_that_an_animator_lacks_gets_advice(make, name, advice):
    animator = tw.Animator(make(x=0), {"rest": {}})
    with pytest.raises(AttributeError, match=f"; .*{advice}"):
        setattr(animator, name, 2)


def test_a_subclass_of_animator_has_attributes_of_its_own(make):
    class Hero(tw.Animator):
        speed = 1

    hero = Hero(make(x=0), {"rest": {}})
    hero.speed, hero.mood, hero.time_scale = 2, "calm", 3
    assert (vars(hero), hero.time_scale) == ({"speed": 2, "mood": "calm"}, 3)
    del hero.speed
    assert hero.speed == 1
