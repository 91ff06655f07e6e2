"""A frame on the objects of UI toolkits, against their own animators and a plain loop."""

import asyncio
import os
import sys
import tempfile

import tweenery as tw
from benchmarks.harness import cost, frames, speedup

COUNT = 100
FRAMES = 20
WRITES = COUNT * FRAMES
ROUNDS = 7
# Every frame changes every value, so that none of our writes is skipped.
SECONDS = 1.0
STEPS = [(frame + 2) / 60 for frame in range(FRAMES)]
FROM_0 = [0.0, *STEPS]
GREYS = ["#" + f"{round(255 * step):02x}" * 3 for step in FROM_0]


def ours(targets, reset, ends):
    def set_up():
        engine = tw.Engine(on_error="raise")
        for target in targets:
            reset(target)
            tw.to(target, ends, SECONDS, ease="linear", engine=engine)
        return frames(engine.update, FRAMES)

    return set_up


def against_loop(name, tweens, loop):
    return cost(f"{name}, against a plain loop", tweens, lambda: loop, WRITES, 1.6, ROUNDS)


def qt():
    from PySide6.QtCore import QParallelAnimationGroup, QPoint, QPropertyAnimation
    from PySide6.QtWidgets import QApplication, QGraphicsOpacityEffect, QWidget

    app = QApplication([])
    window = QWidget()
    widgets = [QWidget(window) for _ in range(COUNT)]
    effects = [QGraphicsOpacityEffect(app) for _ in range(COUNT)]
    points = [QPoint(round(600 * step), round(300 * step)) for step in STEPS]

    def move():
        for point in points:
            for widget in widgets:
                widget.move(point)

    def fade():
        for step in STEPS:
            for effect in effects:
                effect.setOpacity(step)

    def theirs(targets, name, start, end):
        def set_up():
            group = QParallelAnimationGroup()
            for target in targets:
                animation = QPropertyAnimation(target, name.encode(), group)
                animation.setStartValue(start)
                animation.setEndValue(end)
                animation.setDuration(1000)
            group.start()
            return lambda: [group.setCurrentTime(round(1000 * step)) for step in STEPS]

        return {"QPropertyAnimation": set_up}

    moves = ours(widgets, lambda widget: widget.move(0, 0), {"pos": (600, 300)})
    fades = ours(effects, lambda effect: effect.setOpacity(0), {"opacity": 1})
    for name, tweens, loop, peer in (
        ("Qt widget pos", moves, move, theirs(widgets, "pos", QPoint(), QPoint(600, 300))),
        ("Qt effect opacity", fades, fade, theirs(effects, "opacity", 0.0, 1.0)),
    ):
        yield against_loop(name, tweens, loop)
        yield speedup(f"{name}, against QPropertyAnimation", tweens, peer, WRITES, None, ROUNDS)


def against_statement(name, targets, statement, values, ends, reached=None):
    """`statement` gives a `target` a `value`. `values` are the start, and then each frame's."""
    scope = {}
    exec(f"def reset(target, value): {statement}", scope)
    exec(
        f"def loop(targets, values):\n for value in values:\n  for target in targets: {statement}",
        scope,
    )
    tweens = ours(reached or targets, lambda target: None, ends)

    def set_up():
        for target in targets:
            scope["reset"](target, values[0])
        return tweens()

    return against_loop(name, set_up, lambda: scope["loop"](targets, values[1:]))


def window_of(cls):
    import tkinter

    try:
        return cls()
    except tkinter.TclError as error:
        raise ImportError(str(error)) from None


def tk():
    import tkinter

    root = window_of(tkinter.Tk)
    labels = [tkinter.Label(root) for _ in range(COUNT)]
    places = [round(600 * step) for step in STEPS]
    colors = ["#" + f"{round(255 * step):02x}" * 3 for step in STEPS]

    def move():
        for x in places:
            for label in labels:
                label.place_configure(x=x)

    def tint():
        for color in colors:
            for label in labels:
                label.configure(background=color)

    moves = ours(labels, lambda label: label.place(x=0), {"x": 600})
    yield against_loop("Tk label x", moves, move)
    tints = ours(labels, lambda label: label.configure(bg="black"), {"bg": "white"})
    yield against_loop("Tk label colour", tints, tint)
    canvas = tkinter.Canvas(root)
    ovals = [(canvas, canvas.create_oval(0, 0, 9, 9)) for _ in range(COUNT)]
    items = [tw.hosts.canvas_item(*oval) for oval in ovals]
    points, move_to = (
        [(600 * step, 300 * step) for step in FROM_0],
        "target[0].moveto(target[1], *value)",
    )
    yield against_statement(
        "Tk canvas item pos", ovals, move_to, points, {"pos": (600, 300)}, items
    )
    tint = "target[0].itemconfigure(target[1], fill=value)"
    yield against_statement("Tk canvas item fill", ovals, tint, GREYS, {"fill": "white"}, items)
    root.destroy()


def customtkinter():
    import customtkinter as ctk

    root = window_of(ctk.CTk)
    labels = [ctk.CTkLabel(root) for _ in range(COUNT)]
    tint = "target.configure(fg_color=value)"
    yield against_statement("CustomTkinter colour", labels, tint, GREYS, {"fg_color": "white"})
    places = [round(600 * step) for step in FROM_0]
    yield against_statement("CustomTkinter x", labels, "target.place(x=value)", places, {"x": 600})
    root.destroy()


