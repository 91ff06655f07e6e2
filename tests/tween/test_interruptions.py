"""What a property shows, and where it rests, when motions interrupt each other."""

import math
from array import array
from itertools import pairwise

import pytest
from pytest import approx

import tweenery as tw
from tweenery import CURRENT, Reason, State

RATES = (2, 10, 30, 60, 144)


def run(seconds, fps=60):
    for _ in range(round(seconds * fps)):
        tw.update(1 / fps)


def need(name):
    return pytest.importorskip(name, exc_type=ImportError)


class Attribute:
    def __init__(self, x=0.0):
        self.x, self.y = x, 0.0

    def to(self, end, seconds, start=None, **options):
        start = None if start is None else {"x": start}
        return tw.to(self, {"x": end}, seconds, start=start, **options)


class Buffer:
    def __init__(self, x=0.0):
        self.items = array("d", [x, x])

    @property
    def x(self):
        return self.items[1]

    def to(self, end, seconds, **options):
        return tw.array(self.items, end, seconds, **options)


@pytest.fixture(params=[Attribute, Buffer])
def cell(request):
    """Makes a number that `to` moves, as a property or as the items of an array."""
    return request.param


def each_of(name, table):
    return pytest.mark.parametrize(name, table.values(), ids=table)


# Each takes x to `end` within a second.
MOVES = {
    "to": lambda it, end, **o: it.to(end, 1, **o),
    "spring": lambda it, end, **o: tw.spring(it, {"x": end}, **o),
    "keyframes": lambda it, end, **o: tw.keyframes(it, {"x": [CURRENT, 7, end]}, 1, **o),
    "along": lambda it, end, **o: tw.along(it, ("x", "y"), [(0, 0), (end, 3)], 1, **o),
    "inertia": lambda it, end, **o: tw.inertia(it, {"x": 9}, friction=14, snap=[end], **o),
}
WRAPS = {
    "bare": lambda step: step,
    "step": lambda step: tw.sequence(step),
    "nested": lambda step: tw.parallel(tw.sequence(step, 0.01)),
}
# Each leaves x and comes back within 0.4 s. These work on an array too.
FLASHES = {
    "yoyo": lambda it: it.to(200, 0.2, loop_type="yoyo"),
    "four legs": lambda it: it.to(200, 0.1, loops=4, loop_type="yoyo"),
    "fill none": lambda it: it.to(200, 0.4, fill="none"),
    "fill backwards": lambda it: it.to(200, 0.3, start=150, delay=0.1, fill="backwards"),
    "yoyo step": lambda it: tw.sequence(0.1, it.to(200, 0.15, loop_type="yoyo")),
    "yoyo container": lambda it: tw.parallel(it.to(200, 0.2), loop_type="yoyo"),
    "yoyo of two steps": lambda it: tw.sequence(it.to(200, 0.1), it.to(9, 0.1), loop_type="yoyo"),
}
OTHER_FLASHES = {
    "keyframes": lambda it: tw.keyframes(it, {"x": [CURRENT, 200, CURRENT]}, 0.4),
    "spring": lambda it: tw.spring(it, {"x": 200}, 0.1, loop_type="yoyo"),
    "along": lambda it: tw.along(
        it, ("x", "y"), [(0, 0), (200, 9)], 0.2, relative=True, loop_type="yoyo"
    ),
}


# A container holds its properties through its waits.


@each_of("wrap", WRAPS)
def test_a_toast_that_is_shown_again_is_not_hidden_by_its_old_fade(cell, wrap):
    toast = cell()

    def show():
        wrap(tw.sequence(toast.to(1, 0.2), 2, toast.to(0, 0.2)))

    show()
    run(2)
    show()
    run(0.5)
    assert toast.x == 1
    run(2)
    assert toast.x == 0


@each_of("newer", MOVES)
@each_of("older", MOVES)
def test_a_tween_that_starts_in_a_wait_takes_the_property_from_later_steps(older, newer, thing):
    it = Attribute()
    line = tw.sequence(older(it, 10), 2, older(it, 20), tw.to(thing, {"x": 5}, 1))
    run(1.5, 10)
    newer(it, 50)
    run(4, 10)
    assert (it.x, thing.x, line.reason) == (approx(50), 5, Reason.COMPLETED)


