import contextlib
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tweenery as tw
from tweenery.files import load_motions

BAD_STEPS = {
    "{shak = {x = 1}, duration = 1}": "there is no step 'shak'; did you mean 'shake'",
    "{To = {x = 1}}": "did you mean 'to'",
    "{duration = 1}": "needs one of the keys to, from",
    "{to = {x = 1}, from = {x = 0}}": "use 'start' with 'to'",
    "{to = {x = 1}, duraton = 1}": "did you mean 'duration'",
    "{to = {x = 1}, repeat = 2}": "use loops=",
    "{to = {x = 1}, on_complete = 'quit'}": "for the program",
    "{to = {x = 1}, owner = 'me'}": "for the program",
    "{to = {x = 1}, ease = 'qaud.out'}": "did you mean 'quad.out'",
    "{to = {x = 1}, loop_type = 'yoyoo'}": "did you mean 'yoyo'",
    "{to = {x = 1}, mix = 'degree'}": "did you mean 'degrees'",
    "{to = {alpha = 1}, start = {alhpa = 0}}": "did you mean 'alpha'",
    "{to = {x = 1}, duration = '1'}": "duration must be a number",
    "{to = {x = 1}, duration = 1, speed = 1}": "give one of them",
    "{to = {x = 1}, duration = 0, loops = -1}": "must take time",
    "{to = {x = 1}, autoplay = 'no'}": "True or False",
    "{to = {x = 1}, group = 3}": "must be a string",
    "{to = {x = 1}, bounds = 3}": "a pair",
    "{to = {x = 1}, time_scale = -1}": "above 0",
    "{to = {x = 1}, at = 'later'}": "at is seconds",
    "{to = {x = 1}, at = '+=x'}": "needs seconds",
    "{to = {x = nan}}": "finite",
    "{to = {x = 2024-01-01}}": "expected a number",
    "{to = {}}": "is empty",
    "{to = 3}": "a table of paths",
    "{to = {'a..b' = 1}}": "not a path",
    "{to = {a.b = 1, 'a.b' = 2}}": "given twice",
    "{from = {x = 1}, start = {x = 0}}": "no option 'start'",
    "{spring = {x = 1}, bounce = 1}": "never settles",
    "{spring = {x = 1}, stifness = 1}": "did you mean 'stiffness'",
    "{inertia = {x = 'fast'}}": "made of numbers",
    "{inertia = {x = 1}, friction = 0}": "above 0",
    "{shake = {x = 1}, frequency = -1}": "frequency must be",
    "{punch = {x = 1}, swings = 1.5}": "whole number",
    "{keyframes = {x = [1]}}": "at least two",
    "{keyframes = {x = {50 = 1}}}": "from 0 to 1",
    "{keyframes = {x = {'50%' = 1}}}": "expected a time",
    "{clip = {x = {'1' = 1, '1.0' = 2}}}": "given twice",
    "{clip = {x = {1 = 1}}, duration = 1, events = {2 = 'a'}}": "past the end",
    "{frames = {x = [1]}, values = [1]}": "takes a path",
    "{frames = 'x', values = [1, 2]}": "give either fps",
    "{frames = 'x', values = 'abc', fps = 1}": "must be a list",
    "{along = 'pos'}": "needs 'route'",
    "{along = ['x'], route = [[0, 0], [1, 1]]}": "needs as many paths",
    "{along = 'pos', route = {circel = [0, 0]}}": "did you mean 'circle'",
    "{along = 'pos', route = {circle = [0, 0]}}": "needs 'radius'",
    "{along = 'pos', route = {circle = [0, 0], raduis = 1}}": "did you mean 'radius'",
    "{steps = [1], loop_type = 'incremental'}": "a container loops as",
    "{steps = [{event = 'a'}], loops = -1}": "must take time",
    "{steps = []}": "one step or more",
    "{wait = 'long'}": "must be a number",
    "{event = 3}": "a name in quotes",
    "{motion = 'oter'}": "did you mean 'other'",
    "{motion = 'other', bounce = 0}": "no option 'bounce'",
    "'other'": "a step is a table",
}


@pytest.mark.parametrize("step", BAD_STEPS)
def test_a_bad_step_is_named_as_the_file_loads(step, load, file):
    with pytest.raises(ValueError, match=BAD_STEPS[step]) as caught:
        load(f"[other]\nby = {{x = 1}}\n[m]\nsteps = [1, {{parallel = [{step}]}}]")
    assert str(caught.value).startswith(f"{file}: motion 'm', step 2.1: ")


