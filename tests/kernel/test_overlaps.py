"""What a property shows when steps overlap, and when a start is shown ahead of its turn."""

import gc
import tracemalloc
from array import array
from types import SimpleNamespace

import pytest
from pytest import approx

import tweenery as tw
from tweenery import CURRENT, Reason

LINEAR = {"ease": "linear"}


class Attribute:
    def __init__(self):
        self.x = 0.0

    def to(self, end, seconds, **options):
        return tw.to(self, {"x": end}, seconds, **LINEAR, **options)


class Buffer:
    def __init__(self):
        self.items = array("d", [0, 0])

    @property
    def x(self):
        return self.items[1]

    def to(self, end, seconds, **options):
        return tw.array(self.items, end, seconds, **LINEAR, **options)


@pytest.fixture(params=[Attribute, Buffer])
def cell(request):
    return request.param


def quarters(box, count):
    """Its `x` after each of so many quarters of a second."""
    seen = []
    for _ in range(count):
        tw.update(0.25)
        seen.append(box.x)
    return seen


def test_overlapping_steps_of_a_yoyo_container_do_not_jump(cell):
    box = cell()
    tw.timeline(loop_type="yoyo").add(box.to(100, 1)).add(box.to(200, 1), "-=0.5")
    assert quarters(box, 6) == approx([25, 50, 87.5, 125, 162.5, 200])


@pytest.mark.parametrize("returning", [{"fill": "none"}, {"loop_type": "yoyo"}], ids=str)
def test_a_step_starts_from_what_a_sibling_that_returns_is_showing(cell, returning):
    box = cell()
    tw.parallel(box.to(100, 1, **returning), box.to(200, 1, delay=0.5))
    assert quarters(box, 4) == approx([25, 50, 87.5, 125])


def test_a_tween_takes_its_property_from_an_older_waiting_step_of_the_same_frame():
    box = Attribute()
    tw.sequence(1, tw.from_(box, {"x": -50}, 1))
    newer = box.to(100, 0.5)
    assert quarters(box, 2) == approx([25, 100])
    assert newer.reason is Reason.COMPLETED


def test_a_tween_made_just_after_a_stagger_moves_a_target_that_waits():
    first, second = Attribute(), Attribute()
    tw.stagger(tw.Definition(start={"x": -50}, duration=0.5), [first, second], 1)
    second.to(100, 0.5)
    assert quarters(second, 2) == approx([25, 100])


@pytest.mark.parametrize("fill", ["both", "backwards"])
def test_a_tween_filled_backwards_shows_the_start_that_it_found_during_its_delay(cell, fill):
    box = cell()
    box.to(100, 1)
    tw.update(0.25)
    box.to(200, 1, delay=0.5, fill=fill)
    assert quarters(box, 3) == approx([25, 25, 68.75])


def test_from_sets_out_from_its_values_when_it_replaces_a_by():
    box = Attribute()
    tw.by(box, {"x": 100}, 1, **LINEAR)
    tw.update(0.5)
    tw.from_(box, {"x": -100}, 1, **LINEAR)
    tw.update(1e-6)
    assert box.x == approx(-100, abs=0.01)


def test_from_inherits_the_home_of_a_yoyo_by():
    box = Attribute()
    tw.by(box, {"x": 100}, 1, loop_type="yoyo", **LINEAR)
    tw.update(0.5)
    tw.from_(box, {"x": -100}, 1)
    assert quarters(box, 12)[-1] == approx(0)


def test_a_yoyo_by_leaves_no_trace_under_a_from_step_that_waits():
    box = Attribute()
    tw.sequence(1, tw.from_(box, {"x": -100}, 1))
    tw.update(0.5)
    tw.by(box, {"x": 10}, 1, loop_type="yoyo", **LINEAR)
    assert quarters(box, 12)[-1] == approx(0)


def test_a_seek_back_does_not_show_the_start_of_a_later_step_on_part_of_an_array():
    np = pytest.importorskip("numpy")
    items = np.zeros(2)
    later = tw.array(items[:1], 0, 1, start=-100, fill="both")
    line = tw.sequence(tw.array(items, 100, 1), 1, later, keep=True)
    line.seek(3)
    line.seek(1.5)
    assert list(items) == [100, 100]