def test_a_tween_that_takes_a_running_step_takes_the_later_steps_too(cell):
    it = cell()
    tw.sequence(it.to(10, 1), it.to(20, 1))
    run(0.5)
    it.to(-5, 0.1)
    run(2)
    assert it.x == -5


def test_a_container_does_not_hold_a_property_before_its_first_step_on_it(cell):
    it = cell()
    tw.sequence(2, it.to(10, 1))
    run(0.5)
    it.to(50, 0.5)
    run(2)
    assert it.x == approx(30)


def test_a_lane_that_is_taken_in_a_wait_leaves_the_other_to_later_steps(make):
    it = make(pos=(0.0, 0.0))
    tw.sequence(tw.to(it, {"pos": (1, 1)}, 1), 1, tw.to(it, {"pos": (2, 2)}, 1))
    run(1.25)
    tw.to(it, {"pos.y": 50}, 0.25)
    run(2)
    assert it.pos == (2, 50)


@each_of("flash", {**FLASHES, "punch": lambda it: tw.punch(it, {"x": 5}, 0.4)})
def test_motion_that_returns_takes_nothing_from_a_waiting_container(flash):
    it = Attribute()
    tw.sequence(it.to(10, 1), 1, it.to(20, 1))
    run(1.25)
    flash(it)
    run(1.25)
    assert it.x == approx(15)


@pytest.mark.parametrize("caller", ["function step", "timer step", "listener of a step"])
def test_what_a_containers_own_callback_starts_takes_nothing_from_its_later_steps(cell, caller):
    it = cell()

    def aside():
        it.to(50, 0.25)

    if caller == "listener of a step":
        first = [it.to(10, 1, on_complete=aside)]
    else:
        first = [it.to(10, 1), aside if caller == "function step" else tw.after(0, aside)]
    tw.sequence(*first, 1, it.to(0, 1))
    run(1.5)
    assert it.x == 50
    run(2)
    assert it.x == 0


def test_a_restarted_container_plays_as_if_it_had_never_been_replaced(cell):
    it = cell()
    line = tw.sequence(it.to(100, 1), it.to(300, 1), keep=True)
    run(0.5)
    it.to(-500, 0.3)
    run(2)
    line.restart()
    run(1)
    assert it.x == approx(100)
    run(0.5)
    assert it.x == approx(200)


# Motion that returns borrows.


def test_a_hit_flash_does_not_cancel_a_fade(make):
    pygame = need("pygame")
    enemy = make(tint=pygame.Color("red"))
    fade = tw.to(enemy, {"tint": "#0000ff"}, 1)
    run(0.2)
    tw.to(enemy, {"tint": "#ffffff"}, 0.05, loop_type="yoyo")
    run(1)
    assert (enemy.tint, fade.reason) == (pygame.Color("blue"), Reason.COMPLETED)


def check_that_it_goes_on_underneath(cell, move, flash):
    it, twin, events = cell(), cell(), []
    older = move(it, 100).on("end", events.append)
    move(twin, 100)
    run(0.1)
    flash(it)
    run(0.25)
    assert it.x != approx(twin.x)
    run(0.25)
    assert it.x == approx(twin.x)
    run(0.5)
    assert (it.x, events, older.reason) == (approx(100), [Reason.COMPLETED], Reason.COMPLETED)


@each_of("wrap", WRAPS)
@each_of("flash", FLASHES)
def test_a_tween_goes_on_underneath_motion_that_returns(cell, flash, wrap):
    check_that_it_goes_on_underneath(cell, lambda it, end: wrap(it.to(end, 1)), flash)


@each_of("move", MOVES)
@each_of("flash", {"yoyo": FLASHES["yoyo"], **OTHER_FLASHES})
def test_every_kind_of_motion_goes_on_underneath_every_kind_that_returns(move, flash):
    check_that_it_goes_on_underneath(Attribute, move, flash)


