"""The node animations of glTF files."""
