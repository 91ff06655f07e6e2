"""Sums a record up in docs/performance.md, a row for each kind of work, and draws its chart."""

import dataclasses
import functools
import json
import os
import platform
import re
import shutil
import subprocess
from importlib import metadata
from pathlib import Path

import tweenery as tw

DOCS = Path(__file__).parent.parent / "docs"
# The page's tables. A row is a topic, a pattern for the names of its figures, and a kind of work.
# A figure counts in the first row that matches it, and otherwise in one of the table "Other".
TABLES = {
    "Frames": [
        ("core", "attributes$", "Floats, against the fastest Python peer"),
        ("core", "setattr", "Floats, against a compiled loop of `setattr`"),
        ("javascript", "", "Floats, against the faster of GSAP and tween.js"),
        ("uncompiled", "", "Floats, uncompiled, against the fastest Python peer"),
        ("workloads", "^Seeking", "Seeking"),
        ("workloads", "^(pygame Colors|Value|Offsets|Springs|Yoyo)", "Work that no peer can do"),
        ("workloads", "", "Other targets and values, against the fastest Python peer"),
        ("flow", "against free ones", "Tweens in containers, against free ones"),
        ("shapes", "^A frame", "Offsets, shakes, keyframes and routes, against plain tweens"),
        ("springs", "^A frame", "Springs and flings, against plain tweens"),
        ("following", "", "`follow`, against smoothing by hand"),
        ("arrays", "^The limit", "A bare pass over an array's memory, against NumPy"),
        ("arrays", "bare pass", "An array's frame, against that bare pass"),
        ("arrays", "", "Arrays, against NumPy"),
        ("sprites", "looping", "Sprite sheets, against code by hand and the hosts' players"),
        ("skeletons", "pygfx", "Blended glTF clips, against pygfx"),
        ("skeletons", "three.js", "Blended glTF clips, against three.js"),
        ("motion_files", "^A frame", "A motion from a file, against the same in code"),
        ("stats", "dashing a |dashing their", "Dashing actors, against `tween`"),
    ],
    "Calls": [
        ("making", "", "Making tweens and timers, against the fastest Python peer"),
        ("making_uncompiled", "", "The same, uncompiled"),
        ("controls", "Definition", "Playing a `Definition`, against `to`"),
        ("springs", "^Retargeting", "`retarget`, against a new tween"),
        ("shapes", "^Making", "Making a route"),
        ("sprites", "^play", "Playing an animator's current state, against an empty method"),
        ("sprites", "from one path", "Making animators from a sheet"),
        ("motion_files", "", "Starting a motion from a file, against the same calls in code"),
        ("saving", "^Pickling", "Pickling a snapshot, against a frame"),
        ("saving", "in frames", "Snapshots and restores, against a frame"),
    ],
    "Frameworks": [
        ("game_hosts", "plain loop", "Game frameworks, against a plain loop"),
        ("game_hosts", "", "Game frameworks, against their own animators"),
        ("ui_hosts", "plain loop", "Interfaces, against a plain loop"),
        ("ui_hosts", "", "Interfaces, against their own animators"),
        ("styles", "callback", "Qt styles, against a callback by hand"),
        ("styles", "", "Qt styles, with layout and painting"),
    ],
    "Growth": [
        ("scaling", "memory", "The memory of ten times the work"),
        ("scaling", "", "Ten times the work"),
        ("growth", "against", "Ten times the work on one target, container or stat"),
        ("saving", "against", "Saving ten times the work"),
        ("controls", "among", "Calls by target or id, among 1,000 times as many"),
        ("controls", "^A frame", "A frame of 1,000 times as many idle tweens"),
        ("flow", "", "Many timers, coroutines or steps, against few"),
        ("stats", "beside", "Dashing actors, beside idle ones"),
    ],
    "Memory, import and build": [
        ("core", "running tween", "The memory of a running tween"),
        ("core", "retained", "Memory retained by a steady frame"),
        ("core", "^Collections", "Collections in steady frames"),
        ("growth", "^Memory", "Memory left by a killed group"),
        ("core", "^Import", "Importing, against NumPy"),
        ("compiling", "", "Compiling, against release 0.1.0"),
    ],
}
# The topics that also run uncompiled, and the topic that those figures count as.
UNCOMPILED = {"core": "uncompiled", "making": "making_uncompiled"}
MORE_IS_BETTER = {"x faster", "frames a second"}
# For each topic in the chart: its heading, and a pattern that picks its figures.
CHARTED = {
    "core": ("Against the fastest Python peer", r"of 10,000 float attributes$"),
    "making": ("Making 500, against the fastest Python peer", r""),
    "uncompiled": ("Uncompiled, against the fastest Python peer", r"of 10,000 "),
    "workloads": ("Workloads of 1,000, against the fastest Python peer", r", 1,000$"),
    "javascript": ("Against the faster of GSAP and tween.js", r""),
    "arrays": ("Arrays, against NumPy", r"^1,000,000"),
}
MET, MISSED = "#3b75af", "#d9730d"


@functools.cache
def machine():
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    parts = [
        f"{model[1] if model else platform.processor()} with {os.cpu_count()} logical cores",
        f"{platform.system()} on {platform.machine()}",
        f"{platform.python_implementation()} {platform.python_version()}",
    ]
    if shutil.which("node"):
        parts.append("Node " + subprocess.check_output(["node", "-v"], text=True).strip("v\r\n"))
    for name in ("tween", "transytion", "pgzero", "pyglet", "numpy"):
        parts += [f"{name} {each.version}" for each in metadata.distributions(name=name)][:1]
    return ", ".join(parts)


