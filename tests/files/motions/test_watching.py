import os
import pickle

import pytest

import tweenery as tw


def text(x, path="x"):
    return f"[inner]\nassign = {{ {path} = {x} }}\n[m]\nsteps = [{{ motion = 'inner' }}]\n"


@pytest.fixture
def played(make):
    def played(motion):
        thing = make()
        motion.play(thing).complete()
        return thing.x

    return played


def test_each_play_has_the_latest_text(load, file, played):
    motions = load(text(0), watch=True)
    held = motions["m"]
    for x in range(1, 10):  # Many fall in one tick of the file system, and all have one size.
        file.write_text(text(x))
        assert played(held if x % 2 else motions["m"]) == x


def test_a_file_that_is_swapped_in_between_two_plays(load, file, make):
    motion, other = load(text(1), watch=True)["m"], file.with_name("new")
    other.write_text(text(2))
    os.utime(other, ns=(file.stat().st_atime_ns, file.stat().st_mtime_ns))
    first, second = make(), make()
    motion.play(first)
    os.replace(other, file)
    motion.play(second)
    tw.update(0)
    assert (first.x, second.x) == (1, 2)


def test_without_watch_it_stays(load, file, played):
    motions = load(text(1))
    file.write_text(text(2))
    assert played(motions["m"]) == 1


def test_it_follows_its_file_when_the_working_folder_changes(file, played, monkeypatch):
    file.write_text(text(1))
    monkeypatch.chdir(file.parent)
    motions = tw.files.load_motions(file.name, watch=True)
    monkeypatch.chdir(file.parent.parent)
    file.write_text(text(2))
    assert played(motions["m"]) == 2


@pytest.mark.parametrize(
    "broken",
    ["", text(2)[:-9], text(2).replace("assign", "asign"), text(2, "xx"), text(2)[:26], None],
    ids=["empty", "cut", "misspelt key", "misspelt path", "cut between motions", "deleted"],
)
def test_a_broken_file_is_reported_once_and_the_last_good_one_stays(
    broken, load, file, played, errors
):
    motions = load(text(1), watch=True)
    file.unlink() if broken is None else file.write_text(broken)
    assert [played(motions["m"]) for _ in range(3)] == [1, 1, 1]
    assert [str(error).partition(": ")[0] for error in errors] == [str(file)]
    file.write_text(text(3))
    assert (played(motions["m"]), len(errors)) == (3, 1)


def test_the_report_goes_to_the_engine_of_the_play(load, file, thing):
    motion, reported = load(text(1), watch=True)["m"], []
    file.write_text("[")
    motion.play(thing, engine=tw.Engine(on_error=reported.append))
    assert "not TOML" in str(reported[0])


def test_a_wrong_target_is_still_the_callers_error(load, file, played, errors):
    motion = load(text(1), watch=True)["m"]
    played(motion)
    file.write_text(text(2))
    with pytest.raises(KeyError, match="no key 'x'"):
        motion.play({})
    assert (played(motion), errors) == (2, [])


def test_new_motions_appear(load, file, played):
    motions = load(text(1), watch=True)
    file.write_text(text(1) + "[new]\nassign = { x = 7 }")
    assert played(motions["new"]) == 7
    file.write_text(text(1) + "[new]\nwait = 1\n[newer]\nwait = 1")
    assert list(motions) == ["inner", "m", "new", "newer"]


def test_a_pickle_goes_on_watching_and_has_what_the_file_lost(load, file, played, errors):
    motions = load(text(1), watch=True)
    file.write_text("[inner]\nassign = { x = 2 }")
    assert len(motions) == 2
    loaded = pickle.loads(pickle.dumps(motions))
    file.write_text("[inner]\nassign = { x = 3 }")
    assert (played(loaded["m"]), played(loaded["inner"]), len(errors)) == (1, 3, 1)
