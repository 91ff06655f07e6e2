"""Plays the showcase in a window, or records one loop of it as a GIF."""

import os
import sys
from pathlib import Path
from typing import cast

import pygame
from PIL import Image

import tweenery as tw
from tweenery._tools.cards import PERIOD
from tweenery._tools.showcase import SIZE, Showcase

_DEFAULT_GIF = Path("tweenery-demo.gif")
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
# A GIF counts time in hundredths of a second.
_GIF_FRAME = 0.02
# So many of the commonest colours are kept exactly.
_FLAT_COLORS = 16


def run(gif: Path | None) -> None:
    pygame.font.init()
    try:
        window = None if gif else _open_window()
        if window is not None:
            _play(window)
            return
        if gif is None:
            print("There is no display, so the demo is recorded instead.")
            gif = _DEFAULT_GIF
        _record(gif)
        print(f"Wrote {gif}")
    finally:
        pygame.quit()


def _open_window() -> pygame.Surface | None:
    # Asked to look for a display here, SDL would print errors.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        return None
    try:
        pygame.display.init()
        # With no display, SDL quietly takes a driver that shows nothing.
        if pygame.display.get_driver() in ("dummy", "offscreen", "evdev"):
            return None
        pygame.display.set_caption("tweenery (Esc quits)")
        return pygame.display.set_mode(SIZE)
    except pygame.error:
        return None


def _play(window: pygame.Surface) -> None:
    showcase, clock = Showcase(), pygame.time.Clock()
    while not any(map(_quits, pygame.event.get())):
        tw.update(clock.tick(60) / 1000)
        window.blit(showcase.draw())
        pygame.display.flip()


def _quits(event: pygame.event.Event) -> bool:
    if event.type == pygame.KEYDOWN:
        return bool(event.key == pygame.K_ESCAPE)
    return event.type == pygame.QUIT


def _record(path: Path) -> None:
    showcase, frames = Showcase(), []
    count = round(PERIOD / _GIF_FRAME)
    for _ in range(count):  # From the second loop on, each ends as it began.
        tw.update(_GIF_FRAME)
    for _ in range(count):
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(showcase.draw(), "RGB")))
        tw.update(_GIF_FRAME)
    # With one palette and no dithering, what stands still is stored once.
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 10))
    for index in range(10):
        strip.paste(frames[index * count // 10], (0, index * SIZE[1]))
    palette = strip.quantize(255 - _FLAT_COLORS, Image.Quantize.MAXCOVERAGE)
    counts = sorted(strip.getcolors(strip.width * strip.height) or (), reverse=True)
    flat = [channel for _, color in counts[:_FLAT_COLORS] for channel in cast(tuple[int], color)]
    palette.putpalette([*flat, *(palette.getpalette() or ())])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, "GIF", save_all=True, append_images=rest, duration=_GIF_FRAME * 1000, loop=0)