@pytest.mark.parametrize("name", ["yoyo", "four legs", "yoyo step", "yoyo container", "keyframes"])
def test_a_borrower_comes_home_with_no_jump(name):
    it = Attribute()
    it.to(100, 1)
    run(0.2)
    {**FLASHES, **OTHER_FLASHES}[name](it)
    tw.update(0.3999)
    assert it.x == approx(60, abs=0.5)


def test_covered_motion_fires_its_events_on_time_and_its_end_becomes_the_home(cell):
    it, events = cell(), []
    it.to(100, 0.25, loops=2, on_loop=events.append, on_end=events.append)
    run(0.1)
    it.to(200, 1, loop_type="yoyo")
    run(0.5)
    assert events == [1, Reason.COMPLETED]
    run(2)
    assert it.x == 100


def test_covered_motion_shows_again_when_the_borrower_is_killed(cell):
    it = cell()
    it.to(100, 1)
    flash = it.to(200, 0.5, loop_type="yoyo")
    run(0.25)
    flash.kill()
    run(0.25)
    assert it.x == approx(50)


def test_a_borrower_replaces_an_older_borrower_and_not_what_that_covered(cell):
    it = cell()
    fade = it.to(100, 1)
    first = it.to(200, 0.2, loop_type="yoyo")
    run(0.1)
    it.to(300, 0.2, loop_type="yoyo")
    run(0.1)
    assert (first.reason, fade.reason) == (Reason.REPLACED, None)
    run(0.5)
    assert it.x == approx(70)


def test_a_plain_tween_replaces_both_the_borrower_and_what_it_covered(cell):
    it = cell()
    older = [it.to(100, 1), it.to(200, 0.5, loop_type="yoyo")]
    run(0.25)
    shown = it.x
    it.to(-40, 0.5)
    run(0.25)
    assert it.x == approx((shown - 40) / 2)
    run(1)
    assert (it.x, [each.reason for each in older]) == (-40, [Reason.REPLACED] * 2)


@each_of(
    "newer",
    {
        "from_": lambda it: tw.from_(it, {"x": 200}, 0.2),
        "odd yoyo": lambda it: it.to(200, 0.2, loops=3, loop_type="yoyo"),
        "endless yoyo": lambda it: it.to(200, 0.2, loops=-1, loop_type="yoyo"),
    },
)
def test_other_motion_replaces(newer):
    it = Attribute()
    older = it.to(100, 1)
    run(0.2)
    newer(it)
    run(0.1)
    assert older.reason is Reason.REPLACED


# A home is handed on.


@pytest.mark.parametrize("gap", [0, 0.1, 0.3, 0.6])
def test_a_staggered_entrance_that_is_played_twice_shows_every_card(make, gap):
    cards = [make(alpha=1.0) for _ in range(5)]
    for _ in range(2):
        tw.stagger(tw.Definition(start={"alpha": 0}, duration=0.5), cards, 0.2)
        run(gap)
    run(2)
    assert [card.alpha for card in cards] == [1] * 5


@pytest.mark.parametrize("frames", [0, 5, 17])
@each_of("flash", FLASHES)
def test_a_flash_rests_on_the_true_value_however_often_it_is_set_off(cell, flash, frames):
    it = cell(3.0)
    for _ in range(3):
        flash(it)
        run(frames / 60)
    run(0.5)
    assert it.x == approx(3)


@pytest.mark.parametrize("frames", [0, 5])
@each_of("wrap", {**WRAPS, "waiting step": lambda step: tw.sequence(0.2, step)})
@each_of("flash", {**OTHER_FLASHES, "from_": lambda it: tw.from_(it, {"x": 200}, 0.4)})
def test_every_kind_that_returns_hands_its_home_on_wherever_it_sits(flash, wrap, frames):
    it = Attribute(3.0)
    for _ in range(3):
        wrap(flash(it))
        run(frames / 60)
    run(0.75)
    assert it.x == approx(3)


