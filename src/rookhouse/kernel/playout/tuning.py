"""Keeps a released command working: see `rookhouse.training.general_weights`."""

import runpy
import sys

if __name__ == "__main__":
    print("The expert reads its general weights from kernel/network/weights.npz", file=sys.stderr)
    runpy.run_module("rookhouse.training.general_weights", run_name="__main__", alter_sys=True)
