# Which wheels are built, and the short check of each, are in pyproject.toml.
name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: wheels-${{ github.ref }}
  cancel-in-progress: true

jobs:
  compiled:
    name: Compiled, on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-15-intel, macos-latest]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel>=4,<5"
      - name: Build and check a wheel for each Python
        run: python -m cibuildwheel --output-dir dist
      - name: Install this Python's wheel
        run: python -m pip install --no-index --no-deps --find-links dist tweenery
      - name: Install what it and its tests need
        run: python -m pip install "tweenery[test]"
      - name: Run the core's tests
        run: >-
          python -m pytest -q --ignore=tests/examples --ignore=tests/hosts
          --ignore=tests/tools --ignore=tests/test_docs.py
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.runner }}
          path: dist/*.whl
          if-no-files-found: error

  plain:
    name: The sdist and the pure wheel
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install build
      - name: Build the sdist, and the wheel from it
        run: python -m build
        env:
          TWEENERY_PURE: "1"
      - name: Check the wheel
        run: |
          python -m pip install dist/*.whl
          python -W error -c "import tweenery; assert not tweenery.COMPILED"
      - uses: actions/upload-artifact@v6
        with:
          name: sdist-and-pure-wheel
          path: dist/*
          if-no-files-found: error
