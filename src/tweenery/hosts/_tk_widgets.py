"""The options of a Tk widget, as it draws them."""

import math
import sys
from types import FunctionType
from typing import Any

from tweenery.hosts._restoring import Setter
from tweenery.hosts._tk_options import MOST_PIXELS, Option, number_field, option_field, size_kind
from tweenery.registry import Field

tkinter = sys.modules["tkinter"]

# These take a `background` only for the sake of old programs.
_STYLED = {"TEntry", "TCombobox", "TSpinbox"}


def method(widget: Any, name: str) -> Any:
    """From its class, since a program may well call an attribute of its own `keys`."""
    function = getattr(type(widget), name)
    return function if isinstance(function, FunctionType) else getattr(tkinter.Misc, name)


def root_of(widget: Any) -> Any:
    return tkinter.Misc._root(widget)


def winfo(widget: Any, what: str) -> Any:
    return widget.tk.call("winfo", what, widget._w)


def is_destroyed(widget: Any) -> bool:
    # Tk knows a widget only by its name, which a newer one may have taken.
    if isinstance(widget, tkinter.BaseWidget) and isinstance(widget.master, tkinter.Misc):
        siblings = widget.master.children
        if type(siblings) is dict and siblings.get(widget._name, widget) is not widget:
            return True
    try:
        return not widget.tk.call("winfo", "exists", widget._w)
    except tkinter.TclError:  # The whole application is.
        return True


def sized_by(widget: Any) -> str | None:
    """The geometry manager that fits it to its children."""
    call = widget.tk.call
    for manager in ("pack", "grid"):
        if call(manager, "slaves", widget._w) and call(manager, "propagate", widget._w):
            return manager
    return None


def fitted_refusal(widget: Any) -> Field | None:
    manager = sized_by(widget)
    if manager is None:
        return None
    return Field(refuse=f"its children decide its size; call {manager}_propagate(False) on it")


def variable_setter(variable: str) -> Setter:
    return lambda widget, value: widget.tk.globalsetvar(variable, value)


def _cget(widget: Any, name: str) -> Any:
    return method(widget, "cget")(widget, name)


def _setter(widget: Any, name: str, options: list[str]) -> Setter:
    # A variable overrules the option. A radio button's `value` is only what it would set one to.
    link = "textvariable" if name == "text" else None
    if name == "value" and "maximum" in options:
        link = "variable"
    if link in options and (variable := str(_cget(widget, str(link)))):
        return variable_setter(variable)
    if isinstance(vars(widget).get("configure"), FunctionType):  # CustomTkinter's children listen.
        return lambda widget, value: widget.configure(**{name: value})
    configure = method(widget, "configure")
    if configure is not tkinter.Misc.configure:
        return lambda widget, value: configure(widget, **{name: value})
    flag = f"-{name}"  # Straight to Tcl, in less than half the time.
    return lambda widget, value: widget.tk.call(widget._w, "configure", flag, value)


def _styled(widget: Any, name: str) -> Any:
    value = _cget(widget, name)
    if str(value):
        return value
    style = str(_cget(widget, "style")) or winfo(widget, "class")
    return widget.tk.call("ttk::style", "lookup", style, f"-{name}")


def _font(widget: Any, options: list[str]) -> Any:
    return (_cget(widget, "font") if "font" in options else "") or "TkDefaultFont"


def _text_size_field(widget: Any, name: str, option: Option, options: list[str]) -> Field:
    """A width in characters or a height in lines, where 0 is as much as the text needs."""
    call, is_themed = widget.tk.call, "style" in options
    font = _font(widget, options)
    is_wide = name == "width"
    unit = (
        call("font", "measure", font, "0")
        if is_wide
        else call("font", "metrics", font, "-linespace")
    )
    unit = max(int(unit), 1)

    def shown(widget: Any) -> Any:
        stored = str(_cget(widget, name))
        if stored not in ("", "0") or "text" not in options:
            return option.shown(widget)
        lines = str(_cget(widget, "text")).split("\n")
        if not is_wide:
            return len(lines)
        widest = max([int(call("font", "measure", font, line)) for line in lines])
        # Below 0, a style's width is the least.
        styled = int(str(option.shown(widget)) or 0)
        return styled if styled > 0 else max(math.ceil(widest / unit), -styled)

    most = (MOST_PIXELS - 1000) // unit
    kind = size_kind(1, -most if is_themed else 0, most)
    return number_field(root_of(widget), option._replace(shown=shown), kind)


def _counts_text(widget: Any, kind: str, options: list[str]) -> bool:
    """Whether its width and height are in characters and lines, and not in pixels."""
    if kind in ("Message", "Scale", "Labelframe", "TLabelframe"):
        return False
    if "style" not in options:
        if any([name in options and str(_cget(widget, name)) for name in ("image", "bitmap")]):
            return False
    return "font" in options or "text" in options


def widget_field(widget: Any, name: str, options: list[str]) -> Field:
    kind = str(winfo(widget, "class"))
    if name == "background" and kind in _STYLED:
        return Field(refuse="ttk does not draw it; its style's fieldbackground decides")
    shown = _styled if "style" in options and name != "text" else _cget
    option = Option(
        lambda widget: shown(widget, name),
        lambda widget: _cget(widget, name),
        _setter(widget, name, options),
    )
    if name in ("width", "height"):
        if refusal := fitted_refusal(widget):
            return refusal
        if _counts_text(widget, kind, options):
            return _text_size_field(widget, name, option, options)
    return option_field(root_of(widget), widget, name, option)
