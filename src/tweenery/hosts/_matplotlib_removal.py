"""Whether an artist has left its figure. Clearing a figure or an axes tells only some of them."""

from __future__ import annotations

import weakref
from typing import Any

_LISTS = ("texts", "artists", "legends", "lines", "patches", "images", "subfigs")
# Clearing an axes gives it new titles, and nothing marks the old ones.
_titles: weakref.WeakSet[Any] = weakref.WeakSet()


def is_removed(artist: Any) -> bool:
    own: dict[str, Any] = artist.__dict__
    figure, axes = own.get("_parent_figure"), own.get("_axes")
    if figure is None:
        figure = own.get("figure")  # Before matplotlib 3.10.
        if figure is None:
            return True
    if axes is not None and axes not in figure._localaxes:
        if not _is_inset(axes, figure._localaxes):
            return True
    if axes is artist:
        return False
    # What `remove()` would take it out of.
    holder: Any = getattr(own.get("_remove_method"), "__self__", None)
    if axes is None:
        return type(holder) is list and not _has_list(figure, holder)
    if holder is axes:
        return axes.legend_ is not artist
    return holder is None and _is_old_title(artist, axes)


def _is_inset(axes: Any, others: list[Any]) -> bool:
    for other in others:
        inner = [*other.child_axes, *getattr(other, "parasites", ())]
        if axes in inner or _is_inset(axes, inner):
            return True
    return False


def _has_list(figure: Any, siblings: list[Any]) -> bool:
    for name in _LISTS:
        if getattr(figure, name) is siblings:
            return True
    return False


def _is_old_title(artist: Any, axes: Any) -> bool:
    if artist is axes.title or artist is axes._left_title or artist is axes._right_title:
        _titles.add(artist)
        return False
    return artist in _titles
