"""The Python blocks of each page run, top to bottom, in one namespace."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
# The `test` extra leaves these out.
HOSTS = "arcade|direct|kivy|panda3d|pyglet|pyglm|pymunk|pyray|PyQt6|PySide6|textual|tkinter"
HOST_IMPORT = re.compile(rf"^ *(?:from|import) ((?:{HOSTS})\b[\w.]*)", re.MULTILINE)
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_run(page, engine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    engine.defaults = {}
    text = page.read_text("utf-8")
    namespace = {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        for module in HOST_IMPORT.findall(block[1]):
            pytest.importorskip(module, exc_type=ImportError)
        padding = "\n" * text.count("\n", 0, block.start(1))
        exec(compile(padding + block[1], str(page), "exec"), namespace)
