"""An array tween among other handles: sharing memory, containers, owners and endings."""

import gc
import weakref
from array import array

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw
from tweenery import Reason


def test_a_newer_tween_of_the_same_memory_replaces_the_older():
    buffer = array("d", [0, 0])
    older = tw.array(buffer, 8, 1)
    tw.update(0.5)
    tw.array(np.frombuffer(buffer)[::-1], [0, 2], 1)
    tw.update(0.5)
    assert (older.reason, list(buffer)) == (Reason.REPLACED, [3, 2])


@pytest.mark.parametrize("frames", [1, 3, 8])
def test_a_delayed_one_takes_over_at_its_own_instant(frames):
    buffer = np.zeros(2)
    tw.array(buffer, 8, 2, delay=[0, 0.25])
    tw.array(buffer, 0, 1, delay=0.5)
    for _ in range(frames):
        tw.update(1 / frames)
    assert buffer == pytest.approx([1, 0.5])


def test_an_older_one_that_is_still_delayed_is_replaced_too():
    buffer = np.zeros(2)
    older = tw.array(buffer, 8, 1, delay=5)
    tw.array(buffer, 1, 1)
    tw.update(9)
    assert (older.reason, buffer.tolist()) == (Reason.REPLACED, [1, 1])


views = st.tuples(
    st.builds(slice, st.integers(0, 3), st.none(), st.sampled_from([1, 2, -1])),
    st.builds(slice, st.integers(0, 4), st.none(), st.sampled_from([1, 3, -2])),
)


@given(st.lists(views, min_size=2, max_size=4))
def test_each_item_goes_to_the_newest_tween_that_covers_it(indices):
    engine = tw.Engine(on_error="raise")
    buffer, winner = np.zeros((4, 5)), np.zeros((4, 5))
    handles = {}
    for number, index in enumerate(indices, 1):
        # The older ones end later, and so would have the last word.
        handles[number] = tw.array(buffer[index], number, 9 - number, engine=engine)
        winner[index] = number
    for _ in range(9):
        engine.update(1)
    assert np.array_equal(buffer, winner)
    for number, handle in handles.items():
        assert handle.reason is (Reason.COMPLETED if number in winner else Reason.REPLACED)


def test_the_fields_of_a_record_are_separate_and_its_bytes_cover_them():
    points = np.zeros(3, [("tag", "u1"), ("x", "f8")])
    fields = [tw.array(points["tag"], 10, 1), tw.array(points["x"], 4, 1)]
    tw.update(0.5)
    assert points.tolist() == [(5, 2)] * 3
    tw.array(points.view("u1"), 0, 0)
    tw.update(0.1)
    assert [field.reason for field in fields] == [Reason.REPLACED] * 2


def test_replace_false_lets_the_older_go_on():
    buffer = np.zeros(1)
    older = tw.array(buffer, 8, 2)
    tw.array(buffer, -2, 1, replace=False)
    tw.update(0.5)
    assert buffer[0] == -1
    tw.update(2)
    assert (older.reason, buffer[0]) == (Reason.COMPLETED, 8)


def test_kept_tweens_take_turns():
    buffer = np.zeros(2)
    grow = tw.array(buffer, 4, 1, start=0, autoplay=False)
    shrink = tw.array(buffer, 0, 1, start=4, autoplay=False)
    for winner, loser, shown in [(grow, shrink, 1), (shrink, grow, 3), (grow, shrink, 1)]:
        winner.restart()
        tw.update(0.25)
        assert buffer.tolist() == [shown, shown]
        assert loser.state is not tw.State.PLAYING


@pytest.mark.parametrize(
    "flash",
    [
        {"end": 255, "loop_type": "yoyo"},
        {"end": 255, "fill": "none"},
        {"end": tw.CURRENT, "start": 255},
        {"end": tw.CURRENT, "start": 255, "fill": "both"},
    ],
)
def test_a_retriggered_flash_rests_on_the_true_colours(flash):
    strip = bytearray([10, 20, 30])
    for _ in range(3):
        tw.array(strip, duration=1, delay=[0, 0.1, 0.2], **flash)
        tw.update(0.6)
        assert min(strip) > 30
    tw.update(9)
    assert list(strip) == [10, 20, 30]