def test_a_seek_back_before_steps_on_overlapping_views_shows_what_they_found():
    np = pytest.importorskip("numpy")
    items = np.zeros(3)
    tail = tw.array(items[1:], 100, 1, delay=[0.25, 0.5])
    head = tw.array(items[:2], 50, 0.5, fill="backwards")
    line = tw.parallel(tail, head, delay=1, keep=True)
    line.seek(3)
    line.seek(0.5)
    assert list(items) == [0, 0, 0]


def test_a_seek_back_gives_what_play_gave_for_a_yoyo_over_part_of_an_array():
    np = pytest.importorskip("numpy")
    items = np.zeros(2)
    line = tw.timeline(keep=True).add(tw.array(items[1:], 100, 1, loops=3, **LINEAR))
    line.add(tw.array(items, -50, 0.75, loop_type="yoyo", **LINEAR), 0.75)
    tw.update(1.9)
    played = list(items)
    line.seek(3)
    line.seek(1.9)
    assert list(items) == approx(played)


def test_keyframes_end_alike_whether_they_or_their_container_is_the_yoyo():
    alone, step = Attribute(), Attribute()
    keys = {"x": [50, 100, CURRENT]}
    tw.keyframes(alone, keys, 1, loop_type="yoyo")
    tw.parallel(tw.keyframes(step, keys, 1), loop_type="yoyo")
    tw.update(3)
    assert step.x == alone.x


def test_an_endless_container_whose_target_is_collected_leaves_no_cycles():
    gc.collect()
    gc.disable()
    try:
        box = Attribute()
        tw.sequence(box.to(1, 0.1), tw.shake(box, {"x": 1}, 0.1), loops=-1)
        tw.update(0.05)
        del box
        tw.update(1)
        assert len(tw.default_engine()) == 0
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_flash_over_a_flash_on_another_view_rests_where_the_first_set_out():
    np = pytest.importorskip("numpy")
    items = np.zeros(4)
    tw.array(items[:2], 10, 0.2, loop_type="yoyo")
    tw.update(0.1)
    tw.array(items, 10, 0.2, loop_type="yoyo")
    tw.update(0.1)
    assert list(items) == approx([7.5, 7.5, 5, 5])
    tw.update(1)
    assert list(items) == [0, 0, 0, 0]


def test_a_spring_regains_a_whole_property_when_it_is_retargeted():
    point = {"x": 0.0, "y": 0.0}
    spring = tw.spring(point, {"x": 1, "y": 1}, 3)
    tw.update(0.1)
    tw.to(point, {"y": -5}, 0.2)
    tw.update(0.5)
    spring.retarget({"y": 7})
    tw.update(1e-6)
    assert point["y"] == approx(-5, abs=1e-3)
    tw.update(20)
    assert point == {"x": 1, "y": 7}


def test_a_cooldown_outlives_the_script_that_made_and_awaits_it():
    made = []

    async def script():
        made.append(tw.cooldown(1))
        made[0].use()
        await made[0]

    tw.spawn(script())
    tw.default_engine().kill_all()
    assert made[0].use()


def test_a_timer_that_has_fired_its_new_number_of_times_fires_no_more():
    timer = tw.every(1)
    tw.update(3.5)
    timer.set(times=2)
    tw.update(5)
    assert (timer.count, timer.reason) == (3, Reason.COMPLETED)


def test_a_yoyo_container_with_a_route_comes_home_under_reduced_motion():
    point = {"pos": (3.0, 4.0)}
    tw.default_engine().reduced_motion = True
    route = tw.along(point, "pos", tw.routes.polyline([(0, 0), (9, 9)]), 1)
    tw.sequence(tw.to(point, {"pos": (5, 5)}, 1), tw.parallel(route), 0.5, loop_type="yoyo")
    tw.update(9)
    assert point["pos"] == (3, 4)


def test_rivals_of_a_wide_tween_each_find_it_at_their_own_instant():
    row = dict.fromkeys("abcdefgh", 0.0)
    tw.to(row, dict.fromkeys(row, 100), 1)
    tw.to(row, {"a": 0}, 1, delay=0.25)
    tw.to(row, {"b": 0}, 1, delay=0.5)
    tw.update(0.75)
    assert (row["a"], row["b"], row["c"]) == approx((12.5, 37.5, 75))


def test_of_steps_that_end_together_the_one_that_began_first_ends_first():
    ends = []
    late = tw.after(1, lambda: ends.append("late"))
    early = tw.after(2, lambda: ends.append("early"))
    tw.timeline().add(late, 1).add(early, 0)
    tw.update(3)
    assert ends == ["early", "late"]


