"""Draws the knight's sheet, as Aseprite would export it: `python draw_knight.py FOLDER...`.

Needs Pillow. The demo has a copy of the sheet, in src/tweenery/_tools.
"""

import json
import math
import sys
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

WIDTH, HEIGHT = 72, 52
INK = "#14122b"
PALETTE = {
    "w": "#f4f7ff",
    "s": "#c3cde6",
    "m": "#8b97bf",
    "d": "#565f8c",
    "k": INK,
    "e": "#7df9ff",
    "g": "#ffd166",
    "o": "#d98f35",
    "b": "#3f8cf2",
    "n": "#2a56b8",
    "r": "#f7407a",
    "c": "#b01e5c",
    "l": "#7a4a35",
}
HELMET = """
...ssswws...
..mssswwws..
.mmsssswwss.
dmmsssssssss
dmmggggggggo
dmmskkkkkkkk
dmmskkekkekk
dmmssssskssm
ddmmsssskssm
.ddmmssskmm.
..dddmmmmd..
"""
TORSO = """
.dmmsssm.
nnbbbbbbb
nnbbbgbbb
nnbbgggbb
nnbbbgbbb
.nnbbbbb.
.llllgll.
nnbbbbbbb
nnbb.nbbb
"""
SHIELD = """
ggggggo
grrwrco
grwwwco
grrwrco
grrwrco
.grrco.
..gco..
...o...
"""
SHOULDER = """
.sww.
mssws
dmmm.
"""


class Pose(NamedTuple):
    """Places are in pixels from the ground between the feet, with y up."""

    milliseconds: int
    hips: tuple = (0, 9)
    lean: int = 0
    feet: tuple = ((-4, 0), (4, 0))
    hand: tuple = (-5, 0)  # From the hips.
    sword: int = 150  # Degrees, anticlockwise from ahead.
    wind: float = 0.0
    ripple: float = 0.0
    swish: tuple = ()  # The angles that the blade has just swept.


def idle(step):
    dip = (0, 0, 1, 1, 1, 0)[step]
    return Pose(150, (0, 9 - dip), hand=(-6, 1), sword=128 + 3 * dip, ripple=step / 6)


def run(step):
    turn = step / 8 * math.tau
    feet = [
        (round(7 * math.cos(at)) - 1, max(0, round(1 - 4.5 * math.sin(at + 0.5))))
        for at in (turn, turn + math.pi)
    ]
    hips, swing = (0, (10, 8, 9, 11)[step % 4]), round(2 * math.cos(turn))
    return Pose(75, hips, 2, feet, (-4 - swing, 2), 152 + 3 * swing, 1, step / 4)


WIDE, LUNGE = ((-6, 0), (5, 0)), ((-5, 0), (10, 0))
TAGS = {
    "idle": [idle(step) for step in range(6)],
    "run": [run(step) for step in range(8)],
    "attack": [
        Pose(70, (-1, 8), -1, WIDE, (-7, 7), 125),
        Pose(130, (-3, 8), -2, WIDE, (-8, 10), 155, ripple=0.3),
        Pose(50, (2, 9), 2, LUNGE, (8, 9), 50, 0.7, 0.5, (130, 45)),
        Pose(90, (5, 7), 3, LUNGE, (10, 3), -12, 1, 0.8, (85, -15)),
        Pose(110, (5, 7), 3, LUNGE, (9, 1), -22, 0.6, 0.1, (10, -22)),
        Pose(100, (2, 8), 1, WIDE, (1, 1), 35, 0.2, 0.4),
    ],
    "hurt": [
        Pose(100, (-2, 10), -3, ((-3, 1), (5, 4)), (-9, 6), 165, -0.3),
        Pose(140, (-3, 7), -2, WIDE, (-8, 2), 178, -0.2, 0.4),
        Pose(120, (-1, 8), -1, WIDE, (-7, 1), 150, 0, 0.7),
    ],
}
ONCE = ("attack", "hurt")


class Canvas:
    def __init__(self):
        self.image = Image.new("RGBA", (WIDTH, HEIGHT))
        self.pen = ImageDraw.Draw(self.image)

    @staticmethod
    def pixels(points):
        return [(round(WIDTH / 2 + x), round(HEIGHT - 2 - y)) for x, y in points]

    def line(self, color, width, *points):
        self.pen.line(self.pixels(points), PALETTE[color], width)

    def shape(self, color, *points):
        self.pen.polygon(self.pixels(points), PALETTE[color])

    def stamp(self, rows, left, top):
        for down, row in enumerate(rows.split()):
            for right, color in enumerate(row):
                if color != ".":
                    self.pen.point(self.pixels([(left + right, top - down)]), PALETTE[color])

    def outlined(self):
        image, shape = Image.new("RGBA", self.image.size), self.image.getchannel("A")
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            image.paste(INK, mask=ImageChops.offset(shape, *step))
        return Image.alpha_composite(image, self.image)


