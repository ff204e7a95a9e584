"""Score pads on a server: stored like any game, written by a keeper and followed by anyone."""
