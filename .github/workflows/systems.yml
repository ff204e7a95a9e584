# The README's two commands, on each system. `.ci/run` has the rest of the checks.
name: Systems

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  readme:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: python start.py
        run: |
          python start.py &
          server=$!
          curl --silent --show-error --fail --retry 120 --retry-delay 5 --retry-connrefused \
            http://127.0.0.1:7665/ | grep Rookhouse
          if [ "$RUNNER_OS" = Windows ]; then
            taskkill //F //T //PID "$(cat "/proc/$server/winpid")"
          else
            kill "$server"
          fi

      - name: The file to double-click on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: call "Start on Windows.bat" --version <nul
      - name: The file to double-click on a Mac
        if: runner.os == 'macOS'
        run: ./Start\ on\ Mac.command --version </dev/null

      # Without CI, the tests that need nginx or axe-core skip, as they do for a player.
      - name: python start.py test
        run: |
          unset CI
          python start.py test
