"""What clients and the server say to each other: every request, answer and socket message."""
