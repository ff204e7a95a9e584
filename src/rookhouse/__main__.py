"""Lets `python -m rookhouse` stand for `rookhouse`."""

from rookhouse.cli import main

if __name__ == "__main__":
    main()
