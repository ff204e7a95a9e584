"""The one mirror of the engine, for speed. The engine is its oracle in tests."""
