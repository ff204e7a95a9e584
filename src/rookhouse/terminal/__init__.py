"""Rook in a terminal: one client of the table, for games at home and on a server."""