@each_of("wrap", WRAPS)
def test_a_from_step_waits_to_show_its_start_if_an_earlier_step_moves_that_property(make, wrap):
    it = make(alpha=1.0)
    tw.sequence(wrap(tw.to(it, {"alpha": 0}, 1)), wrap(tw.from_(it, {"alpha": 0}, 1)))
    seen = [it.alpha]
    for _ in range(4):
        run(0.5)
        seen.append(it.alpha)
    assert seen == approx([1, 0.5, 0, 0.5, 1], abs=0.011)  # A wrapper may add a wait.


def test_a_from_step_shows_its_start_early_if_nothing_before_it_moves_that_property(thing):
    tw.sequence(tw.to(thing, {"x": 10}, 1), tw.from_(thing, {"x": 4, "y": 8}, 1))
    run(0.5)
    assert (thing.x, thing.y) == approx((5, 8))


def test_a_spring_that_is_retargeted_takes_back_a_lane_once_its_rival_has_ended(make):
    cursor = make(pos=(0.0, 0.0))
    trail = tw.spring(cursor, {"pos": (0, 0)}, 0.3, keep=True)
    for frame in range(180):
        trail.retarget({"pos": (300, 50)})
        if frame == 10:
            tw.to(cursor, {"pos.y": -100}, 0.5)
        tw.update(1 / 60)
        if frame == 39:
            assert cursor.pos[1] == approx(-100)
    assert cursor.pos == approx((300, 50), abs=0.1)


# The frame rate, the direction and reduced motion change nothing.


@each_of("wrap", WRAPS)
def test_an_offset_that_ends_beside_a_containers_turn_is_the_same_at_every_rate(wrap):
    def play(fps):
        it = Attribute()
        tw.sequence(it.to(100, 0.998), loop_type="yoyo")
        run(0.5, fps)
        wrap(tw.by(it, {"x": 50}, 0.48))
        run(1, fps)
        return it.x

    assert [play(fps) for fps in RATES] == approx([play(1000)] * len(RATES))


@each_of("wrap", WRAPS)
def test_a_rival_of_a_reversed_tween_starts_from_its_value_at_that_instant(cell, wrap):
    def play(fps):
        it = cell()
        kept = it.to(100, 1, keep=True)
        run(1.5, fps)
        kept.reverse()
        wrap(it.to(0, 1, delay=0.01))
        run(0.5, fps)
        return it.x

    assert [play(fps) for fps in RATES] == approx([99 * 0.51] * len(RATES))


def test_backward_play_retraces_an_inner_loop_that_shares_a_property_with_an_outer_step(cell):
    it = cell()
    inner = tw.sequence(it.to(10, 0.23), 0.2, loops=2)
    line = tw.timeline(keep=True).add(inner).add(it.to(100, 0.27), 0.11).add(0.01, 1.49)
    forward, backward = [], []
    for seen in (forward, backward):
        for _ in range(14):
            tw.update(0.1)
            seen.append(it.x)
        tw.update(0.1)
        line.reverse()
    assert backward[::-1] == approx(forward)


@each_of("first", {"delayed": {"seconds": 0.3, "delay": 2}, "longer": {"seconds": 2}})
@pytest.mark.parametrize("reduced", [False, True])
def test_steps_rest_on_the_one_that_ends_last_under_reduced_motion_too(
    engine, cell, reduced, first
):
    engine.reduced_motion = reduced
    it = cell(0.5)
    tw.parallel(it.to(0, **first), it.to(1, 0.3))
    run(3, 10)
    assert it.x == 0


# Storage.


@pytest.mark.parametrize("order", [1, -1])
@each_of("wrap", WRAPS)
def test_a_rects_centre_and_size_arrive_exactly_from_two_tweens(make, wrap, order):
    it = make(rect=need("pygame").Rect(0, 0, 10, 10))
    for values in [{"rect.center": (200, 100)}, {"rect.size": (300, 150)}][::order]:
        wrap(tw.to(it, values, 0.5))
    run(1, 10)
    assert (it.rect.center, it.rect.size) == ((200, 100), (300, 150))


