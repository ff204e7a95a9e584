"""The network that scores a seat's choices, and playouts in which it makes every move."""
