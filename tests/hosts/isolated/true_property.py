"""A plugin: every call into tweenery comes from a module that has PySide's `true_property`."""

import sys
from functools import wraps

from PySide6 import QtWidgets

import tweenery as tw

from __feature__ import true_property  # noqa: F401  # isort: skip


def from_here(function):
    @wraps(function)
    def call(*arguments, **options):
        assert isinstance(QtWidgets.QWidget.width, property)
        return function(*arguments, **options)

    return call


for name in ("to", "from_", "by", "shake", "inertia", "update", "attach"):
    setattr(tw, name, from_here(getattr(tw, name)))
for name in ("rearrange", "show_page"):
    setattr(tw.hosts, name, from_here(getattr(tw.hosts, name)))


def pytest_collection_modifyitems(items):
    # Under the feature, no attribute can take the place of `x`.
    items[:] = [item for item in items if item.name != "test_the_programs_own_attribute_wins"]


def pytest_collection_finish(session):
    """The cases themselves keep the usual methods, as if they had imported PySide by name."""
    listed = sys.modules["shibokensupport.feature"].pyside_feature_dict
    listed.update(dict.fromkeys(["shared_qt", *(it.module.__name__ for it in session.items)], 0))
