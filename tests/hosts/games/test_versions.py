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
