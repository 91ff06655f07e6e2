import pytest

from tweenery.hosts._versions import rules_for_versions

PROGRAM = """
import pyglet, tweenery as tw
pyglet.version = "1.5.27"
for _ in range(2):
    try:
        tw.attach(pyglet)
    except RuntimeError as error:
        print(error)
"""


def test_an_old_host_is_refused_each_time(python):
    first, second = python("-c", PROGRAM, needs="import pyglet").splitlines()
    assert first == second
    assert "works with pyglet 2.0.20 and later" in first
    assert "pyglet 1.5.27" in first


def test_rules_that_do_not_fit_name_the_versions_that_work():
    words = r"pytest 1\.0 and later.*pytest \d.*Quaternion"
    with (
        pytest.raises(RuntimeError, match=words),
        rules_for_versions("pytest", "1.0", "pytest.__version__"),
    ):
        _ = pytest.Quaternion


UNFIT = """
import tweenery as tw
{prepare}
for _ in range(2):
    try:
        tw.to(target, {{"x": 1}})
    except RuntimeError as error:
        print(error)
"""
# Each makes a target, and takes away something that the rules need.
MAIMED = {
    "Textual": "import textual.dom as it, textual.geometry as g; target = it.DOMNode(); del g.Size",
    "NumPy": "import numpy as it; target = it.zeros(2); del it.generic",
    "PySide6": "import PySide6.QtCore as it, shiboken6 as s; target = it.QObject(); del s.isValid",
}


@pytest.mark.parametrize("host", MAIMED)
def test_any_host_names_its_versions_each_time_that_its_rules_do_not_fit(python, host):
    needs = MAIMED[host].partition(";")[0]
    first, second = python("-c", UNFIT.format(prepare=MAIMED[host]), needs=needs).splitlines()
    assert first == second
    assert first.startswith(f"tweenery works with {host} ")
