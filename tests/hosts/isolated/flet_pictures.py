"""What Flet's web client draws in Chromium.

The suite leaves this out, since it needs a browser and the `flet-web` of Flet's very version:

    apt install chromium && pip install flet-web pillow pytest
    pytest tests/hosts/isolated/flet_pictures.py
"""

import asyncio
import io
import socket
import subprocess
from operator import attrgetter

import flet as ft
import flet.fastapi
import pytest
import uvicorn
from PIL import Image

import tweenery as tw

BROWSER = [
    *("chromium", "--headless", "--no-sandbox", "--enable-unsafe-swiftshader"),
    *("--disable-background-networking", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """The page that the browser shows, and a function that runs the loop which serves it."""
    with asyncio.Runner() as runner, socket.create_server(("127.0.0.1", 0)) as listening:

        def run(awaitable):
            return runner.run(asyncio.wait_for(awaitable, 120))

        pages = asyncio.Queue()
        app = flet.fastapi.app(pages.put, no_cdn=True, web_renderer=ft.WebRenderer.CANVAS_KIT)
        server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
        serving = runner.get_loop().create_task(server.serve([listening]))
        profile = f"--user-data-dir={tmp_path_factory.mktemp('browser')}"
        address = f"http://127.0.0.1:{listening.getsockname()[1]}"
        with subprocess.Popen([*BROWSER, profile, address], stderr=subprocess.DEVNULL) as browser:
            try:
                yield run(pages.get()), run
            finally:
                browser.terminate()
        server.should_exit = True
        run(serving)


@pytest.fixture
def show(client):
    """Puts a new card on the page. Gives it, and a function that takes its picture."""
    page, run = client

    def show():
        card = ft.Container(
            ft.Container(bgcolor="#00ff00"),
            width=50,
            height=50,
            bgcolor="#000000",
            offset=ft.Offset(0, 0),
            rotate=ft.Rotate(0),
            padding=ft.Padding.all(15),
            shadow=ft.BoxShadow(spread_radius=4, color="#0000ff"),
        )
        camera = ft.Screenshot(ft.Container(ft.Row([card]), width=140, padding=20, bgcolor="white"))
        page.controls = [camera]

        def picture():
            page.update()
            return Image.open(io.BytesIO(run(camera.capture(pixel_ratio=1)))).convert("RGB")

        return card, picture

    return show


@pytest.mark.parametrize(
    ("path", "end"),
    [
        *[("width", 80), ("opacity", 0), ("bgcolor", "#80ff0000"), ("offset.x", 1)],
        *[("rotate.angle", 2), ("padding.left", 0), ("shadow.color", "#ff00ff")],
    ],
)
def test_the_picture_is_that_of_an_assignment(show, path, end):
    card, picture = show()
    before = picture()
    tw.to(card, {path: end}, 1, ease="back.out")
    for _ in range(4):
        tw.update(0.25)
        ours = picture()
    card, picture = show()
    picture()
    holder, _, name = path.rpartition(".")
    setattr(attrgetter(holder)(card) if holder else card, name, end)
    assert before != ours == picture()


@pytest.mark.parametrize(
    ("end", "half_way"),
    [("#ffff0000", (128, 0, 0)), ("rgb(0 0 255)", (0, 0, 128)), ("#00000000", (127, 127, 127))],
)
def test_a_colour_is_drawn_with_its_alpha_first(show, end, half_way):
    card, picture = show()
    card.shadow = None
    tw.to(card, {"bgcolor": end}, 1)
    tw.update(0.5)
    assert picture().getpixel((25, 25)) == pytest.approx(half_way, abs=1)
