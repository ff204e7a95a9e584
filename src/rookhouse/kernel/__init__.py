"""Search, compiled by Numba. Importing this package is cheap; importing its modules is not."""
