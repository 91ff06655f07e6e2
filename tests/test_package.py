import importlib
import inspect
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import tweenery as tw

PACKAGE = Path(tw.__file__).parent


def test_the_public_names_are_those_in_all():
    assert {name for name in dir(tw) if not name.startswith("_")} == set(tw.__all__)
    assert len(tw.__all__) == len(set(tw.__all__))


def test_importing_loads_only_light_standard_modules():
    program = (
        "import sys; before = set(sys.modules); import tweenery; print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    packages = {name.partition(".")[0] for name in loaded}
    # Compiled modules share their helper types through modules that have no file.
    foreign = {name for name in packages - sys.stdlib_module_names if "cython" not in name}
    assert foreign == {"tweenery"}
    assert not packages & {"asyncio", "dataclasses", "difflib", "inspect", "logging", "tkinter"}
    assert "tweenery._tools" not in loaded


def test_all_hot_modules_are_compiled_or_none_is(record_testsuite_property):
    # .ci/run reads these, to be sure of what it has tested.
    record_testsuite_property("compiled", tw.COMPILED)
    record_testsuite_property("package", PACKAGE)
    hot = [path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.pxd")]
    files = [importlib.import_module(".".join(path.parts)).__file__ for path in hot]
    assert {file.endswith(tuple(EXTENSION_SUFFIXES)) for file in files} == {tw.COMPILED}


def test_it_is_marked_as_typed():
    assert (PACKAGE / "py.typed").is_file()


@pytest.mark.parametrize("name", tw.__all__)
def test_each_public_name_is_listed_and_loads(name):
    assert name in dir(tw)
    assert getattr(tw, name) is not None


def public_callables(module):
    """Its functions, and the methods of its classes, but for what is Python's own."""
    for name in module.__all__:
        member = getattr(module, name)
        if inspect.isroutine(member):
            yield member
        elif isinstance(member, type) and not issubclass(member, dict | BaseException):
            methods = [getattr(member, each, None) for each in dir(member) if each[0] != "_"]
            yield from filter(inspect.isroutine, methods)


@pytest.mark.parametrize(
    "name", ["", ".ease", ".files", ".hosts", ".mix", ".registry", ".routes", ".saves", ".stats"]
)
def test_every_public_callable_has_a_signature(name):
    for each in public_callables(importlib.import_module(f"tweenery{name}")):
        assert isinstance(inspect.signature(each), inspect.Signature)


def test_signatures_have_the_parameters_of_the_source():
    assert inspect.signature(tw.to).parameters["values"].default == {}
    assert inspect.signature(tw.follow).parameters["smooth"].default == 0.15
