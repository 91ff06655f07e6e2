import re
from pathlib import Path

import tweenery as tw
from tweenery._saving.kinds import KINDS

# What a restore leaves as it is, or sets by itself.
LEFT_OUT = {"_runtime", "_epoch", "_waiters", "_is_contender", "_is_future"}


def declared_fields(cls):
    module = Path(tw.__file__).parent.parent / Path(*cls.__module__.split("."))
    declarations = module.with_suffix(".pxd")
    text = declarations.read_text("utf-8") if declarations.exists() else ""
    body = re.search(rf"^cdef class {cls.__name__}\b.*:\n((?:    .*\n)*)", text, re.M)
    return re.findall(r"^    cdef [\w ]+ (\w+)$", body[1], re.M) if body else []


def test_no_field_of_a_saved_class_is_forgotten():
    assert tw.saves.VERSION == 1
    checked = 0
    for cls, kind in KINDS.items():
        declared = {name for base in cls.__mro__[:-1] for name in declared_fields(base)}
        known = {*kind.fields, *kind.caches, *LEFT_OUT, "__weakref__"}
        assert declared <= known, f"{kind.name} has no place for {declared - known}"
        checked += len(declared)
    assert checked > 500
