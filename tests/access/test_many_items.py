"""Lists and mappings with more paths than a cache holds."""

from collections import defaultdict
from types import SimpleNamespace

import pygame
import pytest

import tweenery as tw
from tweenery._access import resolve

COUNT = 5000


@pytest.fixture
def walks(monkeypatch):
    """The paths that had to be worked out from scratch."""
    paths = []
    work_out = resolve.Walk.accessor
    monkeypatch.setattr(resolve.Walk, "accessor", lambda w: paths.append(w.path) or work_out(w))
    return paths


@pytest.mark.parametrize(
    ("target", "path", "read"),
    [
        ([0.0] * COUNT, int, lambda t, n: t[n]),
        ({n: 0.0 for n in range(COUNT)}, int, lambda t, n: t[n]),
        ({f"k.{n}": 0.0 for n in range(COUNT)}, "k.{}".format, lambda t, n: t[f"k.{n}"]),
        ({(n, 0): 0.0 for n in range(COUNT)}, lambda n: (n, 0), lambda t, n: t[n, 0]),
        (SimpleNamespace(a=[0.0] * COUNT), "a[{}]".format, lambda t, n: t.a[n]),
        (
            SimpleNamespace(a={f"k{n}": 0.0 for n in range(COUNT)}),
            "a.k{}".format,
            lambda t, n: t.a[f"k{n}"],
        ),
        (
            SimpleNamespace(a=[pygame.Vector2() for _ in range(COUNT)]),
            "a[{}].y".format,
            lambda t, n: t.a[n].y,
        ),
        (SimpleNamespace(a=[(0.0, 0.0)] * COUNT), "a[{}].y".format, lambda t, n: t.a[n][1]),
    ],
    ids=["list", "ints", "strings", "tuples", "path", "dotted", "in place", "written back"],
)
def test_each_item_is_a_property_of_its_own_and_one_walk_serves_all(
    engine, walks, target, path, read
):
    tween = tw.to(target, {path(n): 2 * n for n in range(COUNT)}, 1)
    tw.update(0.5)
    assert [read(target, n) for n in range(COUNT)] == list(range(COUNT))
    tw.kill(target, path(4321))
    tw.to(target, {path(4322): 0}, 0.5)
    assert [engine.is_tweening(target, path(n)) for n in (4320, 4321)] == [True, False]
    tween.complete()
    tw.update(0.5)
    assert [read(target, n) for n in (4320, 4321, 4322)] == [8640, 4321, 0]
    assert len(walks) <= 2


def test_an_item_is_still_checked():
    row = [0.0] * 300 + ["text", (0.0, 0.0)]
    table = defaultdict(float, a=0.0)
    tw.to(row, {299: 8, 301: (8, 4), -4: 2}, 1)
    tw.to(table, {"a": 8}, 1)
    for target, path, error in [
        (row, 300, TypeError),
        (row, 302, IndexError),
        (table, "b", KeyError),
    ]:
        with pytest.raises(error, match=str(path)):
            tw.to(target, {path: 1})
    tw.update(0.5)
    assert (row[298:], table) == ([1, 4, "text", (4, 2)], {"a": 4})


def test_a_negative_index_names_the_same_item():
    row = [0.0] * 300
    older = tw.to(row, {299: 8}, 1)
    tw.to(row, {-1: 2}, 1)
    tw.update(0.5)
    assert (older.reason, row[-1]) == (tw.Reason.REPLACED, 1)
