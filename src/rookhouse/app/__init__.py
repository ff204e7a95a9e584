"""Rookhouse inside a browser: `rookhouse.routes` in a Web Worker, with no server.

Nothing here knows of Pyodide. The worker's script hands it a `browser.Browser`, as a test can.
"""
