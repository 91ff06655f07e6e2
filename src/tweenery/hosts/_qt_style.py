"""`style.background` and its like: one rule of ours, after the widget's own style sheet.

Only numbers are ever written into that rule. It selects its widget by a word of its own text, so
it reaches no other widget, and needs no name or property on this one.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import Any

from tweenery.hosts._qt_binding import LARGEST, Binding, Companion, is_qts, qt_base
from tweenery.hosts._qt_cascade import SIDES, always_declared, declared, is_bare, rules_of
from tweenery.hosts._qt_drawn import COLORS, color_of, length_of, unstyled_color
from tweenery.hosts._qt_sizes import Height, Width

# With the least value of each.
LENGTHS = {"border-radius": 0, "border-width": 0, "font-size": 1}
BOXES = {"padding": 0, "margin": -LARGEST}
_RULE = r'(?:\*\{[^{}]*\})?(?:\[styleSheet\*="tw\d+_"\])+\{[^{}]*\}'
_OURS = re.compile(rf"\n\}}{_RULE}\*\{{|\n?(?:tw\{{\}})?{_RULE}")
_LINE = re.compile(r"([\w-]+):(#[0-9a-f]{8}|-?\d+px(?:(?: -?\d+px){3})?);")
_serials = count()
# The track that is about to write.
_writer: deque[Any] = deque(maxlen=1)
note_writer = _writer.append
# Those whose sheets wait for the next style of the same tween, since each new sheet costs Qt dear.
_waiting: dict[Style, None] = {}
# Those in motion. They do without an event filter, which would add half to the cost of a frame.
_unheard: dict[Style, None] = {}
# How soon one that stops half-way has its filter again.
_UNHEARD_MILLISECONDS = 100
_timers: dict[tuple[Binding, Callable[[], None]], Any] = {}


class Style(Companion):
    def __init__(self, widget: Any) -> None:
        super().__init__(widget)
        self._selector = f'[styleSheet*="tw{next(_serials)}_"]'
        # Our values, and each as a declaration.
        self._values: dict[str, Any] = {}
        self._lines: dict[str, str] = {}
        # What showed without them. A value that comes back to that leaves the rule.
        self._beneath: dict[str, Any] = {}
        self._written: str | None = None
        self._theirs = self._strong = self._before = self._after = ""
        self._has_styled_background = False
        self._draws_border = False
        # Whether a sheet gives it a `min-height` or the like.
        self._has_limits = False
        self._is_under_way = self._is_listening = False
        # Whether rules have been appended that may be stronger than ours.
        self._has_yielded = False

    def _take_in_sheet(self, widget: Any) -> None:
        """Takes in a sheet that the program has set, with whichever rule of ours that holds."""
        sheet = self.api.styleSheet(widget)
        if sheet == self._written:
            return
        self._written = sheet
        parts = _OURS.split(sheet)
        strong = self._strong
        self._adopt("".join(parts))
        rule = ["", *_OURS.findall(sheet)][-1]
        if strong and strong in rule:  # An appended rule for a state wins, up to the next tween.
            self._strong, self._has_yielded = strong, True
        values = {name: _value_of(text) for name, text in _LINE.findall(rule)}
        # What the program has appended is newer than our values, though our selector is stronger.
        is_appended = rule and is_bare(parts[-1]) == is_bare(self._theirs)
        newer = always_declared(self.qt, widget, parts[-1]) if is_appended else {}
        for box in values.keys() & BOXES:
            sides = zip([newer.get(f"{box}-{it}") for it in SIDES], values[box], strict=True)
            values[box] = tuple([length_of(widget, new) if new else old for new, old in sides])
        self._draws_border = "border-style" in rule and "border-style" not in newer
        self._values = {name: value for name, value in values.items() if name not in newer}
        self._lines = {name: self._line(name, value) for name, value in self._values.items()}
        self._beneath = {name: it for name, it in self._beneath.items() if name in self._values}
        self._ask_for_background(widget)

    def _adopt(self, theirs: str) -> None:
        self._theirs, self._has_yielded = theirs, False
        if is_bare(theirs):  # They stay bare, so that the program can go on adding to them.
            self._before, self._after = "\n}", "*{"
        else:
            # No text can be followed by both rules and bare declarations. After a first word, Qt
            # at least skips the declarations with no warning, until we have set the sheet right.
            self._before, self._after = "\n" if rules_of(theirs) else "\ntw{}", ""
        weight = max([rule.weight for rule in rules_of(theirs)], default=0)
        self._strong = self._selector * (weight // 0x10 + 1)

    def refresh(self, *_: object) -> None:
        if (widget := self.widget()) is not None:
            self._take_in_sheet(widget)
            self._apply(widget)

    @cached_property
    def _listener(self) -> Any:
        return self.qt.listener("StyleChange", self.refresh)

    def _apply(self, widget: Any) -> None:
        if _waiting:
            _waiting.pop(self, None)
            _catch_up()
        lines, sheet = self._lines, self._theirs
        if self._is_listening != (not self._is_under_way and bool(lines)):
            self._is_listening = listens = not self._is_listening
            (widget.installEventFilter if listens else widget.removeEventFilter)(self._listener)
        if lines:
            inherited = ""  # As in CSS, these two reach the widgets inside too.
            if "color" in lines or "font-size" in lines:
                inherited = f"*{{{lines.get('color', '')}{lines.get('font-size', '')}}}"
            rule = f"{inherited}{self._strong}{{{''.join(lines.values())}}}"
            sheet = f"{sheet}{self._before}{rule}{self._after}"
        if sheet == self._written:
            return
        self._written = sheet
        held = []
        if self._has_limits:  # Qt sets the widget's limits again.
            extents = Height.find(widget), Width.find(widget)
            held = [it for it in extents if it and it.is_held(widget)]
        if not sheet:  # Under a parent's sheet, Qt 6.9 goes on drawing one that is only cleared.
            self.api.setStyleSheet(widget, " ")
        self.api.setStyleSheet(widget, sheet)
        for extent in held:
            extent.hold_again(widget)

    def read(self, name: str) -> Any:
        widget = self._alive()
        self._take_in_sheet(widget)
        if name in self._values:
            return self._values[name]
        found = self._beneath[name] = self._find_beneath(widget, name)
        return found

    def write(self, name: str, value: Any) -> None:
        following, self._is_under_way = None, False
        if _writer:
            track = _writer.pop()
            following, self._is_under_way = track.next, track.weight % 1 != 0
        if self._is_under_way and self not in _unheard:
            _unheard[self] = None
            _call_soon(self.qt, _listen_again, _UNHEARD_MILLISECONDS)
        widget = self._alive()
        if self.api.styleSheet(widget) != self._written:
            self._take_in_sheet(widget)
        if name not in self._beneath:
            self._beneath[name] = self._find_beneath(widget, name)
        if value == self._beneath[name]:
            self._values.pop(name, None)
            self._lines.pop(name, None)
            self._ask_for_background(widget)
            self._apply(widget)
            if self.read(name) == value:  # Unless what lies beneath has changed meanwhile.
                return
        is_new = name not in self._values
        if is_new or value != self._values[name]:
            self._values[name], self._lines[name] = value, self._line(name, value)
            if self._has_yielded:
                self._adopt(self._theirs)
        if is_new:
            self._ask_for_background(widget)
        if (
            following is None
            or not following.is_moving
            or following.accessor.notice is not note_writer
        ):
            self._apply(widget)
            return
        _waiting[self] = None
        _call_soon(self.qt, _catch_up, 0)  # The next may not be written after all, as in a flash.

    def _ask_for_background(self, widget: Any) -> None:
        needed = any([name.startswith(("background", "border")) for name in self._values])
        if needed != self._has_styled_background and not (needed and self._paints_sheet(widget)):
            self._has_styled_background = needed
            widget.setAttribute(self.qt.core.Qt.WidgetAttribute.WA_StyledBackground, needed)

    def _line(self, name: str, value: Any) -> str:
        if name in COLORS:
            return f"{name}:#{bytes((value[3], value[0], value[1], value[2])).hex()};"
        if name in BOXES:
            return "{}:{:d}px {:d}px {:d}px {:d}px;".format(name, *value)
        solid = "border-style:solid;" if name == "border-width" and self._draws_border else ""
        return f"{name}:{value:d}px;{solid}"

    def _alive(self) -> Any:
        widget = self.widget()
        if widget is None:
            raise ReferenceError("the widget has been destroyed")
        return widget

    def read_sheet(self) -> str:
        self.declared()
        return self._theirs

    def write_sheet(self, sheet: str) -> None:
        widget = self._alive()
        self._take_in_sheet(widget)
        self._theirs = sheet  # It has the same selectors as before.
        self._apply(widget)

    # What shows without our rule.

    def declared(self) -> dict[str, str]:
        widget = self._alive()
        self._take_in_sheet(widget)
        said = declared(self.qt, widget, self._theirs)
        self._has_limits = any([name.startswith(("min-", "max-")) for name in said])
        return said

    def _paints_sheet(self, widget: Any) -> bool:
        """Qt gives a direct subclass of QWidget no background from a sheet, unless it is asked."""
        is_direct = qt_base(widget) is self.api and not is_qts(type(widget))
        asked = self.qt.core.Qt.WidgetAttribute.WA_StyledBackground
        return not is_direct or widget.testAttribute(asked)

    def _find_beneath(self, widget: Any, name: str) -> Any:
        widget.ensurePolished()
        said = self.declared()
        if name == "font-size":
            return widget.fontInfo().pixelSize()
        if name in COLORS:
            shows = name != "background-color" or widget.isWindow() or self._paints_sheet(widget)
            color = color_of(self.qt, widget, said.get(name, "")) if shows else None
            return color or unstyled_color(self.qt, widget, name, said)
        if name in BOXES:
            return tuple([length_of(widget, said.get(f"{name}-{it}", "")) for it in SIDES])
        if name == "border-width":
            self._draws_border = said.get("border-style", "none") == "none"
            return 0 if self._draws_border else length_of(widget, said.get(name, ""))
        return length_of(widget, said.get(name, ""))

    def has_border(self) -> bool:
        return self.declared().get("border-style", "none") != "none" or self._draws_border


def _value_of(text: str) -> Any:
    """Reads what `Style._line` has written."""
    if text[0] == "#":
        alpha, *channels = bytes.fromhex(text[1:])
        return (*channels, alpha)
    lengths = tuple([int(it.removesuffix("px")) for it in text.split()])
    return lengths if len(lengths) > 1 else lengths[0]


def _catch_up() -> None:
    while _waiting:
        _waiting.popitem()[0].refresh()


def _listen_again() -> None:
    while _unheard:
        style = _unheard.popitem()[0]
        style._is_under_way = False
        style.refresh()


def _call_soon(qt: Binding, fn: Callable[[], None], milliseconds: int) -> None:
    timer = _timers.get((qt, fn))
    if timer is None or qt.is_deleted(timer):
        timer = _timers[qt, fn] = qt.core.QTimer()
        timer.setSingleShot(True)
        timer.timeout.connect(fn)
    if not timer.isActive():
        timer.start(milliseconds)
