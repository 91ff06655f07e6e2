"""Tk: which rule a name gets, and its variables, fonts and loop."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._restoring import found, restoring
from tweenery.hosts._timer import Cancel, milliseconds
from tweenery.hosts._tk_geometry import PLACES, WINDOW, placed_field, sized_field
from tweenery.hosts._tk_options import size_kind
from tweenery.hosts._tk_widgets import is_destroyed, method, widget_field
from tweenery.registry import Field, register_target

tkinter = sys.modules["tkinter"]

# Larger glyphs overflow a request to the X server, which ends the process.
MOST_FONT_SIZE = 1000
ALPHA_REFUSAL = Field(refuse="only a window has one; blend the widget's colours instead")

_SHORT_NAMES = {"bg": "background", "fg": "foreground", "bd": "borderwidth", "from_": "from"}


def is_own(widget: Any, name: Any) -> bool:
    """Whether the program has given it this attribute. All that Tk gives it are methods."""
    return not isinstance(name, str) or not callable(getattr(widget, name, callable))


def _scale_field(scale: Any, options: list[str]) -> Field:
    call = scale.tk.call
    state = call(scale._w, "state") if "style" in options else call(scale._w, "cget", "-state")
    if "disabled" in str(state):
        return Field(refuse="a disabled scale ignores a new value; animate its variable")
    return Field(type(scale).get, type(scale).set)


def _find_field(widget: Any, name: Any) -> Field:
    """Never None, because widgets of one class differ in how they are shown."""
    if is_own(widget, name):
        return Field()
    if isinstance(widget, tkinter.Wm) and name in WINDOW:
        return WINDOW[name]
    if name in PLACES:
        return placed_field(widget, name)
    if name in ("width", "height") and (field := sized_field(widget, name)):
        return field
    if name == "alpha":
        return ALPHA_REFUSAL
    options = method(widget, "keys")(widget)
    if name == "value" and isinstance(widget, tkinter.Scale):
        return _scale_field(widget, options)
    name, given = _SHORT_NAMES.get(name, name), name
    if name not in options:
        return Field()
    # An alias would lead to the program's own attribute of the long name.
    if name != given and not is_own(widget, name):
        return Field(alias=name)
    return widget_field(widget, name, options)


def _connect(widget: Any, attachment: Attachment) -> None:
    misc = tkinter.Misc

    def start(seconds: float, fn: Callable[[], None]) -> Cancel:
        call = misc.after(widget, milliseconds(seconds), fn)
        return lambda: misc.after_cancel(widget, call)

    def unbind() -> None:
        with suppress(tkinter.TclError):  # There may be nothing left to unbind.
            misc.bindtags(widget, [each for each in misc.bindtags(widget) if each != tag])
            misc.unbind_class(widget, tag, "<Destroy>")
        with suppress(tkinter.TclError):
            misc.deletecommand(widget, command)

    # A tag of its own hears no children, and outlasts the program's own `bind("<Destroy>")`.
    tag = f"tweenery{id(attachment)}"
    misc.bindtags(widget, (*misc.bindtags(widget), tag))
    # Given a function, `bind_class` would keep it for as long as the application runs.
    command = misc.register(widget, attachment.detach)
    misc.bind_class(widget, tag, "<Destroy>", command)
    attachment.on_detach(unbind)
    attachment.use_timer(start)


def _font_call(font: Any, what: str, *arguments: object) -> Any:
    try:
        return font._tk.call("font", what, font.name, "-size", *arguments)
    except tkinter.TclError as error:
        raise ReferenceError(f"the font has been destroyed: {error}") from None


def _font_size(font: Any) -> Any:
    return int(_font_call(font, "configure")) or found(int(_font_call(font, "actual")), 0)


def _variable(integer: bool) -> dict[str, Field]:
    def write(variable: Any, value: Any) -> None:
        type(variable).set(variable, value)

    return {"value": Field(lambda variable: type(variable).get(variable), write, integer=integer)}


register_target(
    tkinter.Misc,
    find_field=_find_field,
    names=lambda widget: [*method(widget, "keys")(widget), *WINDOW, *PLACES],
    destroyed=is_destroyed,
    skip_unchanged=True,
)
register_target(
    tkinter.Variable,
    fields=_variable(False),
    identity=lambda variable: (variable._tk, str(variable)),
    skip_unchanged=True,
)
register_target(tkinter.IntVar, fields=_variable(True))
register_target(
    "tkinter.font.Font",
    fields={
        "size": Field(
            _font_size,
            restoring(
                # To Tk, 0 is not the least size but the default one.
                lambda font, size: _font_call(font, "configure", size or 1),
                lambda font, size: _font_call(font, "configure", size),
            ),
            value=size_kind(1, -MOST_FONT_SIZE, MOST_FONT_SIZE),
        )
    },
    is_view=lambda font: not font.delete_font,  # From `nametofont`: Tk's own font outlives it.
    identity=lambda font: (font._tk, "font", str(font)),
    skip_unchanged=True,
)
register_loop(tkinter.Misc, _connect)
