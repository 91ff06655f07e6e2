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
    command = [sys.executable, "-m", "benchmarks", "--here", "--record", str(record)]
    return [topic for topic, env in runs if subprocess.call([*command, topic], env=env)]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(TOPICS))
    parser.add_argument("--record", type=Path, help="append the figures to this JSON Lines file")
    parser.add_argument(
        "--page",
        action="store_true",
        help="then rewrite docs/performance.md; with an existing record and no topic, run nothing",
    )
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    topics, record = arguments.topics, arguments.record
    for topic in set(topics) - set(TOPICS):
        parser.error(f"there is no benchmark {topic!r}; choose from {', '.join(TOPICS)}")
    if arguments.page and not topics and record and record.exists():
        return page.write(record)
    if arguments.page and not tw.COMPILED:
        parser.error("--page measures the compiled package, and this one is plain Python")
    if arguments.page and not record and (topics or os.environ.get("TWEENERY_BENCH_ONLY")):
        parser.error("--page needs every figure; give --record, with a file that has the others")
    if arguments.here or (len(topics) == 1 and not record):
        return run_topic(topics[0], record)
    with tempfile.TemporaryDirectory() as folder:
        record = record or Path(folder, "record.jsonl")
        if failed := run_apart(topics or TOPICS, record):
            return f"these benchmarks failed to run: {', '.join(failed)}"
        return page.write(record) if arguments.page else None


sys.exit(main())