@pytest.mark.parametrize(("capture", "halfway"), [("start", 6), ("play", 4)])
def test_when_the_start_is_read(capture, halfway):
    buffer = np.zeros(1)
    tw.array(buffer, 8, 1, delay=1, capture=capture)
    buffer[0] = 4
    tw.update(1.5)
    assert buffer[0] == halfway


def test_calls_by_target_find_the_buffer_and_its_views(engine):
    grid, data = np.zeros((3, 2)), bytearray(4)
    left, right = tw.array(grid[:, 0], 1), tw.array(grid[:, 1], 1)
    part = tw.array(memoryview(data)[1:], 1)
    tw.kill(grid[:, 0])
    assert (left.done, engine.tweens_of(grid)) == (True, [right])
    tw.kill(grid, complete=True)
    tw.kill(data)
    assert (grid.tolist(), part.reason) == ([[0, 1]] * 3, Reason.KILLED)
    assert not engine._runtime.roster.count
    assert not engine._runtime.roster.resting()
    assert engine._runtime.channels.is_empty()


def test_steps_of_a_container_follow_each_other_both_ways():
    buffer = np.zeros(2)
    steps = tw.array(buffer, 4, 1, delay=[0, 1]), tw.array(buffer, [0, 8], 2)
    sequence = tw.sequence(*steps, loop_type="yoyo")
    seen = []
    for _ in range(8):
        tw.update(1)
        seen.append(buffer.tolist())
    assert seen == [[4, 0], [4, 4], [2, 6], [0, 8], [2, 6], [4, 4], [4, 0], [0, 0]]
    assert sequence.reason is Reason.COMPLETED


def test_a_timeline_loops_and_seeks():
    buffer = np.zeros(2)
    line = (
        tw.timeline(loops=-1).add(tw.array(buffer, 4, 1, delay=[0, 1])).add(tw.array(buffer, 8, 1))
    )
    for time, expected in [(2.5, [6, 6]), (0.5, [2, 0]), (301.5, [4, 2])]:
        line.seek(time)
        assert buffer.tolist() == expected


def test_a_step_replaces_a_free_tween_when_its_turn_comes():
    buffer = np.zeros(1)
    tw.sequence(1, tw.array(buffer, 0, 1))
    free = tw.array(buffer, 8, 4)
    tw.update(1.5)
    assert (free.reason, buffer[0]) == (Reason.REPLACED, 1)


def test_a_coroutine_awaits_the_last_row():
    buffer, seen = np.zeros(2), []

    async def script():
        seen.append((await tw.array(buffer, 1, 1, delay=[0, 1]), buffer.tolist()))

    tw.spawn(script())
    for _ in range(4):
        tw.update(1)
    assert seen == [(Reason.COMPLETED, [1, 1])]


def test_reduced_motion_goes_to_the_end_and_rests_what_is_endless(engine):
    once, endless = np.zeros(2), np.zeros(2)
    tw.array(endless, 1, 1, delay=[0, 0.1], loops=-1)
    tw.update(0.5)
    engine.reduced_motion = True
    tw.array(once, 1, 1, delay=[1, 2])
    tw.update(0.01)
    assert (once.tolist(), endless.tolist()) == ([1, 1], [0, 0])


def test_it_ends_with_its_owner(make):
    owner = make()
    handle = tw.array(np.zeros(2), 1, 1, owner=owner)
    del owner
    tw.update(0.1)
    assert handle.reason is Reason.OWNER_GONE


def test_an_endless_one_ends_with_its_array_but_not_with_a_view():
    buffer, data = np.zeros(2), bytearray(2)
    handle = tw.array(buffer, 1, 1, loops=-1)
    tw.array(memoryview(data)[1:], 100, 1, loops=-1)
    tw.update(0.25)
    assert buffer[0] == 0.25
    del buffer
    gc.collect()
    tw.update(0.25)
    assert (handle.reason, list(data)) == (Reason.OWNER_GONE, [0, 50])


