name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # As root, run.py installs the system packages that the tests need.
          - os: ubuntu-latest
            container: python:3.11-bookworm
            command: .ci/run
          - os: windows-latest
            command: python run.py test
          # One process, since macOS has one loopback address and hosted games take fixed ports.
          - os: macos-latest
            command: python run.py test -n0
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: ${{ matrix.command }}

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A download needs the glibc that it was built on, so this is the oldest to hand.
          - os: ubuntu-22.04
            python: .venv/bin/python
          - os: windows-latest
            python: .venv/Scripts/python
          - os: macos-latest
            python: .venv/bin/python
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os != 'Linux'
        run: python run.py package
      - if: runner.os == 'Linux'
        name: Package as root, so that run.py installs Qt's system libraries
        run: |
          sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" python run.py package
          sudo apt-get install -y xvfb ./dist/*.deb
      - run: ${{ matrix.python }} -m tools.smoke_test
      - uses: actions/upload-artifact@v4
        with:
          name: coverdisk-${{ runner.os }}
          path: dist/
          if-no-files-found: error
          compression-level: 0
