"""Finds animations in numbered names, such as "run_1.png" and "Run (10).png"."""

from collections.abc import Iterable
from string import digits

from tweenery.files._pages import SUFFIXES
from tweenery.files._sheet import UNNAMED, Animation

_ART_SUFFIXES = (*SUFFIXES, ".tga", ".tif", ".tiff", ".psd", ".svg", ".ase", ".aseprite")


def name_and_number(name: str) -> tuple[str, int]:
    """A frame's animation, and its place there. One with no number comes first."""
    if name.lower().endswith(_ART_SUFFIXES):
        name = name.rpartition(".")[0]
    bare = name.removesuffix(")")
    stem = bare.rstrip(digits)
    if stem == bare:
        return name or UNNAMED, -1
    return stem.rstrip(" _-./(#:") or UNNAMED, int(bare[len(stem) :][-30:])


def animations_in(names: Iterable[str]) -> dict[str, Animation]:
    """An endless animation for each run of names that differ only in a last number."""
    runs: dict[str, list[tuple[int, int]]] = {}
    for place, (name, number) in enumerate(map(name_and_number, names)):
        runs.setdefault(name, []).append((number, place))
    return {name: Animation(tuple(place for _, place in sorted(run))) for name, run in runs.items()}
