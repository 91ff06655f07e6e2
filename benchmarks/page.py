"""Writes the figures of a record into docs/performance.md, and draws its chart."""

import argparse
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
SECTIONS = {
    "core": "Float attributes",
    "making": "Making tweens and timers",
    "uncompiled": "The uncompiled build",
    "making_uncompiled": "Making tweens and timers, uncompiled",
    "javascript": "Against GSAP and tween.js",
    "workloads": "Workloads",
    "scaling": "Ten times the work",
    "growth": "Ten times the work in one place",
    "arrays": "Arrays",
    "controls": "Controls",
    "flow": "Timers, timelines and coroutines",
    "shapes": "Offsets, shakes, routes and keyframes",
    "following": "Following",
    "springs": "Springs",
    "sprites": "Sprite animation",
    "saving": "Snapshots",
    "motion_files": "Motion files",
    "stats": "Stats",
    "skeletons": "Skeletons",
    "game_hosts": "Game frameworks",
    "ui_hosts": "UI frameworks",
    "styles": "Qt style sheets",
    "compiling": "The build",
}
# The topics that also run uncompiled, and the section that those figures go to.
UNCOMPILED = {"core": "uncompiled", "making": "making_uncompiled"}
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
    """The rows of each section. A figure that was measured twice counts as last measured."""
    sections = {topic: {} for topic in SECTIONS}
    for row in map(json.loads, record.read_text().splitlines()):
        if row["compiled"] or row["topic"] in UNCOMPILED:
            topic = row["topic"] if row["compiled"] else UNCOMPILED[row["topic"]]
            sections.setdefault(topic, {})[row["name"]] = row
    return {topic: list(rows.values()) for topic, rows in sections.items() if rows}


def table(rows):
    lines = ["| Work | Measured | Target | Verdict | Detail |", "|---|---|---|---|---|"]
    for row in rows:
        verdict = row["target"] and ("met" if row["met"] else "**MISSED**")
        cells = (row["name"], row["reading"], row["target"], verdict, row["detail"])
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def summary(sections):
    rows = [row for each in sections.values() for row in each]
    verdicts = [row["met"] for row in rows if row["target"]]
    machines = "; and on ".join(dict.fromkeys(row["machine"] for row in rows))
    count = (
        f"Of {len(verdicts)} targets, {sum(verdicts)} are met and {verdicts.count(False)} missed."
    )
    return f"{count}\nMeasured on {machines}."


def draw(sections, path):
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    lines = []
    for topic, (heading, pattern) in CHARTED.items():
        rows = [row for row in sections.get(topic, []) if row["unit"] == "x faster"]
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
    sections = read(record)
    if not sections:
        raise SystemExit(f"{record} holds no figures for the page")
    tables = [f"## {SECTIONS.get(t, t)}\n\n{table(rows)}" for t, rows in sections.items()]
    page = DOCS / "performance.md"
    text = page.read_text("utf-8")
    for name, body in {"summary": summary(sections), "figures": "\n\n".join(tables)}.items():
        opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
        before, after = text[: text.index(opening)], text[text.index(closing) :]
        text = f"{before}{opening}\n\n{body}\n\n{after}"
    draw(sections, DOCS / "images" / "speed.png")
    page.write_text(text, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.page", description=__doc__)
    parser.add_argument("record", type=Path, help="a file from `python -m benchmarks --record`")
    write(parser.parse_args().record)
