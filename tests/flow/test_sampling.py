import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw


def test_it_shows_each_frame_up_to_the_very_end_every_time(thing):
    show = tw.sequence(tw.to(thing, {"x": 8}, 0.5), tw.to(thing, {"x": 0}, 0.125))
    frames = tw.sample(show, fps=4)
    tw.update(10)
    for _ in range(2):
        assert [(seconds, thing.x) for seconds in frames] == [
            (0, 0),
            (0.25, 4),
            (0.5, 8),
            (0.625, 0),
        ]
    assert (len(frames), show.state) == (4, tw.State.PAUSED)


@given(st.sampled_from([8, 24, 30, 60]), st.lists(st.integers(1, 9), min_size=1, max_size=4))
def test_the_frames_are_those_that_playing_shows(fps, lengths):
    def build(values):
        steps = [
            tw.to(values, {"x": index % 2 * 9 + 1}, frames / fps, ease="back.out", engine=engine)
            for index, frames in enumerate(lengths)
        ]
        return tw.sequence(*steps, loop_type="yoyo", engine=engine)

    engine, sampled, played = tw.Engine(), {"x": 0.0}, {"x": 0.0}
    frames, playing = tw.sample(build(sampled), fps), build(played)
    assert len(frames) == 2 * sum(lengths) + 1
    for _ in frames:
        assert sampled["x"] == pytest.approx(played["x"], abs=1e-9)
        engine.update(1 / fps)
    assert playing.done


@pytest.mark.parametrize(
    ("options", "duration", "expected"),
    [
        ({"time_scale": 2}, None, [0, 4, 8]),
        ({"time_scale": -2}, None, [8, 4, 0]),
        ({"loops": -1, "loop_type": "incremental"}, 1.25, [0, 2, 4, 6, 8, 10]),
        ({"delay": 0.25}, 0.5, [0, 0, 2]),
        ({"time_scale": 4}, 0.5, [0, 8, 8]),
        ({}, 0, [0]),
    ],
)
def test_speed_delay_and_duration_count(thing, options, duration, expected):
    move = tw.to(thing, {"x": 8}, 1, **options)
    assert [thing.x for _ in tw.sample(move, 4, duration)] == expected


def test_it_fires_no_events(thing):
    calls = []
    show = tw.sequence(tw.to(thing, {"x": 8}, 1, on_complete=lambda: calls.append(1)), calls.clear)
    calls.append(0)
    assert (len(list(tw.sample(show, 2))), calls) == (3, [0])


@pytest.mark.parametrize(
    ("options", "arguments", "message"),
    [
        ({"loops": -1}, {}, "endless; give duration="),
        ({"time_scale": 0}, {}, "endless; give duration="),
        ({}, {"fps": 0}, "fps must be above 0"),
        ({}, {"fps": math.nan}, "fps"),
        ({}, {"duration": -1}, "duration at least 0"),
        ({}, {"duration": 1e9}, "over 1,000,000 frames"),
    ],
)
def test_bad_arguments_leave_the_handle_playing(thing, options, arguments, message):
    move = tw.to(thing, {"x": 1}, 1, **options)
    with pytest.raises(ValueError, match=message):
        tw.sample(move, **arguments)
    assert move.state is tw.State.PLAYING


def test_what_has_no_playhead_of_its_own_is_refused(thing):
    async def script():
        await tw.wait(1)

    show = tw.sequence(step := tw.to(thing, {"x": 1}, 1))
    for handle, message in [(step, "on the container"), (tw.spawn(script()), "cannot seek")]:
        with pytest.raises(RuntimeError, match=message):
            tw.sample(handle, duration=1)
    with pytest.raises(TypeError, match="expected a timeline or a tween"):
        tw.sample([show])
    with pytest.raises(ValueError, match="keep=True"):
        tw.sample(show.kill())


def test_a_kill_half_way_is_not_rendered_as_still_frames(thing):
    move = tw.to(thing, {"x": 1}, 1)
    frames = iter(tw.sample(move))
    next(frames)
    move.kill()
    with pytest.raises(RuntimeError, match="killed before frame 1 of 31"):
        next(frames)
