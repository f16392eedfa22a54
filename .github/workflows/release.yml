name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs at least the glibc that it was built on, so it is built on an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import drowned_city; print(drowned_city.__version__)')"
      - name: Build, install and try (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" python packaging/build.py
          sudo apt-get update
          sudo apt-get install -y xvfb ./dist/*.deb
          xvfb-run -a .ci/try-installed drowned-city
      - name: Build and try (Windows)
        if: runner.os == 'Windows'
        run: |
          python packaging/build.py
          .ci/try-installed dist/drowned-city/drowned-city.exe
          "dist/drowned-city/Drowned City.exe" --smoke-test
      - name: Build and try (macOS)
        if: runner.os == 'macOS'
        run: |
          python packaging/build.py
          .ci/try-installed "dist/Drowned City.app/Contents/MacOS/drowned-city"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum drowned-city* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes drowned-city* SHA256SUMS
