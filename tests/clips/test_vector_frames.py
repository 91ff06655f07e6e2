"""Frames that are mutable vectors show as the very objects, and no tween changes them."""

import weakref

import pytest

import tweenery as tw

Vector2 = pytest.importorskip("pygame").Vector2

RIVALS = {
    "to": lambda thing: tw.to(thing, {"pos[0]": 50}, 0.7),
    "later": lambda thing: tw.to(thing, {"pos[0]": 50}, 0.7, delay=0.4),
    "beside": lambda thing: tw.to(thing, {"pos[0]": 50}, 0.7, replace=False),
    "from_": lambda thing: tw.from_(thing, {"pos[0]": 50}, 0.7),
    "yoyo": lambda thing: tw.to(thing, {"pos[0]": 50}, 0.4, loop_type="yoyo"),
    "by": lambda thing: tw.by(thing, {"pos[0]": 50}, 0.7),
    "shake": lambda thing: tw.shake(thing, {"pos[1]": 5}, 0.7),
    "step": lambda thing: tw.sequence(0.4, tw.to(thing, {"pos[0]": 50}, 0.7)),
    "follow": lambda thing: tw.follow(thing, "pos[0]", lambda: 50),
}
PLAYERS = {
    "alone": lambda clip, thing: clip.play(thing),
    "step": lambda clip, thing: tw.sequence(clip.play(thing)),
    "state": lambda clip, thing: tw.Animator(thing, {"hop": clip}).play("hop"),
}


def run(seconds):
    for _ in range(round(seconds * 10)):
        tw.update(0.1)


@pytest.mark.parametrize("kind", [Vector2, list])
@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("when", [-0.2, 0.3, 2])
def test_no_tween_of_a_lane_changes_a_frame(make, kind, rival, player, when):
    frames = [kind((n, n)) for n in (1.0, 2.0, 3.0)]
    clip = tw.Clip.frames("pos", frames, fps=2)
    thing, twin = make(pos=kind((0.0, 0.0))), make(pos=kind((0.0, 0.0)))
    if when < 0:
        RIVALS[rival](thing)
        run(-when)
    for each in (thing, twin):
        PLAYERS[player](clip, each)
    if when > 0:
        run(when)
        RIVALS[rival](thing)
    run(2)
    assert [tuple(frame) for frame in frames] == [(1, 1), (2, 2), (3, 3)]
    assert twin.pos is frames[2]


@pytest.mark.parametrize("player", PLAYERS)
def test_a_tween_takes_its_lane_and_the_frames_go_on_in_the_others(make, player):
    frames = [Vector2(1, 1), Vector2(2, 2)]
    clip, things = tw.Clip.frames("pos", frames, fps=2), [make(pos=Vector2()) for _ in range(2)]
    for thing in things:
        PLAYERS[player](clip, thing)
    run(0.1)
    assert all(thing.pos is frames[0] for thing in things)
    for thing, end in zip(things, (11, 21), strict=True):
        tw.to(thing, {"pos.x": end}, 1)
    tw.update(0.5)
    assert [thing.pos for thing in things] == [(6, 2), (11, 2)]


def test_a_later_step_leaves_the_last_frame_as_it_is(make):
    thing, frames = make(pos=Vector2()), [Vector2(1, 1), Vector2(2, 2)]
    tw.sequence(tw.frames(thing, "pos", frames, fps=2), tw.to(thing, {"pos.x": 9}, 1), loops=2)
    run(3.5)
    assert (thing.pos, frames) == ((5.5, 2), [(1, 1), (2, 2)])


def test_frames_that_nothing_holds_are_freed(make):
    class Point(Vector2):
        pass

    references = []
    for _ in range(3000):
        frame = Point(1, 1)
        references.append(weakref.ref(frame))
        tw.frames(make(pos=Point()), "pos", [frame], fps=1).kill()
    assert references[0]() is None


def test_a_vector_that_was_a_target_does_not_draw_poses_into_a_frame(make):
    thing, frame = make(pos=Vector2()), Vector2(1, 1)
    states = {"hop": tw.Clip.frames("pos", [frame], fps=2), "far": {"pos": (8, 9)}}
    animator = tw.Animator(thing, states)
    animator.play("far")
    tw.to(thing.pos, {"x": 5}, 0.1)
    for name, shown in [("far", (8, 9)), ("hop", (1, 1)), ("far", (8, 9))]:
        animator.play(name)
        run(0.3)
        assert (thing.pos, frame) == (shown, (1, 1))
