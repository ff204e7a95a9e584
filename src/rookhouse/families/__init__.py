"""Families' rooms: who is in each, how they get in, and what its keepers do."""
