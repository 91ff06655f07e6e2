"""The Python blocks of each page run, top to bottom, in one namespace.

Those of the README are whole programs, and each runs in its own process and main loop.
"""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
# The `test` extra leaves these out.
HOSTS = "arcade|direct|kivy|panda3d|pyglet|pyglm|pymunk|pyray|PyQt6|PySide6|textual|tkinter"
HOST_IMPORT = re.compile(rf"^ *(?:from|import) ((?:{HOSTS})\b[\w.]*)", re.MULTILINE)
PAGES = sorted(ROOT.glob("docs/**/*.md"))

# A script on the program's own engine clicks, waits for the motion and closes the window.
USER = """
import tweenery as tw

async def use():
    await tw.next_frame()
{}

tw.default_engine().time_scale = 20
tw.spawn(use())
"""
PYGAME_USER = """
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(200, 150)))
    await tw.until(lambda: tw.default_engine().is_tweening(ball))
    await tw.until(lambda: not tw.default_engine().is_tweening(ball))
    await tw.next_frame()
    print("Seen:", screen.get_at((200, 150)) == pygame.Color("gold"), ball.center)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
"""
QT_USER = """
    before = button.y()
    button.click()
    is_gliding = button.y() == before
    await tw.wait(1)
    print("Seen:", is_gliding, min(window.findChildren(QPushButton), key=QWidget.y).text())
    window.close()
"""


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


@pytest.mark.parametrize(
    ("host", "user", "seen"),
    [("pygame", PYGAME_USER, "True (200, 150)"), ("PySide6.QtWidgets", QT_USER, "True Ring Ida")],
    ids=["pygame", "qt"],
)
def test_a_program_of_the_readme_answers_a_click(host, user, seen):
    pytest.importorskip(host, exc_type=ImportError)
    blocks = BLOCK.findall((ROOT / "README.md").read_text("utf-8"))
    (program,) = [block for block in blocks if host in block]
    command = [sys.executable, "-c", USER.format(user) + program]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (0, f"Seen: {seen}\n"), result.stderr
