"""to, from_, value, and the options that shape one tween."""

import pygame
import pytest

import tweenery as tw
from tweenery import CURRENT, Reason


def samples(read, *frames):
    seen = []
    for dt in frames:
        tw.update(dt)
        seen.append(read())
    return seen


@pytest.mark.parametrize(("capture", "x"), [("start", 60), ("play", 55)])
def test_capture_reads_when_the_delay_ends_or_at_play(thing, capture, x):
    tween = tw.to(thing, {"x": 100}, 1, delay=1, autoplay=False, capture=capture)
    thing.x = 10.0
    tween.play()
    thing.x = 20.0
    tw.update(1.5)
    assert thing.x == x


def test_a_pinned_start_applies_only_to_its_property(make):
    thing = make(y=4.0)
    tw.to(thing, {"x": 8, "y": 8}, 1, start={"x": -8})
    tw.update(0.5)
    assert (thing.x, thing.y) == (0, 6)


@pytest.mark.parametrize(
    ("fill", "expected"),
    [
        ("forwards", [7, 30, 40]),
        ("none", [7, 30, 7]),
        ("backwards", [20, 30, 7]),
        ("both", [20, 30, 40]),
    ],
)
def test_fill_is_as_in_css(make, fill, expected):
    thing = make(x=7.0)
    tw.to(thing, {"x": 40}, 1, start={"x": 20}, delay=1, fill=fill)
    assert samples(lambda: thing.x, 0.5, 1, 1) == expected


@pytest.mark.parametrize("call", [tw.to, tw.by])
def test_a_kill_restores_nothing(thing, call):
    tween = call(thing, {"x": 8}, 1, fill="none")
    tw.update(0.5)
    tween.kill()
    assert thing.x == 4


@pytest.mark.parametrize("call", [tw.to, tw.by])
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"loops": 0}, [6, 8, 8, 8]),
        ({"loops": 3}, [6, 4, 2, 8]),
        ({"loop_type": "yoyo"}, [6, 4, 0, 0]),
        ({"loop_type": "yoyo", "loops": 1}, [6, 8, 8, 8]),
        ({"loop_type": "yoyo", "loops": 3}, [6, 4, 2, 8]),
        ({"loop_type": "incremental", "loops": 3}, [6, 12, 18, 24]),
        ({"loops": 2, "loop_delay": 1}, [6, 8, 2, 8]),
        ({"loops": 2, "fill": "none"}, [6, 4, 0, 0]),
    ],
    ids=str,
)
def test_loops(thing, call, options, expected):
    call(thing, {"x": 8}, 1, **options)
    assert samples(lambda: thing.x, 0.75, 0.75, 0.75, 0.75) == expected


def test_an_even_yoyo_ends_on_the_start_value_itself(make):
    thing = make(x=0.1, pos=(0.1, 0.7))
    tw.to(thing, {"x": 1e9 / 7, "pos": (1e9 / 3, 0.3)}, 1, loops=4, loop_type="yoyo")
    assert samples(lambda: (thing.x, thing.pos), 0.3, 9)[-1] == (0.1, (0.1, 0.7))


def test_the_last_write_is_the_end_whatever_the_ease(thing):
    tw.to(thing, {"x": 8}, 1, ease=lambda t: t / 2)
    assert samples(lambda: thing.x, 0.5, 0.5) == [2, 8]


def test_zero_duration_ends_on_the_first_update_after_the_delay(thing):
    tw.to(thing, {"x": 8}, 0, delay=1)
    assert samples(lambda: thing.x, 0.5, 0.5) == [0, 8]


def test_a_frame_across_a_billion_loops_is_quick(thing):
    tween = tw.to(thing, {"x": 8}, 1, loops=-1)
    tw.update(1e9 + 0.5)
    assert (thing.x, tween.completed_loops) == (4, 10**9)


def test_thirty_frames_finish_half_a_second_after_a_week(thing):
    tw.every(1e5)
    tw.update(7 * 86400 + 0.123)
    handles = [tw.to(thing, {"x": 8}, 0.25, delay=0.25), tw.after(0.5), tw.sequence(0.2, 0.3)]
    done = samples(lambda: [each.done for each in handles], *[1 / 60] * 30)
    assert done[-2:] == [[False] * 3, [True] * 3]


