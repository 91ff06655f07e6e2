"""What each framework needs. A host's module loads when one of its objects is first met."""

import sys
from typing import Any

from tweenery.hosts import _loaders  # noqa: F401
from tweenery.hosts._attach import Attachment, attach, register_loop
from tweenery.hosts._func_animation import func_animation
from tweenery.hosts._layouts import rearrange, show_page

__all__ = [
    "Attachment",
    "attach",
    "canvas_item",
    "func_animation",
    "rearrange",
    "register_loop",
    "show_page",
]


def canvas_item(canvas: Any, item: int | str) -> Any:
    """A target or an owner for an item of a Tk canvas, given by its id or by a tag."""
    if "tkinter" not in sys.modules or not isinstance(canvas, sys.modules["tkinter"].Canvas):
        raise TypeError(f"canvas_item takes a tkinter.Canvas, not {type(canvas).__name__}")
    from tweenery.hosts._tk_canvas import CanvasItem

    return CanvasItem(canvas, item)
