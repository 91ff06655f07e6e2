"""Runs all the benchmarks, or those named: `python -m benchmarks core flow`.

With TWEENERY_BENCH_ONLY=TEXT, `making` and `growth` run only the rows whose name holds TEXT.
"""

import argparse
import importlib
import json
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tweenery as tw
from benchmarks import page

HERE = Path(__file__).parent
SUPPORT = {"harness", "peers", "page"}
TOPICS = [each.name for each in pkgutil.iter_modules([HERE.as_posix()])]
TOPICS = [name for name in TOPICS if name not in SUPPORT and not name.startswith("_")]


def run_topic(topic, record):
    print(f"# {topic} ({'compiled' if tw.COMPILED else 'NOT compiled'})", flush=True)
    for figure in importlib.import_module(f"benchmarks.{topic}").run():
        print(figure, flush=True)
        if record:
            with record.open("a") as file:
                print(json.dumps(page.row_of(topic, figure)), file=file)


def run_apart(topics, record):
    """A process each, so that no topic's hosts or garbage weigh on the next. Gives the failures."""
    runs = [(topic, None) for topic in topics]
    if tw.COMPILED:
        # The source folder holds no extension, so this measures the uncompiled build.
        plain = {**os.environ, "PYTHONPATH": str(HERE.parent / "src")}
        runs += [(topic, plain) for topic in topics if topic in page.UNCOMPILED]
    command = [sys.executable, "-m", "benchmarks", *(["--record", str(record)] if record else [])]
    return [topic for topic, env in runs if subprocess.call([*command, topic], env=env)]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(TOPICS))
    parser.add_argument("--record", type=Path, help="append the figures to this JSON Lines file")
    parser.add_argument("--page", action="store_true", help="then rewrite docs/performance.md")
    arguments = parser.parse_args()
    topics, record = arguments.topics, arguments.record
    for topic in set(topics) - set(TOPICS):
        parser.error(f"there is no benchmark {topic!r}; choose from {', '.join(TOPICS)}")
    if arguments.page and (topics or not tw.COMPILED):
        parser.error("--page needs every topic, and the compiled package")
    if arguments.page and os.environ.get("TWEENERY_BENCH_ONLY"):
        parser.error("--page needs every row, so unset TWEENERY_BENCH_ONLY")
    if len(topics) == 1:
        return run_topic(topics[0], record)
    with tempfile.TemporaryDirectory() as folder:
        record = record or Path(folder, "record.jsonl")
        if failed := run_apart(topics or TOPICS, record):
            return f"these benchmarks failed to run: {', '.join(failed)}"
        return page.write(record) if arguments.page else None


sys.exit(main())
