"""How long after `rookhouse serve` the page and its list of rules have answered.

    python -m benchmarks.startup [--runs 10]

Each run has a new data folder. In turn with it, Python starts and imports only the web framework.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time

import psutil

from tests.server import Server


def serve():
    """Seconds on the clock, and of the server's CPU."""
    with tempfile.TemporaryDirectory() as data:
        began = time.perf_counter()
        with Server(data) as server:
            for path in ("/", "info", "rules"):
                assert server.request("GET", path).status == 200
            cpu = sum(psutil.Process(server.process.pid).cpu_times()[:2])
            return time.perf_counter() - began, cpu


def framework():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import fastapi, uvicorn"], check=True)
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=10)
    runs = [(*serve(), framework()) for _ in range(parser.parse_args().runs)]
    rows = {
        "seconds until the page answers": [clock for clock, _, _ in runs],
        "seconds of the server's CPU": [cpu for _, cpu, _ in runs],
        "times importing FastAPI and uvicorn": [clock / floor for clock, _, floor in runs],
    }
    for name, values in rows.items():
        print(f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f}) {name}")


if __name__ == "__main__":
    main()
