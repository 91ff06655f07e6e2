"""What a file from a mod can and cannot reach."""

import ctypes
import dataclasses
import functools
import logging
import os
import sys
import types
import weakref

import pytest

import tweenery as tw

PRIVATE = ["_x", "__class__.x", "a._x", " _x", "a. _x", "['_x']", 'a[ "_x" ]', "script/_Ai.x"]
USES = [
    "to = {{ {} = 1 }}",
    "assign = {{ {} = 1 }}",
    "clip = {{ {} = {{ 0 = 1 }} }}",
    "frames = {}\nvalues = [1]\nfps = 1",
    "along = ['x', {}]\nroute = [[0, 0], [1, 1]]",
    "along = 'pos'\nface = {}\nroute = [[0, 0], [1, 1]]",
]


@pytest.mark.parametrize("use", USES)
def test_a_private_name_is_refused_however_it_is_spelt(use, motion):
    quoted = [f'"{path}"' if "'" in path else f"'{path}'" for path in PRIVATE]
    for path in [*quoted, r'"\u005fx"']:
        with pytest.raises(ValueError, match="private name"):
            motion(use.format(path))


def test_a_private_name_in_a_dotted_key_is_refused(motion):
    with pytest.raises(ValueError, match="private name '_b'"):
        motion("to = { a._b.c = 1 }")


def test_a_component_does_not_give_its_private_field(motion, make):
    class Health:
        def __init__(self):
            self._level, self.shown = 5.0, 0.0

    entity = make(components=[Health()])
    tw.to(entity, {"Health.level": 5}, 0)  # The program itself may.
    with pytest.raises(ValueError, match="private name '_level'"):
        motion("to = { Health.level = 0 }").play(entity)
    with pytest.raises(AttributeError, match="did you mean 'shown'"):
        motion("to = { Health.shwon = 0 }").play(entity)
    motion("to = { Health.shown = 2 }").play(entity)
    tw.update(1)
    assert vars(entity.components[0]) == {"_level": 5, "shown": 2}


class Rules:
    x = 0.0


def helper():
    yield


helper.x = 0.0
MODULE = types.ModuleType("settings")
MODULE.x = 0.0
OUTSIDE = {
    "module": (lambda: MODULE, "held.x"),
    "module in a list": (lambda: [MODULE], "held[0].x"),
    "module behind a proxy": (lambda: weakref.proxy(MODULE), "held.x"),
    "module itself": (lambda: MODULE, "held"),
    "variables of a module": (lambda: vars(MODULE), "held.x"),
    "class": (lambda: Rules, "held.x"),
    "function": (lambda: {"run": helper}, "held.run.x"),
    "function itself": (lambda: {"run": helper}, "held.run"),
    "partial": (lambda: functools.partial(print, x=0.0), "held.keywords.x"),
    "generator": (helper, "held.gi_frame.f_globals.MODULE.x"),
    "frame": (sys._getframe, "held.f_globals.MODULE.x"),
    "logger": (lambda: logging.Logger("game"), "held.level"),
    "environment": (lambda: os.environ, "held.PATH"),
    "pointer": (lambda: ctypes.pointer(ctypes.c_double()), "held[0]"),
}


@pytest.mark.parametrize("case", OUTSIDE)
def test_a_path_stays_within_the_data_of_its_target(case, motion, make, engine):
    held, path = OUTSIDE[case]
    with pytest.raises(ValueError, match=r"motion 'm', step 2: .* reaches"):
        motion(f"steps = [{{from = {{x = 5}}}}, {{assign = {{'{path}' = 1}}}}]").play(
            thing := make(held=held())
        )
    assert thing.x == MODULE.x == Rules.x == helper.x == 0
    assert "0 running" in engine.report()


@pytest.mark.parametrize(
    ("plain", "outside", "path"),
    [
        (Rules(), MODULE, "held.x"),
        ({"x": 0.0}, vars(MODULE), "held.x"),
        (Rules(), Rules, "held"),
    ],
)
def test_a_path_that_passed_on_one_target_is_checked_on_the_next(
    plain, outside, path, motion, make
):
    loaded = motion(f"assign = {{ {path} = 1 }}")
    for _ in range(2):
        loaded.play(make(held=plain)).kill()
    for _ in range(2):
        with pytest.raises(ValueError, match="reaches"):
            loaded.play(make(held=outside))
        tw.assign(make(held=outside), {path: 1}).kill()  # Nor does the program's own use count.


def test_no_method_runs_but_a_getter_with_its_setter(motion):
    calls = []

    class Chest:
        def open(self):
            calls.append("open")

        def get_loot(self):
            calls.append("loot")

        def get_lid(self):
            return 0.0

        def set_lid(self, value):
            calls.append(value)

    for path in ("open", "open.x", "loot", "loot.x"):
        with pytest.raises((TypeError, ValueError), match="no setter"):
            motion(f"assign = {{ {path} = 1 }}").play(Chest())
    motion("assign = { lid = 1 }").play(Chest()).complete()
    assert set(calls) == {1}


def test_a_tk_widget_takes_no_script(motion):
    tkinter = pytest.importorskip("tkinter", exc_type=ImportError)
    try:
        root = tkinter.Tk()
    except tkinter.TclError:
        pytest.skip("there is no display")
    try:
        button = tkinter.Button(root)
        with pytest.raises(ValueError, match="runs as a script"):
            motion("assign = { command = 'bell' }").play(button)
        motion("assign = { text = 'Go', master.padx = 9 }").play(button).complete()
        assert (button["command"], button["text"], str(root["padx"])) == ("", "Go", "9")
    finally:
        root.destroy()


def test_the_data_of_a_program_is_open(motion, make):
    pygame = pytest.importorskip("pygame")
    sprite = pygame.sprite.Sprite()
    sprite.rect = pygame.Rect(0, 0, 2, 2)
    sprite.stats = types.SimpleNamespace(rows=[{"hp": 0}])
    sprite.made = dataclasses.make_dataclass("Made", ["x"])(0.0)
    sprite.parent = weakref.proxy(parent := make())
    motion("to = { rect.centerx = 5, stats.rows.0.hp = 5, made.x = 5, parent.x = 5 }").play(sprite)
    tw.update(1)
    assert sprite.rect.centerx == sprite.stats.rows[0]["hp"] == sprite.made.x == parent.x == 5
