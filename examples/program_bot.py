"""A bot as a program: a line of JSON in, and a line out. Any language can do the same.

rookhouse arena "run:python examples/program_bot.py" random
"""

import json
import sys

for line in sys.stdin:
    question = json.loads(line)
    legal = question["view"]["legal"]
    # Cards are listed best first, so this never bids if it can help it, and always plays high.
    action = "pass" if "pass" in legal else legal[0]
    print(json.dumps({"action": action}), flush=True)
