"""Attributes, keys, indexes, lanes and method pairs."""

from collections import defaultdict, namedtuple
from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType, SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw

Point = namedtuple("Point", "x y")


@dataclass(frozen=True)
class Frozen:
    x: float
    y: float


def halfway(target, values, **options):
    tw.to(target, values, 1, **options)
    tw.update(0.5)
    return target


@pytest.mark.parametrize(
    "path",
    ["a.b[1].c", "a['b'][1]['c']", 'a["b"][-1].c', " a . b [ 1 ] . c ", "A.b[1].c", "a.b.[1].c"],
)
def test_attributes_keys_and_indexes_chain(make, path):
    thing = halfway(make(a={"b": [None, {"c": 0.0}]}), {path: 8})
    assert thing.a == {"b": [None, {"c": 4}]}


def test_a_mapping_or_a_list_is_a_target():
    assert halfway({"x": 0, 3: 0}, {"x": 8, 3: 4}) == {"x": 4, 3: 2}
    assert halfway([0, 0, 0], {0: 8, "[1]": 4, -1: 2}) == [4, 2, 1]


@pytest.mark.parametrize("key", ["items", "values", "copy", "hit points", "a.b", "größe", (1, 2)])
def test_any_existing_key_of_a_mapping_is_found(key):
    assert halfway({key: 0.0}, {key: 8}) == {key: 4}


@pytest.mark.parametrize("names", ["xyzw", "rgba"])
@pytest.mark.parametrize("cls", [tuple, list])
def test_lanes_have_vector_and_colour_names(make, names, cls):
    thing = make(v=cls([0.0] * 4))
    halfway(thing, {f"v.{name}": 2 * index for index, name in enumerate(names, 1)})
    assert thing.v == cls([1, 2, 3, 4])


@pytest.mark.parametrize("cls", [Point, Frozen, pygame.Vector2, lambda *lanes: lanes])
def test_a_lane_is_written_back_through_its_parent(make, cls):
    assert halfway(make(pos=cls(0.0, 1.0)), {"pos.x": 8}).pos == cls(4, 1)


def test_a_lane_is_written_back_through_several_immutable_parents(make):
    thing = make(line=(Point(0.0, 1.0), Frozen(2.0, 3.0)))
    halfway(thing, {"line[0].x": 8, "line[1].y": 7})
    assert thing.line == (Point(4, 1), Frozen(2, 5))


def test_a_lane_of_a_getters_copy_is_written_back():
    class Body:
        stored = (0.0, 1.0)
        pos = property(
            lambda self: pygame.Vector2(self.stored),
            lambda self, value: setattr(self, "stored", tuple(value)),
        )

    assert halfway(Body(), {"pos.x": 8}).stored == (4, 1)


class Pairs:
    def __init__(self):
        self.data = {"x": 0.0, "y": 0.0, "z": 0.0, "pos": (0.0, 0.0)}

    def x(self):
        return self.data["x"]

    def setX(self, value):
        self.data["x"] = value

    def get_y(self):
        return self.data["y"]

    def set_y(self, value):
        self.data["y"] = value

    def getZ(self):
        return self.data["z"]

    def setZ(self, value):
        self.data["z"] = value

    def get_pos(self):
        return self.data["pos"]

    def set_pos(self, value):
        self.data["pos"] = value

    def area(self):
        return 1.0

    @property
    def speed(self):
        return 1.0


def test_getter_and_setter_pairs_are_found_and_never_overwritten():
    target = halfway(Pairs(), {"x": 2, "y": 4, "z": 6, "pos.y": 8})
    assert vars(target) == {"data": {"x": 1, "y": 2, "z": 3, "pos": (0, 4)}}


@pytest.mark.parametrize("path", ["area", "speed", "setX", "missing"])
def test_methods_and_read_only_fields_are_refused(path):
    target = Pairs()
    with pytest.raises((AttributeError, TypeError), match=path):
        tw.to(target, {path: 1})
    assert list(vars(target)) == ["data"]


@pytest.mark.parametrize(
    "target",
    [Frozen(0.0, 0.0), Point(0.0, 0.0), (0.0, 0.0), MappingProxyType({"x": 0.0})],
    ids=repr,
)
def test_an_immutable_target_is_refused(target):
    with pytest.raises((AttributeError, TypeError), match="x"):
        tw.to(target, {"x": 1})


@pytest.mark.parametrize("target", [None, 3.0, "sprite"])
def test_a_target_that_is_no_object_is_named(target):
    with pytest.raises((AttributeError, TypeError), match=r"None|float|str"):
        tw.to(target, {"x": 1})


def test_a_typo_suggests_the_nearest_name(make):
    thing = make(alpha=1.0, stats={"health": 1.0})
    with pytest.raises(AttributeError, match="Thing has no property 'alhpa'; did you mean 'alpha'"):
        tw.to(thing, {"alhpa": 0})
    with pytest.raises((AttributeError, LookupError), match="did you mean 'health'"):
        tw.to(thing, {"stats.helth": 0})


