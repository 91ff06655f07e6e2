"""A small app whose every motion is one call, and can be interrupted half-way.

Needs PySide6. The engine's timer sleeps while nothing moves.
"""

import tempfile
import threading
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

import tweenery as tw

SHEET = """
* {{ color: {ink}; font-size: 15px; border: none; outline: none }}
Window {{ background: {page} }}
QScrollArea, #rows {{ background: transparent }}
Section, Task, Board {{ background: {card}; border-radius: 10px }}
Section QLabel {{ font-size: 14px; padding: 4px 14px 16px }}
Button {{ padding: 11px 16px; border-radius: 10px; text-align: left; font-weight: bold }}
#title {{ font-size: 24px; font-weight: bold }}
#sidebar, Card {{ background: {accent} }}
#sidebar Button, Card {{ color: white }}
Card {{ border-radius: 14px; font-weight: bold }}
#toast {{ background: {ink}; color: {page}; border-radius: 18px; padding: 10px 22px }}
"""
LIGHT = SHEET.format(page="#eef0f8", card="white", ink="#23264a", accent="slateblue")
DARK = SHEET.format(page="#14162e", card="#242850", ink="lavender", accent="#b8442e")
SECTIONS = {
    "Motion": "Everything here can be interrupted. Click twice, and it turns round where it is.",
    "Sizes": "An open section has its natural height, so its text wraps as the window is resized.",
    "Power": "The timer sleeps while nothing moves, and the system's reduced motion is followed.",
}
TASKS = ["Water the ferns", "Book the ferry", "Return the ladder", "Ring Aunt Ida", "Buy stamps"]


def box(layout, *children, margin=0, spacing=10):
    """Fills a layout. None is a stretch."""
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for child in children:
        if child is None:
            layout.addStretch()
        elif isinstance(child, QWidget):
            layout.addWidget(child)
        else:
            layout.addLayout(child)
    return layout


class Button(QPushButton):
    def enterEvent(self, event):
        tw.to(self, {"style.background": "#50a0a8ff"}, 0.15)

    def leaveEvent(self, event):
        tw.to(self, {"style.background": "transparent"}, 0.4)


class Section(QFrame):
    def __init__(self, title, text):
        super().__init__()
        self.header = Button(title, checkable=True, toggled=self.reveal)
        self.body = QLabel(text, alignment=Qt.AlignmentFlag.AlignTop, wordWrap=True, indent=0)
        self.body.setFixedHeight(0)
        box(QVBoxLayout(self), self.header, self.body, spacing=0)

    def reveal(self, shown):
        tw.to(self.body, {"height": tw.AUTO if shown else 0}, 0.35, ease="cubic.out")


class Task(QFrame):
    def __init__(self, text, tasks):
        super().__init__()
        self.top = Button("Top", clicked=lambda: tasks.put_first(self))
        self.done = Button("Done", clicked=lambda: tasks.remove(self))
        box(QHBoxLayout(self), QLabel(text, indent=16), None, self.top, self.done, spacing=0)


class Tasks(QWidget):
    def __init__(self):
        super().__init__()
        self.made = 0
        self.rows = QWidget(objectName="rows")
        box(QVBoxLayout(self.rows), *(self.new_task() for _ in range(3)), None)
        self.add = Button("Add a task", clicked=lambda: self.put_first(self.new_task()))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.rows)
        box(QVBoxLayout(self), box(QHBoxLayout(), self.add, None), scroller)

    def new_task(self):
        self.made += 1
        return Task(TASKS[(self.made - 1) % len(TASKS)], self)

    def put_first(self, task):
        with tw.hosts.rearrange(self.rows, 0.4):
            self.rows.layout().insertWidget(0, task)
            task.raise_()

    def remove(self, task):
        with tw.hosts.rearrange(self.rows, 0.4):
            task.deleteLater()


class Card(QLabel):
    def __init__(self, board):
        super().__init__("Throw me", board, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setGeometry(20, 20, 130, 80)
        self.drag = tw.VelocityTracker()

    def mousePressEvent(self, event):
        tw.kill(self)
        self.grip = event.position().toPoint()
        self.drag.reset()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event):
        self.move(self.mapToParent(event.position().toPoint()) - self.grip)
        self.drag.add(self.pos(), event.timestamp() / 1000)

    def mouseReleaseEvent(self, event):
        self.mouseMoveEvent(event)
        room = (self.parent().size() - self.size()).toTuple()
        tw.inertia(
            self, {"pos": self.drag.velocity(event.timestamp() / 1000)}, bounds=((0, 0), room)
        )