@pytest.mark.parametrize("how", ["plain", "delayed", "step", "created"])
def test_from_reads_its_end_and_shows_its_start_at_the_call(make, how):
    thing = make(x=8.0)
    tween = tw.from_(thing, {"x": 0}, 1, delay=float(how == "delayed"), autoplay=how != "created")
    assert thing.x == 0
    if how == "step":
        tw.sequence(1, tween)
    if how != "plain":
        assert samples(lambda: thing.x, 0.5, 0.5) == [0, 0]
    tween.play()
    assert samples(lambda: thing.x, 0.25, 1) == [2, 8]


def test_value_passes_each_value_on_and_keeps_the_last():
    seen = []
    tween = tw.value(0, 8, 1, seen.append)
    assert (tween.value, tween.target) == (0, None)
    assert samples(lambda: tween.value, 0.25, 0.25, 1) == seen == [2, 4, 8]


def test_value_passes_on_what_a_seek_or_a_fill_shows():
    seen = []
    tw.value(0, 8, 1, seen.append, fill="none").seek(0.5).complete()
    assert seen == [4, 8, 0]


def test_values_do_not_replace_each_other():
    tweens = [tw.value(0, 8, 1), tw.value(0, 4, 1)]
    tw.update(0.5)
    assert [each.value for each in tweens] == [4, 2]


def test_a_raising_on_value_is_a_callback_and_the_tween_goes_on(errors):
    tween = tw.value(0, 8, 1, lambda value: 1 / (value - 4))
    samples(int, 0.5, 0.5)
    assert (tween.reason, len(errors)) == (Reason.COMPLETED, 1)


def test_current_stands_for_the_value_it_has_then(make):
    thing = make(x=1.0, y=1.0)
    tw.to(thing, {"x": CURRENT, "y": 0}, 1, start={"x": 0, "y": CURRENT}, delay=1)
    thing.x = thing.y = 8.0
    tw.update(1.25)
    assert (thing.x, thing.y) == (2, 6)


def test_factor_and_delta_adjust_times(thing):
    factor, delta = {"duration": 2, "delay": 3}, {"duration": 1, "delay": -1}
    tween = tw.to(thing, {"x": 8}, 0.5, delay=1, factor=factor, delta=delta, keep=True)
    for _ in range(2):
        assert (tween.total_duration, samples(lambda: thing.x, 3, 1)) == (4, [4, 8])
        tween.restart()


@pytest.mark.parametrize(
    ("start", "factor", "delta", "end"),
    [
        (2.0, 3, 1, 7.0),
        ((1.0, 2.0), 2, (1, 0), (3.0, 4.0)),
        ((1.0, 2.0), (2, 3), 1, (3.0, 7.0)),
        (pygame.Vector2(1, 2), 2, (1, 0), pygame.Vector2(3, 4)),
        (pygame.Color(10, 200, 0, 100), 2, (1, 0, 0, 0), pygame.Color(21, 255, 0, 200)),
        (pygame.Rect(1, 2, 3, 4), 1.5, (1, 0, 0, 0), pygame.Rect(3, 3, 5, 6)),
    ],
    ids=str,
)
def test_an_end_becomes_factor_times_value_plus_delta(make, start, factor, delta, end):
    thing = make(v=start)
    tween = tw.to(thing, {"v": CURRENT}, factor={"to": factor}, delta={"to": delta}, keep=True)
    for _ in range(2):
        tween.restart().complete()
        assert thing.v == end


def test_factor_and_delta_adjust_starts_and_offsets(make):
    thing = make(x=2.0, y=2.0)
    tw.to(thing, {"x": 0}, 1, factor={"start": 3}, delta={"start": 2})
    tw.by(thing, {"y": 2, "z": 2}, 1, factor={"by": {"y": 3}}, delta={"by": 2})
    tw.update(0.5)
    assert (thing.x, thing.y, thing.z) == (4, 6, 2)


def test_a_factor_for_something_the_tween_lacks_is_refused(thing):
    with pytest.raises(ValueError, match="by"):
        tw.to(thing, {"x": 8}, factor={"by": 2})


def test_a_start_that_is_set_back_to_current_is_read_when_it_starts(thing):
    slide = tw.to(thing, {"x": 100}, 1, ease="linear", delay=1, start={"x": 50})
    slide.set(start={"x": tw.CURRENT})
    thing.x = 20.0
    tw.update(1.5)
    assert thing.x == 60
