"""`tweenery preview`: a motion's chart, drawn again whenever its file changes."""

from __future__ import annotations

import sys
from io import BytesIO
from pathlib import Path
from time import sleep
from typing import TYPE_CHECKING, Any

import tweenery as tw
from tweenery._errors import brief, suggest
from tweenery._tools.chart import chart
from tweenery._tools.guesses import Target, calls_in, guessed_target
from tweenery._tools.pictures import literal, save
from tweenery.files._motions.format import MOST_BYTES, read_motions
from tweenery.files._motions.motion import Version
from tweenery.files._motions.steps import Step
from tweenery.files._motions.watching import Watcher
from tweenery.files._reading import read_bytes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_DEFAULT_PICTURE = Path("tweenery-preview.png")
_PAUSE = 0.2
# What a play or a chart raises for a motion that does not suit its guessed target.
_REFUSALS = (OSError, ValueError, TypeError, LookupError, AttributeError)


class Preview:
    """Holds the last good chart."""

    def __init__(self, path: Path, name: str | None, starts: dict[str, Any]) -> None:
        self._path = path
        self._starts = starts
        self._watcher = Watcher(path, MOST_BYTES)
        self._content = read_bytes(path, MOST_BYTES)
        self.motions = read_motions(self._content, path)
        self.name = next(iter(self.motions)) if name is None else name
        self.error = ""
        self.figure = self._chart(self.motions)

    def refresh(self) -> bool:
        """Whether there is a new chart, or a new error."""
        try:
            content = self._watcher.news()
            if content is None or (content == self._content and not self.error):
                return False
            self._content = content
            self.motions = read_motions(content, self._path)
            self.figure, self.error = self._chart(self.motions), ""
        except (OSError, ValueError) as error:
            self._complain(error)
        return True

    def turn(self, by: int) -> None:
        """Goes to another motion of the file."""
        names = list(self.motions)
        index = names.index(self.name) + by if self.name in names else 0
        self.name = names[index % len(names)]
        try:
            self.figure, self.error = self._chart(self.motions), ""
        except ValueError as error:
            self._complain(error)

    def _complain(self, error: Exception) -> None:
        self.error = str(error)
        print(f"tweenery: {error}", file=sys.stderr, flush=True)

    def _chart(self, motions: dict[str, Step]) -> Figure:
        if self.name not in motions:
            hint = suggest(self.name, motions) or f"; it has {brief(list(motions))}"
            raise ValueError(f"{self._path} has no motion {brief(self.name)}{hint}")
        step, engine = motions[self.name], tw.Engine(on_error="raise")
        target = guessed_target(step, self._starts)
        starts = ", ".join(f"{path} = {brief(value)}" for path, value in target.items())
        try:
            # The chart has no use for a speed that is not forward.
            speed = abs(step.options.get("time_scale", 1)) or 1
            handle = Version(step).play(target, print, {"engine": engine, "time_scale": speed})
            is_plain = isinstance(handle, tw.Timeline) and speed == handle.loops == 1
            line: Any = handle if is_plain and not handle.delay else tw.sequence(handle)
            figure = chart(line)
        except _REFUSALS as error:
            raise ValueError(f"{error} (from {starts[:200]}; --start gives others)") from None
        finally:
            engine.reset()
        _name_rows(figure.axes[0], step)
        title = literal(self.name) + (f"\nfrom {literal(starts, 90)}" if starts else "")
        figure.suptitle(title, fontsize=10)
        return figure


def _name_rows(axes: Axes, step: Step) -> None:
    """In the file's words. All rows have one target, so its name tells nothing."""
    names = [label.get_text().removeprefix("calling on_") for label in axes.get_yticklabels()]
    rows = [row for row, name in enumerate(names) if name.startswith(Target.__name__)]
    calls = list(calls_in(step))
    if len(rows) == len(calls):  # What follows an endless step has no row.
        for row, call in zip(rows, calls, strict=True):
            names[row] = call.kind + names[row].removeprefix(Target.__name__)
    axes.set_yticks(axes.get_yticks(), names, fontsize=9)


def run(preview: Preview, output: Path | None, watch: bool) -> None:
    if output is None and open_window(preview) is not None:
        from matplotlib.pyplot import show

        show()
        return
    if output is None:
        print("There is no display, so the chart goes to a file.")
        output, watch = _DEFAULT_PICTURE, True
    _write(preview, output)
    if watch:
        print("Watching for changes; Ctrl+C quits.", flush=True)
    while watch:
        sleep(_PAUSE)
        if preview.refresh() and not preview.error:
            _write(preview, output)


def _write(preview: Preview, output: Path) -> None:
    save(preview.figure, output)
    print(f"Wrote {preview.name!r} to {output}", flush=True)


class Window:
    """Shows a preview as a picture, since a chart's figure belongs to no window."""

    def __init__(self, preview: Preview, figure: Figure) -> None:
        self._preview = preview
        self.figure = figure
        self._axes = figure.add_axes((0, 0, 1, 1))
        self._message = figure.text(0.01, 0.01, "", color="white", va="bottom", wrap=True)
        self._message.set_bbox({"color": "#c1121f"})
        self._timer = figure.canvas.new_timer(round(1000 * _PAUSE))
        self._timer.add_callback(self._look)
        self._timer.start()
        # A lambda, since matplotlib holds a method weakly, and nothing else holds the window.
        figure.canvas.mpl_connect("key_press_event", lambda event: self._press(event))
        self._show()

    def _look(self) -> None:
        if self._preview.refresh():
            self._show()

    def _press(self, event: Any) -> None:
        if event.key in ("left", "right"):
            self._preview.turn(1 if event.key == "right" else -1)
            self._show()

    def _show(self) -> None:
        from matplotlib.image import imread

        picture = BytesIO()
        self._preview.figure.savefig(picture, format="png", dpi=150)
        picture.seek(0)
        self._axes.clear()
        self._axes.imshow(imread(picture))
        self._axes.set_axis_off()
        self._message.set_text(literal(self._preview.error, 400))
        self.figure.canvas.draw_idle()


def open_window(preview: Preview) -> Window | None:
    """None if there is no display."""
    from matplotlib import pyplot

    width, height = preview.figure.get_size_inches()
    with pyplot.rc_context({"toolbar": "None"}):
        title = "tweenery preview (left and right choose a motion)"
        figure = pyplot.figure(title, figsize=(width, min(max(height, 6), 9)))
    if figure.canvas.required_interactive_framework is None:
        pyplot.close(figure)
        return None
    return Window(preview, figure)
