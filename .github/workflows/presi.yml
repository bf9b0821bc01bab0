# The tests, long ones too, on all three systems and, on a tag, a release with the bundles and the
# installer. How to test and build is known to build/run.py alone.
name: Presi

on:
  push:
    branches: [main]
    tags: ["**"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build/run.py test -m "not wine"
        env:
          CI: "" # As for the README's reader, a test that lacks Xvfb or the like skips.

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes

  bundle:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # That Python's SQLite has the WAL-reset bug, with which the build fails. It replaces the
      # library through micromamba, except on macOS, where it takes conda-forge's Python.
      - if: runner.os != 'macOS'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'macOS'
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: presi
          create-args: python=3.11 libsqlite>=3.51.3
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python build/run.py bundle
        shell: bash -el {0} # A login shell enters that environment.
      - run: gh release upload "$GITHUB_REF_NAME" dist/Presi-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
