"""The way in for browsers: HTTP, WebSockets and the page. docs/build/api.md describes them."""