def pygame_gui():
    import pygame
    import pygame_gui as gui

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((800, 600))
    manager = gui.UIManager((800, 600))
    buttons = [gui.elements.UIButton(pygame.Rect(0, 0, 80, 30), "a", manager) for _ in range(COUNT)]
    points, move = (
        [(round(600 * step), 0) for step in FROM_0],
        "target.set_relative_position(value)",
    )
    yield against_statement("pygame_gui x", buttons, move, points, {"relative_rect.x": 600})
    pygame.quit()


def matplotlib():
    from matplotlib.figure import Figure

    axes = Figure().subplots()
    bars, greys = list(axes.bar(range(COUNT), 1)), [(step, step, step, 1.0) for step in FROM_0]
    grow, tint = "target.set_height(value)", "target.set_facecolor(value)"
    yield against_statement("matplotlib bar height", bars, grow, FROM_0, {"height": 1})
    yield against_statement("matplotlib bar colour", bars, tint, greys, {"facecolor": "white"})
    lines, rows = axes.plot([[0] * COUNT] * 50), [[step] * 50 for step in FROM_0]
    bend = "target.set_ydata(value)"
    yield against_statement("matplotlib line of 50", lines, bend, rows, {"ydata": [1] * 50})


def flet():
    import flet as ft

    boxes, tint = [ft.Container() for _ in range(COUNT)], "target.bgcolor = value"
    yield against_statement("Flet colour", boxes, tint, GREYS, {"bgcolor": "#ffffff"})


def pygfx():
    import pygfx as gfx
    import pylinalg as la

    transforms = [gfx.WorldObject().local for _ in range(COUNT)]
    turns = [la.quat_from_axis_angle((0, 0, 1), step) for step in (*FROM_0, 1)]
    turn = "target.rotation = value"
    yield against_statement("pygfx rotation", transforms, turn, turns[:-1], {"rotation": turns[-1]})


def kivy():
    from kivy.animation import Animation
    from kivy.uix.widget import Widget

    parent = Widget()
    for _ in range(COUNT):
        parent.add_widget(Widget())
    widgets = list(parent.children)

    def figures(name, start, end, values):
        def reset(widget):
            setattr(widget, name, start)

        def loop():
            for value in values:
                for widget in widgets:
                    setattr(widget, name, value)

        def theirs():
            Animation.cancel_all(None)
            animations = [Animation(duration=SECONDS, **{name: end}) for _ in widgets]
            for animation, widget in zip(animations, widgets, strict=True):
                reset(widget)
                animation.start(widget)
            # What Kivy's clock calls, without the clock's own cost.
            return frames(lambda dt: [animation._update(dt) for animation in animations], FRAMES)

        tweens, title = ours(widgets, reset, {name: end}), f"Kivy widget {name}"
        yield against_loop(title, tweens, loop)
        peer = {"Animation": theirs}
        yield speedup(f"{title}, against Animation", tweens, peer, WRITES, 2, ROUNDS)

    yield from figures("x", 0, 600, [600 * step for step in STEPS])
    yield from figures("pos", (0, 0), (600, 300), [[600 * step, 300 * step] for step in STEPS])
    yield from figures("opacity", 0, 1, STEPS)


async def _textual():
    from textual.app import App
    from textual.color import Color
    from textual.reactive import var
    from textual.widgets import Static

    class Gauge(Static):
        level = var(0.0)

    def figures(title, targets, name):
        def reset(target):
            setattr(target, name, 0.0)

        def loop():
            for step in STEPS:
                for target in targets:
                    setattr(target, name, step)

        def theirs():
            times = iter([0.0] * COUNT + STEPS)
            animator = type(app.animator)(app)
            animator._get_time = lambda: next(times)
            for target in targets:
                reset(target)
                animator.animate(target, name, 1.0, duration=SECONDS, easing="linear")
            return lambda: [animator() for _ in STEPS]

        tweens = ours(targets, reset, {name: 1})
        yield against_loop(title, tweens, loop)
        peer = {"Animator": theirs}
        yield speedup(f"{title}, against its animator", tweens, peer, WRITES, 2, ROUNDS)

    app = App()
    async with app.run_test():
        gauges = [Gauge() for _ in range(COUNT)]
        await app.mount(*gauges)
        styles, greys = [gauge.styles for gauge in gauges], [Color.parse(grey) for grey in GREYS]
        tint = "target.color = value"
        return [
            against_statement("Textual colour", styles, tint, greys, {"color": "white"}),
            *figures("Textual opacity style", styles, "opacity"),
            *figures("Textual reactive", gauges, "level"),
        ]


def textual():
    return asyncio.run(_textual())


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", SDL_VIDEODRIVER="offscreen")
        os.environ.update(KIVY_HOME=home, KIVY_NO_ARGS="1", KIVY_LOG_MODE="PYTHON")
        for host in (qt, tk, customtkinter, textual, matplotlib, flet, pygfx, pygame_gui, kivy):
            try:
                yield from host()
            except ImportError as error:
                print(f"{host.__name__} is left out: {error}", file=sys.stderr)
