"""The saved form of what comes from files. It holds their content, and needs no file to load."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any

from tweenery._kernel.watch import LooseMethod
from tweenery._saving.format import call, loads
from tweenery.files._cutting import Cut
from tweenery.files._gltf.binding import Binder
from tweenery.files._gltf.nodes import Node
from tweenery.files._motions.load import Motions
from tweenery.files._motions.steps import Announcement
from tweenery.files._pages import Page
from tweenery.files._sheet import Animation, Frame, Sheet
from tweenery.hosts._cutters import _PINNED_IMAGE, CUTTERS
from tweenery.hosts._sheets import pictures_of

loads("motions")(Motions)
loads("pinned image")(lambda: _PINNED_IMAGE)


@loads("announcement")
def _announcement(on_event: Any, name: str, is_loose: bool) -> Announcement:
    """`on_event` is None if it was a method of an object that had been collected."""
    if on_event is None:
        return Announcement(id, name)  # Any function that does nothing with the name.
    return Announcement(LooseMethod(on_event) if is_loose else on_event, name)


@loads("gltf nodes")
def _binder(source: str, nodes: list[Any]) -> Binder:
    return Binder(Path(source), tuple(map(Node._make, nodes)))


def reduce_sheet(sheet: Sheet) -> Any:
    frames = list(map(tuple, sheet.frames))
    animations = {name: tuple(each) for name, each in sheet.animations.items()}
    pages = [(str(page.path), *page[1:]) for page in sheet._pages]
    return call("sheet", str(sheet.path), frames, animations, pages, sheet.scale)


@loads("sheet")
def _sheet(path: str, frames: Any, animations: Any, pages: Any, scale: float) -> Sheet:
    return Sheet(
        Path(path),
        tuple(map(Frame._make, frames)),
        {name: Animation._make(each) for name, each in animations.items()},
        tuple([Page(Path(page[0]), *page[1:]) for page in pages]),
        scale,
    )


@loads("pictures")
def _pictures(sheet: Sheet, host: str, cuts: list[Any]) -> dict[Cut, Any]:
    """Those that are still in use are shared, and the rest are cut again."""
    cutter = CUTTERS[host]
    import_module(host)
    return pictures_of(map(Cut._make, cuts), sheet, cutter)
