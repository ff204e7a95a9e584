"""What clients and the server say to each other: every request, answer and socket message.

A table's socket takes `client_messages` and sends `server_messages`. The bodies of the HTTP routes
are in `games`, `rules`, `coach`, `pads` and `about`. After changing a model or a route, run
`python -m scripts.generate_api` to remake the OpenAPI file, the page's types and the reference.
"""