def row_of(topic, figure):
    """One line of a record."""
    texts = {"reading": figure.reading, "target": figure.target, "met": figure.met}
    run = {"topic": topic, "compiled": tw.COMPILED, "machine": machine()}
    return {**dataclasses.asdict(figure), **texts, **run}


def read(record):
    """The rows of each topic. A figure that was measured twice counts as last measured."""
    topics = {}
    for row in map(json.loads, record.read_text().splitlines()):
        if row["compiled"] or row["topic"] in UNCOMPILED:
            topic = row["topic"] if row["compiled"] else UNCOMPILED[row["topic"]]
            topics.setdefault(topic, {})[row["name"]] = row
    return {topic: list(rows.values()) for topic, rows in topics.items()}


def sort_into_kinds(topics):
    """The rows of each kind of work, by table. Each figure is in exactly one."""
    left = dict(topics)
    tables = {heading: {} for heading in TABLES}
    for heading, kinds in TABLES.items():
        for topic, pattern, kind in kinds:
            rows = left.get(topic, [])
            tables[heading][kind] = [row for row in rows if re.search(pattern, row["name"])]
            left[topic] = [row for row in rows if row not in tables[heading][kind]]
    others = {f"`{topic}`": rows for topic, rows in left.items() if rows}
    return {**tables, "Other": others} if others else tables


def cells_of(rows):
    """What the page says of figures that share a unit."""
    unit = rows[0]["unit"]
    ranked = sorted(rows, key=lambda row: row["value"])
    ends = dict.fromkeys(row["reading"].split()[0] for row in (ranked[0], ranked[-1]))
    worst = ranked[0 if unit in MORE_IS_BETTER else -1]
    time = re.match(r"(?:tweenery|this) ([\d,.]+ \w+)", worst["detail"])
    verdicts = [row["met"] for row in rows if row["target"]]
    met = f"{sum(verdicts)} of {len(verdicts)}" if verdicts else ""
    return [
        f"{' to '.join(ends)} {unit}".strip(),
        "; ".join(dict.fromkeys(row["target"] for row in rows if row["target"])),
        met if all(verdicts) else f"**{met}**",
        worst["name"] if len(rows) > 1 else "",
        time[1] if time else "",
    ]


def table(kinds):
    lines = ["| Work | Measured | Target | Met | Worst case | Its time |", "|---" * 6 + "|"]
    for kind, rows in kinds.items():
        if not rows:
            lines.append(f"| {kind} | not measured | | | | |")
        for unit in dict.fromkeys(row["unit"] for row in rows):
            cells = cells_of([row for row in rows if row["unit"] == unit])
            lines.append(f"| {' | '.join([kind, *cells])} |")
    return "\n".join(lines)


def summary(topics):
    rows = [row for each in topics.values() for row in each]
    verdicts = [row["met"] for row in rows if row["target"]]
    machines = "; and on ".join(dict.fromkeys(row["machine"] for row in rows))
    count = (
        f"Of {len(verdicts)} targets, {sum(verdicts)} are met and {verdicts.count(False)} missed."
    )
    return f"{count}\nMeasured on {machines}."


def draw(topics, path):
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    lines = []
    for topic, (heading, pattern) in CHARTED.items():
        rows = [row for row in topics.get(topic, []) if row["unit"] == "x faster"]
        if rows := [row for row in rows if re.search(pattern, row["name"])]:
            lines += [(heading, None), *((r["name"].removesuffix(", 1,000"), r) for r in rows)]
    figure = Figure(figsize=(9, 1.2 + 0.25 * len(lines)), dpi=110, layout="constrained")
    axes = figure.subplots()
    for y, (_, row) in enumerate(lines):
        if row:
            value, target = row["value"], row["at_least"]
            axes.barh(y, value, 0.7, color=MET if row["met"] else MISSED)
            axes.plot([target] * 2, [y - 0.45, y + 0.45], color="black")
            # In a column of their own, where no bar or mark covers them.
            axes.text(
                1.06,
                y,
                f"{value:.1f}x",
                ha="right",
                va="center",
                transform=axes.get_yaxis_transform(),
            )
    axes.set_yticks(range(len(lines)), [label for label, _ in lines])
    for label, (_, row) in zip(axes.get_yticklabels(), lines, strict=True):
        label.set(fontweight="normal" if row else "bold", fontsize=9)
    axes.set(ylim=(len(lines), -1), xlabel="Times faster (below 1 is slower)")
    axes.tick_params(left=False)
    axes.grid(axis="x", color="0.88")
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    target = Line2D([], [], color="black", marker="|", markersize=12, linestyle="", label="Target")
    keys = [Patch(color=MET, label="Met"), Patch(color=MISSED, label="Missed"), target]
    figure.legend(handles=keys, loc="outside upper right", ncols=3, frameon=False)
    figure.savefig(path, metadata={"Software": None})


def write(record):
    topics = read(record)
    if not topics:
        raise SystemExit(f"{record} holds no figures for the page")
    tables = [f"## {name}\n\n{table(kinds)}" for name, kinds in sort_into_kinds(topics).items()]
    page = DOCS / "performance.md"
    text = page.read_text("utf-8")
    for name, body in {"summary": summary(topics), "figures": "\n\n".join(tables)}.items():
        opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
        before, after = text[: text.index(opening)], text[text.index(closing) :]
        text = f"{before}{opening}\n\n{body}\n\n{after}"
    draw(topics, DOCS / "images" / "speed.png")
    page.write_text(text, "utf-8")
    listed = {topic for kinds in TABLES.values() for topic, _, _ in kinds}
    if missing := sorted(listed - set(topics)):
        print(f"The page says 'not measured' for: {', '.join(missing)}")
