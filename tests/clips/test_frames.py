import random

import pytest

import tweenery as tw


def shown(thing, steps, dt=0.1, start=0.05):
    """What shows in the middle of each tenth of a second."""
    tw.update(start)
    seen = [thing.image]
    for _ in range(steps - 1):
        tw.update(dt)
        seen.append(thing.image)
    return "".join(seen)


class Counting:
    def __init__(self):
        self.writes = []

    @property
    def image(self):
        return self.writes[-1] if self.writes else None

    @image.setter
    def image(self, value):
        self.writes.append(value)


@pytest.fixture
def sprite(make):
    return make(image="-")


@pytest.mark.parametrize(
    ("options", "expected", "total"),
    [
        ({}, "abcdddddddd", 0.4),
        ({"loops": 2}, "abcdabcdddd", 0.8),
        ({"loops": -1}, "abcdabcdabc", float("inf")),
        ({"loop_type": "yoyo"}, "abcdcbaaaaa", 0.7),
        ({"loop_type": "yoyo", "loops": 3}, "abcdcbabcdd", 1.0),
        ({"loop_type": "yoyo", "loops": -1}, "abcdcbabcdc", float("inf")),
        ({"loops": 2, "loop_delay": 0.2}, "abcdddabcdd", 1.0),
        ({"delay": 0.2}, "--abcdddddd", 0.6),
        ({"fill": "none"}, "abcd-------", 0.4),
    ],
)
def test_each_frame_gets_its_whole_time(sprite, options, expected, total):
    handle = tw.frames(sprite, "image", "abcd", fps=10, **options)
    assert handle.total_duration == pytest.approx(total)
    assert shown(sprite, 11) == expected


def test_a_frame_shows_from_its_first_instant_despite_rounding(sprite):
    tw.frames(sprite, "image", "abcd", fps=10, loops=-1, loop_type="yoyo")
    seen = []
    for _ in range(600):
        tw.update(1 / 60)
        seen.append(sprite.image)
    assert seen == ["abcdcb"[frame // 6 % 6] for frame in range(1, 601)]


@pytest.mark.parametrize("seed", range(30))
def test_uneven_frames_agree_with_a_list_that_is_written_out(sprite, seed):
    rng = random.Random(seed)
    names = "abcdef"[: rng.randint(1, 6)]
    ticks = [rng.randint(1, 5) for _ in names]
    legs, is_yoyo = rng.randint(1, 5), rng.random() < 0.7
    order = list(range(len(names)))
    for leg in range(1, legs):
        if is_yoyo and len(names) > 1:
            order += range(len(names) - 2, -1, -1) if leg % 2 else range(1, len(names))
        else:
            order += range(len(names))
    if is_yoyo and len(names) == 1:
        legs, order = 1, [0]
    heard = []
    handle = tw.frames(
        sprite,
        "image",
        names,
        durations=[tick / 10 for tick in ticks],
        loops=legs,
        loop_type="yoyo" if is_yoyo else "restart",
        events=dict(enumerate(names)),
        on_event=lambda name: heard.append((name, sprite.image)),
    )
    expected = "".join(names[index] * ticks[index] for index in order)
    assert shown(sprite, len(expected)) == expected
    assert not handle.done
    tw.update(0.05)
    assert handle.reason is tw.Reason.COMPLETED
    assert heard == [(names[index], names[index]) for index in order]


@pytest.mark.parametrize("values", [[[1, 2], [3, 4]], [(1, 2), (3, 4)], [10**30, 2.5], [len, None]])
def test_the_very_objects_show(make, values):
    thing = make(image=[0, 0])
    tw.frames(thing, "image", values, fps=1)
    for value in values:
        tw.update(0.6)
        assert thing.image is value


def test_a_picture_is_written_only_when_it_changes():
    sprite = Counting()
    tw.frames(sprite, "image", "abc", fps=10, loops=2)
    for _ in range(60):
        tw.update(1 / 60)
    assert sprite.writes == list("abcabc")


def test_frames_of_one_lane_leave_the_others(make):
    thing = make(pos=(1.0, 2.0))
    tw.frames(thing, "pos.y", [5, 6], fps=1)
    tw.update(1.5)
    assert thing.pos == (1, 6)


def test_frames_seek_and_reverse_as_a_step(sprite):
    line = tw.sequence(1, tw.frames(sprite, "image", "abc", fps=1), autoplay=False)
    seen = [line.seek(time) and sprite.image for time in (3.5, 1.5, 0.5, 2.5, 9)]
    assert seen == list("ca-bc")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"values": "ab"}, TypeError, "either fps"),
        ({"values": "ab", "fps": 1, "durations": 1}, TypeError, "either fps"),
        ({"values": [], "fps": 1}, ValueError, "1 to 100,000 frames"),
        ({"values": iter(int, 1), "fps": 1}, ValueError, "1 to 100,000 frames"),
        ({"values": {"a"}, "fps": 1}, TypeError, "in order"),
        ({"values": "ab", "fps": 0}, ValueError, "fps must be above 0"),
        ({"values": "ab", "fps": 1e-320}, ValueError, "finite"),
        ({"values": "ab", "durations": [1]}, ValueError, "2 frames need as many"),
        ({"values": "ab", "durations": [1, -1]}, ValueError, "above 0"),
        ({"values": "ab", "fps": 1, "events": {2: "x"}}, ValueError, "from 0 to 1"),
        ({"values": "ab", "fps": 1, "events": {"x": 1}}, TypeError, "frame number to name"),
        ({"values": "ab", "fps": 1, "ease": "quad"}, TypeError, "no option 'ease'"),
    ],
)
def test_bad_frames_are_refused(sprite, engine, arguments, error, message):
    with pytest.raises(error, match=message):
        tw.frames(sprite, "image", **arguments)
    assert not len(engine)


