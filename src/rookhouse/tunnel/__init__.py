"""A public HTTPS address for a port on this computer, through another firm's program."""