def towards(origin, degrees, distance):
    angle = math.radians(degrees)
    return origin[0] + distance * math.cos(angle), origin[1] + distance * math.sin(angle)


def streamer(canvas, root, pose, widths, droop):
    """Cloth or feathers that hang in still air and fly in a wind."""
    spine = [root]
    for joint in range(1, len(widths)):
        wave = math.sin(math.tau * pose.ripple - joint * 1.1) * (9 + 14 * abs(pose.wind))
        x, y = towards(spine[-1], 180 + droop(joint) * (1 - 0.8 * pose.wind) + wave, 3)
        spine.append((x, max(y, widths[joint])))  # It drapes on the ground.
    for color, lift in (("c", 0), ("r", 1)):
        for (x, y), width in zip(spine, widths, strict=True):
            radius = width - lift * 0.7
            box = canvas.pixels([(x - radius, y + lift + radius), (x + radius, y + lift - radius)])
            canvas.pen.ellipse(box, PALETTE[color])


def leg(canvas, hip, foot, shade, light):
    ankle = (foot[0], foot[1] + 2)
    bend = math.sqrt(max(0, 16 - math.dist(hip, ankle) ** 2 / 4))
    knee = ((hip[0] + ankle[0]) / 2 + bend, (hip[1] + ankle[1]) / 2)
    canvas.line(shade, 3, hip, knee, ankle)
    canvas.stamp(f"{shade}{light}{light}. {shade}{light}{light}{light}", foot[0] - 1, foot[1] + 1)
    canvas.stamp(light * 2, *knee)


def draw(pose):
    behind, body, head, shield, arm = layers = [Canvas() for _ in range(5)]
    (x, y), lean = pose.hips, pose.lean
    chest = x + round(lean / 2)
    streamer(behind, (chest - 3, y + 6), pose, (1.5, 2, 2.5, 3, 2.5), lambda joint: 62)
    streamer(behind, (x + lean, y + 20), pose, (1.5, 2, 2, 1.5, 1), lambda joint: 32 * joint - 65)
    leg(body, (x + 2, y), pose.feet[1], "d", "m")
    leg(body, (x - 2, y), pose.feet[0], "m", "s")
    body.stamp(TORSO, chest - 4, y + 7)
    head.stamp(HELMET, x + lean - 5, y + 18)
    shield.stamp(SHIELD, chest + 4 - 2 * bool(pose.swish), y + 6)

    hand = (x + pose.hand[0], y + pose.hand[1])
    guard = towards(hand, pose.sword, 2.5)
    left, right = (towards(guard, pose.sword + side, 1) for side in (90, -90))
    tip = towards(guard, pose.sword, 16)
    arm.line("m", 3, (chest - 3, y + 5), hand)
    arm.stamp(SHOULDER, chest - 5, y + 7)
    arm.shape("s", left, towards(left, pose.sword, 13), tip, towards(right, pose.sword, 13), right)
    arm.line("w", 1, guard, tip)
    arm.line("g", 2, towards(guard, pose.sword + 90, 3), towards(guard, pose.sword - 90, 3))
    arm.stamp("ss ms", hand[0] - 1, hand[1] + 1)

    frame = Canvas()
    if pose.swish:
        (start, end), pivot = pose.swish, (x + 4, y + 5)
        angles = [start + (end - start) * step / 12 for step in range(13)]
        for color, thickness in (("e", 0.9), ("w", 0.55)):
            outer = [towards(pivot, angle, 25) for angle in angles]
            inner = [towards(pivot, angle, 25 - thickness * n) for n, angle in enumerate(angles)]
            frame.shape(color, *outer, *reversed(inner))
    for layer in layers:
        frame.image.alpha_composite(layer.outlined())
    return frame.image


def export(folder):
    """A row for each tag."""
    size = (WIDTH * max(map(len, TAGS.values())), HEIGHT * len(TAGS))
    sheet, frames, tags = Image.new("RGBA", size), [], []
    for row, (name, poses) in enumerate(TAGS.items()):
        tag = {"name": name, "from": len(frames), "to": len(frames) + len(poses) - 1}
        tags.append({**tag, "direction": "forward", **({"repeat": "1"} if name in ONCE else {})})
        for column, pose in enumerate(poses):
            box = {"x": column * WIDTH, "y": row * HEIGHT, "w": WIDTH, "h": HEIGHT}
            sheet.paste(draw(pose), (box["x"], box["y"]))
            frames.append(
                {"filename": f"{name} {column}", "frame": box, "duration": pose.milliseconds}
            )
    meta = {"image": "knight.png", "size": {"w": size[0], "h": size[1]}, "frameTags": tags}
    sheet.save(folder / "knight.png", optimize=True)
    (folder / "knight.json").write_text(json.dumps({"frames": frames, "meta": meta}) + "\n")


if __name__ == "__main__":
    for folder in sys.argv[1:] or [Path(__file__).parent]:
        export(Path(folder))