def test_assign_sets_any_value_and_goes_back(make):
    items, before = [1, 2], [3, 4]
    thing = make(visible=False, items=before, text="a", parent=None)
    values = {"visible": True, "items": items, "text": "b", "parent": thing, "x": None}
    line = tw.sequence(1, tw.assign(thing, values), 1, keep=True)
    assert line.duration == 2
    tw.update(0.9)
    assert thing.visible is False
    tw.update(0.1)
    assert all(getattr(thing, name) is value for name, value in values.items())
    line.reverse()
    tw.update(2)
    assert (thing.visible, thing.text, thing.parent, thing.x) == (False, "a", None, 0)
    assert thing.items is before


def test_assign_keeps_the_type_that_a_value_stands_for(make):
    pygame = pytest.importorskip("pygame")
    thing = make(pos=pygame.Vector2(), tint=pygame.Color("black"))
    tw.assign(thing, {"pos": (1, 2), "tint": "red"})
    tw.update(0)
    assert (type(thing.pos), thing.pos) == (pygame.Vector2, (1, 2))
    assert (type(thing.tint), thing.tint) == (pygame.Color, (255, 0, 0))


def test_assign_replaces_a_tween_and_takes_an_offset_on_top(thing):
    older = tw.to(thing, {"x": 100}, 10)
    tw.by(thing, {"y": 10}, 1, loop_type="yoyo", loops=-1)
    tw.punch(thing, {"z": 5}, 1)
    tw.update(0.5)
    tw.assign(thing, {"x": 7, "z": 3})
    tw.update(1)
    assert (thing.x, thing.z, older.reason) == (7, 3, tw.Reason.REPLACED)


def test_a_tween_after_an_assign_starts_from_it(thing):
    line = tw.sequence(tw.assign(thing, {"x": 10}), tw.to(thing, {"x": 20}, 1), loops=2)
    seen = [tw.update(0.5) or thing.x for _ in range(4)]
    assert seen == [15, 10, 15, 20]
    assert line.done


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("way", ["alone", "step", "state", "backward"])
def test_a_loop_delay_lengthens_the_turning_frames_of_a_yoyo(sprite, seed, way):
    rng, heard = random.Random(seed), []
    names = "abcde"[: rng.randint(2, 5)]
    ticks = [rng.choice([1, 1, 2, 9]) for _ in names]
    legs, gap = rng.randint(2, 5), rng.randint(1, 4)
    is_endless = way != "backward" and rng.random() < 0.3
    order, expected = [0], names[0] * ticks[0]
    for leg in range(legs):
        sweep = range(len(names) - 2, -1, -1) if leg % 2 else range(1, len(names))
        order += sweep
        expected += "".join(names[index] * ticks[index] for index in sweep)
        expected += expected[-1] * (gap if leg + 1 < legs else 0)
    clip = tw.Clip.frames(
        "image",
        names,
        durations=[tick / 10 for tick in ticks],
        loops=-1 if is_endless else legs,
        loop_type="yoyo",
        loop_delay=gap / 10,
        events=dict(enumerate(names)),
    )

    def hear(name):
        heard.append((name, sprite.image))

    if way == "state":
        handle = tw.Animator(sprite, {"sway": clip}, on_event=hear).play("sway")
    else:
        handle = clip.play(sprite, hear, time_scale=-1 if way == "backward" else 1)
    if way == "step":
        tw.sequence(handle)
    if way == "backward":
        expected = expected[::-1]
    assert is_endless or handle.total_duration == pytest.approx(len(expected) / 10)
    assert shown(sprite, len(expected)) == expected
    if way == "backward":
        tw.update(0.1)
        assert [name for name, _ in heard] == [names[index] for index in reversed(order)]
    else:
        assert heard == [(names[index], names[index]) for index in order]