@pytest.mark.parametrize("call", [tw.to, tw.by, tw.spring])
@pytest.mark.parametrize("kind", ["list", "Vector2"])
def test_a_lane_of_a_class_level_value_moves_on_that_instance_alone(kind, call):
    class Ship:
        pos = [0.0, 0.0] if kind == "list" else need("pygame").Vector2()

    mine, other = Ship(), Ship()
    call(mine, {"pos.x": 10})
    run(1)
    assert (mine.pos[0], other.pos[0], Ship.pos[0]) == (10, 0, 0)


@pytest.mark.parametrize("stored", [False, True], ids=["before storing", "after storing"])
@pytest.mark.parametrize("frame", [0, 3, 9])
@pytest.mark.parametrize("call", [tw.punch, tw.shake])
def test_an_offset_is_taken_back_after_a_keyboard_interrupt_in_the_setter(call, frame, stored):
    class Camera:
        zoom, interrupts = 1.0, False

        def __setattr__(self, name, value):
            interrupts = vars(self).pop("interrupts", False)
            if stored or not interrupts:
                vars(self)[name] = value
            if interrupts:
                raise KeyboardInterrupt

    camera = Camera()
    call(camera, {"zoom": 0.5}, 1)
    run(frame / 10, 10)
    camera.interrupts = True
    with pytest.raises(KeyboardInterrupt):
        tw.update(0.1)
    run(2, 10)
    assert camera.zoom == approx(1)


# Rotations.


def degrees_between(a, b):
    dot = abs(sum(x * y for x, y in zip(a, b, strict=True)))
    return 2 * math.degrees(math.acos(min(dot, 1)))


def about_z(degrees):
    return math.cos(math.radians(degrees / 2)), 0.0, 0.0, math.sin(math.radians(degrees / 2))


def test_a_quaternion_turns_smoothly_round_a_vertical_loop(make):
    plane, seen = make(pos=(0.0, 0.0, 0.0), turn=about_z(0)), []
    loop = tw.routes.circle((0, 0, 0), 5, normal=(0, 1, 0))
    tw.along(
        plane,
        "pos",
        loop,
        1,
        face="turn",
        mix={"turn": tw.mix.quaternion},
        on_update=lambda: seen.append(plane.turn),
    )
    run(1, 50)
    assert max(degrees_between(*pair) for pair in pairwise(seen)) < 15


@each_of("wrap", WRAPS)
@pytest.mark.parametrize("degrees", [90, 270, -270])
def test_a_quaternion_offset_turns_the_whole_way(make, degrees, wrap):
    it = make(turn=about_z(0))
    wrap(tw.by(it, {"turn": about_z(degrees)}, 1, mix=tw.mix.quaternion))
    for quarter in (0.25, 0.5, 0.75, 1):
        run(0.25)
        assert degrees_between(it.turn, about_z(degrees * quarter)) < 0.01


# What a call takes and refuses.


@pytest.mark.parametrize(("kind", "number"), [("int64", 171), ("int32", 172), ("uint8", 173)])
def test_a_numpy_integer_is_the_same_index_as_an_int(engine, kind, number):
    """The NumPy one comes first and is unusual, so that no cached path answers for it."""
    index, numbers = getattr(need("numpy"), kind)(number), [0.0] * 200
    older = tw.to(numbers, {index: 10}, 1)
    run(0.5)
    tw.to(numbers, {number: -5}, 1)
    run(0.25)
    assert (numbers[number], older.reason) == (approx(2.5), Reason.REPLACED)
    assert engine.is_tweening(numbers, index)
    tw.kill(numbers, index)
    assert not engine.is_tweening(numbers)


def test_keyframes_may_be_given_in_any_order(thing):
    tw.keyframes(thing, {"x": {1: 0, 0.25: 40, 0: 8, 0.5: 20}}, 1)
    seen = []
    for _ in range(4):
        tw.update(0.25)
        seen.append(thing.x)
    assert seen == approx([40, 20, 10, 0])