def test_a_typo_creates_no_key():
    table = defaultdict(float, health=1.0)
    with pytest.raises((AttributeError, LookupError), match="helth"):
        tw.to(table, {"helth": 0})
    assert list(table) == ["health"]


@pytest.mark.parametrize("path", ["pos.z", "pos[2]", "pos[-3]", "x.x", "x[0]", "none.x"])
def test_a_lane_that_is_not_there_is_refused(make, path):
    with pytest.raises((AttributeError, LookupError, TypeError), match=r"pos|x|tuple|float|None"):
        tw.to(make(pos=(0.0, 0.0), none=None), {path: 1})


@pytest.mark.parametrize("path", ["", ".x", "x.", "x..y", "x[", "x]", "x[]", "x[1.5]", "x[0]y"])
def test_a_malformed_path_is_refused(thing, path):
    with pytest.raises(ValueError, match="is not a path"):
        tw.to(thing, {path: 1})


def test_objects_along_the_path_are_fetched_afresh(make):
    thing = make(rect=pygame.FRect(0, 0, 4, 4))
    tw.to(thing, {"rect.x": 8}, 1)
    tw.update(0.25)
    old, thing.rect = thing.rect, thing.rect.move(0, 5)
    tw.update(0.25)
    assert (old.x, thing.rect.topleft) == (2, (4, 5))


def test_objects_of_one_class_may_differ_in_shape(make):
    values = [(0.0, 1.0), pygame.Vector2(0, 1), {"x": 0.0}, SimpleNamespace(x=0.0), [0.0, 1.0, 2.0]]
    expected = [(4, 1), pygame.Vector2(4, 1), {"x": 4}, SimpleNamespace(x=4), [4, 1, 2]]
    assert [halfway(make(pos=each), {"pos.x": 4}, time_scale=2).pos for each in values] == expected


def test_a_known_path_is_still_checked_on_the_next_object(make):
    halfway(make(alpha=0.0), {"alpha": 1})
    for other in (make(), make(alpha=True), make(alpha="high"), make(alpha=print)):
        with pytest.raises((AttributeError, TypeError), match="alpha"):
            tw.to(other, {"alpha": 1})


def test_slots_setattr_hooks_classes_and_modules_are_targets():
    class Slotted:
        __slots__ = ("x",)

    class Watched:
        x = 0.0

        def __setattr__(self, name, value):
            super().__setattr__(name, value + 100)

    slotted, module = Slotted(), type(tw)("settings")
    slotted.x = module.x = 0.0
    targets = [slotted, Watched(), module, type("Config", (), {"x": 0.0})]
    assert [halfway(each, {"x": 8}).x for each in targets] == [4, 104, 4, 4]


def test_a_capital_is_understood_but_the_exact_name_wins(make):
    thing = make(speed=0.0, tint=0.0, Tint=0.0)
    halfway(thing, {"Speed": 2, "Tint": 6})
    assert (thing.speed, thing.Tint, thing.tint) == (1, 3, 0)


def test_a_read_only_property_is_not_bypassed_through_its_private_field():
    class Guarded:
        _hp = 0.0
        hp = property(lambda self: self._hp)

    with pytest.raises((AttributeError, TypeError), match="hp"):
        tw.to(Guarded(), {"hp": 1})


PIECES = ["a", "v", "d", "k", "x", "r", ".", "[", "]", "0", "1", "-", "'", " ", "script/", "²", "_"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=8))
def test_any_text_is_a_working_path_or_a_clear_refusal(path):
    target = SimpleNamespace(a=0.0, v=[0.0, 0.0], d={"k": 0.0})
    engine, made = tw.Engine(on_error="raise"), None
    with suppress(AttributeError, LookupError, TypeError, ValueError):
        made = tw.to(target, {path: 1}, 1, engine=engine)
    engine.update(1)
    assert (list(vars(target)), list(target.d)) == (["a", "v", "d"], ["k"])
    assert target.a + sum(target.v) + target.d["k"] == (made is not None)


@given(st.lists(st.text(max_size=4) | st.integers(-3, 9), min_size=1, max_size=4))
def test_any_key_can_be_quoted(keys):
    target = 0.0
    for key in reversed(keys):
        target = {key: target}
    quoted = [key if isinstance(key, int) else f"'{key}'" for key in keys]
    tw.to(target, {"".join(f"[{key}]" for key in quoted): 8}).complete()
    for key in keys:
        target = target[key]
    assert target == 8


def test_a_record_does_not_answer_to_a_lane_that_it_lacks(make):
    with pytest.raises(AttributeError, match="no property 'x'"):
        tw.to(make(pos=namedtuple("Side", "y z")(0, 0)), {"pos.x": 1})


def test_a_quoted_key_may_hold_a_bracket(make):
    holder = make(levels={"gain [dB]": [0, 0]})
    tw.to(holder, {"levels[ 'gain [dB]' ][1]": 3}).complete()
    assert holder.levels == {"gain [dB]": [0, 3]}
