"""Snapshots, and the copying and pickling of handles."""
