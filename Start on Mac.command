#!/bin/sh
# Double-click this to play. It finds a Python that suits Rookhouse, and runs start.py with it.

hold_window() {
  printf '\nPress Return to close this window. '
  read -r _
  exit "$1"
}

cd -- "$(dirname -- "$0")" || hold_window 1
if [ ! -f start.py ]; then
  echo "This file must stay in Rookhouse's folder, beside start.py."
  hold_window 1
fi

# Where python.org and Homebrew put Python, in case the shell was not told.
PATH="$PATH:${ROOKHOUSE_PYTHON_PATH-/usr/local/bin:/opt/homebrew/bin}"
unsuitable=
set -f
IFS=:
for name in python3 python3.13 python3.12 python3.14 python3.15 python3.11 python; do
  for folder in $PATH; do
    python="$folder/$name"
    [ -x "$python" ] || continue
    # Apple's own is too old, or is a stub that offers to install the developer tools.
    [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    if "$python" start.py --check-python >/dev/null 2>&1; then
      "$python" start.py "$@" || hold_window $?
      exit 0
    fi
    # Python 2 has no pathlib, and could not say what is wrong with it.
    [ -z "$unsuitable" ] && "$python" -c "import pathlib" >/dev/null 2>&1 && unsuitable=$python
  done
done

if [ -n "$unsuitable" ]; then
  "$unsuitable" start.py --check-python
else
  echo "Rookhouse needs Python, and found none that it can use."
  echo "Python 3.13 suits every system. Get it from https://www.python.org/downloads/"
fi
echo "Then double-click this file again."
hold_window 1