@pytest.mark.parametrize("keep", [False, True])
@pytest.mark.parametrize("end", [lambda h: tw.update(9), tw.Handle.kill, tw.Handle.complete])
def test_a_buffer_cannot_be_resized_until_its_tween_has_ended(end, keep):
    data = bytearray(2)
    handle = tw.array(data, 9, 1, keep=keep)
    tw.update(0.5)
    with pytest.raises(BufferError):
        data.extend(bytes(1000))
    end(handle)
    data.extend(bytes(1000))
    assert len(data) == 1002


def test_a_finished_step_releases_its_buffer():
    data = bytearray(1)
    tw.sequence(tw.array(data, 9, 1, on_complete=lambda: data.append(1)), 5)
    tw.update(2)
    assert list(data) == [9, 1]


@pytest.mark.parametrize("loops", [1, -1])
@pytest.mark.parametrize("view", [lambda whole: whole, lambda whole: whole[::2]])
def test_numpy_cannot_be_forced_to_free_the_memory(view, loops):
    buffer = np.zeros(100)
    tw.array(view(buffer), 1, 1, loops=loops)
    with pytest.raises(ValueError, match="cannot resize"):
        buffer.resize(10**6, refcheck=False)


def test_a_buffer_resized_between_playbacks_fails_the_next(errors):
    data = bytearray(5000)
    handle = tw.array(data, 9, 1, keep=True).complete()
    del data[1:]
    handle.restart()
    tw.update(0.5)
    assert (handle.reason, list(data)) == (Reason.FAILED, [9])
    assert "changed from (5000,)" in str(errors[0])


def test_a_buffer_resized_under_an_endless_tween_fails_it(errors):
    data = array("d", [0] * 5000)
    handle = tw.array(data, 9, 1, loops=-1)
    tw.update(0.5)
    del data[1:]
    tw.update(0.1)
    assert (handle.reason, type(errors[0])) == (Reason.FAILED, BufferError)


def test_a_buffer_that_has_moved_is_followed():
    data = bytearray(2)
    handle = tw.array(data, 8, 1, autoplay=False)
    data.extend(bytes(100_000))
    del data[:-2]
    handle.play()
    tw.update(0.5)
    assert list(data) == [4, 4]


def test_a_killed_tween_holds_nothing():
    buffer = np.zeros(2)
    handle, reference = tw.array(buffer, 1, start=buffer).kill(), weakref.ref(buffer)
    del buffer
    assert reference() is None
    assert "killed" in repr(handle.set(start=1).restart().seek(1))


def test_nan_written_during_the_delay_fails_it(errors):
    buffer = np.zeros(2)
    handle = tw.array(buffer, 1, 1, delay=1)
    buffer[1] = np.nan
    tw.update(1.5)
    assert (handle.reason, buffer[0]) == (Reason.FAILED, 0)
    assert "nan at flat index 1" in str(errors[0])


def test_an_ease_that_raises_fails_it_and_frees_the_buffer(errors):
    data = bytearray(2)
    handle = tw.array(data, 9, 1, delay=[0, 0.1], ease=lambda t: 1 / 0)
    tw.update(0.5)
    data.clear()
    assert (handle.reason, type(errors[0])) == (Reason.FAILED, ZeroDivisionError)


@pytest.mark.parametrize(
    "meddle",
    [
        tw.Handle.kill,
        tw.Handle.complete,
        tw.Handle.restart,
        lambda handle: handle.set(duration=2, ease="sine.in", fill="none"),
    ],
)
def test_an_ease_may_use_the_controls_in_the_middle_of_a_write(meddle):
    data, pending = bytearray(600), [meddle]

    def ease(t):
        if pending:
            pending.pop()(handle)
            with pytest.raises(BufferError):
                data.clear()
        return t

    handle = tw.array(data, 200, np.linspace(1, 2, 600), ease=ease)
    tw.update(0.5)
    tw.update(9)
    assert handle.done
    assert not pending
