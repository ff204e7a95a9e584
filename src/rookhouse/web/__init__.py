"""The way in for browsers: HTTP, WebSockets and the page. docs/api.md describes them."""
