"""Writes `_saving/copiers.py` from the vocabulary. Run tools/declare.py after it.

    python tools/copiers.py [--check]

Compiled, a field that is named in the source is copied by one instruction, and one that is named
by a string takes a hundred.
"""

import sys
from importlib import import_module
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"
FILE = SOURCE / "tweenery" / "_saving" / "copiers.py"
WIDTH = 100
HEAD = '''"""Copies and compares fields. Written by tools/copiers.py from the vocabulary."""

from __future__ import annotations

from typing import Any

'''
DISPATCH = '''

def copy_fields(source: Any, twin: Any, walk: Walk | None) -> Any:
    """Gives `twin`, or a new one for None, with those of `source`. `walk` is told of its parts."""
    cls = type(source)
'''
COMPARE = '''

def has_same_fields(live: Any, twin: Any) -> bool:
    """But for those of its pose. False for a kind whose frames change more than that."""
    cls = type(live)
'''
# The kinds whose records can be shared, with the fields that a frame changes between two stops.
# `steady.py` keeps those for each snapshot, but for a swinger's, which any sample works out anew.
POSES = {
    "handle": "_time",
    "claim": "amount",
    "track": "position weight",
    "swinger": "swings swing leg origin goal",
    **dict.fromkeys(["slot", "timer", "gap", "call", "cooldown", "tween", "recipe", "fold"], ""),
    **dict.fromkeys(["line", "course", "bend", "spring", "sprung", "inertia", "coast"], ""),
    **dict.fromkeys(["shake", "punch", "wobble", "keyframes", "keyed", "along", "traveller"], ""),
    **dict.fromkeys(["facing", "timeline", "layout", "entry", "chains", "chain", "cue"], ""),
}


def name_of(cls):
    return next(name for name, each in vars(sys.modules[cls.__module__]).items() if each is cls)


def own(kind, fields):
    return [field for field in fields if not kind.base or field not in kind.base.fields]


def copier_name(kind):
    """That of its nearest base, if it adds no field."""
    if not own(kind, kind.fields):
        return kind.base and copier_name(kind.base)
    return "_" + kind.name.replace(" ", "_")


def copier(kind):
    name = name_of(kind.cls)
    annotation = name if name == kind.cls.__name__ else "Any"
    lines = [
        f"def {copier_name(kind)}(source: {annotation}, twin: {annotation}, walk: Walk | None)"
        " -> Any:"
    ]
    if kind.base and copier_name(kind.base):
        lines.append(f"{copier_name(kind.base)}(source, twin, walk)")
    lines += [f"twin.{each} = source.{each}" for each in own(kind, kind.values + kind.parts)]
    lines += [f"twin.{each} = copy_of(source.{each})" for each in own(kind, kind.lists)]
    notes = [f"    walk.note(source.{each})" for each in own(kind, kind.parts)]
    notes += [f"    walk.note_all(source.{each})" for each in own(kind, kind.lists)]
    lines += ["if walk is not None:", *notes] if notes else []
    return "\n\n" + "\n    ".join([*lines, "return twin"]) + "\n"


def comparer(kind):
    name, posed = name_of(kind.cls), POSES[kind.name].split()
    has_base = kind.base and copier_name(kind.base)
    tests = [f"_same{copier_name(kind.base)}(live, twin)"] if has_base else []
    plain = [each for each in own(kind, kind.values + kind.parts) if each not in posed]
    tests += [f"live.{each} is twin.{each}" for each in plain]
    tests += [f"has_same_items(live.{each}, twin.{each})" for each in own(kind, kind.lists)]
    head = f"def _same{copier_name(kind)}(live: {name}, twin: {name}) -> bool:"
    joined = " and ".join(tests)
    line = f"    return {joined}"
    if len(line) > WIDTH:
        joined = joined if len(joined) + 8 <= WIDTH else "\n        and ".join(tests)
        line = f"    return (\n        {joined}\n    )"
    return f"\n\n{head}\n{line}\n"


def comparing_branch(kind):
    test = f"_same{copier_name(kind)}(live, twin)" if copier_name(kind) else "True"
    return f"    if cls is {name_of(kind.cls)}:\n        return {test}\n"


def branch(kind):
    name = name_of(kind.cls)
    maker = name if name == kind.cls.__name__ else "source"  # To mypy, that name is no class.
    twin = f"{maker}.__new__({name}) if twin is None else twin"
    copied = f"{copier_name(kind)}(source, {twin}, walk)" if copier_name(kind) else twin
    if len(f"        return {copied}") > WIDTH:  # As the formatter would have it.
        copied = f"{copier_name(kind)}(\n            source, {twin}, walk\n        )"
    return f"    if cls is {name}:\n        return {copied}\n"


def imports(kinds):
    names = {
        "tweenery._saving.kinds": ["copy_of", "has_same_items"],
        "tweenery._saving.parts": ["Walk"],
    }
    for kind in kinds:
        names.setdefault(kind.cls.__module__, []).append(name_of(kind.cls))
    return "".join(
        f"from {each} import {', '.join(sorted(names[each], key=str.lower))}\n"
        for each in sorted(names)
    )


def main():
    sys.path.insert(0, str(SOURCE))
    import_module("tweenery._saving.arrays")  # It adds to the vocabulary.
    kinds = list(import_module("tweenery._saving.kinds").KINDS.values())
    text = HEAD + imports(kinds) + DISPATCH + "".join(map(branch, kinds))
    text += '    raise TypeError(f"{cls.__name__} has no copier; run tools/copiers.py")\n'
    text += "".join(copier(kind) for kind in kinds if own(kind, kind.fields))
    posed = [kind for kind in kinds if kind.name in POSES]
    text += COMPARE + "".join(map(comparing_branch, posed)) + "    return False\n"
    text += "".join(comparer(kind) for kind in posed if own(kind, kind.fields))
    if "--check" not in sys.argv:
        FILE.write_text(text, "utf-8")
    elif text != FILE.read_text("utf-8"):
        return f"{FILE.name} is out of date, so run tools/copiers.py"
    return None


sys.exit(main())
