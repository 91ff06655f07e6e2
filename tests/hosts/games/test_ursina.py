"""Ursina is a singleton that sets Panda3D up for a whole process, so it runs in another."""

from pathlib import Path


def test_ursina(python):
    cases = Path(__file__).parent.parent / "isolated" / "ursina_cases.py"
    python("-m", "pytest", "-q", "-p", "no:cacheprovider", cases, needs="import ursina")
