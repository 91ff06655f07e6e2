"""The vocabulary covers the kernel's fields, and what is stored does not depend on their names."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import tweenery as tw
from tweenery._saving import members
from tweenery._saving.kinds import KINDS
from tweenery._saving.spellings import form_of
from tweenery._saving.tables import OPTIONS

PACKAGE = Path(tw.__file__).parent
# What a restore leaves as it is, or sets by itself.
LEFT_OUT = {"_runtime", "_epoch", "_waiters", "_is_contender", "_is_future"}


def declared_fields(cls):
    declarations = (PACKAGE.parent / Path(*cls.__module__.split("."))).with_suffix(".pxd")
    text = declarations.read_text("utf-8") if declarations.exists() else ""
    body = re.search(rf"^cdef class {cls.__name__}\b.*:\n((?:    .*\n)*)", text, re.M)
    return re.findall(r"^    cdef [\w ]+ (\w+)$", body[1], re.M) if body else []


def test_no_field_of_a_saved_class_is_forgotten():
    checked = 0
    for cls, kind in KINDS.items():
        declared = {name for base in cls.__mro__[:-1] for name in declared_fields(base)}
        known = {*kind.fields, *kind.caches, *LEFT_OUT, "__weakref__"}
        assert declared <= known, f"{kind.name} has no place for {declared - known}"
        checked += len(declared)
    assert checked > 500
    assert set(declared_fields(OPTIONS.cls)) == {*OPTIONS.fields, "listeners", "heard"}


def test_the_copiers_copy_every_field():
    text = (PACKAGE / "_saving" / "copiers.py").read_text("utf-8")
    bodies = dict(re.findall(r"^def _(\w+)\(.*\n((?:    .*\n)*)", text, re.M))
    for kind in KINDS.values():
        copied = re.findall(r"twin\.(\w+) =", bodies.get(kind.name.replace(" ", "_"), ""))
        inherited = kind.base.fields if kind.base else []
        assert {*copied, *inherited} == set(kind.fields), "run tools/copiers.py"


def test_nothing_is_needed_that_a_released_format_lacks():
    """A field that is renamed or added needs a spelling. TWEENERY_KEEP_SAVES=1 writes the file."""
    kinds = [*KINDS.values(), *members.MEMBERS.values(), OPTIONS]
    names = {kind.name: " ".join(sorted(form_of(kind).required)) for kind in kinds}
    file = Path(__file__).parent / "versions" / f"names_{tw.saves.VERSION}.json"
    if "TWEENERY_KEEP_SAVES" in os.environ and not file.exists():
        file.write_text(json.dumps(names, indent=0, sort_keys=True) + "\n", "utf-8")
    for kind, kept in json.loads(file.read_text("utf-8")).items():
        assert set(names[kind].split()) <= set(kept.split()), f"an old {kind} would not load"


# A later release, which has renamed two fields and a class, numbered the roles otherwise, and
# added a field. Its plain build also stands for the other build, where these tests run compiled.
CHANGES = {
    r"\b_since_residue\b": "_anchor_rest",
    r"\b_is_parked\b": "_rests",
    r"\bTraveller\b": "Rider",
    r"SETS, ADDS, WOBBLES = range\(3\)": "SETS, ADDS, WOBBLES = 0, 7, 5",
    r'values="amount moved before after"': 'values="amount moved before after hue"',
}
SPELLINGS = """
from tweenery._mixing.mixer import Fold
SPELLINGS[Handle]["since_residue"] = as_it_is("_anchor_rest")
SPELLINGS[Track]["is_parked"] = as_it_is("_rests")
SPELLINGS[Fold] = {"hue": as_it_is("hue", absent="red")}
"""
GO_ON = """
import pickle, sys, types
sys.modules["saved_world"] = world = types.ModuleType("saved_world")
sys.modules["conftest"], world.__spec__ = world, types.SimpleNamespace(name="conftest")
exec(open(sys.argv[1], encoding="utf-8").read(), vars(world))
assert "_anchor_rest" in dir(world.tw.Tween)
futures = []
for seed, saved in pickle.load(sys.stdin.buffer):
    game, snapshot = pickle.loads(saved)
    game.engine.restore(snapshot)
    futures.append(game.play(seed, range(50, 65)))
pickle.dump(futures, sys.stdout.buffer)
"""


def test_a_kernel_with_other_names_loads_a_save_and_goes_on_exactly(new_world, tmp_path):
    later = tmp_path / "tweenery"
    shutil.copytree(PACKAGE, later, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"))
    unused = set(CHANGES)
    for file in later.rglob("*.py"):
        text = file.read_text("utf-8")
        for old, new in CHANGES.items():
            text, count = re.subn(old, new, text)
            unused -= {old} if count else set()
        file.write_text(text + SPELLINGS * (file.name == "spellings.py"), "utf-8")
    assert not unused
    saves, expected = [], []
    for seed in range(8):
        game = new_world(tw.Engine(on_error="raise"))
        game.play(seed, range(50))
        saves.append((seed, pickle.dumps((game, game.engine.snapshot()))))
        expected.append(game.play(seed, range(50, 65)))
    command = [sys.executable, "-c", GO_ON, str(Path(__file__).with_name("conftest.py"))]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    printed = subprocess.check_output(command, input=pickle.dumps(saves), env=environment)
    assert pickle.loads(printed) == expected
