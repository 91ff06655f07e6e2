"""A program's own names win over a host's rules, and rules that cannot load never pass."""

import pytest

import tweenery as tw
from tweenery._errors import suggest
from tweenery.registry import Field, on_first_use, register_target


@pytest.fixture
def node_path():
    return pytest.importorskip("panda3d.core", exc_type=ImportError).NodePath


@pytest.mark.parametrize("name", ["r", "color", "pos", "mat", "quat"])
@pytest.mark.parametrize("where", ["instance", "class", "property", "mixin"])
def test_a_name_that_the_program_defines_is_its_own(node_path, where, name):
    stored = property(lambda self: self.stored, lambda self, value: setattr(self, "stored", value))
    members = {"stored": 0.0, **{"class": {name: 0.0}, "property": {name: stored}}.get(where, {})}
    mixin = type("Mixin", (), {name: 0.0} if where == "mixin" else {})
    ball = type("Ball", (node_path, mixin), members)("ball")
    if where == "instance":
        setattr(ball, name, 0.0)
    tw.to(ball, {name: 8}, 1)
    tw.update(0.5)
    assert (getattr(ball, name), ball.get_transform().is_identity()) == (4, True)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_objects_of_a_class_only_one_may_have_the_name(node_path, order):
    cls = type("Ball", (node_path,), {})
    plain, round_ = cls("plain"), cls("round")
    round_.r = 0.0
    for ball in (plain, round_)[::order]:
        tw.to(ball, {"r": 8}, 1)
    tw.update(0.5)
    assert (plain.get_r(), round_.get_r(), round_.r, vars(plain)) == (4, 0, 4, {})


def test_a_lane_still_moves_where_the_program_has_taken_the_name_of_its_whole(node_path):
    ship = type("Ship", (node_path,), {"scale": lambda self: None})("ship")
    ship.pos = "harbour"
    tw.to(ship, {"x": 8, "scale": 3}, 1)
    tw.update(0.5)
    assert (ship.get_x(), ship.get_sx(), ship.pos) == (4, 2, "harbour")


def test_the_programs_own_rules_hold_for_its_own_names(node_path):
    cls = type("Ball", (node_path,), {"r": 0.0})
    register_target(cls, fields={"r": Field(high=1)})
    ball = cls("ball")
    tw.to(ball, {"r": 8}).complete()
    assert (ball.r, ball.get_r()) == (1, 0)


def test_rules_that_fail_to_load_fail_each_time_until_they_load():
    cls, faults = type("Dial", (), {"__module__": "dials", "angle": 0.0}), [OSError] * 3

    def load():
        register_target(cls, fields={"angle": Field(high=1)})
        if faults:
            raise faults.pop()

    on_first_use("dials", load)
    dial = cls()
    for _ in range(3):
        with pytest.raises(OSError):  # noqa: PT011
            tw.to(dial, {"angle": 8})
    tw.to(dial, {"angle": 8}).complete()
    assert dial.angle == 1


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("scale", None),
        ("size", None),
        ("speed", None),
        ("z", None),
        ("pas", "pos"),
        ("aliev", "alive"),
        ("rotate", "rotation"),
        ("opacity", "set_opacity"),
    ],
)
def test_only_a_near_name_is_suggested(name, meant):
    known = ["alive", "locale", "pos", "rotation", "set_opacity", "site_id", "spread", "x"]
    assert suggest(name, known) == (f"; did you mean {meant!r}?" if meant else "")


@pytest.mark.parametrize(
    ("register", "arguments", "message"),
    [
        (tw.registry.register_values, ("Span", print), "takes a class"),
        (tw.registry.register_values, (range, None), "choose must be a function"),
        (on_first_use, (pytest, print), "takes a package's name"),
        (on_first_use, ("unheard_of", None), "load must be a function"),
    ],
)
def test_a_wrong_registration_is_refused_at_once(register, arguments, message):
    with pytest.raises(TypeError, match=message):
        register(*arguments)
