"""The page of figures, written from a record. No benchmark runs here."""

import importlib
import json
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def page(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    return importlib.import_module("benchmarks.page")


@pytest.fixture
def written(page, tmp_path, monkeypatch):
    """The page's lines, for figures given as a topic and the arguments of a `Figure`."""
    pytest.importorskip("matplotlib")
    figure = importlib.import_module("benchmarks.harness").Figure
    shutil.copy(page.DOCS / "performance.md", tmp_path)
    (tmp_path / "images").mkdir()
    monkeypatch.setattr(page, "DOCS", tmp_path)

    def write(*figures):
        rows = [page.row_of(topic, figure(*rest)) | {"compiled": True} for topic, *rest in figures]
        record = tmp_path / "record.jsonl"
        record.write_text("\n".join(map(json.dumps, rows)))
        page.write(record)
        return (tmp_path / "performance.md").read_text("utf-8").splitlines()

    return write


def cells(lines, kind):
    (line,) = [line for line in lines if line.startswith(f"| {kind}")]
    return [cell.strip() for cell in line.split("|")[2:-1]]


def test_every_topic_has_a_row(page):
    scripts = ROOT.glob("benchmarks/*.py")
    topics = {each.stem for each in scripts if "\ndef run(" in each.read_text("utf-8")}
    listed = {topic for kinds in page.TABLES.values() for topic, _, _ in kinds}
    assert listed == topics | set(page.UNCOMPILED.values())


def test_a_row_has_the_range_the_worst_and_the_targets_met(written):
    lines = written(
        ("arrays", "slow", 1.25, "x faster", 4, None, "tweenery 8.0 ns, numpy 10 ns"),
        ("arrays", "fast", 5.5, "x faster", 4),
        ("springs", "A frame, cheap", 1.25, "x the cost", None, 3),
        ("springs", "A frame, dear", 2.75, "x the cost", None, 3),
    )
    arrays = ["1.25 to 5.50 x faster", "at least 4", "**1 of 2**", "slow", "8.0 ns"]
    assert cells(lines, "Arrays") == arrays
    springs = ["1.25 to 2.75 x the cost", "at most 3", "2 of 2", "A frame, dear", ""]
    assert cells(lines, "Springs") == springs
    assert "Of 4 targets, 3 are met and 1 missed." in lines


def test_the_last_measure_counts_and_nothing_is_left_out_in_silence(written):
    lines = written(
        ("arrays", "again", 9.5, "x faster", 4),
        ("arrays", "again", 2.5, "x faster", 4),
        ("unlisted", "new", 7, "bytes"),
    )
    assert cells(lines, "Arrays")[:3] == ["2.50 x faster", "at least 4", "**0 of 1**"]
    assert cells(lines, "`unlisted`")[0] == "7 bytes"
    assert cells(lines, "Springs")[0] == "not measured"