@pytest.mark.parametrize("call", [tw.to, tw.by, tw.from_, tw.spring, tw.shake])
class TestWhatCannotBeWrittenIsRefusedAtTheCall:
    def test_a_frozen_attrs_model(self, engine, call):
        attrs = need("attrs")
        point = attrs.make_class("Point", ["x"], frozen=True)(0.0)
        with pytest.raises((AttributeError, TypeError), match=r"\bx\b"):
            call(point, {"x": 1})
        assert len(engine) == 0

    def test_a_setter_that_needs_two_arguments(self, engine, call):
        class Dial:
            def get_level(self):
                return 0.0

            def set_level(self, channel, level):
                pass

        with pytest.raises((AttributeError, TypeError), match="level"):
            call(Dial(), {"level": 1})
        assert len(engine) == 0


# Defaults and readings.


def test_the_default_engines_defaults_can_be_assigned(engine, thing):
    before = dict(engine.defaults)
    engine.defaults = {"duration": 2, "ease": "quad.in"}
    try:
        tw.to(thing, {"x": 100})
        run(1)
        assert (thing.x, engine.defaults["duration"]) == (approx(25), 2)
    finally:
        engine.defaults = before


def test_bad_defaults_are_refused_when_assigned_and_change_nothing(thing):
    engine = tw.Engine(defaults={"duration": 2})
    with pytest.raises((TypeError, ValueError), match="durration"):
        engine.defaults = {"durration": 5}
    assert tw.to(thing, {"x": 1}, engine=engine).duration == 2


def test_a_default_of_keep_false_holds_without_autoplay(cell):
    engine = tw.Engine(defaults={"keep": False})
    tween = cell().to(1, 1, autoplay=False, engine=engine).play()
    engine.update(2)
    assert tween.state is State.KILLED


@each_of(
    "start",
    {
        "tween": lambda it: it.to(10, 1, delay=0.5),
        "container": lambda it: tw.sequence(it.to(10, 1), delay=0.5),
    },
)
def test_rewinding_into_the_delay_keeps_the_state(cell, start):
    it = cell()
    handle = start(it)
    run(1)
    assert (handle.rewind().state, handle.time, it.x) == (State.PLAYING, 0, 0)


@pytest.mark.parametrize("keep", [False, True])
def test_a_tween_of_no_length_has_made_all_its_progress_from_the_start(cell, keep):
    tween = cell().to(1, 0, keep=keep)
    assert tween.progress == 1
    run(0.1)
    assert tween.progress == 1


def test_the_direction_of_play_and_of_a_leg_can_be_read():
    pulse = tw.to({"x": 0}, {"x": 1}, 1, loop_type="yoyo")
    line = tw.sequence(pulse)
    tw.update(0.5)
    assert (pulse.backward, pulse.returning) == (False, False)
    tw.update(1)
    assert (pulse.backward, pulse.returning, line.returning) == (False, True, False)
    line.reverse()
    assert (line.backward, pulse.backward, pulse.returning) == (True, True, True)


@each_of("wrap", {"bare": lambda step: step, "step": lambda s: tw.sequence(s, autoplay=False)})
def test_a_tween_that_is_reversed_in_its_delay_waits_all_of_it_again(cell, wrap):
    it = cell()
    tooltip = wrap(it.to(10, 1, delay=0.5, autoplay=False))
    for _ in range(3):
        tooltip.play()
        run(0.3)
        assert it.x == 0
        tooltip.reverse()
        run(1)


@each_of("wrap", {"bare": lambda step: step, "step": lambda s: tw.sequence(s, autoplay=False)})
@pytest.mark.parametrize("which", [0, 1])
def test_entrances_that_have_yet_to_be_played_share_their_home(wrap, which):
    it = Attribute(3.0)
    entrances = [wrap(tw.from_(it, {"x": side}, 1, autoplay=False)) for side in (-100, 100)]
    entrances[which].play()
    run(2)
    assert it.x == 3


@pytest.mark.parametrize(("control", "seen"), [("play", [5, 0, 0]), ("restart", [5, 10, 5])])
def test_a_tween_that_has_ended_and_is_made_a_yoyo_comes_back(cell, control, seen):
    it = cell()
    slide = it.to(10, 1, keep=True)
    run(2)
    getattr(slide.set(loop_type="yoyo", loops=2), control)()
    assert [run(0.5) or it.x for _ in seen] == approx(seen)
