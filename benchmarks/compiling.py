"""The time to build the last commit, against release 0.1.0. It takes minutes, and needs git."""

import io
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.harness import Figure

ROOT = Path(__file__).parent.parent
RELEASE = "6b32194"
BUILD = [sys.executable, "setup.py", "build", "--build-lib", "built"]


def build(commit):
    """The seconds that a fresh copy of the commit takes, and how many extensions it gives."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        started = time.perf_counter()
        built = subprocess.run(BUILD, cwd=folder, capture_output=True, text=True)
        seconds = time.perf_counter() - started
        count = sum(each.suffix in (".so", ".pyd") for each in Path(folder, "built").rglob("*"))
    # A failed compile falls back to plain Python, which would look fast.
    if built.returncode or not count:
        raise RuntimeError(f"{commit} did not compile:\n{built.stdout}{built.stderr}")
    return seconds, count


def run():
    (ours, count), (theirs, their_count) = build("HEAD"), build(RELEASE)
    detail = f"{ours:.0f} s for {count} extensions, against {theirs:.0f} s for {their_count}"
    title = "Build time against that of 0.1.0"
    yield Figure(title, ours / theirs, "x the time", at_most=0.5, detail=detail)
