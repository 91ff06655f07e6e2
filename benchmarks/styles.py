"""A style on 50 Qt widgets, against the callback that one would write by hand."""

import os
import statistics
import sys

import tweenery as tw
from benchmarks.harness import Figure, cost, frames, race

COUNT = 50
FRAMES = 20
ROUNDS = 15
OWN = "border: 1px solid gray; border-radius: 6px; padding: 4px;"
# Every frame changes every value, so that none of our writes is skipped.
START, END = (0, 0, 0), (240, 120, 240)


def run():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        from PySide6.QtCore import QVariantAnimation
        from PySide6.QtGui import QColor
        from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton, QWidget
    except ImportError as error:
        print(f"styles is left out: {error}", file=sys.stderr)
        return
    app, window = QApplication([]), QWidget()
    grid = QGridLayout(window)
    buttons = [QPushButton(f"Button {n}") for n in range(COUNT)]
    for n, button in enumerate(buttons):
        grid.addWidget(button, *divmod(n, 5))
    window.show()
    animations = []

    def painted(start, names):
        """Whole frames: the update, and the layout and painting that Qt does for it."""

        def set_up():
            engine = tw.Engine(defaults={"ease": "linear"}, on_error="raise")
            animations.clear()
            times = iter(range(17, 1000, 17))
            for button in buttons:
                button.setStyleSheet(OWN + "".join(f"{name}: black;" for name in names))
                start(button, names, engine)

            def frame(dt):
                engine.update(dt)
                now = next(times)
                for animation in animations:
                    animation.setCurrentTime(now)
                app.processEvents()

            return frames(frame, FRAMES)

        return set_up

    def ours(button, names, engine):
        tw.to(button, {f"style.{name}": END for name in names}, 1, engine=engine)

    def by_hand(button, names, engine):
        template = OWN + "".join(f"{name}: rgb({{0}}, {{1}}, {{2}});" for name in names)

        def restyle(color):
            button.setStyleSheet(template.format(*map(round, color)))

        tw.value(START, END, 1, restyle, engine=engine)

    def by_qt(button, names, engine):
        template = OWN + "".join(f"{name}: {{0}};" for name in names)
        animation = QVariantAnimation(duration=1000)
        animation.setStartValue(QColor(*START))
        animation.setEndValue(QColor(*END))
        animation.valueChanged.connect(lambda it: button.setStyleSheet(template.format(it.name())))
        animations.append(animation)

    for title, names in (("A style", ["background"]), ("Two styles", ["background", "color"])):
        seconds = statistics.median(race({"ours": painted(ours, names)}, 5)["ours"])
        yield Figure(f"{title} on {COUNT} widgets", FRAMES / seconds, "frames a second", 60)
        for peer, start in (("tw.value", by_hand), ("QVariantAnimation", by_qt)):
            pair = painted(ours, names), painted(start, names)
            name = f"{title}, against a callback of {peer}"
            yield cost(name, *pair, COUNT * FRAMES, 1, ROUNDS)
