name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  rows:
    runs-on: ubuntu-24.04
    outputs:
      linux: ${{ steps.read.outputs.linux }}
      windows: ${{ steps.read.outputs.windows }}
    steps:
      - uses: actions/checkout@v4
      - id: read
        run: jq -r '"linux=\(.linux)", "windows=\(.windows)"' tests/matrix.json >> "$GITHUB_OUTPUT"

  checks:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./dev lint && ./dev test && ./dev sanitize

  linux:
    name: Linux ${{ matrix.row.name }}
    needs: rows
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        row: ${{ fromJSON(needs.rows.outputs.linux) }}
    env:
      ROW: ${{ matrix.row.name }}
      PRESETS: ${{ join(matrix.row.presets, ' ') }}
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - run: ./dev matrix "$ROW"
      - name: Build and test the presets
        if: matrix.row.presets
        run: |
          scripts/install-debian-packages.sh libgtest-dev libgmock-dev
          eval "$(./dev env "$ROW")"
          for preset in $PRESETS; do cmake --workflow --preset "$preset"; done

  windows:
    name: Windows ${{ matrix.row.name }}
    needs: rows
    runs-on: windows-2022
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        row: ${{ fromJSON(needs.rows.outputs.windows) }}
    # The runner also has MinGW on PATH, and Git's bash would put its own link.exe before MSVC's.
    env:
      CC: cl
      CXX: cl
      PRESETS: ${{ join(matrix.row.presets, ' ') }}
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4
      - uses: Jimver/cuda-toolkit@v0.2.35
        with:
          cuda: ${{ matrix.row.cuda }}
          method: network
          sub-packages: ${{ toJSON(matrix.row.packages) }}
      - name: Install GoogleTest
        run: |
          vcpkg install gtest:x64-windows-static-md
          "CMAKE_PREFIX_PATH=$env:VCPKG_INSTALLATION_ROOT/installed/x64-windows-static-md" >> $env:GITHUB_ENV
      - uses: ilammy/msvc-dev-cmd@v1
        with:
          toolset: ${{ matrix.row.toolset }}
      - name: Build and test the presets
        run: |
          foreach ($preset in $env:PRESETS.Split()) {
            cmake --workflow --preset $preset
            if ($LASTEXITCODE) { exit $LASTEXITCODE }
          }
