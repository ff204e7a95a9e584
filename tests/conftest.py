import os
from pathlib import Path

# Whoever runs the tests may have models of their own, which the expert would play with.
os.environ["ROOKHOUSE_MODELS"] = str(Path(__file__).with_name("no models"))
# They may have the real tailscale or cloudflared too, which no test must ever find.
os.environ["ROOKHOUSE_TUNNEL_PATH"] = str(Path(__file__).with_name("no tunnels"))