class Board(QFrame):
    def __init__(self):
        super().__init__()
        self.card = Card(self)


class Spinner(QWidget):
    angle = 0.0

    def __init__(self):
        super().__init__()
        self.setFixedSize(28, 28)

    def showEvent(self, event):
        # It says that work is going on, so it turns under reduced motion too.
        tw.by(self, {"angle": -360}, 0.9, ease="linear", loops=-1, essential=True)

    def hideEvent(self, event):
        tw.kill(self)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().windowText(), 3))
            painter.drawArc(4, 4, 20, 20, round(16 * self.angle), 16 * 270)


class Window(QFrame):
    saved = Signal(str)

    def __init__(self):
        super().__init__(windowTitle="Planner", styleSheet=LIGHT)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(800, 450)
        self.sections = [Section(*each) for each in SECTIONS.items()]
        self.tasks, self.board, notes = Tasks(), Board(), QWidget()
        box(QVBoxLayout(notes), *self.sections, None)
        self.pages, self.links = QStackedWidget(), []
        for name, page in {"Notes": notes, "Tasks": self.tasks, "Board": self.board}.items():
            self.pages.addWidget(page)
            self.links.append(Button(name, minimumWidth=140))
            self.links[-1].clicked.connect(lambda _, page=page: self.turn_to(page))
        self.sidebar = QFrame(objectName="sidebar")
        box(QVBoxLayout(self.sidebar), *self.links, None, margin=14)

        self.menu = Button("Menu", checkable=True, checked=True, toggled=self.show_sidebar)
        self.theme = Button("Theme", checkable=True, toggled=self.darken)
        self.save = Button("Save", clicked=self.start_saving)
        self.spinner, title = Spinner(), QLabel("Planner", objectName="title")
        bar = box(QHBoxLayout(), self.menu, title, None, self.spinner, self.theme, self.save)
        content = box(QVBoxLayout(), bar, self.pages, margin=20)

        self.toasts = QWidget()
        self.toasts.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        box(QVBoxLayout(self.toasts), None, margin=28)
        layers = box(QGridLayout(self))
        layers.addLayout(box(QHBoxLayout(), self.sidebar, content, spacing=0), 0, 0)
        layers.addWidget(self.toasts, 0, 0)
        self.spinner.hide()
        self.saved.connect(self.announce)

    def turn_to(self, page):
        tw.hosts.show_page(self.pages, page, 0.45, ease="cubic.out")

    def show_sidebar(self, shown):
        tw.spring(self.sidebar, {"width": tw.AUTO if shown else 0}, 0.35, bounce=0)

    def darken(self, dark):
        tw.to(self, {"style.sheet": DARK if dark else LIGHT}, 0.5)

    def start_saving(self):
        if self.spinner.isVisible():
            tw.shake(self.save, {"nudge.x": 6}, 0.3)
            return
        self.spinner.show()
        self.worker = threading.Thread(target=self.write, args=[self.theme.isChecked()])
        self.worker.start()

    def write(self, dark):
        """On a worker's thread. The signal takes the news to the one that owns the engine."""
        with tempfile.TemporaryDirectory() as folder:
            size = Path(folder, "settings.txt").write_text(f"dark = {dark}\n")
        self.saved.emit(f"Saved {size} bytes")

    def announce(self, text):
        tw.after(0.6, self.spinner.hide, owner=self)  # A spinner that only blinks looks broken.
        toast = QLabel(text, objectName="toast")
        with tw.hosts.rearrange(self.toasts):
            self.toasts.layout().addWidget(toast, alignment=Qt.AlignmentFlag.AlignHCenter)
        tw.from_(toast, {"nudge.y": 40}, 0.4, ease="back.out")
        tw.sequence(2.4, tw.to(toast, {"opacity": 0}, 0.4), toast.deleteLater, owner=toast)


def main():
    app = QApplication.instance() or QApplication([])
    tw.attach(app)
    window = Window()
    window.show()
    window.sections[0].header.toggle()
    app.exec()


if __name__ == "__main__":
    main()
