import os
from pathlib import Path

# Whoever runs the tests may have models of their own, which the expert would play with.
os.environ["ROOKHOUSE_MODELS"] = str(Path(__file__).with_name("no models"))
