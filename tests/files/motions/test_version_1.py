"""What `version_1.toml` means, in every release. Add to it in a file of a later version."""

import math
import pickle
import tomllib
from array import array
from pathlib import Path

import pytest

import tweenery as tw
from tweenery.files import load_motions
from tweenery.files._motions.arguments import OPTIONS

FILE = Path(__file__).with_name("version_1.toml")
# For each motion: a time, the values then, and the events so far.
EXPECTED = {
    "to": [(1, {"x": 6.5, "pos": (0, 2), "tint": "#800000"}), (2, {"x": 20, "pos": (0, 3)})],
    "from": [(0.2, {"x": 8}), (0.75, {"x": 4}), (1.25, {"x": 0})],
    "by": [(0.7, {"pos": (2, 4)}), (1, {"pos": (3, 6)}), (2, {"pos": (6, 12)})],
    "placed": [(1, {"x": 2}), (2, {"x": 0})],
    "typed": [(0.5, {"label": "He"}), (1.5, {"label": "Hello!"})],
    "assign": [
        (0.9, {"visible": True}),
        (1, {"label": "CURRENT", "visible": False, "tags": ["hurt"]}),
    ],
    "keyframes": [(0.5, {"x": 2, "y": 4}), (1.5, {"x": 4, "y": 8}), (2, {"x": 0, "y": 10})],
    "clip": [
        (1, {"y": -4, "label": "up"}, "peak"),
        (2.5, {"y": 0, "label": "down"}, "peak", "land", "dust"),
    ],
    "frames": [(0.75, {"label": "b"}), (1.25, {"label": "c"}, "step")],
    "timed_frames": [(0.9, {"pos": (1, 1)}), (1.1, {"pos": (2, 2)})],
    "spring": [(1, {"x": 10 - 20 / math.e})],
    "physical_spring": [(1, {"x": 10 / math.e})],
    "inertia": [(1, {"x": 10 - 10 / math.e}), (20, {"x": 10, "y": 25, "angle": 0})],
    "punch": [(1 / 3, {"x": 6}), (1, {"x": 0})],
    "polyline": [(0.5, {"x": 2, "y": 0, "angle": 0}), (1.25, {"x": 4, "y": 1, "angle": -90})],
    "curves": [(1, {"a": (4, 0), "b": (4, 4), "c": (4, 2), "d": (-2, 0), "e": (0, -2, 0)})],
    "steps": [
        (0.75, {"x": 3, "y": 0.5}, "early"),
        (1.9, {"x": 4, "y": 2}, "early"),
        (2.1, {"x": 10}, "early", "turn"),
        (3, {"x": 4}, "early", "turn", "turn", "done"),
    ],
    "wait": [(1, {})],
    "event": [(0, {}, "done")],
}


@pytest.fixture
def motions():
    pytest.importorskip("svg.path")
    return load_motions(FILE)


@pytest.mark.parametrize("name", EXPECTED)
def test_it_plays_as_it_always_has(name, motions, make):
    points = dict.fromkeys(["pos", "a", "b", "c", "d"], (0.0, 0.0))
    thing = make(**points, e=(0.0,) * 3, tint="#000000", label="", visible=True, tags=[], angle=0.0)
    events, now = [], 0
    handle = motions[name].play(thing, events.append)
    for time, values, *heard in EXPECTED[name]:
        tw.update(time - now)
        now = time
        for path, value in values.items():
            assert getattr(thing, path) == pytest.approx(value, abs=1e-3), (time, path)
        assert events == heard
    tw.update(100)
    assert handle.reason is tw.Reason.COMPLETED


def test_its_shake_is_that_of_its_seed(motions, make):
    ours, theirs = make(), make()
    motions["shake"].play(ours)
    tw.shake(theirs, {"x": 6}, 2, frequency=3, decay=0, seed=7)
    tw.update(0.4)
    assert ours.x == theirs.x != 0


def test_its_array_has_a_delay_for_each_row(motions):
    buffer = array("d", [1, 1])
    motions["array"].play(buffer)
    tw.update(0.75)
    assert list(buffer) == [3, 2]
    tw.update(1)
    assert list(buffer) == [4, 6]


def test_it_uses_every_key_of_the_format(motions):
    def keys(data):
        if isinstance(data, dict):
            return set(data) | keys(list(data.values()))
        return set().union(*map(keys, data)) if isinstance(data, list) else set()

    used = set().union(*map(keys, tomllib.loads(FILE.read_text()).values()))
    assert set(OPTIONS).union(*OPTIONS.values()) - used == set()
    assert set(motions) == {*EXPECTED, "shake", "array"}


def test_a_pickle_from_the_first_release_loads(thing):
    stored = (
        b"c_operator\ngetitem\n(ctweenery.saves\nload\n(I1\nVmotions\nVgone.toml\n"
        b"(C\x14[m]\nassign = {x = 4}lI00\ntRVm\ntR."
    )
    pickle.loads(stored).play(thing)
    tw.update(0)
    assert thing.x == 4
