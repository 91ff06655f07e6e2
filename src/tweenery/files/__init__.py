"""Reads what artists export."""
