"""Bad input raises at the call, says what to do and changes nothing."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import tweenery as tw
from tweenery import State

BAD_OPTIONS = [
    ({"dealy": 1}, TypeError, "did you mean 'delay'"),
    ({"on_compete": print}, TypeError, "did you mean 'on_complete'"),
    ({"onComplete": print}, TypeError, "did you mean 'on_complete'"),
    ({"easing": "linear"}, TypeError, "did you mean 'ease'"),
    ({"alpha": 3}, TypeError, "mapping"),
    ({"ease": "quad.otu"}, ValueError, "quad.out"),
    ({"ease": 3}, TypeError, "ease"),
    ({"delay": math.nan}, ValueError, "delay"),
    ({"delay": math.inf}, ValueError, "delay"),
    ({"delay": "1"}, TypeError, "delay must be a number"),
    ({"delay": 10**400}, ValueError, "delay"),
    ({"loop_delay": math.nan}, ValueError, "loop_delay"),
    ({"time_scale": math.inf}, ValueError, "time_scale"),
    ({"loops": 1.5}, ValueError, "whole number"),
    ({"loops": -2}, ValueError, "-1 for endless"),
    ({"loops": math.inf}, ValueError, "-1 for endless"),
    ({"loops": math.nan}, ValueError, "loops"),
    ({"loops": True}, TypeError, "loops"),
    ({"loops": -1, "time_scale": -1}, ValueError, "endless"),
    ({"loop_type": "yo-yo"}, ValueError, "did you mean 'yoyo'"),
    ({"fill": "forward"}, ValueError, "did you mean 'forwards'"),
    ({"capture": "now"}, ValueError, "'start', 'play'"),
    ({"outside": True}, ValueError, "'move', 'set'"),
    ({"keep": "no"}, TypeError, "True or False"),
    ({"on_complete": 3}, TypeError, "without calling it"),
    ({"engine": "main"}, TypeError, "Engine"),
    ({"group": 3}, TypeError, "string"),
    ({"start": 3}, TypeError, "mapping"),
    ({"start": {"z": 1}}, ValueError, "'z'"),
    ({"start": {"x": math.nan}}, ValueError, "'x'"),
    ({"start": {"x": "a"}}, TypeError, "'x'"),
    ({"mix": {"z": tw.mix.number}}, ValueError, "'z'"),
    ({"mix": 3}, TypeError, "mix"),
    ({"factor": 2}, TypeError, "mapping"),
    ({"factor": {"durration": 2}}, ValueError, "did you mean 'duration'"),
    ({"factor": {"to": math.nan}}, ValueError, "(?i)nan"),
    ({"delta": {"to": "far"}}, TypeError, "far"),
]


@pytest.mark.parametrize("call", [tw.to, tw.by])
@pytest.mark.parametrize(("options", "error", "message"), BAD_OPTIONS, ids=str)
def test_a_bad_option_is_refused_and_an_older_tween_goes_on(
    thing, engine, call, options, error, message
):
    if call is tw.by and "{'to':" in str(options):
        options = {name: {"by": each["to"]} for name, each in options.items()}
    older = tw.to(thing, {"x": 10}, 1)
    with pytest.raises(error, match=message):
        call(thing, {"x": 99}, 1, **options)
    assert engine.tweens_of(thing) == [older]
    assert len(engine) == 1
    tw.update(0.5)
    assert thing.x == 5


@pytest.mark.parametrize("call", [tw.to, tw.from_, tw.by])
@pytest.mark.parametrize("bad", [{"nope": 1}, {"y": math.nan}, {"y": (1, 2)}, {"y": None}], ids=str)
def test_one_bad_property_leaves_the_good_ones_alone(thing, engine, call, bad):
    with pytest.raises((AttributeError, TypeError, ValueError), match=next(iter(bad))):
        call(thing, {"x": 99, **bad}, 1)
    tw.update(1)
    assert vars(thing) == {"x": 0, "y": 0, "z": 0}
    assert not engine.is_tweening(thing)


@pytest.mark.parametrize("values", ["x", 3, None, [("x", 1)], {"x"}])
def test_properties_go_in_a_mapping(thing, values):
    with pytest.raises(TypeError, match="mapping"):
        tw.to(thing, values, 1)


def test_no_properties_at_all_is_refused(thing):
    with pytest.raises(ValueError, match="empty"):
        tw.to(thing, {}, 1)


def test_a_property_may_have_the_name_of_an_option(make):
    thing = make(delay=0.0, fill=0.0, duration=0.0)
    tw.to(thing, {"delay": 2, "fill": 4, "duration": 6}, 1)
    tw.update(0.5)
    assert (thing.delay, thing.fill, thing.duration) == (1, 2, 3)


def test_the_defaults(thing):
    engine = tw.Engine()
    tween = tw.to(thing, {"x": 100}, engine=engine)
    assert (tween.duration, tween.delay, tween.loops, tween.loop_delay) == (0.3, 0, 1, 0)
    assert (tween.loop_type, tween.fill, tween.capture) == ("restart", "forwards", "start")
    assert (tween.time_scale, tween.unscaled, tween.keep) == (1, False, False)
    assert (tween.autoplay, tween.managed, tween.replace) == (True, True, True)
    assert (tween.group, tween.owner, tween.outside) == (None, None, "move")
    assert tween.ease(0.5) == 0.75
    engine.update(0.15)
    assert thing.x == pytest.approx(75)


@pytest.mark.parametrize("name", sorted(tw.Options.__annotations__))
def test_every_option_may_be_none(thing, name):
    tw.to(thing, {"x": 10}, 1, **{name: None})
    tw.update(0.5)
    assert thing.x == 5


def test_options_can_be_read_back(thing, engine):
    options = {
        "delay": 1,
        "loops": 3,
        "loop_type": "yoyo",
        "loop_delay": 2,
        "fill": "both",
        "capture": "play",
        "time_scale": 2,
        "unscaled": True,
        "keep": True,
        "replace": False,
        "outside": "set",
        "owner": thing,
        "group": engine.group("ui"),
        "engine": engine,
    }
    tween = tw.to(thing, {"x": 10}, 1, **options)
    assert {name: getattr(tween, name) for name in options} == options


@pytest.mark.parametrize("two", [2, 2.0, Fraction(2), np.float32(2), np.int64(2)], ids=repr)
def test_any_real_number_serves_as_a_time_or_a_count(thing, two):
    tween = tw.to(thing, {"x": 10}, two, delay=two, loops=two, time_scale=two)
    tw.update(two)
    assert (tween.time, tween.total_duration, tween.completed_loops) == (4, 6, 1)


def test_a_decimal_is_taken_or_named(thing):
    assert tw.to(thing, {"x": 10}, Decimal("0.5")).duration == 0.5


def test_a_negative_duration_or_delay_counts_as_zero(thing):
    tween = tw.to(thing, {"x": 10}, -1, delay=-5)
    assert (tween.duration, tween.delay, thing.x) == (0, 0, 0)
    tw.update(0)
    assert (thing.x, tween.state) == (10, State.KILLED)


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
def test_a_duration_is_finite(thing, bad):
    for make in (
        lambda: tw.to(thing, {"x": 1}, bad),
        lambda: tw.value(0, 1, bad),
        lambda: tw.Definition({"x": 1}, bad),
        lambda: tw.after(bad),
        lambda: tw.cooldown(bad),
        lambda: tw.sequence(bad),
    ):
        with pytest.raises(ValueError, match="finite"):
            make()


@pytest.mark.parametrize("bad", [math.nan, math.inf, -0.001])
def test_a_bad_dt_moves_nothing(thing, bad):
    tw.to(thing, {"x": 10}, 1)
    manual = tw.to(thing, {"y": 10}, 1, managed=False)
    for update in (tw.update, manual.update):
        with pytest.raises(ValueError, match="dt"):
            update(bad)
        update(0.5)
    assert (thing.x, thing.y) == (5, 5)


@pytest.mark.parametrize("bad", [None, "0.1", True])
def test_dt_is_a_number(bad):
    with pytest.raises(TypeError, match="dt"):
        tw.update(bad)


def test_an_async_callback_is_refused(thing):
    async def later():
        await tw.wait(1)

    class Later:
        async def __call__(self):
            await tw.wait(1)

    for given in (later, Later()):
        with pytest.raises(TypeError, match="spawn"):
            tw.to(thing, {"x": 1}, on_complete=given)


def test_a_generator_function_as_a_callback_is_refused():
    def later():
        yield tw.wait(1)

    with pytest.raises(TypeError, match="spawn"):
        tw.after(1, later)


def test_a_refused_set_changes_nothing(thing):
    tween = tw.to(thing, {"x": 10}, 1)
    for bad in ({"loops": 1.5}, {"start": {"q": 1}}, {"mix": 3}, {"group": 3}, {"nope": 1}):
        with pytest.raises((TypeError, ValueError)):
            tween.set(duration=5, time_scale=3, **bad)
    with pytest.raises(ValueError, match="endless"):
        tween.set(duration=0, loops=-1)
    tw.update(0.5)
    assert (thing.x, tween.duration, tween.loops) == (5, 1, 1)


@pytest.mark.parametrize(
    ("foreign", "ours"),
    [
        ("repeat", "loops"),
        ("yoyo", "loop_type"),
        ("paused", "autoplay"),
        ("on_done", "on_complete"),
    ],
)
def test_another_engines_name_for_an_option_points_to_ours(thing, foreign, ours):
    with pytest.raises(TypeError, match=ours):
        tw.to(thing, {"x": 1}, **{foreign: 1})


@pytest.mark.parametrize(
    "options", [{"on_complete": lambda tween: 0}, {"on_end": lambda: 0}, {"on_loop": lambda: 0}]
)
def test_a_listener_with_the_wrong_arguments_is_refused(thing, options):
    with pytest.raises(TypeError, match=next(iter(options))):
        tw.to(thing, {"x": 1}, **options)


def test_a_call_without_a_mapping_does_not_advise_one():
    with pytest.raises(TypeError, match=r"no option 'zzz'$"):
        tw.value(0, 1, zzz=1)
