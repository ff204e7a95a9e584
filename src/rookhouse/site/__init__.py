"""Builds the static site: Rookhouse with no server."""
