"""What the cookbooks' pictures share: reading a page's code, and writing a GIF."""

import contextlib
import re
import tempfile
from pathlib import Path
from types import SimpleNamespace

from PIL import Image

HERE = Path(__file__).resolve().parent
FRAME = 0.04  # A GIF counts in hundredths of a second.


def blocks(page):
    text = (HERE.parent / page).read_text("utf-8")
    return re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def recipes(page):
    """Runs a page, and gives the names that it defines."""
    names = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        exec("\n".join(blocks(page)), names)
    return SimpleNamespace(**names)


def save(name, frames):
    """With one palette for all frames, only what changes is stored."""
    frames = list(frames)
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        strip.paste(frame, (0, height * index))
    strip = strip.quantize(48, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (strip.crop((0, y, width, y + height)) for y in range(0, strip.height, height))
    path = HERE / "cookbook" / f"{name}.gif"
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * FRAME), loop=0)
