"""Reads what artists export."""

from tweenery.files._gltf.load import load_gltf
from tweenery.files._motions.load import load_motions
from tweenery.files._motions.motion import Motion
from tweenery.files._sheet import Animation, Frame, Sheet
from tweenery.files._sheet_formats import load_sheet

__all__ = ["Animation", "Frame", "Motion", "Sheet", "load_gltf", "load_motions", "load_sheet"]

# Pickles name them by their public place.
Animation.__module__ = Frame.__module__ = __name__
