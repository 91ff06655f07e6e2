import pytest

from tweenery.files import load_motions


@pytest.fixture
def file(tmp_path):
    return tmp_path / "effects.toml"


@pytest.fixture
def load(file):
    def load(text, watch=False):
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_motions(file, watch)

    return load


@pytest.fixture
def motion(load):
    """The motion `m`, from the lines of its table."""
    return lambda text: load(f"[m]\n{text}")["m"]
