"""Draws the pictures of the cookbook for interfaces, with the page's own recipes."""

import os

os.environ.update(QT_QPA_PLATFORM="offscreen")

from film import FRAME, blocks, recipes, save
from PIL import Image, ImageDraw
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QStackedWidget

import tweenery as tw

ARROW = [(0, 0), (0, 16), (4, 12), (11, 12)]
CENTRE, LEFT = Qt.AlignmentFlag.AlignCenter, Qt.MouseButton.LeftButton
page = recipes("cookbook-interfaces.md")
page.app.setStyleSheet("* { font-size: 14px }")


def film(window, seconds, pointer=None):
    for _ in range(round(seconds / FRAME)):
        tw.update(FRAME)
        if pointer:
            place = QPoint(*map(round, pointer["pos"]))
            QTest.mouseMove(window.windowHandle(), place, delay=round(1000 * FRAME))
        page.app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        page.app.processEvents()
        shot = window.grab().toImage()
        picture = Image.frombytes("RGB", shot.size().toTuple(), bytes(shot.bits()), "raw", "BGRX")
        if pointer:
            outline = [(place.x() + x, place.y() + y) for x, y in ARROW]
            ImageDraw.Draw(picture).polygon(outline, "black", "white")
        yield picture


def glide(window, pointer, place, seconds, ease="sine.in_out"):
    tw.to(pointer, {"pos": place}, seconds, ease=ease)
    yield from film(window, seconds, pointer)


def hover():
    window = page.column(*map(page.Button, ("New", "Open", "Save")))
    pointer = {"pos": (250, 3)}
    for place, seconds in (((230, 115), 1), ((230, 115), 0.4), ((250, 3), 0.5), ((250, 3), 0.6)):
        yield from glide(window, pointer, place, seconds)


def refused_entry():
    field = QLineEdit("ada@example")
    window = page.column(QLabel("Email"), field)
    window.setFixedHeight(80)
    yield from film(window, 0.8)
    page.refuse(field)
    yield from film(window, 1)


def toast():
    window = page.column()
    window.setFixedHeight(90)
    yield from film(window, 0.4)
    page.toast(window, "Saved 3 files")
    yield from film(window, 3)


def count_up():
    total = page.Total("$0", alignment=CENTRE, styleSheet="font-size: 28px")
    window = page.column(total)
    window.setFixedHeight(60)
    for amount, seconds in ((0, 0.4), (8000, 0.6), (15000, 2)):
        total.count_to(amount)
        yield from film(window, seconds)


def accordion():
    window = page.accordion({"Delivery": "Two days.\nFree over $50.", "Returns": "Within a month."})
    for header in window.findChildren(page.Button):
        yield from film(window, 0.3)
        header.click()
        yield from film(window, 0.9)


def changing_list():
    milk = page.Button("Milk")
    window = page.column(milk, page.Button("Eggs"))
    yield from film(window, 0.6)
    page.add_row(window, "Tea")
    yield from film(window, 1)
    page.remove_row(window, milk)
    yield from film(window, 1)


def page_change():
    pages = QStackedWidget(minimumHeight=70)
    for name, colour in {"Basket": "skyblue", "Address": "gold", "Payment": "#4fd6a0"}.items():
        pages.addWidget(QLabel(name, alignment=CENTRE, styleSheet=f"background: {colour}"))
    window = page.column(pages)
    window.setFixedHeight(96)
    for by, seconds in ((1, 0.9), (1, 0.9), (-1, 0.2), (-1, 1)):
        page.turn(pages, by)
        yield from film(window, seconds)


def drag_and_fling():
    window, pointer = page.column(), {"pos": (50, 125)}
    card = page.Card("Throw me", window, alignment=CENTRE, styleSheet="background: gold")
    card.setGeometry(10, 90, 90, 50)
    card.show()
    yield from film(window, 0.4, pointer)
    QTest.mousePress(window.windowHandle(), LEFT, pos=QPoint(50, 125))
    yield from glide(window, pointer, (130, 100), 0.24, "quad.in")
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=QPoint(130, 100))
    yield from film(window, 1.8, pointer)


def readme_qt():
    """The README's program, on this script's application and time."""
    program = blocks("../README.md")[1].replace("QApplication([])", "QApplication.instance()")
    names = {}
    exec(program.replace("tw.attach(app)", "").replace("app.exec()", ""), names)
    window, pointer = names["window"], {"pos": (205, 24)}
    window.resize(240, 170)
    page.app.processEvents()
    for row in reversed(window.findChildren(QPushButton)):
        yield from glide(window, pointer, (205, row.geometry().center().y()), 0.4)
        row.click()
        yield from film(window, 0.8, pointer)


scenes = [hover, refused_entry, toast, count_up, accordion, changing_list, page_change]
for scene in [*scenes, drag_and_fling, readme_qt]:
    page.app.closeAllWindows()
    save(scene.__name__, scene())
