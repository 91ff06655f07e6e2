import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tweenery._tools.cli import main
from tweenery._tools.preview import Preview, Window

pytest.importorskip("matplotlib")

TEXT = """
[hit]
steps = [
  { to = { tint = "#ffffff", pos = [4, 4] }, duration = 1 },
  { by = { pos.y = 2 }, duration = 1 },
  { event = "recovered" },
]

[fade_in]
to = { alpha = 1 }
duration = 2
time_scale = 2
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "effects.toml"
    path.write_text(TEXT)
    return path


def ends(preview):
    """The first and the last value of each curve, by property."""
    return {
        axes.get_ylabel(): [
            (line.get_ydata()[0], round(line.get_ydata()[-1])) for line in axes.lines
        ]
        for axes in preview.figure.axes[1:]
    }


def test_it_charts_the_first_motion_in_the_words_of_the_file(file):
    preview = Preview(file, None, {})
    rows = [label.get_text() for label in preview.figure.axes[0].get_yticklabels()]
    assert rows == ["to(tint, pos)", "by(pos.y)", "event('recovered')"]
    assert ends(preview) == {"pos": [(0, 4), (0, 6)], "tint": [(128, 255)] * 3}


def test_a_property_does_not_start_where_it_is_sent_unless_told(file):
    preview = Preview(file, "fade_in", {})
    assert ends(preview) == {"alpha": [(0, 1)]}
    assert preview.figure.axes[1].lines[0].get_xdata()[-1] == 1
    assert ends(Preview(file, "fade_in", {"alpha": 255})) == {"alpha": [(255, 1)]}


def test_the_window_follows_the_file_and_the_arrow_keys(file, capsys):
    from matplotlib.figure import Figure

    preview = Preview(file, "fade_in", {})
    window = Window(preview, Figure())
    assert not preview.refresh()
    file.write_text(TEXT.replace("duration = 2", "duraton = 2"))
    window._look()
    assert "did you mean 'duration'" in window.figure.texts[0].get_text()
    assert "motion 'fade_in'" in capsys.readouterr().err
    assert ends(preview) == {"alpha": [(0, 1)]}
    file.write_text(TEXT.replace("alpha = 1", "alpha = 9"))
    window._look()
    assert (ends(preview), window.figure.texts[0].get_text()) == ({"alpha": [(1, 9)]}, "")
    window._press(SimpleNamespace(key="right"))
    assert set(ends(preview)) == {"pos", "tint"}


def test_it_writes_a_picture_and_exits(file):
    picture = file.with_name("chart.svg")
    main(
        [
            "preview",
            str(file),
            "-o",
            str(picture),
            "--start",
            "tint=#102030",
            "--start",
            "pos=[1,2]",
        ]
    )
    assert "tint = '#102030', pos = (1, 2)" in picture.read_text()


def test_a_misspelt_name_gets_the_nearest(file, capsys):
    with pytest.raises(SystemExit, match="1"):
        main(["preview", str(file), "fadein"])
    assert "did you mean 'fade_in'" in capsys.readouterr().err


def test_with_no_display_it_writes_again_after_each_save(file):
    paths = os.pathsep.join(map(os.path.abspath, sys.path))
    with subprocess.Popen(
        [sys.executable, "-m", "tweenery", "preview", file.name, "fade_in"],
        cwd=file.parent,
        env=os.environ | {"MPLBACKEND": "agg", "PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert any("Watching" in line for line in process.stdout)
            first = file.with_name("tweenery-preview.png").read_bytes()
            file.write_text(TEXT.replace("alpha = 1", "alpha = 9"))
            assert "Wrote 'fade_in'" in process.stdout.readline()
            assert file.with_name("tweenery-preview.png").read_bytes() != first
        finally:
            process.kill()
