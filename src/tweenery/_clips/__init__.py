"""Clips, and the insides of an animator."""
