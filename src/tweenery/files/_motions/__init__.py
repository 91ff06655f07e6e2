"""Motion files: animation as plain data in TOML."""
