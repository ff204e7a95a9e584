"""Hidden deals, and playouts of them in which each seat acts on its own cards alone."""