BAD_FILES = {
    "newer": ("version = 2\n[m]\nwarp = 9", "version 2 .* up to version 1; upgrade"),
    "version as text": ("version = '1'", "a whole number"),
    "misspelt version": ("verison = 1\n[m]\nwait = 1", "did you mean 'version'"),
    "no header": ("duration = 1", "outside any motion"),
    "empty": ("", "no motions"),
    "cut": ("[m]\nto = { x = ", "cut short"),
    "bare times": ("[m]\nclip = { y = { 0 = 0, 0.5 = 1 } }", "line 2.*times in quotes"),
    "at alone": ("[m]\nwait = 1\nat = 1", "motion 'm': 'at' places a step"),
    "code page": ("[m]\n# café\n".encode("cp1252"), "line 2 is not UTF-8"),
    "large": ("#" * (2**20 + 1), "the limit is 1,048,576"),
    "brackets": ("[m]\nwait = " + "[" * 100_000, "nested too deeply"),
    "dots": ("[m]\nto" + ".a" * 400_000 + " = 1", "100 dots"),
    "long stem": (f"[m]\nto = {{'{'a' * 500_000}' = {{x = 1}}}}", "may have 1000 characters"),
    "long SVG": ("[m]\nalong = 'p'\nroute = 'M0 0" + "l1 1" * 5000 + "'", "2,000 curves"),
    "overrides": (
        f"[a]\nassign = {{x = {[0] * 9000}}}\n[m]\nsteps = ["
        + "{motion = 'a', delay = 1}," * 9
        + "]",
        "step 6: a file may have 50,000 values",
    ),
    "many turns": (
        "[m]\nalong = 'p'\nroute = {arc = [0, 0], radius = 1, start = 0, end = 9e5}",
        "2,000 curves",
    ),
    "python's true": ("[m]\nwait = 1\nunscaled = True", "true and false in small letters"),
    "no leading zero": ("[m]\nwait = .5", "a fraction as 0.5"),
    "decimal comma": ("[m]\nwait = 0,5", "a fraction as 0.5"),
    "bare text": ("[m]\nto = { tint = #fff }", "straight quotes"),
    "curly quotes": ("[m]\nevent = \u201chit\u201d", "straight quotes"),
    "itself": ("[m]\nmotion = 'm'", "cycle: 'm' -> 'm'"),
    "cycle": ("[a]\nsteps = [{motion = 'b'}]\n[b]\nmotion = 'a'", "cycle: 'a' -> 'b' -> 'a'"),
    "chain": ("".join(f"[m{i}]\nmotion = 'm{i + 1}'\n" for i in range(2000)), "64 deep"),
    "tower": (
        "[m0]\nwait = 1\n"
        + "".join(f"[m{i + 1}]\nsteps = [{{motion = 'm{i}'}}]\n" for i in range(99)),
        "motion 'm65'.* 64 deep",
    ),
    "doubling": (
        "[m0]\nby = {x = 1}\n"
        + "".join(f"[m{i + 1}]\nsteps = [{f'''{{motion = 'm{i}'}},''' * 2}]\n" for i in range(60)),
        "motion 'm13'.* 16,383 steps, and the limit is 10,000",
    ),
    "copies of keys": (
        f"[a]\nkeyframes = {{x = {[0] * 1000}}}\n[m]\nsteps = [" + "{motion = 'a'}," * 300 + "]",
        "values, and the limit is 250,000",
    ),
    "loops in loops": (
        "[m]\nloops = 999\nsteps = [{loops = 999, steps = [{event = 'a'}]}]",
        "in one second, and the limit is 100,000",
    ),
    "short loops": ("[m]\nloops = -1\nsteps = [1e-7, {event = 'a'}]", "in one second"),
    "fast loops": (
        "[m]\ntime_scale = 1e6\nsteps = [{clip = {x = {1 = 1}}, events = {0 = 'a'}, loops = -1}]",
        "in one second",
    ),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_named(case, load, file):
    content, words = BAD_FILES[case]
    with pytest.raises(ValueError, match=words) as caught:
        load(content)
    assert str(caught.value).startswith(f"{file}: ")


def test_a_table_on_several_lines_needs_a_python_that_reads_toml_1_1(motion):
    text, point = "to = {\n  x = 1,\n}", {"x": 0.0}
    if sys.version_info < (3, 15):
        with pytest.raises(ValueError, match=r"effects\.toml: .*must end on the line"):
            motion(text)
    else:
        motion(text).play(point)
        tw.update(9)
        assert point == {"x": 1}


def test_a_missing_file_is_named(file):
    with pytest.raises(FileNotFoundError, match=r"effects\.toml"):
        load_motions(file, watch=True)


def test_ordinary_loops_pass(motion, thing):
    text = "loops = -1\nsteps = [{to = {x = 9}, speed = 90}, {by = {y = 1}, loops = 1e9}]"
    assert motion(text).play(thing).loops == -1


BLOCKS = Path(__file__).with_name("version_1.toml").read_text().split("\n\n")[1:]
ODD = ["0", "-1", "1e300", "inf", "true", "''", "'x'", "[]", "[[]]", "[1, 'a']", "{}", "{a = {}}"]
ODD += ["{x = []}", "{1 = 1}", "[{}]", "00:00:01", "0x" + "f" * 5000]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(BLOCKS), st.integers(0, 20), st.sampled_from(ODD))
def test_an_odd_value_anywhere_loads_or_is_refused_in_words(load, file, block, line, value):
    header, *lines = block.splitlines()
    key = lines[line % len(lines)].partition(" = ")[0]
    lines[line % len(lines)] = f"{key} = {value}"
    text = "\n".join([header, *lines])
    with contextlib.suppress(tomllib.TOMLDecodeError):
        tomllib.loads(text)
        try:
            outcome = f"{file}: motion {next(iter(load(text)))}"
        except ValueError as error:
            outcome = str(error)
        assert outcome.startswith(f"{file}: motion ")
