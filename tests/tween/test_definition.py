import copy

import pygame
import pytest

import tweenery as tw
from tweenery import CURRENT, Definition


def test_it_plays_on_many_targets_with_no_shared_state(make):
    log = []
    slide = Definition({"x": 8}, 1, on_complete=lambda: log.append("all"))
    near, far = make(x=4.0), make(x=-8.0)
    slide.play(near).on("complete", lambda: log.append("near")).set(fill="none")
    second = slide.play(far)
    tw.update(0.5)
    assert (near.x, far.x, second.fill) == (6, 0, "forwards")
    tw.update(0.5)
    assert log == ["all", "near", "all"]


def test_overrides_hold_for_one_playback(thing):
    slide = Definition({"x": 8}, 1, delay=1)
    assert slide.play(thing, duration=2, loops=2).total_duration == 5
    assert slide.play(thing, delay=None).total_duration == 1
    assert slide.play(thing).total_duration == 2
    slide.play(thing, to={"y": 3}).complete()
    assert thing.y == 3


def test_it_is_immutable_and_copies_what_it_is_given(make):
    values = {"pos": pygame.Vector2(8, 8)}
    slide = Definition(values, 1)
    values["pos"].x = values["x"] = 100
    slower = slide.replace(duration=2)
    with pytest.raises(AttributeError, match="replace"):
        slide.duration = 3
    with pytest.raises(TypeError):
        slide.to["x"] = 1
    thing = make(pos=pygame.Vector2())
    copy.deepcopy(slide).play(thing).complete()
    thing.pos.y = 0
    slide.play(thing).complete()
    assert (thing.pos, thing.x, slide.duration, slower.duration) == ((8, 8), 0, 1, 2)


def test_start_alone_makes_it_a_from(make):
    thing = make(x=8.0)
    Definition(start={"x": 0}, duration=1, delay=1).play(thing)
    assert thing.x == 0
    tw.update(1.25)
    assert thing.x == 2


def test_ends_and_offsets_go_together(make):
    thing = make(x=4.0, y=4.0)
    Definition({"x": 8}, 1, by={"y": 8}).play(thing)
    tw.update(0.5)
    assert (thing.x, thing.y) == (6, 8)


def test_current_with_a_factor_fits_each_target(make):
    grow = Definition({"x": CURRENT}, factor={"to": 1.5})
    things = [make(x=2.0), make(x=10.0)]
    for thing in things:
        grow.play(thing).complete()
    assert [each.x for each in things] == [3, 15]


def test_it_takes_the_defaults_and_the_group_of_where_it_plays(thing):
    engine, slide = tw.Engine(defaults={"duration": 2}), Definition({"x": 8})
    with engine.group("ui") as group:
        tween = slide.play(thing)
    assert (tween.duration, tween.group, slide.play(thing).duration) == (2, group, 0.3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "to=, by= or start="),
        ({"to": {"x": 1}, "by": {"x": 1}}, "both"),
        ({"to": {"x": 1}, "eas": "linear"}, "did you mean 'ease'"),
        ({"to": {"x": 1}, "ease": "linaer"}, "linear"),
        ({"to": {"x": 1}, "start": {"y": 1}}, "'y'"),
        ({"to": 3}, "mapping"),
    ],
    ids=str,
)
def test_mistakes_raise_where_it_is_written(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Definition(**arguments)


def test_it_keeps_its_own_copy_of_eases_by_path(thing):
    eases = {"x": "linear"}
    definition = tw.Definition({"x": 10}, 1, ease=eases)
    eases["x"] = "expo.in"
    definition.replace(delay=0).play(thing)
    tw.update(0.5)
    assert thing.x == 5