def test_a_step_that_ends_later_shows_over_one_that_waits_for_its_container_to_return():
    box = Attribute()
    lent = tw.sequence(box.to(100, 0.5), 2, loop_type="yoyo")
    tw.timeline().add(lent, 0).add(box.to(40, 0.5), 1)
    tw.update(2)
    assert box.x == 40


def test_a_paused_tween_does_not_hide_an_older_one_that_it_has_not_replaced():
    box = Attribute()
    tw.by(box, {"x": 8}, 1)
    box.to(100, 1, replace=False)
    newer = box.to(-100, 1, replace=False)
    tw.update(0.25)
    newer.pause()
    tw.update(0.25)
    assert box.x == approx(54)


def test_going_back_over_by_steps_gives_the_very_numbers_of_going_forward():
    box = Attribute()
    steps = [tw.by(box, {"x": 0.1}, 1), box.to(0.7, 1), tw.by(box, {"x": 1e9 / 3}, 1)]
    line = tw.sequence(*steps, keep=True)
    line.seek(1.5)
    forward = box.x
    line.seek(3)
    line.seek(1.5)
    assert box.x == forward


@pytest.mark.parametrize("start", [0.25, 1.75, 2.25])
@pytest.mark.parametrize("time", [0.25, 0.75, 1.25, 1.75, 2.25, 2.75])
def test_a_seek_over_hundreds_of_yoyo_legs_gives_what_an_early_leg_gives(start, time):
    def seen(legs_before):
        box = Attribute()
        line = tw.timeline(loop_type="yoyo", loops=1000)
        line.add(box.to(100, 1), 0).add(box.to(30, 0.5), 0.1).add(box.to(60, 0.3), 1.2)
        line.seek(start)
        line.seek(1.5 * legs_before + time)
        return box.x

    assert seen(500) == approx(seen(2))


def test_a_path_that_is_rebound_in_every_frame_keeps_no_record_of_what_it_was():
    hero = SimpleNamespace(body=Attribute())
    bodies = [Attribute() for _ in range(3000)]
    tw.shake(hero, {"body.x": 1}, 1e4)
    tracemalloc.start()
    try:
        for hero.body in bodies:
            tw.to(hero, {"body.x": 5}, 1)
            tw.update(0.01)
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 200_000


@pytest.mark.parametrize("reduced", [False, True])
def test_a_by_adds_to_a_step_that_begins_while_it_would_run(thing, engine, reduced):
    engine.reduced_motion = reduced
    tw.parallel(tw.sequence(0.1, tw.to(thing, {"x": 30}, 0.1)), tw.by(thing, {"x": 5}, 1))
    tw.update(2)
    assert thing.x == 35


def nudge(thing):
    """Out by 10 until 0.5 s, back from 1.5 s, and home at 2 s."""
    return tw.sequence(tw.by(thing, {"x": 10}, 0.5, **LINEAR), 0.5, loop_type="yoyo")


@pytest.mark.parametrize("is_sibling", [False, True])
def test_a_tween_that_starts_while_an_offset_waits_to_return_reaches_its_end(is_sibling):
    thing = Attribute()
    move = thing.to(100, 2, delay=0.75)
    if is_sibling:
        tw.parallel(nudge(thing), move)
    else:
        nudge(thing)
    seen = []
    for dt in (0.75, 0.5, 0.5, 0.5, 0.5):
        tw.update(dt)
        seen.append(thing.x)
    assert seen == approx([10, 35, 55, 75, 100])


def test_an_offset_does_not_return_in_a_lane_that_was_taken(make):
    thing = make(pos=(0.0, 0.0))
    tw.sequence(tw.by(thing, {"pos": (10, 10)}, 0.5), 0.5, loop_type="yoyo")
    tw.update(0.75)
    tw.to(thing, {"pos.y": 3}, 0.1)
    tw.update(2)
    assert thing.pos == (0, 3)


@pytest.mark.parametrize("controls", ["pause play", "reverse play", "reverse", "restart"])
def test_a_yoyo_of_steps_on_different_lanes_comes_home_after_any_control(make, controls):
    ship = make(pos=(1.0, 2.0))
    steps = [tw.to(ship, {path: 10}, 1) for path in ("pos.x", "pos.y", "z")]
    trip = tw.sequence(*steps, loop_type="yoyo")
    tw.update(2.5)
    for control in controls.split():
        getattr(trip, control)()
    tw.update(9)
    assert ship.pos == (1, 2)
