"""Checks, without installing, that each system gets wheels for every Python that start.py accepts.

    python .ci/wheels.py [PYPROJECT]

It resolves as `pip install .` would, so it also fails where pip would build something from source.
"""

import runpy
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
#: The supported systems, by start.py's name and by uv's.
TARGETS = {
    "linux-x86_64": "x86_64-manylinux_2_28",
    "linux-aarch64": "aarch64-manylinux_2_28",
    "win-amd64": "x86_64-pc-windows-msvc",
    "win-arm64": "aarch64-pc-windows-msvc",
    "darwin-arm64": "aarch64-apple-darwin",
    "darwin-x86_64": "x86_64-apple-darwin",
}


def fault(pyproject: str, system: str, python: str) -> str:
    """What stops a system from getting wheels for the game and its tests. Empty if nothing."""
    command = [sys.executable, "-m", "uv", "pip", "compile", pyproject, "--all-extras"]
    command += ["--python-platform", TARGETS[system], "--python-version", python]
    # uv would otherwise fetch each Python that it resolves for.
    command += ["--python", sys.executable, "--no-python-downloads", "--format", "pylock.toml"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode:
        return done.stderr.strip()
    # Only the wheels that suit the target are listed.
    packages = tomllib.loads(done.stdout)["packages"]
    lacking = [f"{each['name']} {each['version']}" for each in packages if not each.get("wheels")]
    return f"no wheel for {', '.join(lacking)}" if lacking else ""


def main(pyproject: str = str(ROOT / "pyproject.toml")) -> int:
    start = runpy.run_path(str(ROOT / "start.py"))
    cases = []
    for system in TARGETS:
        _, oldest, newest = start["NARROWER"].get(system, start["USUAL"])
        cases += [(system, f"3.{minor}") for minor in range(oldest, newest + 1)]
    with ThreadPoolExecutor(4) as pool:
        faults = list(pool.map(lambda case: fault(pyproject, *case), cases))
    for (system, python), why in zip(cases, faults, strict=True):
        print(f"{system}, Python {python}: {why or 'wheels'}")
    return int(any(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
