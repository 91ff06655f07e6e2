"""GIF, APNG and WebP, drawn and timed as browsers play them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from tweenery.files._pages import MOST_FRAMES, Budget, Page, decoding, in_rgba, open_image
from tweenery.files._sheet import UNNAMED, Animation, Frame, Sheet

_TOO_SHORT_MS = 10
_IN_ITS_PLACE_MS = 100
_BLEND_SOURCE = 0
_DISPOSE_BACKGROUND, _DISPOSE_PREVIOUS = 1, 2


def read_animated(data: bytes, path: Path) -> Sheet:
    image = open_image(data, path)
    with decoding(path):
        count = getattr(image, "n_frames", 1)
    # An APNG can begin with a still picture, for programs that cannot play it.
    numbers = range(1 if image.info.get("default_image") and count > 1 else 0, count)
    if len(numbers) > MOST_FRAMES:
        raise ValueError(f"{path}: it has {count:,} frames, and the limit is {MOST_FRAMES:,}")
    planned, spent = Budget(path), Budget(path)
    for _ in numbers:
        planned.spend(image.size, "a frame")
    loops = _loops(image.format, image.info.get("loop"))
    draw = _ApngCanvas().draw if image.format == "PNG" and count > 1 else in_rgba
    pages, frames = [], []
    for place, number in enumerate(numbers):
        with decoding(path):
            image.seek(number)
        # Pillow takes the end of a GIF's bytes for the end of its animation.
        if image.format == "GIF" and number == count - 1 and not _is_closed(data, image):
            raise ValueError(f"{path}: the image is cut short, since it has no end mark")
        size: tuple[int, int] = image.size
        spent.spend(size, "a frame")  # A GIF can grow from frame to frame.
        with decoding(path):
            pages.append(Page(path, size, draw(image).tobytes(), is_png=False))
        milliseconds = image.info.get("duration") or 0  # WebP knows it only once it is decoded.
        seconds = (milliseconds if milliseconds > _TOO_SHORT_MS else _IN_ITS_PLACE_MS) / 1000
        frames.append(Frame(str(place), place, (0, 0, *size), size, duration=seconds))
    animation = Animation(tuple(range(len(frames))), loops)
    return Sheet(path, tuple(frames), {UNNAMED: animation}, tuple(pages))


class _ApngCanvas:
    """Lays an APNG's frames on one another. Pillow's own blending loses half-clear pixels."""

    def __init__(self) -> None:
        self._canvas: Any = None

    def draw(self, image: Any) -> Any:
        box, blend, disposal = (image.info[key] for key in ("bbox", "blend", "disposal"))
        image.blend_op = _BLEND_SOURCE
        whole = in_rgba(image)
        if self._canvas is None:
            self._canvas = whole.point(lambda _: 0)
        shown = self._canvas.copy()
        if blend == _BLEND_SOURCE:
            shown.paste(whole.crop(box), box)
        else:
            shown.alpha_composite(whole.crop(box), box[:2])
        if disposal != _DISPOSE_PREVIOUS:
            self._canvas = shown.copy()
        if disposal == _DISPOSE_BACKGROUND:
            self._canvas.paste((0, 0, 0, 0), box)
        return shown


def _is_closed(data: bytes, gif: Any) -> bool:
    """Whether the end mark follows the start of the frame that is about to be decoded."""
    return data.find(b"\0;", gif.tile[0][2] if gif.tile else 0) >= 0


def _loops(kind: str, stated: int | None) -> int:
    if stated is None:
        return 1
    if stated == 0:
        return -1
    return stated + 1 if kind == "GIF" else stated  # A GIF counts the plays after the first.
